#include "app/modeler/canvas/canvas_actions.hpp"

#include <QMenu>

#include "app/common/actions.hpp"
#include "app/common/icons.hpp"
#include "app/modeler/canvas/canvas.hpp"
#include "app/modeler/canvas/commands.hpp"
#include "app/modeler/canvas/edits/arranging.hpp"
#include "app/modeler/canvas/edits/wiring.hpp"

namespace studio {

CanvasActions::CanvasActions(Canvas& canvas) : QObject(&canvas), canvas_(canvas) {
    add_edit_actions();
    add_insert_actions();
    add_arrange_actions();
    add_view_actions();
    connect(&canvas, &Canvas::refreshed, this, &CanvasActions::update);
    connect(&canvas, &Canvas::selection_changed, this, &CanvasActions::update);
    update();
}

QAction* CanvasActions::add(const QString& text, const QString& icon_name, const QList<QKeySequence>& keys,
                            Condition enabled, std::function<void()> run) {
    QAction* action = make_action(this, {text, icon_name, keys}, [run = std::move(run)] {
        commit_open_field();
        run();
    });
    action->setShortcutContext(Qt::WidgetShortcut);
    canvas_.addAction(action);
    conditions_.emplace_back(action, std::move(enabled));
    return action;
}

QAction* CanvasActions::separator() {
    auto* action = new QAction(this);
    action->setSeparator(true);
    return action;
}

void CanvasActions::add_edit_actions() {
    const auto copies = [this] { return blocks_ > 0 || !canvas_.selection().notes.empty(); };
    const auto changes = [this, copies] { return editable_ && copies(); };
    const auto cut = [this] {
        // Ports cannot go on the clipboard, so they stay.
        canvas_.select(selection_of(canvas_.diagram(), part_of(canvas_.diagram(), canvas_.selection())));
        copy_selection(canvas_);
        delete_selection(canvas_);
    };
    edit_[EditVerb::cut] = add(tr("Cu&t"), "cut", {QKeySequence::Cut}, changes, cut);
    edit_[EditVerb::copy] = add(tr("&Copy"), "copy", {QKeySequence::Copy}, copies, [this] { copy_selection(canvas_); });
    edit_[EditVerb::paste] = add(
        tr("&Paste"), "paste", {QKeySequence::Paste}, [this] { return editable_; },
        [this] { paste_clipboard(canvas_); });
    edit_[EditVerb::duplicate] = add(tr("D&uplicate"), "canvas/duplicate", {Qt::CTRL | Qt::Key_D}, changes,
                                     [this] { duplicate_selection(canvas_); });
    edit_[EditVerb::remove] = add(
        tr("&Delete"), "delete", {Qt::Key_Delete, Qt::Key_Backspace},
        [this] { return editable_ && !canvas_.selection().empty(); }, [this] { delete_selection(canvas_); });
    edit_[EditVerb::select_all] = add(
        tr("Select &All"), {}, {QKeySequence::SelectAll}, [] { return true; }, [this] { select_everything(canvas_); });
    for (const EditVerb verb : {EditVerb::cut, EditVerb::copy, EditVerb::duplicate, EditVerb::remove})
        for_selection_ << edit_[verb];
    for_selection_ << separator();
    for_background_ << edit_[EditVerb::paste] << edit_[EditVerb::select_all] << separator();
}

void CanvasActions::add_insert_actions() {
    const auto editable = [this] { return editable_; };
    const auto inserts = [this](LibraryEntry::Kind kind, const char* name) {
        return [this, kind, name] { insert_entry(canvas_, {kind, name}, canvas_.insertion_point()); };
    };
    const QList<QAction*> insert{
        add(tr("&Add Block…"), "add", {Qt::Key_Insert}, editable, [this] { emit add_block_requested(); }),
        add(tr("Add &Input Port"), "canvas/input", {}, editable, inserts(LibraryEntry::Kind::input, "in")),
        add(tr("Add &Output Port"), "canvas/output", {}, editable, inserts(LibraryEntry::Kind::output, "out")),
        add(tr("Add &Note"), "canvas/note", {}, editable, inserts(LibraryEntry::Kind::note, ""))};
    const QList<QAction*> open{
        add(
            tr("Open Cla&ss"), "forward", {Qt::Key_Return, Qt::Key_Enter},
            [this] { return canvas_.only_node() && blocks_ == 1; }, [this] { emit open_requested(); }),
        add(
            tr("&Rename"), "rename", {Qt::Key_F2}, [this] { return editable_ && canvas_.only_node(); },
            [this] { emit rename_requested(); })};
    diagram_ << insert << separator() << open << separator();
    toolbar_ << insert << separator();
    for_background_ = insert + QList{separator()} + for_background_;
    for_selection_ = open + QList{separator()} + for_selection_;
}

QAction* CanvasActions::add_align_menu() {
    auto* menu = new QMenu(tr("A&lign"), &canvas_);
    menu->setIcon(icon("canvas/align-left"));
    const auto add_entry = [&](const QString& text, const QString& name, Alignment alignment, int least) {
        const auto run = [this, alignment] {
            canvas_.edit_class(tr("Align"), [&](CoupledClass& coupled) {
                align_blocks(coupled, canvas_.diagram(), canvas_.selection(), alignment);
            });
        };
        menu->addAction(add(
            text, "canvas/" + name, {}, [this, least] { return editable_ && blocks_ >= least; }, run));
    };
    add_entry(tr("&Left Edges"), "align-left", Alignment::left, 2);
    add_entry(tr("&Centres"), "align-centre", Alignment::centre, 2);
    add_entry(tr("&Right Edges"), "align-right", Alignment::right, 2);
    menu->addSeparator();
    add_entry(tr("&Top Edges"), "align-top", Alignment::top, 2);
    add_entry(tr("&Middles"), "align-middle", Alignment::middle, 2);
    add_entry(tr("&Bottom Edges"), "align-bottom", Alignment::bottom, 2);
    menu->addSeparator();
    add_entry(tr("Space &Evenly Across"), "spread-across", Alignment::spread_across, 3);
    add_entry(tr("Space Evenly &Down"), "spread-down", Alignment::spread_down, 3);
    conditions_.emplace_back(menu->menuAction(), [this] { return editable_ && blocks_ > 1; });
    return menu->menuAction();
}

void CanvasActions::add_arrange_actions() {
    const auto on_blocks = [this] { return editable_ && blocks_ > 0; };
    const auto applies = [this](const QString& label, void (*change)(CoupledClass&, const Diagram&, const Selection&)) {
        return [this, label, change] {
            canvas_.edit_class(label,
                               [&](CoupledClass& coupled) { change(coupled, canvas_.diagram(), canvas_.selection()); });
        };
    };
    const auto has_route = [this] {
        return editable_ && std::ranges::any_of(canvas_.selection().wires, [this](int wire) {
                   return !canvas_.diagram().wires[wire].corners.empty();
               });
    };
    const auto is_group = [this] {
        return editable_ && canvas_.only_node() && canvas_.only_node()->kind == NodeKind::coupled;
    };
    const QList<QAction*> arrange{
        add(tr("&Group…"), "canvas/group", {Qt::CTRL | Qt::Key_G}, on_blocks, [this] { group_selection(canvas_); }),
        add(tr("&Ungroup"), "canvas/ungroup", {Qt::CTRL | Qt::SHIFT | Qt::Key_G}, is_group,
            [this] { ungroup_selection(canvas_); }),
        add(tr("Fli&p"), "canvas/flip", {Qt::CTRL | Qt::Key_I}, on_blocks, applies(tr("Flip"), flip_blocks)),
        add_align_menu()};
    QAction* reroute = add(tr("Route &Wire Automatically"), {}, {}, has_route, applies(tr("Route wire"), clear_routes));
    const auto has_open_pins = [this] {
        return editable_ && std::ranges::any_of(canvas_.selection().nodes, [this](int index) {
                   const Node& node = canvas_.diagram().nodes[index];
                   return node.is_block() && !std::ranges::all_of(node.pins, &Pin::connected);
               });
    };
    QAction* expose = add(tr("Wire Open Ports to the &Border"), {}, {}, has_open_pins, [this] {
        canvas_.edit_class(tr("Add ports"), [&](CoupledClass& coupled) {
            expose_open_pins(canvas_.workspace(), coupled, canvas_.diagram(), canvas_.selection());
        });
    });
    QAction* layout = add(
        tr("La&y Out Automatically"), "canvas/layout", {Qt::CTRL | Qt::Key_L},
        [this] { return editable_ && !canvas_.diagram().nodes.empty(); }, [this] { lay_out_diagram(canvas_); });
    diagram_ << arrange << expose << reroute << layout << separator();
    toolbar_ << arrange << layout << separator();
    for_selection_ << arrange << expose << reroute;
    for_background_ << layout;
}

void CanvasActions::add_view_actions() {
    constexpr double zoom_step = 1.25;
    const auto always = [] { return true; };
    QAction* out = add(tr("Zoom Out"), "canvas/zoom-out", {Qt::CTRL | Qt::Key_Minus}, always,
                       [this] { canvas_.zoom_by(1 / zoom_step); });
    QAction* in = add(tr("Zoom In"), "canvas/zoom-in", {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}, always,
                      [this] { canvas_.zoom_by(zoom_step); });
    QAction* actual = add(tr("Actual Size"), {}, {Qt::CTRL | Qt::Key_0}, always,
                          [this] { canvas_.zoom_by(1 / canvas_.camera().zoom); });
    const auto show_zoom = [actual](double zoom) {
        actual->setIconText(QString::number(std::lround(zoom * 100)) + " %");
    };
    connect(&canvas_, &Canvas::zoom_changed, this, show_zoom);
    show_zoom(1);
    QAction* fit = add(tr("&Fit to Window"), "canvas/fit", {Qt::Key_Home}, always, [this] { canvas_.fit(); });
    QAction* picture = add(
        tr("&Export Picture…"), "canvas/export", {}, [this] { return !canvas_.diagram().nodes.empty(); },
        [this] { export_picture(canvas_); });
    diagram_ << in << out << actual << fit << separator() << picture;
    toolbar_ << out << actual << in << fit << separator() << picture;
    for_background_ << fit << picture;
}

void CanvasActions::update() {
    editable_ = canvas_.is_editable();
    blocks_ = static_cast<int>(std::ranges::count_if(
        canvas_.selection().nodes, [this](int node) { return canvas_.diagram().nodes[node].is_block(); }));
    for (const auto& [action, enabled] : conditions_) action->setEnabled(enabled());
}

void CanvasActions::fill_context_menu(QMenu& menu) const {
    for (QAction* action : canvas_.selection().empty() ? for_background_ : for_selection_) {
        if (action->isEnabled()) menu.addAction(action);
    }
}

}  // namespace studio
