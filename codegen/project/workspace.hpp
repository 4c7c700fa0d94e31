#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "codegen/project/diagnostic.hpp"
#include "codegen/project/project.hpp"

namespace studio {

// The line of its file at which each part of a project stood when it was read. Keys have no file or column. A key with
// a line starts a run of lines of code that follow each other in the file. Look places up with file_line().
using SourceMap = std::map<Place, int>;

// The file line of a place, or of the nearest place around it that is known; 0 if there is none.
int file_line(const SourceMap& lines, Place place);

struct ModelFile {
    std::filesystem::path path;  // as shown in messages; empty for a project that was never saved
    Project project;
    SourceMap lines;
    bool built_in = false;  // part of the model base
};

// A class with the file that defines it. Exactly one of `atomic` and `coupled` is set when it was found.
struct ClassRef {
    const ModelFile* file = nullptr;
    const AtomicClass* atomic = nullptr;
    const CoupledClass* coupled = nullptr;

    explicit operator bool() const { return file != nullptr; }
    const ModelClass* operator->() const { return atomic ? static_cast<const ModelClass*>(atomic) : coupled; }
};

// A project with everything that it can refer to.
struct Workspace {
    ModelFile main;
    std::vector<ModelFile> libraries;  // the model base, then the imports, each after those that it imports
    std::filesystem::path origin;      // of a copy that was never saved: the folder with its data files

    // What the names of data files are relative to. It is absolute.
    std::filesystem::path data_folder() const;
    // The user's files hide the model base.
    ClassRef find_class(std::string_view name) const;
    // The libraries in their order, then the main file.
    std::vector<const ModelFile*> files() const;
    // What Place::file says for this file.
    std::string place_file(const ModelFile& file) const;
};

// A place in the user's words: "Queue.delta_int", "Bank.counter.class", "experiment 'default'"; may be empty.
std::string describe_place(const Workspace& workspace, const Place& place);

// "bank.devs:12: error: Queue.delta_int: cause", then the detail.
std::string format_diagnostic(const Workspace& workspace, const Diagnostic& diagnostic);

}  // namespace studio
