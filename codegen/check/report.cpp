#include "codegen/check/report.hpp"

#include <algorithm>

namespace studio {

Report::Report(const Workspace& workspace) : workspace_(workspace) {
    std::vector<const ModelFile*> files = workspace.files();
    std::ranges::reverse(files);  // later files hide earlier ones
    for (const ModelFile* file : files) {
        for (const AtomicClass& atomic : file->project.atomics)
            classes_.emplace(atomic.name, ClassRef{file, &atomic, nullptr});
        for (const CoupledClass& coupled : file->project.coupleds)
            classes_.emplace(coupled.name, ClassRef{file, nullptr, &coupled});
    }
}

ClassRef Report::find_class(std::string_view name) const {
    const auto found = classes_.find(name);
    return found == classes_.end() ? ClassRef() : found->second;
}

std::vector<std::string_view> Report::class_names() const {
    std::vector<std::string_view> names;
    names.reserve(classes_.size());
    for (const auto& [name, found] : classes_) names.push_back(name);
    std::ranges::sort(names);
    return names;
}

void Report::add(Severity severity, Place place, std::string message) {
    place.file = file_;
    diagnostics_.push_back({severity, std::move(place), std::move(message)});
    if (severity == Severity::error) ++errors_;
}

}  // namespace studio
