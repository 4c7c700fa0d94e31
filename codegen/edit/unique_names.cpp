#include "codegen/edit/unique_names.hpp"

#include <charconv>

#include "codegen/check/names.hpp"
#include "codegen/project/cpp_tokens.hpp"
#include "codegen/project/streams.hpp"
#include "codegen/project/text.hpp"

namespace studio {
namespace {

bool is_capital(char c) { return c >= 'A' && c <= 'Z'; }

std::string stem_of(const std::string& name) { return name.substr(0, name.find_last_not_of("0123456789") + 1); }

std::string snake_case(std::string_view name) {
    std::string words;
    for (std::size_t k = 0; k < name.size(); ++k) {
        const auto is_small = [&](std::size_t at) { return at < name.size() && name[at] >= 'a' && name[at] <= 'z'; };
        if (k > 0 && is_capital(name[k]) && name[k - 1] != '_' && (is_small(k - 1) || is_small(k + 1))) words += '_';
        words += is_capital(name[k]) ? static_cast<char>(name[k] - 'A' + 'a') : name[k];
    }
    return words;
}

}  // namespace

std::string unique_name(std::string_view wish, const std::function<bool(const std::string&)>& is_taken) {
    std::string name;
    for (const char c : wish) name += is_identifier(std::string{'_', c}) ? c : '_';
    while (name.starts_with("__")) name.erase(0, 1);
    if (!is_identifier(name)) name.insert(0, "item");
    if (!name_problem(name) && !is_taken(name)) return name;

    const std::string stem = stem_of(name);
    unsigned last = name_problem(name) ? 0 : 1;
    std::from_chars(name.data() + stem.size(), name.data() + name.size(), last);
    for (std::uint64_t number = last + 1ULL;; ++number) {
        name = stem + std::to_string(number);
        if (!name_problem(name) && !is_taken(name)) return name;
    }
}

std::string unique_name(std::string_view wish, const std::vector<std::string_view>& taken) {
    const std::unordered_set<std::string_view> names(taken.begin(), taken.end());
    return unique_name(wish, [&](const std::string& name) { return names.contains(name); });
}

std::string NamePool::take(const std::string& wish) {
    const auto is_taken = [&](const std::string& name) { return taken_.contains(name); };
    if (!is_taken(wish)) return *taken_.insert(unique_name(wish, is_taken)).first;
    std::string& latest = latest_.try_emplace(stem_of(wish), wish).first->second;
    return latest = *taken_.insert(unique_name(latest, is_taken)).first;
}

std::string unique_type_name(const Workspace& workspace, std::string_view wish) {
    return unique_name(wish, [&](const std::string& name) {
        return workspace.find_class(name) || std::ranges::any_of(workspace.files(), [&](const ModelFile* file) {
                   return find_named(file->project.messages, name) || find_named(file->project.enums, name);
               });
    });
}

bool is_free_type_name(const Workspace& workspace, const std::string& name) {
    const ClassRef model = workspace.find_class(name);
    if (!model || !model.file->built_in) return unique_type_name(workspace, name) == name;
    const auto uses_it = [&](const CoupledClass& coupled) {
        return std::ranges::count(coupled.components, name, &Component::class_name) > 0;
    };
    return std::ranges::none_of(workspace.files(), [&](const ModelFile* file) {
        const Project& project = file->project;
        return find_named(project.messages, name) || find_named(project.enums, name) ||
               std::ranges::any_of(project.coupleds, uses_it) ||
               std::ranges::count(project.experiments, name, &Experiment::model) > 0;
    });
}

std::optional<std::string> new_type_name_problem(const Workspace& workspace, const std::string& name) {
    if (auto problem = name_problem(name)) return problem;
    if (is_free_type_name(workspace, name)) return std::nullopt;
    if (const ClassRef model = workspace.find_class(name); model && model.file->built_in)
        return "This would hide the model base's " + name + ", which the project uses.";
    return "There is a class or type called '" + name + "' already.";
}

std::string unique_component_name(const Workspace& workspace, const CoupledClass& coupled,
                                  std::string_view class_name) {
    const std::vector<std::string> taken = taken_component_names(workspace, coupled);
    return unique_name(snake_case(class_name), std::vector<std::string_view>(taken.begin(), taken.end()));
}

}  // namespace studio
