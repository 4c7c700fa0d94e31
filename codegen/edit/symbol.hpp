// Finding, renaming and removing a named thing together with all that refers to it. Only the main project changes.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "codegen/project/workspace.hpp"

namespace studio {

struct Symbol {
    enum class Kind {
        model_class,
        message,
        enumeration,
        input,
        output,
        sysparam,
        state,
        component,
        field,
        enum_value,
        event
    };
    Kind kind;
    std::string owner;  // the class, message or enum that has it; empty for one of those itself
    std::string name;
    bool operator==(const Symbol&) const = default;
};

// Where it is used, in every file, without its declaration. describe_place() puts each into words.
std::vector<Place> uses_of(const Workspace& workspace, const Symbol& symbol);

// Why the name is refused: it is invalid or taken, or the symbol belongs to another file or is used by one.
std::optional<std::string> rename_problem(const Workspace& workspace, const Symbol& symbol, const std::string& name);

// Follows through to couplings, code, expressions, overrides, select, globs and experiments, and keeps random streams.
// Returns the problem, with nothing changed, if there is one.
std::optional<std::string> rename_symbol(Workspace& workspace, const Symbol& symbol, const std::string& name);

// Also removes what has no meaning without it: a class's components and experiments, couplings, overrides, select
// entries and globs. Code, types and expressions that use it stay for the user to change.
void remove_symbol(Workspace& workspace, const Symbol& symbol);

// All at once, since thousands one by one would take quadratic time. The components themselves stay.
void remove_references_to_components(Workspace& workspace, CoupledClass& coupled, const std::set<std::string>& names);

// Where a message is made from values in order, as in `Job{1, now}`. Moving or deleting a field changes their meaning.
std::vector<Place> positional_uses(const Workspace& workspace, const std::string& message);

}  // namespace studio
