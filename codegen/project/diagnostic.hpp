#pragma once

#include <compare>
#include <string>
#include <vector>

namespace studio {

enum class Section { file, enumeration, message, atomic, coupled, experiment };

// A spot in a project, named by its structure so that it holds for unsaved edits too.
struct Place {
    std::string file;  // a ModelFile's path; empty for the main file
    Section section = Section::file;
    std::string owner;  // the name of the enum, message, class or experiment
    std::string key;    // as in the file: "delta_int", "states", "couplings", "prelude"; empty for the owner itself
    int item = -1;      // the entry of a list
    std::string field;  // within that entry: "type", "value", "from", "sysparams.mean"
    int line = 0;       // within a piece of code, from 1; 0 when it is about all of it
    int column = 0;
    auto operator<=>(const Place&) const = default;  // NOLINT(modernize-use-nullptr): clang-tidy 14 misreads <=>
};

enum class Severity { warning, error };

struct Diagnostic {
    Severity severity = Severity::error;
    Place place;
    std::string message;  // the cause in the user's words, without the place
    std::string detail;   // further lines, such as the compiler's notes
    int file_line = 0;    // set only where no Place can say it, as for a syntax error
    bool operator==(const Diagnostic&) const = default;
};

using Diagnostics = std::vector<Diagnostic>;

bool has_errors(const Diagnostics& diagnostics);

}  // namespace studio
