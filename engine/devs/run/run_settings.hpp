#pragma once

#include <string>
#include <vector>

#include "devs/kernel/model_options.hpp"
#include "devs/kernel/run_options.hpp"
#include "devs/model/time.hpp"

namespace devs {

// All about a run that needs no compiler.
struct RunSettings {
    ModelOptions model;
    RunOptions run;
    double until = inf;
    std::vector<std::string> observe;  // globs
    std::vector<std::string> finals;   // globs
    bool fingerprint = false;
};

}  // namespace devs
