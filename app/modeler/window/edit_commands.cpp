#include "app/modeler/window/edit_commands.hpp"

#include <QApplication>
#include <QMenu>

#include "app/common/actions.hpp"
#include "app/common/text.hpp"
#include "app/modeler/code/code_editor.hpp"
#include "app/modeler/code/find_bar.hpp"
#include "app/modeler/document/document.hpp"
#include "app/modeler/window/editor_area.hpp"

namespace studio {
namespace {

struct VerbSpec {
    EditVerb verb;
    const char* text;  // the keys are only shown: each widget takes them itself
    const char* icon;
    const char* slot;  // of Qt's text widgets
};

constexpr std::array<VerbSpec, 6> verbs{{
    {EditVerb::cut, "Cu&t\tCtrl+X", "cut", "cut"},
    {EditVerb::copy, "&Copy\tCtrl+C", "copy", "copy"},
    {EditVerb::paste, "&Paste\tCtrl+V", "paste", "paste"},
    {EditVerb::duplicate, "Dup&licate\tCtrl+D", "", ""},
    {EditVerb::remove, "&Delete\tDel", "delete", "removeSelectedText"},
    {EditVerb::select_all, "Select &All\tCtrl+A", "", "selectAll"},
}};

}  // namespace

EditCommands::EditCommands(Document& document, EditorArea& editors)
    : document_(document),
      editors_(editors),
      undo_(make_action(this, {tr("&Undo"), "undo", {QKeySequence("Ctrl+Z")}},
                        [this] {
                            commit_open_field();
                            document_.undo_stack().undo();
                        })),
      redo_(make_action(this, {tr("&Redo"), "redo", {QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")}}, [this] {
          commit_open_field();
          document_.undo_stack().redo();
      })) {
    connect(&document.undo_stack(), &QUndoStack::indexChanged, this, &EditCommands::update_history);
    update_history();
}

void EditCommands::update_history() {
    const auto update = [](QAction& action, const QString& verb, bool possible, const QString& step) {
        action.setEnabled(possible);
        action.setText((verb + ' ' + plain_label(step)).trimmed());
        action.setToolTip(plain_tooltip((QString(verb).remove('&') + ' ' + step).trimmed() + " (" +
                                        action.shortcut().toString() + ')'));
    };
    const QUndoStack& stack = document_.undo_stack();
    update(*undo_, tr("&Undo"), stack.canUndo(), stack.undoText());
    update(*redo_, tr("&Redo"), stack.canRedo(), stack.redoText());
}

std::function<void()> EditCommands::handler_for(EditVerb verb) const {
    QWidget* focus = editors_.window()->focusWidget();
    const char* slot = std::ranges::find(verbs, verb, &VerbSpec::verb)->slot;
    const auto has = [focus](const char* name) {
        return focus && focus->metaObject()->indexOfSlot(QByteArray(name) + "()") >= 0;
    };
    if (has("copy"))
        return has(slot) ? [focus, slot] { QMetaObject::invokeMethod(focus, slot); } : std::function<void()>();
    QAction* action = editors_.canvas() ? editors_.canvas()->action_for(verb) : nullptr;
    return action && action->isEnabled() ? [action] { action->trigger(); } : std::function<void()>();
}

void EditCommands::fill(QMenu& menu) {
    menu.addActions({undo_, redo_});
    menu.addSeparator();
    for (const VerbSpec& spec : verbs) {
        QAction* action = make_action(this, {spec.text, spec.icon}, [this, &spec] {
            if (const std::function<void()> handler = handler_for(spec.verb)) handler();
        });
        connect(&menu, &QMenu::aboutToShow, action,
                [this, action, &spec] { action->setEnabled(handler_for(spec.verb) != nullptr); });
        menu.addAction(action);
    }
    menu.addSeparator();
    FindBar& bar = editors_.find_bar();
    const QList<QAction*> for_code{
        make_action(this, {tr("&Find and Replace"), "find", {QKeySequence("Ctrl+F"), QKeySequence("Ctrl+H")}},
                    [&bar] { bar.open(); }),
        make_action(this, {tr("Find &Next"), {}, {QKeySequence("F3")}}, [&bar] { bar.find_next(); }),
        make_action(this, {tr("Find Pre&vious"), {}, {QKeySequence("Shift+F3")}}, [&bar] { bar.find_previous(); }),
        make_action(this, {tr("Lar&ger Code"), {}, {QKeySequence("Ctrl++"), QKeySequence("Ctrl+=")}},
                    [] { CodeEditor::zoom_all(1); }),
        make_action(this, {tr("&Smaller Code"), {}, {QKeySequence("Ctrl+-")}}, [] { CodeEditor::zoom_all(-1); }),
        make_action(this, {tr("Toggle Co&mment"), {}, {QKeySequence("Ctrl+/")}},
                    [] {
                        if (auto* editor = qobject_cast<CodeEditor*>(QApplication::focusWidget()))
                            editor->toggle_comment();
                    }),
    };
    menu.addActions(for_code);
    connect(&editors_, &EditorArea::shown_changed, this, [this, for_code] {
        for (QAction* action : for_code) action->setEnabled(editors_.shows_code());
    });
}

}  // namespace studio
