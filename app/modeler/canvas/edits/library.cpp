#include "app/modeler/canvas/edits/library.hpp"

#include "app/common/icons.hpp"
#include "app/common/text.hpp"
#include "codegen/edit/unique_names.hpp"

namespace studio {
namespace {

using EntryKind = LibraryEntry::Kind;

QString group_of(const Workspace& workspace, const ModelFile& file) {
    if (&file == &workspace.main) return "This project";
    return file.built_in ? "Model base: " + qstr(file.path.stem().string()).replace('_', ' ')
                         : qstr(file.path.filename().string());
}

void add_classes(const Workspace& workspace, const ModelFile& file, std::vector<LibraryEntry>& entries) {
    const auto add = [&](const ModelClass& model, const char* icon) {
        if (workspace.find_class(model.name).file != &file) return;  // hidden by another
        entries.push_back({.name = model.name,
                           .group = group_of(workspace, file),
                           .label = qstr(model.name),
                           .doc = qstr(model.doc),
                           .icon = block_icon(model.icon).isEmpty() ? icon : block_icon(model.icon)});
    };
    for (const AtomicClass& model : file.project.atomics) add(model, "atomic");
    for (const CoupledClass& model : file.project.coupleds) add(model, "coupled");
}

// Named after their templates if no name is given.
void add_new_classes(const std::string& name, std::vector<LibraryEntry>& entries) {
    const QString group = name.empty() ? "New" : "New class “" + qstr(name) + "”";
    for (const auto& [id, title, doc] : atomic_templates) {
        const bool blank = id == AtomicTemplate::passive;
        entries.push_back({EntryKind::new_atomic, name.empty() ? std::string(title) : name, id, group,
                           blank ? "New atomic class" : "New " + qstr(title).toLower(), qstr(doc), "canvas/new-atomic",
                           !name.empty()});
    }
    entries.insert(entries.end() - atomic_templates.size() + 1,
                   {.kind = EntryKind::new_coupled,
                    .name = name.empty() ? "Subsystem" : name,
                    .group = group,
                    .label = "New coupled class",
                    .doc = "An empty diagram. Double-click its block to draw it.",
                    .icon = "canvas/new-coupled",
                    .is_named = !name.empty()});
}

void add_furniture(std::vector<LibraryEntry>& entries) {
    const auto add = [&](EntryKind kind, const char* name, const char* label, const char* doc, const char* icon) {
        entries.push_back({.kind = kind, .name = name, .group = "New", .label = label, .doc = doc, .icon = icon});
    };
    add(EntryKind::input, "in", "Input port", "An input of this coupled class, on its left border.", "canvas/input");
    add(EntryKind::output, "out", "Output port", "An output of this coupled class, on its right border.",
        "canvas/output");
    add(EntryKind::note, "Note", "Note", "Text on the diagram.", "canvas/note");
}

enum class Match { whole, start, within, doc, none };

Match match(const LibraryEntry& entry, const QString& query) {
    if (entry.label.compare(query, Qt::CaseInsensitive) == 0) return Match::whole;
    if (entry.label.startsWith(query, Qt::CaseInsensitive)) return Match::start;
    if (entry.label.contains(query, Qt::CaseInsensitive)) return Match::within;
    const auto in_doc = [&](const QString& word) {
        return (entry.label + ' ' + entry.doc).contains(word, Qt::CaseInsensitive);
    };
    return entry.kind == EntryKind::model_class && std::ranges::all_of(query.split(' '), in_doc) ? Match::doc
                                                                                                 : Match::none;
}

}  // namespace

std::vector<LibraryEntry> search_library(const Workspace& workspace, const QString& query) {
    std::vector<LibraryEntry> entries;
    add_classes(workspace, workspace.main, entries);
    for (const bool built_in : {false, true}) {
        for (const ModelFile& file : workspace.libraries) {
            if (file.built_in == built_in) add_classes(workspace, file, entries);
        }
    }
    // Last, since a small screen shows few rows, and ready blocks are wanted more often than new classes.
    add_new_classes({}, entries);
    add_furniture(entries);
    const QString words = query.simplified();
    if (words.isEmpty()) return entries;

    std::erase_if(entries, [&](const LibraryEntry& entry) { return match(entry, words) == Match::none; });
    std::ranges::stable_sort(entries, {}, [&](const LibraryEntry& entry) { return match(entry, words); });
    for (LibraryEntry& entry : entries) entry.group.clear();
    const std::string name = words.toStdString();
    if (!new_type_name_problem(workspace, name)) add_new_classes(name, entries);
    return entries;
}

}  // namespace studio
