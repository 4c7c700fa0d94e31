// Good first guesses about what a user wants to run and to watch.
#pragma once

#include <string>
#include <vector>

#include "codegen/project/workspace.hpp"

namespace studio {

// The class to run: the outermost model around the one that is `shown`, else the project's largest. Empty if the
// project has no class.
std::string likely_root(const Workspace& workspace, const std::string& shown);

// Runs the model until time 100 and observes all its states, but of the model base's blocks only what tells most.
Experiment make_experiment(const Workspace& workspace, std::string name, const std::string& model);

struct ModelPaths {
    std::vector<std::string> components;
    std::vector<std::string> states;
    std::vector<std::string> telling;  // one state of each block of the model base, and all of each other atomic
    bool has_blocks = false;
    std::vector<Assignment> sysparams;  // with their defaults; of an array, those of its first element
};

// Globs for the first few hundred components below a class and for their states, and the paths of their sysparams.
ModelPaths paths_below(const Workspace& workspace, const std::string& model);

}  // namespace studio
