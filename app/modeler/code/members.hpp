// What user code can name, as far as that is known without a compiler.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "codegen/project/functions.hpp"
#include "codegen/project/workspace.hpp"

namespace studio {

struct CodeScope {
    const Workspace& workspace;
    const AtomicClass* atomic = nullptr;  // null in the prelude and the helpers
    const AtomicFunction* function = nullptr;
};

struct Member {
    std::string name;
    std::string type;                       // a function's result
    std::optional<std::string> parameters;  // set for a function; overloads are separate members
    std::string doc;
};

// `s`, `p`, `x`, `y` and `rng` have types of their own here, which members_of() understands.
std::vector<Member> names_in(const CodeScope& scope);
std::vector<Member> members_of(const CodeScope& scope, const std::string& type);
// What `[]` and a range-based for give; empty if that is unknown.
std::string item_type(const std::string& type);

}  // namespace studio
