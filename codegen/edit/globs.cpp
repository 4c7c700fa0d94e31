// Each path that a glob matches is lined up with it, and the letters of the glob that stand for a changed name are
// replaced. Arrays are not counted out: one mark stands for any index.
#include "codegen/edit/globs.hpp"

#include <utility>

#include "codegen/edit/breakpoints.hpp"
#include "codegen/project/text.hpp"

namespace studio {
namespace {

constexpr char any_index = '\1';

// For each character of the path, the character of the glob that takes it; nothing if they do not match.
std::optional<std::vector<std::size_t>> line_up(std::string_view glob, std::string_view path) {
    std::vector<std::size_t> taken_by(path.size());
    std::optional<std::size_t> star;
    std::size_t g = 0, star_end = 0;
    for (std::size_t p = 0; p < path.size();) {
        const std::size_t digits_end = std::min(glob.find_first_not_of("0123456789", g), glob.size());
        if (g < glob.size() && glob[g] == '*') {
            star = g++;
            star_end = p;
        } else if (path[p] == any_index ? digits_end > g : g < glob.size() && glob[g] == path[p]) {
            taken_by[p] = g;
            g = path[p++] == any_index ? digits_end : g + 1;
        } else if (star) {
            taken_by[star_end] = *star;
            g = *star + 1;
            p = ++star_end;
        } else {
            return std::nullopt;
        }
    }
    return glob.find_first_not_of('*', g) == std::string_view::npos ? std::optional(taken_by) : std::nullopt;
}

class GlobFollower {
public:
    GlobFollower(const Workspace& workspace, const std::string& glob, GlobKind kind, const PathRule& rule)
        : workspace_(workspace), glob_(glob), kind_(kind), rule_(rule) {}

    std::vector<std::string> follow(const std::string& root_class) {
        visit_class(root_class);
        if (!matched_ || budget_ <= 0) keep(glob_);
        return globs_;
    }

private:
    using Kind = Symbol::Kind;

    // Extends the path by a step while `inside` runs, unless the glob's start already rules it out.
    void step(Symbol symbol, std::string_view prefix, bool is_array, const std::function<void()>& inside) {
        const std::size_t length = path_.size();
        path_.append(path_.empty() ? "" : ".").append(prefix);
        starts_.push_back(path_.size());
        path_ += is_array ? symbol.name + '[' + any_index + ']' : symbol.name;
        steps_.push_back(std::move(symbol));
        const std::size_t fixed = std::min({glob_.find_first_of("*["), glob_.size(), path_.size()});
        if (--budget_ > 0 && path_.compare(0, fixed, glob_, 0, fixed) == 0) inside();
        steps_.pop_back();
        starts_.pop_back();
        path_.resize(length);
    }

    // A class or message that contains itself is entered as often as the glob could tell apart.
    bool is_too_deep(const std::string& owner) const {
        return std::ranges::count(steps_, owner, &Symbol::owner) > std::ranges::count(glob_, '.') + 1;
    }

    void visit_class(const std::string& name) {
        if (kind_ == GlobKind::debug && !steps_.empty()) visit_path(path_);
        const ClassRef model = workspace_.find_class(name);
        if (!model || is_too_deep(name)) return;
        if (model.coupled)
            for (const Component& component : model.coupled->components)
                step({Kind::component, name, component.name}, "", !component.count.empty(),
                     [&] { visit_class(component.class_name); });
        if (kind_ == GlobKind::sysparam) visit_variables(Kind::sysparam, name, model->sysparams);
        if (kind_ != GlobKind::observe) return;
        if (model.atomic) visit_variables(Kind::state, name, model.atomic->states);
        visit_ports(Kind::input, "x.", name, model->inputs);
        visit_ports(Kind::output, "y.", name, model->outputs);
    }

    void visit_ports(Kind kind, const std::string& prefix, const std::string& owner, const std::vector<Port>& ports) {
        if (("." + glob_).find("." + prefix) == std::string::npos) return;
        for (const Port& port : ports) {
            step({kind, owner, port.name}, prefix, !port.count.empty(), [&] { visit_value(port.type); });
            // An array's bare name stands for all its ports.
            if (!port.count.empty() && glob_.ends_with(port.name))
                step({kind, owner, port.name}, prefix, false, [&] { visit_path(path_); });
        }
    }

    void visit_variables(Kind kind, const std::string& owner, const std::vector<Variable>& variables) {
        for (const Variable& variable : variables)
            step({kind, owner, variable.name}, "", false, [&] { visit_value(variable.type); });
    }

    void visit_value(const std::string& type) {
        visit_path(path_);
        for (const ModelFile* file : workspace_.files())
            if (const Message* message = find_named(file->project.messages, trimmed(type)))
                return is_too_deep(message->name) ? void()
                                                  : visit_variables(Kind::field, message->name, message->fields);
        if (type.find('<') != std::string::npos) visit_path(path_ + ".size");
        // Only the compiler knows the parts of other types. They count where the glob spells out the variable.
        const std::string variable = "." + steps_.back().name + ".";
        const std::size_t at = ("." + glob_).rfind(variable);
        if (at != std::string::npos) visit_path(path_ + glob_.substr(at + variable.size() - 2));
    }

    void visit_path(const std::string& path) {
        const auto taken_by = line_up(glob_, path);
        if (!taken_by) return;
        matched_ = true;
        std::string new_path, new_glob;
        std::size_t path_done = 0, glob_done = 0;
        for (std::size_t k = 0; k < steps_.size(); ++k) {
            const PathChange change = rule_(std::span(steps_).subspan(k));
            if (change.kind == PathChange::Kind::removed) return;
            if (change.kind == PathChange::Kind::none) continue;
            const std::size_t begin = starts_[k];
            k += change.steps - 1;
            const std::size_t end = starts_[k] + steps_[k].name.size();
            new_path += path.substr(path_done, begin - path_done) + change.text;
            path_done = end;
            if (begin == end || ((*taken_by)[begin] == (*taken_by)[end - 1] && glob_[(*taken_by)[begin]] == '*'))
                continue;
            const std::size_t from = begin == 0 ? 0 : (*taken_by)[begin - 1] + 1;
            new_glob += glob_.substr(glob_done, from - glob_done) + change.text;
            glob_done = end == path.size() ? glob_.size() : (*taken_by)[end];
        }
        keep(line_up(glob_, new_path + path.substr(path_done)) ? glob_ : new_glob + glob_.substr(glob_done));
    }

    void keep(const std::string& glob) {
        if (std::ranges::find(globs_, glob) == globs_.end()) globs_.push_back(glob);
    }

    const Workspace& workspace_;
    const std::string& glob_;
    GlobKind kind_;
    const PathRule& rule_;
    std::string path_;
    std::vector<Symbol> steps_;
    std::vector<std::size_t> starts_;  // of each step's name in the path
    int budget_ = 200'000;             // nesting can multiply paths without bound
    bool matched_ = false;
    std::vector<std::string> globs_;
};

}  // namespace

PathRule removal_rule(const std::string& coupled, const std::set<std::string>& components) {
    return [&](std::span<const Symbol> steps) {
        const Symbol& step = steps.front();
        const bool removed =
            step.kind == Symbol::Kind::component && step.owner == coupled && components.contains(step.name);
        return PathChange{removed ? PathChange::Kind::removed : PathChange::Kind::none};
    };
}

std::vector<std::string> follow_glob(const Workspace& workspace, const std::string& root_class, const std::string& glob,
                                     GlobKind kind, const PathRule& rule) {
    if (glob == "*") return {glob};
    return GlobFollower(workspace, glob, kind, rule).follow(root_class);
}

std::vector<std::string> follow_globs(const Workspace& workspace, Experiment& experiment, const PathRule& rule) {
    std::vector<std::string> lost;
    const auto follow = [&](const std::string& glob, GlobKind kind) {
        std::vector<std::string> globs = follow_glob(workspace, experiment.model, glob, kind, rule);
        if (globs.empty()) lost.push_back(glob);
        return globs;
    };
    const auto follow_all = [&](const std::vector<std::string>& before) {
        std::vector<std::string> after;
        for (const std::string& old : before)
            for (std::string& glob : follow(old, GlobKind::observe))
                if (glob == old || std::ranges::find(after, glob) == after.end()) after.push_back(std::move(glob));
        return after;
    };
    std::vector<std::string> observe = follow_all(experiment.observe);
    experiment.sweep.finals = follow_all(experiment.sweep.finals);
    experiment.sweep.means = follow_all(experiment.sweep.means);
    for (const Assignment& old : std::exchange(experiment.sweep.vary, {}))
        for (std::string& path : follow(old.name, GlobKind::sysparam))
            experiment.sweep.vary.push_back({std::move(path), old.value});
    std::vector<DebugRule> debug;
    for (const DebugRule& old : experiment.debug)
        for (std::string& glob : follow(old.glob, GlobKind::debug)) debug.push_back({std::move(glob), old.level});
    for (Plot& plot : experiment.plots) {
        std::vector<std::string> variables;
        for (const std::string& old : plot.variables) {
            for (std::string& path : follow(old, GlobKind::observe)) variables.push_back(std::move(path));
            if (variables.empty() && plot.kind == PlotKind::xy) break;  // its x axis is gone
        }
        plot.variables = std::move(variables);
    }
    std::erase_if(experiment.plots, [](const Plot& plot) { return plot.variables.empty(); });
    for (SavedBreakpoint breakpoint : std::exchange(experiment.breakpoints, {})) {
        const std::vector<std::string> followed = follow_breakpoint(workspace, experiment.model, breakpoint.when, rule);
        if (followed.empty()) lost.push_back(breakpoint.when);
        for (const std::string& when : followed) {
            breakpoint.when = when;
            experiment.breakpoints.push_back(breakpoint);
        }
    }
    experiment.observe = std::move(observe);
    experiment.debug = std::move(debug);
    return lost;
}

}  // namespace studio
