#include "tests/monkey/witness.hpp"

#include <gtest/gtest.h>

#include <QAbstractButton>
#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>

#include "app/common/actions.hpp"
#include "app/modeler/canvas/panels/library_panel.hpp"
#include "app/modeler/code/code_field.hpp"
#include "app/modeler/code/find_bar.hpp"
#include "app/modeler/document/document.hpp"
#include "app/modeler/document/lookup.hpp"
#include "app/modeler/session/catalog.hpp"
#include "app/modeler/tables/doc_field.hpp"
#include "app/modeler/window/editor_area.hpp"
#include "app/modeler/window/modeler_window.hpp"
#include "codegen/edit/file_paths.hpp"
#include "codegen/file/load.hpp"
#include "codegen/file/save.hpp"
#include "codegen/file/writer.hpp"
#include "tests/gui_support/input.hpp"

namespace studio::test {
namespace {

void expect_same(const Project& found, const Project& wanted, const char* when) {
    if (found == wanted) return;
    ADD_FAILURE() << "Another project " << when;
    EXPECT_EQ(write_project(found), write_project(wanted));
}

bool is_refusal(const QObject& object) {
    return object.objectName() == "refusal" || object.objectName().endsWith(" problem");
}

}  // namespace

Witness::Witness(ModelerWindow& window, Journal& journal)
    : window_(window),
      document_(window.document()),
      editors_(child<EditorArea>(window)),
      journal_(journal),
      history_{document_.project()},
      home_(document_.workspace()) {
    connect(&document_, &Document::changed, this, &Witness::follow);
    connect(&document_.undo_stack(), &QUndoStack::indexChanged, this, &Witness::follow_history);
    connect(&document_.undo_stack(), &QUndoStack::cleanChanged, this, [this] { file_checked_ = false; });
}

void Witness::follow(const Change& change) {
    file_checked_ = false;
    if (change.owners.contains({Section::file, "imports"})) home_.libraries = document_.workspace().libraries;
    if (change.replayed) return void(replayed_ = true);
    if (change.opened) {
        check_nothing_unsaved();
        journal_.reached("opened");
        history_.clear();
        path_ = document_.workspace().main.path;
        left_in_.clear();
        home_ = document_.workspace();
    } else if (change.owners.empty()) {
        return follow_move();
    } else {
        journal_.reached("edits");
        constexpr std::array sections{"file", "enum", "message", "atomic", "coupled", "experiment"};
        journal_.reached(std::string("edits of ") + sections.at(static_cast<int>(change.owners.begin()->section)));
    }
    if (document_.undo_stack().count() == 0) record();
    if (!typed_.empty() && write_project(document_.project()).find(typed_) != std::string::npos) {
        journal_.reached("fields taken");
        typed_.clear();
    }
}

// Save As is no undo step. Each state of the history is expected to name its files from the new folder.
void Witness::follow_move() {
    const auto old = std::make_shared<const Workspace>(std::exchange(home_, document_.workspace()));
    if (old->main.path == home_.main.path) return;
    for (std::size_t index = 0; index < history_.size(); ++index) left_in_.try_emplace(index, old);
    bring_along();
}

void Witness::bring_along() {
    const auto left = left_in_.extract(position_);
    if (!left) return;
    Workspace old = *left.mapped();
    old.main.project = history_[position_];
    history_[position_] = relocated(old, document_.workspace().data_folder());
}

void Witness::record() {
    position_ = document_.undo_stack().index();
    left_in_.erase(left_in_.lower_bound(position_), left_in_.end());
    history_.resize(position_);
    history_.push_back(document_.project());
}

// An empty stack may mean another project, which only the document tells.
void Witness::follow_history() {
    if (document_.undo_stack().count() == 0) return;
    if (!std::exchange(replayed_, false)) return record();
    journal_.reached("undone or redone");
    position_ = document_.undo_stack().index();
    ASSERT_EQ(history_.size(), document_.undo_stack().count() + 1U);
    bring_along();
    expect_same(document_.project(), history_[position_], "after undo or redo");
}

void Witness::check() {
    check_editors();
    check_typed();
    discarded_ = false;
    path_ = document_.workspace().main.path;
    if (std::exchange(file_checked_, true)) return;
    expect_same(document_.project(), history_[position_], "than the last edit made");
    EXPECT_EQ(window_.isWindowModified(), document_.is_modified());
    if (document_.is_modified() || path_.empty()) return;
    journal_.reached("files compared");
    expect_same(load_workspace(path_).workspace.main.project, document_.project(), "in the file that shows as saved");
}

void Witness::check_editors() const {
    QWidget* focus = window_.focusWidget();
    if (!focus || !focus->isVisible()) return;
    const auto expect_text = [this](const std::string& key, const std::string& shown) {
        const Owner owner = editors_.shown().section == Section::file ? Owner{Section::file, key} : editors_.shown();
        const std::string* text = text_of(document_.workspace(), owner, key);
        EXPECT_EQ(text ? *text : "", shown) << "in " << owner.name << "." << key;
    };
    if (const auto* code = qobject_cast<CodeField*>(focus)) expect_text(code->key(), code->code());
    if (const auto* doc = dynamic_cast<DocField*>(focus)) expect_text("doc", doc->toPlainText().toStdString());
}

bool Witness::edits_document(const QLineEdit& field) const {
    const QWidget* parent = field.parentWidget();
    return editors_.isAncestorOf(&field) && !field.isReadOnly() && !qobject_cast<const FindBar*>(parent) &&
           !qobject_cast<const LibraryPanel*>(parent);
}

void Witness::expect_taken(QLineEdit& field) {
    typed_into_ = &field;
    typed_ = field.text().toStdString();
    if (write_project(document_.project()).find(typed_) == std::string::npos) return;
    journal_.reached("fields taken");
    typed_.clear();
}

void Witness::check_typed() {
    const std::string typed = std::exchange(typed_, {});
    if (typed.empty() || (typed_into_ && typed_into_->hasFocus() && typed_into_->text().toStdString() == typed)) return;
    for (const QLabel* label : editors_.findChildren<QLabel*>())
        if (is_refusal(*label) && label->isVisible()) return;
    ADD_FAILURE() << typed << " was neither taken nor refused";
}

void Witness::notice_shown(QObject& object) {
    if (is_refusal(object) && !std::exchange(typed_, {}).empty()) journal_.reached("fields refused");
    if (auto* box = qobject_cast<QMessageBox*>(&object))
        if (const QAbstractButton* discard = box->button(QMessageBox::Discard))
            connect(discard, &QAbstractButton::clicked, this, [this] { discarded_ = true; });
}

void Witness::check_nothing_unsaved() {
    const Project& last = history_[position_];
    if (std::exchange(discarded_, false)) return journal_.reached("discarded");
    // It may have got its first name just now.
    const QStringList recent = recent_files();
    const auto holds_it = [&](const QString& path) {
        return load_workspace(path.toStdString()).workspace.main.project == last;
    };
    const bool is_kept = path_.empty() ? last == history_.front() : holds_it(QString::fromStdString(path_));
    EXPECT_TRUE(is_kept || std::ranges::any_of(recent, holds_it)) << "Unsaved work was dropped without a question";
}

void Witness::check_history() {
    const std::string copy = folder_.filePath("copy.devs").toStdString();
    EXPECT_EQ(save_project(document_.project(), copy), std::nullopt);
    expect_same(load_workspace(copy).workspace.main.project, document_.project(), "is read back");

    commit_open_field();
    QUndoStack& stack = document_.undo_stack();
    const int index = stack.index();
    while (stack.canUndo()) stack.undo();
    while (stack.index() < index && stack.canRedo()) stack.redo();
    EXPECT_EQ(stack.index(), index);
}

}  // namespace studio::test
