#include "codegen/edit/clipboard.hpp"
#include "codegen/edit/code_uses.hpp"
#include "codegen/edit/diagram_parts.hpp"
#include "codegen/edit/file_code.hpp"
#include "codegen/edit/unique_names.hpp"
#include "codegen/file/writer.hpp"
#include "codegen/project/snippets.hpp"

namespace studio {
namespace {

// Gathers what a coupled class needs, with each class after those that it contains.
class Gatherer {
public:
    explicit Gatherer(const Workspace& workspace) : workspace_(workspace) {}

    Project gather(const CoupledClass& holder) {
        add_class(holder);
        // Types and pieces of code may need more of each other.
        for (std::size_t known = 0; known != names_.size();) {
            known = names_.size();
            take_types_and_code();
        }
        return std::move(project_);
    }

private:
    void note_names(std::string_view text) {
        const Code code = code_with_macros(text);
        for (int k = 0; k < code.size(); ++k)
            if (code.is_free_name(k)) names_.emplace(code[k]);
    }

    template <class Owner>
    void note_names_of(const Owner& owner) {
        for_each_snippet_of(owner, [&](SnippetKind, const Place&, const std::string& text) { note_names(text); });
    }

    void add_class(const CoupledClass& coupled) {
        for (const Component& component : coupled.components) {
            if (!classes_.insert(component.class_name).second) continue;
            const ClassRef model = workspace_.find_class(component.class_name);
            if (model.coupled) add_class(*model.coupled);
            if (!model.atomic) continue;
            note_names_of(*model.atomic);
            project_.atomics.push_back(*model.atomic);
        }
        note_names_of(coupled);
        project_.coupleds.push_back(coupled);
    }

    void take_types_and_code() {
        project_ = {.atomics = std::move(project_.atomics), .coupleds = std::move(project_.coupleds)};
        for (const ModelFile* file : workspace_.files()) {
            for (const Enum& enumeration : file->project.enums)
                if (names_.contains(enumeration.name)) project_.enums.push_back(enumeration);
            for (const Message& message : file->project.messages) {
                if (!names_.contains(message.name)) continue;
                note_names_of(message);
                project_.messages.push_back(message);
            }
            for (const auto code : {&Project::prelude, &Project::helpers}) {
                for (const CodePiece& piece : split_file_code(file->project.*code)) {
                    if (!piece.name.empty() && !names_.contains(piece.name)) continue;
                    note_names(piece.text);
                    append_piece(project_.*code, piece);
                }
            }
        }
    }

    const Workspace& workspace_;
    Project project_;
    std::set<std::string> classes_;
    std::set<std::string> names_;
};

}  // namespace

std::string copy_part(const Workspace& workspace, std::string_view coupled, const DiagramPart& part) {
    const CoupledClass* source = workspace.find_class(coupled).coupled;
    if (!source) return {};
    CoupledClass holder = extract_part(*source, part);
    holder.name = unique_type_name(workspace, "CopiedPart");
    // The sysparams' own values may use earlier ones.
    for (std::size_t known = -1; known != holder.sysparams.size();) {
        known = holder.sysparams.size();
        holder.sysparams = used_sysparams(holder, source->sysparams);
    }
    return std::string(clipboard_heading) + "\n" + write_project(Gatherer(workspace).gather(holder));
}

}  // namespace studio
