#pragma once

#include <string>
#include <vector>

#include "devs/model/builder.hpp"
#include "devs/run/run_settings.hpp"

namespace devs {

struct Experiment {
    std::string name;
    Root root;
    RunSettings settings;
};

// The `main` of a generated program: runs one of the experiments, with the main flags of `devs run`.
int run_program(int argc, char** argv, const std::vector<Experiment>& experiments);

}  // namespace devs
