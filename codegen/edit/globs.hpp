// Keeps an experiment's observe and debug globs pointing at the same things while their paths change.
#pragma once

#include <functional>
#include <span>

#include "codegen/edit/symbol.hpp"

namespace studio {

// What happens to a path at one of its steps.
struct PathChange {
    enum class Kind { none, replaced, removed };
    Kind kind = Kind::none;
    std::string text;       // instead of the names
    std::size_t steps = 1;  // how many steps it replaces
};

// Is given each step of a path with those after it.
using PathRule = std::function<PathChange(std::span<const Symbol> steps)>;

// For components that are deleted. The arguments must outlive the rule.
PathRule removal_rule(const std::string& coupled, const std::set<std::string>& components);

enum class GlobKind { observe, debug, sysparam };

// The globs that match after the change what this one matched before. The workspace is that before the change.
std::vector<std::string> follow_glob(const Workspace& workspace, const std::string& root_class, const std::string& glob,
                                     GlobKind kind, const PathRule& rule);

// Does so for all of an experiment's globs, plots and breakpoints, and returns those that have nothing left to match.
std::vector<std::string> follow_globs(const Workspace& workspace, Experiment& experiment, const PathRule& rule);

}  // namespace studio
