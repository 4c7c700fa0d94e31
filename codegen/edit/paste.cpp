#include <fmt/core.h>

#include "codegen/edit/clipboard.hpp"
#include "codegen/edit/diagram_parts.hpp"
#include "codegen/edit/file_code.hpp"
#include "codegen/edit/symbol.hpp"
#include "codegen/edit/unique_names.hpp"
#include "codegen/file/reader.hpp"
#include "codegen/project/streams.hpp"
#include "codegen/project/text.hpp"

namespace studio {
namespace {

std::optional<Project> read_clipboard(std::string_view text) {
    if (!trimmed(text).starts_with(clipboard_heading)) return std::nullopt;
    ReadResult read = read_project(text);
    if (has_errors(read.diagnostics) || read.project.coupleds.empty()) return std::nullopt;
    return std::move(read.project);
}

// Two classes that differ only in their diagrams behave the same.
template <class Type>
Type essence(Type type) {
    type.comments.clear();
    if constexpr (std::is_same_v<Type, CoupledClass>) {
        for (Component& component : type.components) component.position.reset(), component.flipped = false;
        for (Coupling& coupling : type.couplings) coupling.route.clear();
        for (Port& port : type.inputs) port.position.reset();
        for (Port& port : type.outputs) port.position.reset();
        type.notes.clear();
    }
    return type;
}

class Paster {
public:
    Paster(Workspace& workspace, Project copied)
        : workspace_(workspace), clip_{.main = {.project = std::move(copied)}} {}

    EditOutcome paste(const std::string& coupled, Point offset) {
        Project& clip = clip_.main.project;
        add_types(&Project::enums, Symbol::Kind::enumeration, clip.enums.size());
        add_types(&Project::messages, Symbol::Kind::message, clip.messages.size());
        add_types(&Project::atomics, Symbol::Kind::model_class, clip.atomics.size());
        add_types(&Project::coupleds, Symbol::Kind::model_class, clip.coupleds.size() - 1);
        for (const auto& store : stores_) store();
        add_code(&Project::prelude);
        add_code(&Project::helpers);
        move_diagram(clip.coupleds.back(), offset);
        add_diagram(*find_named(workspace_.main.project.coupleds, coupled), clip.coupleds.back());
        return outcome_;
    }

private:
    template <class Type>
    const Type* existing(std::vector<Type> Project::*list, const std::string& name) const {
        const std::vector<const ModelFile*> files = workspace_.files();
        const bool is_class = std::is_base_of_v<ModelClass, Type>;
        for (const ModelFile* file : files)
            if (const Type* type = find_named(file->project.*list, name))
                if (!is_class || workspace_.find_class(name).file == file) return type;
        return nullptr;
    }

    // Each type takes the first name that is free, or that the workspace has for an equal type. They are stored only
    // when all have their names, since one may refer to a later one.
    template <class Type>
    void add_types(std::vector<Type> Project::*list, Symbol::Kind kind, std::size_t count) {
        for (std::size_t k = 0; k < count; ++k) {
            const auto type = [this, list, k]() -> const Type& { return (clip_.main.project.*list)[k]; };
            const std::string old_name = type().name;
            bool is_known = false;
            const std::string name = unique_name(old_name, [&](const std::string& candidate) {
                if (rename_symbol(clip_, {kind, "", type().name}, candidate)) return true;
                const Type* other = existing(list, candidate);
                is_known = other && essence(*other) == essence(type());
                return !is_known && !is_free_type_name(workspace_, candidate);
            });
            if (is_known) continue;
            stores_.emplace_back([this, list, type] { (workspace_.main.project.*list).push_back(type()); });
            if (name != old_name)
                outcome_.notices.push_back(
                    fmt::format("This project has another '{}', so the pasted one is called '{}'.", old_name, name));
        }
    }

    void add_code(std::string Project::*code) {
        std::set<std::string> names, texts;
        for (const ModelFile* file : workspace_.files()) {
            for (const CodePiece& piece : split_file_code(file->project.prelude + '\n' + file->project.helpers)) {
                names.insert(piece.name);
                texts.insert(piece.words);
            }
        }
        for (const CodePiece& piece : split_file_code(clip_.main.project.*code)) {
            if (!texts.insert(piece.words).second) continue;
            if (piece.name.empty() || !names.contains(piece.name)) {
                append_piece(workspace_.main.project.*code, piece);
            } else {
                outcome_.notices.push_back(fmt::format(
                    "This project defines '{}' differently. The pasted code now uses that definition.", piece.name));
            }
        }
    }

    // A copy must not draw the numbers of its original, while a part that was cut keeps its streams.
    void name_components(const CoupledClass& target, CoupledClass& part) {
        const std::vector<std::string> taken_list = taken_component_names(workspace_, target);
        const std::set<std::string> taken(taken_list.begin(), taken_list.end());
        NamePool pool;
        for (const std::string& name : taken) pool.reserve(name);
        for (const std::string& name : taken_component_names(workspace_, part)) pool.reserve(name);
        std::map<std::string, std::string> names;
        for (Component& component : part.components) {
            const std::vector<std::string> claims = taken_component_names(workspace_, {.components = {component}});

            if (std::ranges::any_of(claims, [&](const std::string& claim) { return taken.contains(claim); }))
                component.stream.reset();
            const std::string name = taken.contains(component.name) ? pool.take(component.name) : component.name;
            outcome_.added.components.insert(names[component.name] = name);
        }
        rename_components(part, names);
    }

    void add_diagram(CoupledClass& target, CoupledClass& part) {
        for (const Variable& sysparam : part.sysparams) {
            if (const Variable* own = find_named(target.sysparams, sysparam.name)) {
                if (own->type != sysparam.type || own->value != sysparam.value) {
                    outcome_.notices.push_back(fmt::format(
                        "The pasted blocks use {}'s own sysparam '{}', which differs.", target.name, sysparam.name));
                }
                continue;
            }
            target.sysparams.push_back(sysparam);
            outcome_.notices.push_back(fmt::format("{} has a new sysparam '{}'.", target.name, sysparam.name));
        }
        name_components(target, part);
        std::vector<std::string> order = priority_order(target);
        for (const std::string& name : priority_order(part)) order.push_back(name);
        target.components.insert(target.components.end(), part.components.begin(), part.components.end());
        target.couplings.insert(target.couplings.end(), part.couplings.begin(), part.couplings.end());
        set_priority_order(target, order, {target.select.begin(), target.select.end()});
        for (const Note& note : part.notes) {
            outcome_.added.notes.insert(static_cast<int>(target.notes.size()));
            target.notes.push_back(note);
        }
    }

    Workspace& workspace_;
    Workspace clip_;
    std::vector<std::function<void()>> stores_;
    EditOutcome outcome_;
};

}  // namespace

bool can_paste(std::string_view text) { return read_clipboard(text).has_value(); }

EditOutcome paste_part(Workspace& workspace, const std::string& coupled, std::string_view text, Point offset) {
    if (!find_named(workspace.main.project.coupleds, coupled)) return not_editable(coupled);
    std::optional<Project> copied = read_clipboard(text);
    if (!copied) return refusal("The clipboard holds no part of a diagram.");
    // The name is copied because it may be the class's own, which moves when classes are added.
    return Paster(workspace, std::move(*copied)).paste(std::string(coupled), offset);
}

}  // namespace studio
