#pragma once

#include <map>
#include <set>
#include <string>

#include "codegen/project/diagnostic.hpp"

namespace studio {

// An enum, a message, a class or an experiment. With Section::file, the key "imports", "prelude" or "helpers".
struct Owner {
    Section section = Section::file;
    std::string name;
    auto operator<=>(const Owner&) const = default;  // NOLINT(modernize-use-nullptr): clang-tidy 14 misreads <=>
};

// What an edit, an undo or a reload did to a project.
struct Change {
    std::set<Owner> owners;                // changed, added or removed; a renamed one is here under both names
    std::map<Owner, std::string> renamed;  // from the old name to the new
    bool outline = false;                  // owners were added, removed, renamed or reordered
    bool interface = false;   // some class may have other ports, sysparams, states, type parameters or icon
    bool behaviour = false;   // more than positions, routes and notes changed
    bool everything = false;  // another project, or other imported files
    bool opened = false;      // another project
    bool from_disk = false;   // the user did not make it
    bool replayed = false;    // by undo or redo

    bool touches(Section section, const std::string& name) const {
        return everything || owners.contains({section, name});
    }

    // Gives a view's name for an owner the owner's new name, if it has one.
    void follow(Section section, std::string& name) const {
        if (const auto found = renamed.find({section, name}); found != renamed.end()) name = found->second;
    }
};

}  // namespace studio
