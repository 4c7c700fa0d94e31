#include "app/simulator/session/observing.hpp"

#include "app/simulator/data/recording.hpp"
#include "codegen/project/hierarchy.hpp"
#include "devs/observe/glob_rules.hpp"

namespace studio {
namespace {

constexpr std::size_t most_listed = 100;

bool lists(const std::vector<std::string>& names, const std::string& name) {
    return std::ranges::find(names, name) != names.end();
}

bool glob_takes(const Workspace& workspace, const std::string& model, const std::string& text,
                const std::string& variable) {
    const devs::Glob glob(text);
    // Most globs fail here, which spares the walk through the classes.
    if (!devs::names_variable(glob, variable, 0, false)) return false;
    const PathEnd end = follow_path(workspace, model, variable);
    const bool is_port = leads_to_port(end);
    if (is_port && !devs::names_ports(text, follow_path(workspace, model, text).rest != text)) return false;
    return devs::names_variable(glob, variable, variable.size() - end.rest.size(), is_port);
}

void drop_needless_plots(std::vector<Plot>& plots) {
    std::erase_if(plots,
                  [](const Plot& plot) { return plot.variables.size() < (plot.kind == PlotKind::histogram ? 1 : 2); });
}

std::string level_glob(const std::string& path) { return path.empty() ? "*" : path; }

}  // namespace

void overlay_variables(std::vector<Plot>& plots, const std::vector<std::string>& variables) {
    Plot joined;
    for (const std::string& variable : variables)
        if (!lists(joined.variables, variable)) joined.variables.push_back(variable);
    remove_plot(plots, joined);
    plots.push_back(joined);
    drop_needless_plots(plots);
}

void remove_plot(std::vector<Plot>& plots, const Plot& plot) {
    const auto is_named = [&](const std::string& name) { return lists(plot.variables, name); };
    for (Plot& other : plots) {
        if (other.kind != plot.kind) continue;
        if (plot.kind == PlotKind::time || other.variables == plot.variables) std::erase_if(other.variables, is_named);
    }
    drop_needless_plots(plots);
}

bool is_part_of(const std::string& name, const std::string& variable) {
    return name == variable || name.starts_with(variable + '.') || name.starts_with(variable + '[');
}

bool is_observed(const Workspace& workspace, const Experiment& experiment, const std::string& variable) {
    return std::ranges::any_of(experiment.observe, [&](const std::string& glob) {
        return glob_takes(workspace, experiment.model, glob, variable);
    });
}

std::optional<std::string> stop_observing(const Workspace& workspace, Experiment& experiment,
                                          const std::string& variable, const Recording& recording) {
    const auto is_dropped = [&](const std::string& name) { return is_part_of(name, variable); };
    const auto takes = [&](const std::string& glob, const std::string& name) {
        return glob_takes(workspace, experiment.model, glob, name);
    };
    std::vector<std::string> observe;
    for (const std::string& glob : experiment.observe) {
        std::vector<std::string> matches;
        for (const Series& series : recording.series())
            if (takes(glob, series.name())) matches.push_back(series.name());
        const bool takes_dropped = std::erase_if(matches, is_dropped) > 0 || takes(glob, variable);
        const bool is_unknown = recording.series().empty() && !is_dropped(glob);
        if (takes_dropped && (matches.size() > most_listed || is_unknown)) return glob;
        if (!takes_dropped) matches = {glob};
        observe.insert(observe.end(), matches.begin(), matches.end());
    }
    std::set<std::string> seen;
    std::erase_if(observe, [&](const std::string& glob) { return !seen.insert(glob).second; });
    experiment.observe = std::move(observe);
    for (Plot& plot : experiment.plots) std::erase_if(plot.variables, is_dropped);
    drop_needless_plots(experiment.plots);
    return std::nullopt;
}

void set_own_level(std::vector<DebugRule>& rules, const std::string& path, std::optional<int> level) {
    const std::string glob = level_glob(path);
    std::erase_if(rules, [&](const DebugRule& rule) { return rule.glob == glob; });
    // The last rule decides, so a part's rule stays behind that of the whole.
    const auto first_part =
        std::ranges::find_if(rules, [&](const DebugRule& rule) { return path.empty() || is_part_of(rule.glob, path); });
    if (level && (*level > 0 || !path.empty())) rules.insert(first_part, {glob, *level});
}

std::optional<int> own_level(const std::vector<DebugRule>& rules, const std::string& path) {
    const auto found = std::ranges::find(rules, level_glob(path), &DebugRule::glob);
    return found == rules.end() ? std::nullopt : std::optional(found->level);
}

}  // namespace studio
