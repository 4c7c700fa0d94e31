#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "codegen/project/workspace.hpp"

namespace studio {

// A valid name that is not taken: the wish itself, or `queue2`, `queue3`, …
std::string unique_name(std::string_view wish, const std::function<bool(const std::string&)>& is_taken);
std::string unique_name(std::string_view wish, const std::vector<std::string_view>& taken);

// For a class, message or enum. It hides nothing of the model base either.
std::string unique_type_name(const Workspace& workspace, std::string_view wish);

// For a new component of this class: `sample_hold` for SampleHold. It shares no random stream with another either.
std::string unique_component_name(const Workspace& workspace, const CoupledClass& coupled, std::string_view class_name);

}  // namespace studio
