#include "app/modeler/canvas/commands.hpp"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QMessageBox>
#include <QThread>

#include "app/common/file_dialogs.hpp"
#include "app/common/text.hpp"
#include "app/diagram/build_diagram.hpp"
#include "app/diagram/export.hpp"
#include "app/diagram/router.hpp"
#include "app/modeler/canvas/canvas.hpp"
#include "app/modeler/canvas/edits/arranging.hpp"
#include "app/modeler/canvas/edits/contents.hpp"
#include "app/modeler/canvas/note_editor.hpp"
#include "app/modeler/dialogs/refactoring.hpp"
#include "codegen/edit/clipboard.hpp"
#include "codegen/edit/grouping.hpp"
#include "codegen/edit/unique_names.hpp"
#include "codegen/project/text.hpp"

namespace studio {
namespace {

constexpr int most_uses_listed = 10;

// Runs an edit that adds a part, puts that at `corner`, selects it, and passes on what the edit has to say.
void add_part(Canvas& canvas, const QString& label, QPoint corner, std::optional<int> push_from,
              const std::function<EditOutcome(Workspace&)>& operation) {
    EditOutcome outcome;
    canvas.edit(label, [&](Workspace& workspace) {
        outcome = operation(workspace);
        if (outcome.problem) return;
        settle_part(workspace, *find_named(workspace.main.project.coupleds, canvas.class_name()), outcome.added, corner,
                    push_from);
    });
    if (outcome.problem) return canvas.say(qstr(*outcome.problem), Canvas::Tone::refusal);
    canvas.show_items(selection_of(canvas.diagram(), outcome.added));
    QStringList notices;
    for (const std::string& notice : outcome.notices) notices << qstr(notice);
    canvas.say(notices.join('\n'), Canvas::Tone::notice);
}

// With the positions that are on show, also if the file has none.
std::string copied_text(const Canvas& canvas) {
    Workspace workspace = canvas.workspace();
    const ModelFile* defining = workspace.find_class(canvas.class_name()).file;
    ModelFile& file =
        defining == &workspace.main ? workspace.main : workspace.libraries[defining - workspace.libraries.data()];
    keep_positions(*find_named(file.project.coupleds, canvas.class_name()), canvas.diagram());
    return copy_part(workspace, canvas.class_name(), part_of(canvas.diagram(), canvas.selection()));
}

void paste_text(Canvas& canvas, const QString& label, const std::string& text, QPoint corner) {
    add_part(canvas, label, corner, {},
             [&](Workspace& workspace) { return paste_part(workspace, canvas.class_name(), text, {}); });
}

bool agrees_to_delete(Canvas& canvas) {
    const std::vector<Place> uses =
        outside_uses(canvas.workspace(), canvas.class_name(), canvas.diagram(), canvas.selection());
    if (uses.empty()) return true;
    QStringList lines;
    for (const Place& place : uses) {
        if (lines.size() < most_uses_listed) lines << place_text(canvas.workspace(), place);
    }
    if (uses.size() > most_uses_listed) lines << Canvas::tr("and %1 more").arg(uses.size() - most_uses_listed);
    QMessageBox box(QMessageBox::Question, Canvas::tr("Delete"),
                    Canvas::tr("The selection is used outside this diagram:\n\n%1\n\nDelete it, and those uses?")
                        .arg(lines.join('\n')),
                    QMessageBox::Cancel, &canvas);
    box.setTextFormat(Qt::PlainText);
    box.addButton(Canvas::tr("Delete"), QMessageBox::AcceptRole);
    return box.exec() != QMessageBox::Cancel;
}

}  // namespace

void insert_entry(Canvas& canvas, const LibraryEntry& entry, QPoint corner) {
    if (!canvas.is_editable()) return;
    canvas.setFocus();
    if (entry.kind == LibraryEntry::Kind::note) return add_note(canvas, corner);
    std::string name;
    NodeKind kind = NodeKind::atomic;
    if (entry.is_component()) {
        canvas.edit(Canvas::tr("Add %1").arg(qstr(entry.name)), [&](Workspace& workspace) {
            name = add_component(workspace, canvas.class_name(), canvas.diagram(), entry, corner);
        });
    } else {
        kind = entry.kind == LibraryEntry::Kind::input ? NodeKind::input : NodeKind::output;
        canvas.edit_class(Canvas::tr("Add port"), [&](CoupledClass& coupled) {
            name = add_port(coupled, canvas.diagram(), kind, entry.name, corner.y() + grid_step).name;
        });
    }
    if (const std::optional<int> node = canvas.diagram().find_node(kind, name)) canvas.show_items({.nodes = {*node}});
}

bool delete_selection(Canvas& canvas) {
    if (!agrees_to_delete(canvas)) return false;
    const Selection doomed = canvas.selection();
    canvas.select({});
    canvas.edit(Canvas::tr("Delete"),
                [&](Workspace& workspace) { remove_items(workspace, canvas.class_name(), canvas.diagram(), doomed); });
    return true;
}

void copy_selection(const Canvas& canvas) { QGuiApplication::clipboard()->setText(qstr(copied_text(canvas))); }

void paste_clipboard(Canvas& canvas) {
    const std::string text = QGuiApplication::clipboard()->text().toStdString();
    if (!can_paste(text)) return canvas.say(Canvas::tr("The clipboard holds no blocks."), Canvas::Tone::refusal);
    paste_text(canvas, Canvas::tr("Paste"), text, canvas.insertion_point());
}

void duplicate_selection(Canvas& canvas) {
    const auto box =
        bounds_of(canvas.diagram(), selection_of(canvas.diagram(), part_of(canvas.diagram(), canvas.selection())));
    if (box) paste_text(canvas, Canvas::tr("Duplicate"), copied_text(canvas), box->corner());
}

void select_everything(Canvas& canvas) {
    canvas.select(items_in(canvas.diagram(), canvas.diagram().bounds().grown(grid_step).rect()));
}

void lay_out_diagram(Canvas& canvas) {
    canvas.edit_class(Canvas::tr("Lay out"),
                      [&](CoupledClass& coupled) { lay_out_afresh(canvas.workspace(), coupled); });
    canvas.fit();
}

void group_selection(Canvas& canvas) {
    const Workspace& workspace = canvas.workspace();
    const auto name =
        ask_name(&canvas, Canvas::tr("Group into a new coupled class"), unique_type_name(workspace, "Group"),
                 [&](const std::string& wish) { return new_type_name_problem(workspace, wish); });
    if (name) group_selection_as(canvas, *name);
}

void group_selection_as(Canvas& canvas, const std::string& class_name) {
    const DiagramPart part = part_of(canvas.diagram(), canvas.selection());
    const auto box = bounds_of(canvas.diagram(), selection_of(canvas.diagram(), part));
    if (!box) return;
    add_part(canvas, Canvas::tr("Group"), box->corner(), {},
             [&](Workspace& changed) { return group_part(changed, canvas.class_name(), part, class_name); });
}

void ungroup_selection(Canvas& canvas) {
    if (!canvas.only_node()) return;
    const Node node = *canvas.only_node();
    add_part(canvas, Canvas::tr("Ungroup"), node.box.corner(), node.box.right,
             [&](Workspace& workspace) { return ungroup_component(workspace, canvas.class_name(), node.name); });
}

void export_picture(Canvas& canvas) {
    const QString suggestion = qstr((canvas.workspace().main.path.parent_path() / canvas.class_name()).string());
    const QString path = ask_export_path(&canvas, Canvas::tr("Export diagram"), suggestion, {"svg", "pdf", "png"});
    if (path.isEmpty()) return;

    // A large picture takes seconds. The thread belongs to the canvas, which waits for it before it goes.
    const auto problem = std::make_shared<std::optional<QString>>();
    QThread* writer = QThread::create([diagram = canvas.diagram(), path, problem]() mutable {
        route_all(diagram);
        *problem = export_diagram(diagram, path);
    });
    writer->setParent(&canvas);
    QObject::connect(writer, &QThread::finished, &canvas, [&canvas, writer, path, problem] {
        canvas.say(problem->value_or(Canvas::tr("Exported to %1").arg(QDir::toNativeSeparators(path))),
                   *problem ? Canvas::Tone::refusal : Canvas::Tone::notice);
        writer->deleteLater();
    });
    writer->start();
}

}  // namespace studio
