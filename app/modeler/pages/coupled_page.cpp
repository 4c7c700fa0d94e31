#include "app/modeler/pages/coupled_page.hpp"

#include <QMenu>
#include <QSettings>
#include <QVBoxLayout>

#include "app/modeler/canvas/canvas.hpp"
#include "app/modeler/canvas/coupled_editor.hpp"

namespace studio {
namespace {

constexpr const char* canvas_layout_key = "modeler/canvas_layout";

}  // namespace

CoupledPage::CoupledPage(Document& document) : editor_(new CoupledEditor(document)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(editor_);
    setFocusProxy(editor_);
    if (const QByteArray state = QSettings().value(canvas_layout_key).toByteArray(); !state.isEmpty())
        editor_->restore_state(state);
    connect(editor_, &CoupledEditor::open_class, this,
            [this](const QString& name) { emit entered(name.toStdString()); });
}

void CoupledPage::show_owner(const Owner& owner) { editor_->show_class(owner.name); }

void CoupledPage::reveal(const Place& place) { editor_->reveal(place); }

void CoupledPage::set_diagnostics(const Diagnostics& diagnostics) { editor_->set_diagnostics(diagnostics); }

QAction* CoupledPage::action_for(EditVerb verb) const { return editor_->edit_actions().value(verb); }

void CoupledPage::fill(QMenu& menu) const { menu.addActions(editor_->diagram_actions()); }

void CoupledPage::clear_selection() { editor_->canvas().select({}); }

void CoupledPage::hideEvent(QHideEvent* /*event*/) { QSettings().setValue(canvas_layout_key, editor_->save_state()); }

}  // namespace studio
