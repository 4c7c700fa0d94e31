// The edits of an experiment that change what is observed, plotted and traced.
#pragma once

#include <optional>

#include "codegen/project/workspace.hpp"

namespace studio {

class Recording;

// The plots change only in what these two name.
void overlay_variables(std::vector<Plot>& plots, const std::vector<std::string>& variables);
void remove_plot(std::vector<Plot>& plots, const Plot& plot);

// `queue.waiting.size` is part of `queue.waiting`, and of itself; `router.y.out[0]` is part of `router.y.out`.
bool is_part_of(const std::string& name, const std::string& variable);
bool is_observed(const Workspace& workspace, const Experiment& experiment, const std::string& variable);
// Takes a variable out of what is observed and plotted. A glob that matches it gives way to its other matches,
// unless those are too many to list: then nothing changes, and that glob is returned.
std::optional<std::string> stop_observing(const Workspace& workspace, Experiment& experiment,
                                          const std::string& variable, const Recording& recording);

// For the whole model if the path is empty. No level takes a component's own away.
void set_own_level(std::vector<DebugRule>& rules, const std::string& path, std::optional<int> level);
std::optional<int> own_level(const std::vector<DebugRule>& rules, const std::string& path);

}  // namespace studio
