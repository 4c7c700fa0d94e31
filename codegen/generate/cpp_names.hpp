#pragma once

#include <set>
#include <string>

#include "codegen/project/workspace.hpp"

namespace studio {

using NameSet = std::set<std::string, std::less<>>;

// Adds the identifiers in a piece of C++ that do not follow `.`, `->` or `::`.
void add_free_names(std::string_view code, NameSet& names);

// The name, with as many underscores after it as it takes to be none of `taken`.
std::string unused_name(std::string name, const NameSet& taken);

// A class with a type for each of its type parameters. Each becomes a C++ class of its own.
struct ClassInstance : ClassRef {
    // With the standard entity for each parameter.
    ClassInstance(const ClassRef& type);
    ClassInstance(const ClassRef& type, std::vector<std::string> types) : ClassRef(type), arguments(std::move(types)) {}

    bool is_standard() const;
    // "Queue", or "Queue_of_Job".
    std::string name() const;

    std::vector<std::string> arguments;
};

// Chooses the names in generated code so that none hides, or is hidden by, one of the user's: a class may be called
// `Timer` and have a Timer, and an enum may be called `State`.
class CppNames {
public:
    explicit CppNames(const Workspace& workspace);

    // Of a built-in class, these do not depend on the user's project, so that all projects share its object file.
    const NameSet& taken(const ModelFile& file) const { return file.built_in ? taken_in_base_ : taken_; }
    std::string name_space(const ModelFile& file) const;
    std::string class_name(const ClassInstance& type) const;
    // As code in `user` must write it.
    std::string reference(const ClassInstance& type, const ModelFile& user) const;

    // "classes/Queue.hpp"
    static std::string file_name(const ClassInstance& type, std::string_view extension);

private:
    NameSet taken_;
    NameSet taken_in_base_;
};

}  // namespace studio
