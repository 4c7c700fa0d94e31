// A diagnostic as its user reads it: with the line of the file, and the place in words.
#include <fmt/core.h>

#include "codegen/project/text.hpp"
#include "codegen/project/workspace.hpp"

namespace studio {
namespace {

const ModelFile* file_of(const Workspace& workspace, const Place& place) {
    for (const ModelFile* file : workspace.files())
        if (workspace.place_file(*file) == place.file) return file;
    return nullptr;
}

// The name of the list entry that a place is in, if entries of that list have names.
std::string entry_name(const ModelFile& file, const Place& place) {
    const auto name_in = [&](const auto& list) {
        return place.item >= 0 && place.item < std::ssize(list) ? list[place.item].name : std::string();
    };
    if (place.key == "fields") {
        const Message* message = find_named(file.project.messages, place.owner);
        return message ? name_in(message->fields) : "";
    }
    const ClassRef owner{&file, find_named(file.project.atomics, place.owner),
                         find_named(file.project.coupleds, place.owner)};
    if ((!owner.atomic && !owner.coupled) || place.section == Section::experiment) return {};
    if (place.key == "inputs") return name_in(owner->inputs);
    if (place.key == "outputs") return name_in(owner->outputs);
    if (place.key == "sysparams") return name_in(owner->sysparams);
    if (place.key == "states" && owner.atomic) return name_in(owner.atomic->states);
    if (place.key == "components" && owner.coupled) return name_in(owner.coupled->components);
    return {};
}

}  // namespace

int file_line(const SourceMap& lines, Place place) {
    place.file.clear();
    place.column = 0;
    if (const auto after = lines.upper_bound(place); place.line > 0 && after != lines.begin()) {
        auto [run, first_line] = std::pair<Place, int>(*std::prev(after));
        const int offset = place.line - run.line;
        const bool is_run = run.line > 0;
        run.line = place.line;
        if (is_run && run == place) return first_line + offset;
    }
    place.line = 0;
    while (true) {
        if (const auto found = lines.find(place); found != lines.end()) return found->second;
        if (const std::size_t dot = place.field.find('.'); dot != std::string::npos) {
            place.field.resize(dot);
        } else if (!place.field.empty()) {
            place.field.clear();
        } else if (place.item >= 0) {
            place.item = -1;
        } else if (!place.key.empty()) {
            place.key.clear();
        } else {
            return 0;
        }
    }
}

std::string describe_place(const Workspace& workspace, const Place& place) {
    std::string text = place.section == Section::experiment ? "experiment '" + place.owner + "'" : place.owner;
    const auto add = [&](const std::string& part) {
        if (!part.empty()) text += (text.empty() ? "" : ".") + part;
    };
    const ModelFile* file = file_of(workspace, place);
    const std::string entry = file ? entry_name(*file, place) : "";
    add(entry.empty() ? place.key : entry);
    if (place.field != "name") add(place.field);
    return text;
}

std::string format_diagnostic(const Workspace& workspace, const Diagnostic& diagnostic) {
    const ModelFile* file = file_of(workspace, diagnostic.place);
    std::string text = file ? file->path.string() : diagnostic.place.file;
    if (text.empty()) text = "untitled";
    int line = diagnostic.file_line;
    if (line == 0 && file) line = file_line(file->lines, diagnostic.place);
    if (line > 0) text += fmt::format(":{}", line);
    text += diagnostic.severity == Severity::error ? ": error: " : ": warning: ";
    if (const std::string place = describe_place(workspace, diagnostic.place); !place.empty()) text += place + ": ";
    text += diagnostic.message;
    if (!diagnostic.detail.empty()) text += "\n" + diagnostic.detail;
    return text;
}

}  // namespace studio
