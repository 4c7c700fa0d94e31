#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "codegen/project/workspace.hpp"

namespace studio {

// A valid name that is not taken: the wish itself, or `queue2`, `queue3`, …
std::string unique_name(std::string_view wish, const std::function<bool(const std::string&)>& is_taken);
std::string unique_name(std::string_view wish, const std::vector<std::string_view>& taken);

// Hands out many unique names without counting up from the start for each.
class NamePool {
public:
    void reserve(std::string name) { taken_.insert(std::move(name)); }
    std::string take(const std::string& wish);

private:
    std::unordered_set<std::string> taken_;
    std::unordered_map<std::string, std::string> latest_;  // by stem
};

// For a class, message or enum. It hides nothing of the model base either.
std::string unique_type_name(const Workspace& workspace, std::string_view wish);

// Whether a name that the user asks for may be given to a new type. It may hide a built-in class that nothing uses.
bool is_free_type_name(const Workspace& workspace, const std::string& name);
// Why it may not, in the user's words.
std::optional<std::string> new_type_name_problem(const Workspace& workspace, const std::string& name);

// For a new component of this class: `sample_hold` for SampleHold. It shares no random stream with another either.
std::string unique_component_name(const Workspace& workspace, const CoupledClass& coupled, std::string_view class_name);

}  // namespace studio
