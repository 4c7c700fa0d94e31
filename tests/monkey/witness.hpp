#pragma once

#include <QPointer>
#include <QTemporaryDir>

#include "app/modeler/document/change.hpp"
#include "codegen/project/project.hpp"
#include "codegen/project/workspace.hpp"
#include "tests/monkey/journal.hpp"

class QLineEdit;

namespace studio {
class Document;
class EditorArea;
class ModelerWindow;
}  // namespace studio

namespace studio::test {

// Watches a Modeler with records of its own, and fails the test when an edit is lost:
// - each undo and redo gives the very project that was there at that step;
// - a project that shows as saved is what its file holds, and any project reads back as it was written;
// - what an editor shows is in the document, and what is typed into a field is taken or refused aloud;
// - unsaved work goes only after the user has chosen to discard it.
class Witness : public QObject {
public:
    Witness(ModelerWindow& window, Journal& journal);

    // Between two actions.
    void check();
    // Now and then: this undoes and redoes everything.
    void check_history();
    // When the project is gone.
    void check_nothing_unsaved();

    void notice_shown(QObject& object);
    bool edits_document(const QLineEdit& field) const;
    void expect_taken(QLineEdit& field);
    // With a popup or dialog open, the next action may cancel the typing on purpose.
    void forget_typed() { typed_.clear(); }

private:
    void follow(const Change& change);
    void follow_history();
    void follow_move();
    void bring_along();
    void record();
    void check_editors() const;
    void check_typed();

    ModelerWindow& window_;
    Document& document_;
    EditorArea& editors_;
    Journal& journal_;
    QTemporaryDir folder_;
    std::vector<Project> history_;                                     // by the index of the undo stack
    Workspace home_;                                                   // for its folder and imports
    std::map<std::size_t, std::shared_ptr<const Workspace>> left_in_;  // the states that still name files from there
    std::size_t position_ = 0;
    std::string path_;
    bool replayed_ = false;
    bool file_checked_ = false;
    bool discarded_ = false;
    QPointer<QLineEdit> typed_into_;
    std::string typed_;
};

}  // namespace studio::test
