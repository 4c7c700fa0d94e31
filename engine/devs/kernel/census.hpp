#pragma once

#include "devs/kernel/model_options.hpp"
#include "devs/model/builder.hpp"

namespace devs {

// Throws TooManyParts if it finds the model past a limit. Any count may depend on an index, so only building can tell;
// but each coupled model is dropped as soon as it is counted, which takes little memory. That happens in a copy of the
// process, where the effects of the model's expressions stay. Other mistakes are left to the real building.
void take_census(Root root, const ModelOptions& options);

}  // namespace devs
