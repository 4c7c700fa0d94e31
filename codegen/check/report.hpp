// What the parts of check() share.
#pragma once

#include <unordered_map>

#include "codegen/project/workspace.hpp"

namespace studio {

class Report {
public:
    explicit Report(const Workspace& workspace);

    const Workspace& workspace() const { return workspace_; }
    ClassRef find_class(std::string_view name) const;
    std::vector<std::string_view> class_names() const;

    // Places given from now on are in this file.
    void enter(const ModelFile& file) { file_ = workspace_.place_file(file); }
    void error(Place place, std::string message) { add(Severity::error, std::move(place), std::move(message)); }
    void warning(Place place, std::string message) { add(Severity::warning, std::move(place), std::move(message)); }
    // Looking for a near name costs time for every candidate, so a flood of errors goes without.
    bool wants_suggestions() const { return errors_ < 50; }
    Diagnostics take() { return std::move(diagnostics_); }

private:
    void add(Severity severity, Place place, std::string message);

    const Workspace& workspace_;
    std::unordered_map<std::string_view, ClassRef> classes_;
    std::string file_;
    Diagnostics diagnostics_;
    int errors_ = 0;
};

inline Place place_in(Place owner, std::string_view key, std::ptrdiff_t item = -1, std::string_view field = {}) {
    owner.key = key;
    owner.item = static_cast<int>(item);
    owner.field = field;
    return owner;
}

void check_declarations(Report& report);
void check_continuous_ports(Report& report, const Place& owner, const ModelClass& model);
void check_equations(Report& report, const Place& owner, const AtomicClass& atomic);
void check_solver(Report& report, const Place& owner, const SolverSettings& solver);
void check_nesting(Report& report);
void check_components(Report& report, const CoupledClass& coupled);
void check_couplings(Report& report, const CoupledClass& coupled);
void check_experiment(Report& report, const Experiment& experiment);
void check_snippets(Report& report, const Project& project);

}  // namespace studio
