// The types that generic atomic classes take from their wires.
#pragma once

#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "codegen/project/workspace.hpp"

namespace studio {

// What a type parameter is when no wire says otherwise.
inline constexpr const char* standard_entity = "devs::Entity";

// Whether the project has a type or a name of its own that hides one of the engine's.
bool declares_name(const Workspace& workspace, std::string_view name);

// Two ports of a wire whose types cannot be made the same by any choice of type parameters.
struct TypeClash {
    std::string sent;
    std::string taken;
};

// Infers the type parameters of one coupled class's components. Each wire, in the order of the file, makes the types of
// its two ports the same where they are still open. The workspace must outlive it.
class PortTypes {
public:
    PortTypes(const Workspace& workspace, const CoupledClass& coupled);

    // In the order of the class's `generic`; empty for other classes.
    std::vector<std::string> arguments(std::string_view component) const;
    // As code in the project would write it.
    std::string type_of(std::string_view component, const Port& port) const;

    // What the ports of a wire, present or planned, carry if their texts differ and one of them is generic. Whether
    // different texts mean different types is for the caller, or the compiler, to say.
    std::optional<TypeClash> clash(const Endpoint& from, const Endpoint& to) const;
    bool is_generic(const Endpoint& end, bool is_source) const;

private:
    // A word of a type, or a type parameter of one component.
    struct Word {
        std::string_view text;
        int variable = -1;
        bool operator==(const Word&) const = default;
    };
    using Term = std::vector<Word>;
    struct Owner {
        ClassRef model;
        int first_variable = 0;
    };
    struct Solution {
        bool fits = false;
        int variable = -1;  // to be bound to `value`
        Term value;
    };

    const Port* port_at(const Endpoint& end, bool is_source) const;
    Term term_of(std::string_view component, std::string_view type) const;
    Term resolved(const Term& term) const;
    static Solution unify(const Term& a, const Term& b);
    std::string text_of(const Term& term) const;
    std::optional<std::pair<Term, Term>> terms_of_wire(const Endpoint& from, const Endpoint& to) const;

    const CoupledClass& coupled_;
    std::unordered_map<std::string_view, Owner> owners_;
    mutable std::vector<Term> bindings_;  // empty while open; shortened as they are followed
    bool hides_entity_ = false;
};

}  // namespace studio
