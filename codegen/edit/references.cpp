#include "codegen/edit/references.hpp"

#include "codegen/edit/breakpoints.hpp"
#include "codegen/edit/code_uses.hpp"
#include "codegen/project/snippets.hpp"
#include "codegen/project/text.hpp"

namespace studio {
namespace {

class Redirection {
public:
    Redirection(const Workspace& workspace, const Symbol& symbol, const std::string& name)
        : workspace_(workspace), symbol_(symbol), name_(name) {}

    std::vector<Place> apply(Project& project) {
        for_each_snippet(project, [&](SnippetKind kind, const Place& place, std::string& text) {
            if (text.find(symbol_.name) != std::string::npos) in_snippet(kind, place, scope_of(project, place), text);
        });
        for (CoupledClass& coupled : project.coupleds) in_coupled(coupled);
        for (Experiment& experiment : project.experiments) in_experiment(experiment);
        if (symbol_.kind == Kind::state) in_default_ta(project);
        return places_;
    }

private:
    using Kind = Symbol::Kind;

    ClassRef scope_of(const Project& project, const Place& place) const {
        if (place.section == Section::experiment)
            return workspace_.find_class(find_named(project.experiments, place.owner)->model);
        const bool in_class = place.section == Section::atomic || place.section == Section::coupled;
        return in_class ? workspace_.find_class(place.owner) : ClassRef();
    }

    void note(Place place) {
        if (places_.empty() || places_.back() != place) places_.push_back(std::move(place));
    }

    void redirect(std::string& reference, Place place) {
        if (reference != symbol_.name) return;
        reference = name_;
        note(std::move(place));
    }

    void in_snippet(SnippetKind kind, Place place, ClassRef scope, std::string& text) {
        const Code code = code_with_macros(text);
        const std::vector<int> tokens = tokens_naming(workspace_, symbol_, scope, code);
        for (const int k : tokens) {
            place.line = kind == SnippetKind::code ? code.token(k).line : 0;
            note(place);
        }
        text = replace_tokens(text, code, tokens, [&](std::string_view) { return name_; });
    }

    // A ta that is left out reads the state called sigma, so it has to be spelled out when that changes. A state
    // that nothing uses yet is only getting its name, and sigma is then meant to drive ta.
    void in_default_ta(Project& project) {
        AtomicClass* atomic = find_named(project.atomics, symbol_.owner);
        if (!atomic || !trimmed(atomic->ta).empty()) return;
        if (symbol_.name == "sigma") {
            atomic->ta = "return s." + name_ + ";";
            note({"", Section::atomic, atomic->name, "ta"});
        } else if (name_ == "sigma" && !places_.empty()) {
            atomic->ta = "return inf;";
        }
    }

    void in_coupled(CoupledClass& coupled) {
        const auto at = [&](const char* key, int item, std::string field) {
            return Place{"", Section::coupled, coupled.name, key, item, std::move(field)};
        };
        const EndMatcher matcher(symbol_, coupled);
        for (int k = 0; k < std::ssize(coupled.couplings); ++k) {
            Coupling& coupling = coupled.couplings[k];
            const auto name_in = symbol_.kind == Kind::component ? &Endpoint::component : &Endpoint::port;
            if (matcher.matches(coupling.from, true)) redirect(coupling.from.*name_in, at("couplings", k, "from"));
            if (matcher.matches(coupling.to, false)) redirect(coupling.to.*name_in, at("couplings", k, "to"));
        }
        for (int k = 0; k < std::ssize(coupled.components); ++k) {
            Component& component = coupled.components[k];
            if (symbol_.kind == Kind::model_class) redirect(component.class_name, at("components", k, "class"));
            if (component.class_name != symbol_.owner) continue;
            if (symbol_.kind == Kind::sysparam)
                for (Assignment& assignment : component.sysparams)
                    redirect(assignment.name, at("components", k, "sysparams." + symbol_.name));
            if (symbol_.kind == Kind::state)
                for (Assignment& assignment : component.states)
                    redirect(assignment.name, at("components", k, "states." + symbol_.name));
        }
        if (symbol_.kind == Kind::component && symbol_.owner == coupled.name)
            for (int k = 0; k < std::ssize(coupled.select); ++k) redirect(coupled.select[k], at("select", k, ""));
    }

    void in_experiment(Experiment& experiment) {
        const auto at = [&](const char* key, int item, std::string field) {
            return Place{"", Section::experiment, experiment.name, key, item, std::move(field)};
        };
        if (symbol_.kind == Kind::model_class) return redirect(experiment.model, at("model", -1, ""));
        if (symbol_.kind == Kind::sysparam && experiment.model == symbol_.owner)
            for (Assignment& assignment : experiment.sysparams)
                redirect(assignment.name, at("sysparams", -1, symbol_.name));

        const PathRule rule = rule_for(symbol_, {PathChange::Kind::replaced, name_});
        const auto changes = [&](const std::string& glob, GlobKind kind) {
            return follow_glob(workspace_, experiment.model, glob, kind, rule) != std::vector{glob};
        };
        const std::size_t noted = places_.size();
        const auto note_globs = [&](const char* key, const std::vector<std::string>& globs) {
            for (int k = 0; k < std::ssize(globs); ++k)
                if (changes(globs[k], GlobKind::observe)) note(at(key, k, ""));
        };
        note_globs("observe", experiment.observe);
        note_globs("finals", experiment.sweep.finals);
        note_globs("means", experiment.sweep.means);
        for (const Assignment& varied : experiment.sweep.vary)
            if (changes(varied.name, GlobKind::sysparam)) note(at("vary", -1, varied.name));
        for (const DebugRule& debug : experiment.debug)
            if (changes(debug.glob, GlobKind::debug)) note(at("debug", -1, debug.glob));
        for (int k = 0; k < std::ssize(experiment.plots); ++k)
            for (const std::string& variable : experiment.plots[k].variables)
                if (changes(variable, GlobKind::observe)) note(at("plots", k, ""));
        for (int k = 0; k < std::ssize(experiment.breakpoints); ++k) {
            const std::string& when = experiment.breakpoints[k].when;
            if (follow_breakpoint(workspace_, experiment.model, when, rule) != std::vector{when})
                note(at("breakpoints", k, ""));
        }
        if (places_.size() > noted) follow_globs(workspace_, experiment, rule);
    }

    const Workspace& workspace_;
    const Symbol& symbol_;
    const std::string& name_;
    std::vector<Place> places_;
};

}  // namespace

std::vector<Place> redirect_references(const Workspace& workspace, Project& copy, const Symbol& symbol,
                                       const std::string& name) {
    return Redirection(workspace, symbol, name).apply(copy);
}

PathRule rule_for(const Symbol& symbol, const PathChange& change) {
    return [=](std::span<const Symbol> steps) { return steps.front() == symbol ? change : PathChange(); };
}

EndMatcher::EndMatcher(const Symbol& symbol, const CoupledClass& coupled) : symbol_(symbol) {
    if (symbol.kind == Symbol::Kind::component && coupled.name == symbol.owner) components_.insert(symbol.name);
    if (symbol.kind != Symbol::Kind::input && symbol.kind != Symbol::Kind::output) return;
    if (coupled.name == symbol.owner) components_.insert("parent");
    for (const Component& component : coupled.components)
        if (component.class_name == symbol.owner) components_.insert(component.name);
}

bool EndMatcher::matches(const Endpoint& end, bool is_source) const {
    if (!components_.contains(end.component)) return false;
    if (symbol_.kind == Symbol::Kind::component) return !end.is_parent();
    const bool is_output = is_source != end.is_parent();
    return end.port == symbol_.name && is_output == (symbol_.kind == Symbol::Kind::output);
}

}  // namespace studio
