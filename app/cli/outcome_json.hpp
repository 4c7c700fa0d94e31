#pragma once

#include <string>

#include "devs/run/outcome.hpp"

namespace studio {

// The object that `--json` prints, on one line.
std::string outcome_json(const devs::Outcome& outcome);

}  // namespace studio
