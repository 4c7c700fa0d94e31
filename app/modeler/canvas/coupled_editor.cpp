#include "app/modeler/canvas/coupled_editor.hpp"

#include <QDataStream>
#include <QHBoxLayout>
#include <QMenu>
#include <QScreen>
#include <QSplitter>
#include <QTabWidget>
#include <QToolBar>
#include <QToolButton>

#include "app/common/actions.hpp"
#include "app/common/icons.hpp"
#include "app/common/popup_menu.hpp"
#include "app/common/text.hpp"
#include "app/modeler/canvas/canvas.hpp"
#include "app/modeler/canvas/commands.hpp"
#include "app/modeler/canvas/edits/contents.hpp"
#include "app/modeler/canvas/note_editor.hpp"
#include "app/modeler/canvas/panels/breadcrumb.hpp"
#include "app/modeler/canvas/panels/composition_tree.hpp"
#include "app/modeler/canvas/panels/couplings_table.hpp"
#include "app/modeler/canvas/panels/inspector.hpp"
#include "app/modeler/canvas/panels/library_panel.hpp"
#include "app/modeler/canvas/panels/select_list.hpp"

namespace studio {
namespace {

// The part at `growing` takes what the window gains.
QSplitter* split(Qt::Orientation orientation, QWidget* first, QWidget* second, const QList<int>& sizes, int growing) {
    auto* splitter = new QSplitter(orientation);
    splitter->addWidget(first);
    splitter->addWidget(second);
    splitter->setStretchFactor(growing, 1);
    splitter->setCollapsible(growing, false);
    splitter->setSizes(sizes);
    return splitter;
}

}  // namespace

CoupledEditor::CoupledEditor(Document& document, QWidget* parent)
    : QWidget(parent),
      document_(document),
      canvas_(new Canvas(document)),
      actions_(new CanvasActions(*canvas_)),
      breadcrumb_(new Breadcrumb),
      tree_(new CompositionTree(document)),
      inspector_(new Inspector(*canvas_)),
      couplings_(new CouplingsTable(*canvas_)),
      up_(new QAction(icon("up"), tr("Go Up a Le&vel"), this)),
      tables_(new QAction(icon("canvas/table"), tr("&Couplings and Select Order"), this)) {
    auto* tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    tabs->addTab(make_library(), tr("Library"));
    tabs->addTab(tree_, tr("Hierarchy"));

    QSplitter* rows = split(Qt::Vertical, canvas_, make_tables(), {400, 180}, 0);
    rows->setChildrenCollapsible(false);
    auto* middle = new QWidget;
    auto* column = new QVBoxLayout(middle);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(make_toolbar());
    column->addWidget(rows, 1);
    QSplitter* side = split(Qt::Vertical, tabs, inspector_, {260, 340}, 1);
    side->setStretchFactor(0, 1);
    splitters_ = {split(Qt::Horizontal, middle, side, {880, 280}, 0), rows, side};
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(splitters_.front());
    setFocusProxy(canvas_);

    connect_canvas();
    connect(breadcrumb_, &Breadcrumb::level_chosen, this, &CoupledEditor::go_up_to);
    connect(tree_, &CompositionTree::chosen, this, &CoupledEditor::go_to_component);
    connect(tree_, &CompositionTree::opened, this, &CoupledEditor::open_class);
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (trail_.empty() || (!change.behaviour && !change.outline)) return;
        const Workspace& workspace = document_.workspace();
        const bool holds = trail_.back().class_name == class_name() && is_intact(workspace, trail_);
        show_trail(holds ? trail_ : trail_to(workspace, class_name(), trail_));
    });
}

// These refer to the canvas, so they go before it.
CoupledEditor::~CoupledEditor() {
    delete inspector_;
    delete couplings_;
}

QWidget* CoupledEditor::make_toolbar() {
    up_->setShortcut(Qt::ALT | Qt::Key_Up);
    up_->setToolTip(tr("Go up a level (Alt+Up)"));
    tables_->setShortcut(Qt::CTRL | Qt::Key_T);
    tables_->setToolTip(tr("Couplings and select order (Ctrl+T)"));
    // Keys with a modifier work wherever the keyboard is, while the editor is on show.
    for (QAction* action : diagram_actions()) {
        if (action->shortcut().isEmpty() || action->shortcut()[0].keyboardModifiers() == Qt::NoModifier) continue;
        action->setShortcutContext(Qt::WindowShortcut);
        addAction(action);
    }
    connect(up_, &QAction::triggered, this, [this] {
        commit_open_field();
        go_up_to(static_cast<int>(trail_.size()) - 2);
    });

    auto* bar = new QToolBar;
    bar->setIconSize({16, 16});
    bar->addAction(up_);
    breadcrumb_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(breadcrumb_);
    bar->addActions(actions_->toolbar_actions());
    bar->addAction(tables_);
    for (QToolButton* button : bar->findChildren<QToolButton*>()) {
        if (!button->defaultAction()) continue;
        if (button->defaultAction()->menu()) button->setPopupMode(QToolButton::InstantPopup);
        if (button->icon().isNull()) button->setFixedWidth(fontMetrics().horizontalAdvance("400 %") + 14);
    }
    return bar;
}

QWidget* CoupledEditor::make_tables() {
    auto* tables = new QWidget;
    auto* layout = new QHBoxLayout(tables);
    layout->setContentsMargins(6, 0, 6, 4);
    layout->addWidget(couplings_, 3);
    layout->addWidget(new SelectList(*canvas_), 1);
    tables->hide();
    tables_->setCheckable(true);
    connect(tables_, &QAction::toggled, tables, &QWidget::setVisible);
    return tables;
}

QWidget* CoupledEditor::make_library() {
    auto* library = new LibraryPanel(document_, LibraryPanel::Use::palette);
    // The entry as it would be dropped, held by its title; nothing unless that is on the canvas.
    const auto ghost = [this](const LibraryEntry& entry, QPoint on_screen) -> std::optional<Node> {
        const QPoint position = canvas_->mapFromGlobal(on_screen);
        if (!canvas_->is_editable() || !canvas_->rect().contains(position)) return std::nullopt;
        Node node = preview_of(document_.workspace(), *canvas_->coupled(), entry);
        node.box = node.box.moved(snap(canvas_->to_diagram(position) - QPointF(node.box.width() / 2.0, grid_step)));
        return node;
    };
    connect(library, &LibraryPanel::dragged, this,
            [this, ghost](const LibraryEntry& entry, QPoint position) { canvas_->show_ghost(ghost(entry, position)); });
    connect(library, &LibraryPanel::drag_cancelled, this, [this] { canvas_->show_ghost({}); });
    connect(library, &LibraryPanel::dropped, this, [this, ghost](const LibraryEntry& entry, QPoint position) {
        canvas_->show_ghost({});
        if (const std::optional<Node> node = ghost(entry, position)) insert_entry(*canvas_, entry, node->box.corner());
    });
    connect(library, &LibraryPanel::chosen, this,
            [this](const LibraryEntry& entry) { insert_entry(*canvas_, entry, canvas_->insertion_point()); });
    return library;
}

void CoupledEditor::connect_canvas() {
    connect(canvas_, &Canvas::activated, this, &CoupledEditor::activate);
    connect(canvas_, &Canvas::menu_requested, this, [this](QPoint position) {
        QMenu& menu = popup_menu(*this);
        actions_->fill_context_menu(menu);
        menu.popup(canvas_->mapToGlobal(position));
    });
    connect(canvas_, &Canvas::letter_typed, this,
            [this](const QString& letter) { ask_for_block(canvas_->insertion_point(), letter); });
    connect(actions_, &CanvasActions::open_requested, this, &CoupledEditor::open_selected);
    connect(actions_, &CanvasActions::rename_requested, this, [this] { inspector_->focus_field("name"); });
    connect(actions_, &CanvasActions::add_block_requested, this, [this] { ask_for_block(canvas_->insertion_point()); });
}

void CoupledEditor::show_class(const std::string& name) {
    if (name != class_name()) show_trail(trail_to(document_.workspace(), name, trail_));
}

std::string CoupledEditor::class_name() const { return canvas_->class_name(); }

void CoupledEditor::show_trail(Trail trail) {
    canvas_->open(trail.back().class_name);
    trail_ = std::move(trail);
    const ClassRef shown = document_.workspace().find_class(class_name());
    QStringList remarks;
    if (trail_.size() > 1) remarks << qstr(class_name());
    if (shown && !canvas_->is_editable()) {
        remarks << tr("read-only, from %1")
                       .arg(shown.file->built_in ? tr("the model base") : qstr(shown.file->path.filename().string()));
    }
    breadcrumb_->show_trail(trail_, remarks.join(", "));
    tree_->show_trail(trail_);
    up_->setEnabled(trail_.size() > 1);
}

void CoupledEditor::go_to(const Trail& trail) {
    const std::string before = class_name();
    show_trail(trail);
    if (class_name() != before) emit open_class(qstr(class_name()));
}

// The block that was left is selected.
void CoupledEditor::go_up_to(int level) {
    if (level + 1 >= std::ssize(trail_)) return;
    const std::string left = trail_[level + 1].component;
    go_to({trail_.begin(), trail_.begin() + level + 1});
    if (const std::optional<int> node = canvas_->diagram().find_block(left)) canvas_->select({.nodes = {*node}});
    canvas_->setFocus();
}

// Shows a coupled component from inside, and an atomic one among its siblings.
void CoupledEditor::go_to_component(Trail trail) {
    if (trail.size() == 1 || document_.workspace().find_class(trail.back().class_name).coupled) return go_to(trail);
    const std::string component = trail.back().component;
    trail.pop_back();
    go_to(trail);
    if (const std::optional<int> node = canvas_->diagram().find_block(component))
        canvas_->show_items({.nodes = {*node}});
}

void CoupledEditor::open_selected() {
    const Node* node = canvas_->only_node();
    if (!node || !node->is_block()) return;
    const Level level{node->name, canvas_->coupled()->components[node->item].class_name};
    if (node->kind == NodeKind::unknown) return inspector_->focus_field("class");
    if (node->kind == NodeKind::atomic) return emit open_class(qstr(level.class_name));
    Trail deeper = trail_;
    deeper.push_back(level);
    go_to(deeper);
}

void CoupledEditor::activate(const Hit& hit, QPoint point) {
    if (hit.on_node()) {
        canvas_->select({.nodes = {hit.index}});
        return canvas_->only_node()->is_block() ? open_selected() : inspector_->focus_field("name");
    }
    if (!canvas_->is_editable()) return;
    if (hit.kind == Hit::Kind::wire) inspector_->focus_field("from");
    if (hit.kind == Hit::Kind::note) edit_note(*canvas_, hit.index);
    if (hit.kind == Hit::Kind::nothing) ask_for_block(point);
}

void CoupledEditor::ask_for_block(QPoint point, const QString& typed) {
    auto* popup = new LibraryPanel(document_, LibraryPanel::Use::popup, this);
    connect(popup, &LibraryPanel::chosen, this,
            [this, point](const LibraryEntry& entry) { insert_entry(*canvas_, entry, point); });
    const QPoint wish = canvas_->mapToGlobal(canvas_->to_widget(point).toPoint());
    const QRect room = screen()->availableGeometry();
    popup->move(std::min(wish.x(), room.right() - popup->width()), std::min(wish.y(), room.bottom() - popup->height()));
    popup->search(typed);
    popup->show();
    popup->setFocus();
}

void CoupledEditor::reveal(const Place& place) {
    show_class(place.owner);
    const Selection items = items_at(canvas_->diagram(), place);
    canvas_->show_items(items);
    canvas_->setFocus();
    if (!items.empty()) return inspector_->focus_field(place.field);
    if (place.key == "couplings" || place.key == "select") tables_->setChecked(true);
    place.key == "couplings" ? couplings_->reveal(place.item, place.field) : inspector_->reveal_in_class(place);
}

void CoupledEditor::set_diagnostics(const Diagnostics& diagnostics) { canvas_->set_diagnostics(diagnostics); }

QList<QAction*> CoupledEditor::diagram_actions() const { return actions_->diagram_actions() << tables_ << up_; }

QMap<EditVerb, QAction*> CoupledEditor::edit_actions() const { return actions_->edit_actions(); }

QByteArray CoupledEditor::save_state() const {
    QByteArray state;
    QDataStream out(&state, QDataStream::WriteOnly);
    out << tables_->isChecked();
    for (const QSplitter* splitter : splitters_) out << splitter->saveState();
    return state;
}

void CoupledEditor::restore_state(const QByteArray& state) {
    QDataStream in(state);
    bool tables = false;
    in >> tables;
    tables_->setChecked(tables);
    for (QSplitter* splitter : splitters_) {
        QByteArray sizes;
        in >> sizes;
        splitter->restoreState(sizes);
    }
}

}  // namespace studio
