#pragma once

#include "devs/kernel/model_options.hpp"
#include "devs/model/builder.hpp"

namespace devs {

// Throws a Refusal if the model is past a limit on its size. Any count may depend on an index, so only building can
// tell; but each coupled model is dropped as soon as it is counted, which takes little memory. Other mistakes are left
// to the real building.
void take_census(Root root, const ModelOptions& options);

}  // namespace devs
