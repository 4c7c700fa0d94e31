#pragma once

#include <QObject>
#include <QUndoStack>
#include <functional>
#include <string_view>

#include "app/modeler/document/change.hpp"
#include "codegen/project/workspace.hpp"

namespace studio {

// The project being edited and its one undo stack. Views call edit() and redraw on changed(); they keep names and
// indices, because references into the project do not outlive an edit.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(Workspace workspace = {}, QObject* parent = nullptr);

    const Workspace& workspace() const { return workspace_; }
    const Project& project() const { return workspace_.main.project; }
    QUndoStack& undo_stack() { return undo_stack_; }
    bool is_modified() const { return !undo_stack_.isClean(); }

    // Makes whatever `mutate` does one undo step, which joins the step before it if both have the same merge key.
    // Returns whether anything changed. If `mutate` throws, nothing has.
    bool edit(const QString& label, const std::function<void(Project&)>& mutate, const QString& merge_key = {});
    // The same, for the operations that need to look up classes. They may change the main project only.
    bool edit_workspace(const QString& label, const std::function<void(Workspace&)>& mutate,
                        const QString& merge_key = {});
    // The same, for one class of the main file. Nothing happens if there is none of that name.
    bool edit_atomic(std::string_view name, const QString& label, const std::function<void(AtomicClass&)>& mutate,
                     const QString& merge_key = {});
    bool edit_coupled(std::string_view name, const QString& label, const std::function<void(CoupledClass&)>& mutate,
                      const QString& merge_key = {});
    // Takes over what a file says, as a step that can be undone.
    void take_from_disk(const QString& label, Project project);
    // The next edit starts a step of its own, whatever its merge key.
    void end_merge() { ++merge_epoch_; }

    // Starts over with another project and no history.
    void reset(Workspace workspace, Diagnostics import_problems = {});
    // Reads the imported files again. An edit of the imports does so by itself.
    void reload_imports();
    const Diagnostics& import_problems() const { return import_problems_; }
    void set_origin(std::filesystem::path path, SourceMap lines);
    // The project is now in this file, where it reads as `there`. This is no undo step: the history moves along.
    void move_to(std::filesystem::path path, Project there);

signals:
    void changed(const studio::Change& change);
    // Any view may emit this, to have the window show a place.
    void reveal_requested(const studio::Place& place);

private:
    class Step;

    bool record(const QString& label, const QString& merge_key, bool from_disk);
    void announce(Change change);

    Workspace workspace_;
    Diagnostics import_problems_;
    Project committed_;  // equals the project between edits; what an edit did is its difference from this
    QUndoStack undo_stack_;
    int merge_epoch_ = 0;
};

}  // namespace studio
