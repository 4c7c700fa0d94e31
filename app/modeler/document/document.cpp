#include "app/modeler/document/document.hpp"

#include <utility>

#include "app/modeler/document/patch.hpp"
#include "codegen/edit/file_paths.hpp"
#include "codegen/file/load.hpp"

namespace studio {
namespace {

template <class Class>
void mutate_named(std::vector<Class>& classes, std::string_view name, const std::function<void(Class&)>& mutate) {
    const auto found = std::ranges::find(classes, name, &Class::name);
    if (found != classes.end()) mutate(*found);
}

}  // namespace

class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& label, Patch patch, QString merge_key)
        : QUndoCommand(label),
          document_(document),
          patch_(std::move(patch)),
          merge_key_(std::move(merge_key)),
          epoch_(document.merge_epoch_) {}

    int id() const override { return merge_key_.isEmpty() ? -1 : 1; }
    void undo() override { replay(Direction::backward); }

    void redo() override {
        // The first call comes from pushing the step, when the project already has the edit.
        if (std::exchange(pushed_, true))
            replay(Direction::forward);
        else
            patch_.apply(document_.committed_, Direction::forward);
    }

    bool mergeWith(const QUndoCommand* command) override {
        const auto& next = static_cast<const Step&>(*command);
        if (next.merge_key_ != merge_key_ || next.epoch_ != epoch_) return false;
        Project& committed = document_.committed_;
        next.patch_.apply(committed, Direction::backward);
        patch_.apply(committed, Direction::backward);
        patch_ = Patch(committed, document_.workspace_.main.project);
        patch_.apply(committed, Direction::forward);
        setObsolete(patch_.empty());
        return true;
    }

    // `old` is shared by the steps on this side of the present, and goes through them as they are replayed.
    static void leave_behind(const QUndoCommand& command, const std::shared_ptr<Workspace>& old) {
        if (const auto* step = dynamic_cast<const Step*>(&command); step && !step->left_in_) step->left_in_ = old;
        for (int index = 0; index < command.childCount(); ++index) leave_behind(*command.child(index), old);
    }

private:
    // The patch names files as seen from the folder that the project has left.
    void follow_move(Direction direction) {
        const std::shared_ptr<Workspace> old = std::exchange(left_in_, nullptr);
        patch_.apply(old->main.project, direction);
        Project goal = relocated(*old, document_.workspace_.data_folder());
        patch_ =
            direction == Direction::forward ? Patch(document_.committed_, goal) : Patch(goal, document_.committed_);
    }

    void replay(Direction direction) {
        if (left_in_) follow_move(direction);
        patch_.apply(document_.committed_, direction);
        patch_.apply(document_.workspace_.main.project, direction);
        document_.end_merge();
        Change change = patch_.change(direction);
        change.replayed = true;
        document_.announce(std::move(change));
    }

    Document& document_;
    Patch patch_;
    QString merge_key_;
    int epoch_;
    bool pushed_ = false;
    mutable std::shared_ptr<Workspace> left_in_;  // the stack hands out its steps as const
};

Document::Document(Workspace workspace, QObject* parent)
    : QObject(parent), workspace_(std::move(workspace)), committed_(workspace_.main.project) {}

bool Document::edit_workspace(const QString& label, const std::function<void(Workspace&)>& mutate,
                              const QString& merge_key) {
    try {
        mutate(workspace_);
    } catch (...) {
        workspace_.main.project = committed_;
        throw;
    }
    return record(label, merge_key, false);
}

void Document::take_from_disk(const QString& label, Project project) {
    // Without a difference no view is told, so the project must stay where it is.
    if (project == workspace_.main.project) return;
    workspace_.main.project = std::move(project);
    record(label, {}, true);
}

bool Document::record(const QString& label, const QString& merge_key, bool from_disk) {
    Patch patch(committed_, workspace_.main.project);
    if (patch.empty()) return false;
    Change change = patch.change(Direction::forward);
    change.from_disk = from_disk;
    undo_stack_.push(new Step(*this, label, std::move(patch), merge_key));
    announce(std::move(change));
    return true;
}

bool Document::edit(const QString& label, const std::function<void(Project&)>& mutate, const QString& merge_key) {
    return edit_workspace(
        label, [&](Workspace& workspace) { mutate(workspace.main.project); }, merge_key);
}

bool Document::edit_atomic(std::string_view name, const QString& label, const std::function<void(AtomicClass&)>& mutate,
                           const QString& merge_key) {
    return edit(
        label, [&](Project& project) { mutate_named(project.atomics, name, mutate); }, merge_key);
}

bool Document::edit_coupled(std::string_view name, const QString& label,
                            const std::function<void(CoupledClass&)>& mutate, const QString& merge_key) {
    return edit(
        label, [&](Project& project) { mutate_named(project.coupleds, name, mutate); }, merge_key);
}

void Document::reset(Workspace workspace, Diagnostics import_problems) {
    import_problems_ = std::move(import_problems);
    workspace_ = std::move(workspace);
    committed_ = workspace_.main.project;
    undo_stack_.clear();
    emit changed({.outline = true, .interface = true, .everything = true, .opened = true});
}

void Document::announce(Change change) {
    if (change.touches(Section::file, "imports")) {
        import_problems_ = load_libraries(workspace_);
        change.outline = change.interface = change.everything = true;
    }
    emit changed(change);
}

void Document::reload_imports() {
    import_problems_ = load_libraries(workspace_);
    emit changed({.outline = true, .interface = true, .everything = true});
}

void Document::set_origin(std::filesystem::path path, SourceMap lines) {
    workspace_.main.path = std::move(path);
    workspace_.main.lines = std::move(lines);
}

void Document::move_to(std::filesystem::path path, Project there) {
    const auto past = std::make_shared<Workspace>(workspace_);
    const auto future = std::make_shared<Workspace>(workspace_);
    for (int index = 0; index < undo_stack_.count(); ++index)
        Step::leave_behind(*undo_stack_.command(index), index < undo_stack_.index() ? past : future);
    end_merge();
    set_origin(std::move(path), {});
    committed_ = workspace_.main.project = std::move(there);
    reload_imports();
}

}  // namespace studio
