// What can be put on a canvas.
#pragma once

#include <QString>
#include <string>
#include <vector>

#include "codegen/edit/class_templates.hpp"

namespace studio {

struct Workspace;

struct LibraryEntry {
    enum class Kind { model_class, new_atomic, new_coupled, input, output, note };
    Kind kind = Kind::model_class;
    std::string name;  // of the class, or the name wished for what is new
    AtomicTemplate atomic_template = AtomicTemplate::passive;
    QString group;
    QString label;
    QString doc;
    QString icon;
    bool is_named = false;  // the user typed the name

    bool is_component() const { return kind <= Kind::new_coupled; }
    bool operator==(const LibraryEntry&) const = default;
};

// Without a query: the project's classes, the imports, the model base and what can be made new, group by group. With
// one: the matches, best first, then a new class of that name.
std::vector<LibraryEntry> search_library(const Workspace& workspace, const QString& query);

}  // namespace studio
