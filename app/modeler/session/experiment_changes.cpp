#include "app/modeler/session/experiment_changes.hpp"

#include <algorithm>

#include "codegen/project/hierarchy.hpp"

namespace studio {
namespace {

bool is_same_entry(const std::string& a, const std::string& b) { return a == b; }
bool is_same_entry(const DebugRule& a, const DebugRule& b) { return a.glob == b.glob; }
bool is_same_entry(const Plot& a, const Plot& b) { return a.kind == b.kind && a.variables == b.variables; }
bool is_same_entry(const SavedBreakpoint& a, const SavedBreakpoint& b) { return a.when == b.when; }

void take_change(double& time, double before, double after) {
    if (before != after) time = after;
}

template <class Entry>
void take_change(std::vector<Entry>& list, const std::vector<Entry>& before, const std::vector<Entry>& after) {
    if (list == before) {
        list = after;
        return;
    }
    const auto same = [](const Entry& a, const Entry& b) { return is_same_entry(a, b); };
    const auto find = [&](auto& entries, const Entry& wanted) {
        return std::ranges::find_if(entries, [&](const Entry& entry) { return same(entry, wanted); });
    };
    std::erase_if(list, [&](const Entry& entry) {
        return find(before, entry) != before.end() && find(after, entry) == after.end();
    });
    for (auto entry = after.begin(); entry != after.end(); ++entry) {
        if (std::ranges::count(before, *entry) > 0) continue;
        if (const auto old = find(list, *entry); old != list.end()) {
            *old = *entry;
        } else {
            // Before those that follow it, since the last debug rule decides.
            list.insert(std::find_first_of(list.begin(), list.end(), entry + 1, after.end(), same), *entry);
        }
    }
}

std::set<std::string> paths_named_by(const Experiment& experiment) {
    std::set<std::string> paths(experiment.observe.begin(), experiment.observe.end());
    for (const DebugRule& rule : experiment.debug) paths.insert(rule.glob);
    for (const Plot& plot : experiment.plots) paths.insert(plot.variables.begin(), plot.variables.end());
    return paths;
}

}  // namespace

void take_changes(Experiment& experiment, const Experiment& before, const Experiment& after) {
    const auto take = [&](auto... members) {
        (take_change(experiment.*members, before.*members, after.*members), ...);
    };
    take(&Experiment::start, &Experiment::until, &Experiment::observe, &Experiment::debug, &Experiment::plots,
         &Experiment::breakpoints);
}

std::optional<std::string> outdated_path(const Workspace& built, const Workspace& present, const std::string& model,
                                         const Experiment& before, const Experiment& after) {
    Experiment brought;
    take_changes(brought, before, after);
    for (const std::string& path : paths_named_by(brought))
        if (leads_somewhere(follow_path(built, after.model, path)) &&
            !leads_somewhere(follow_path(present, model, path)))
            return path;
    return std::nullopt;
}

bool gives_same_results(Experiment one, const Experiment& other) {
    const auto ignore = [&](auto... members) { ((one.*members = other.*members), ...); };
    ignore(&Experiment::name, &Experiment::doc, &Experiment::observe, &Experiment::debug, &Experiment::plots,
           &Experiment::breakpoints, &Experiment::comments);
    return one == other;
}

}  // namespace studio
