#include "app/modeler/window/file_commands.hpp"

#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>

#include "app/common/actions.hpp"
#include "app/common/banner.hpp"
#include "app/common/text.hpp"
#include "app/modeler/document/document.hpp"
#include "app/modeler/session/catalog.hpp"

namespace studio {
namespace {

QString model_filter() { return QObject::tr("DEVS models (*.devs);;All files (*)"); }

// File names and causes are shown as they are, whatever they look like.
int ask(QWidget& window, const QString& text, QMessageBox::StandardButtons buttons,
        QMessageBox::StandardButton preferred) {
    QMessageBox box(QMessageBox::Warning, QObject::tr("DEVS Studio"), text, buttons, &window);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(preferred);
    if (QPushButton* discard = static_cast<QPushButton*>(box.button(QMessageBox::Discard)))
        discard->setText(QObject::tr("&Discard"));
    return box.exec();
}

}  // namespace

FileCommands::FileCommands(Document& document, QWidget& window, Banner& banner)
    : document_(document),
      window_(window),
      banner_(banner),
      file_(document),
      autosave_(document, file_),
      actions_{
          make_action(this, {tr("&New Project"), "new", {QKeySequence::New}}, [this] { new_project(); }),
          make_action(this, {tr("&Open…"), "open", {QKeySequence::Open}}, [this] { ask_to_open(); }),
          make_action(this, {tr("&Save"), "save", {QKeySequence::Save}}, [this] { save(); }),
          make_action(this, {tr("Save &As…"), {}, {QKeySequence("Ctrl+Shift+S")}}, [this] { save_as(); }),
          make_action(this, {tr("&Close Project"), {}, {QKeySequence("Ctrl+W")}}, [this] { close_project(); }),
      } {
    connect(&file_, &ProjectFile::about_to_reload, this, &commit_open_field);
    connect(&file_, &ProjectFile::origin_changed, &banner, &QWidget::hide);
    // Opening the very file is what a user does after a crash, so the offer outlasts that.
    for (const auto signal : {&FileCommands::project_opened, &FileCommands::project_closed})
        connect(this, signal, this, [this] {
            if (banner_.isHidden()) offer_recovery();
        });
    connect(&file_, &ProjectFile::conflict, this, &FileCommands::show_conflict);
    connect(&file_, &ProjectFile::reloaded, this,
            [this] { emit noted(tr("Reloaded %1, which changed on disk.").arg(file_.name())); });
    connect(&file_, &ProjectFile::lost, this, [this](const QString& cause) {
        banner_.tell(tr("%1 changed on disk and cannot be read. You still see the last good version.\n%2")
                         .arg(file_.name(), cause),
                     {{tr("Save As…"), [this] { save_as(); }}});
    });
    connect(&autosave_, &Autosave::failed, this,
            [this](const QString& cause) { emit noted(tr("Autosave failed. %1").arg(cause)); });
}

void FileCommands::fill(QMenu& menu) {
    menu.addActions({actions_.new_project, actions_.open});
    QMenu* recent = menu.addMenu(tr("Open &Recent"));
    connect(&menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : recent_files())
            recent->addAction(plain_label(path), this, [this, path] { open(path); });
        recent->setEnabled(!recent->isEmpty());
    });
    QMenu* samples = menu.addMenu(tr("Open &Example"));
    for (const Example& example : examples())
        samples->addAction(example.title, this, [this, example] { open_example(example.path); });
    menu.addSeparator();
    menu.addActions({actions_.save, actions_.save_as});
}

bool FileCommands::report(const QString& headline, const ProjectFile::Failure& failure) {
    if (failure) ask(window_, headline + "\n\n" + *failure, QMessageBox::Ok, QMessageBox::Ok);
    return !failure;
}

QString FileCommands::dialog_folder() const {
    const QString last = file_.path().isEmpty() ? recent_files().value(0) : file_.path();
    return last.isEmpty() ? QDir::currentPath() : QFileInfo(last).path();
}

bool FileCommands::may_leave() {
    commit_open_field();
    if (!document_.is_modified()) return true;
    const int answer = ask(window_, tr("Save the changes to %1?").arg(file_.name()),
                           QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void FileCommands::new_project() {
    if (!may_leave()) return;
    CoupledClass model;
    model.name = "Model";
    file_.start_untitled({.coupleds = {model}}, "untitled.devs");
    emit project_opened();
}

void FileCommands::ask_to_open() {
    const QString path = QFileDialog::getOpenFileName(&window_, tr("Open"), dialog_folder(), model_filter());
    if (!path.isEmpty()) open(path);
}

void FileCommands::open(const QString& path) {
    if (!may_leave()) return;
    if (!QFileInfo::exists(path)) forget_recent_file(path);
    if (!report(tr("%1 cannot be opened. It has not been changed.").arg(QFileInfo(path).fileName()), file_.open(path)))
        return;
    note_recent_file(file_.path());
    emit project_opened();
}

void FileCommands::open_example(const QString& path) {
    if (may_leave() && report(tr("The example cannot be opened."), file_.open_copy(path))) emit project_opened();
}

void FileCommands::close_project() {
    if (!may_leave()) return;
    file_.start_untitled({}, {});
    emit project_closed();
}

bool FileCommands::save() {
    commit_open_field();
    if (file_.path().isEmpty()) return save_as();
    if (file_.changed_on_disk() &&
        ask(window_, tr("Another program has changed %1. Replace its version with yours?").arg(file_.name()),
            QMessageBox::Save | QMessageBox::Cancel, QMessageBox::Cancel) != QMessageBox::Save)
        return false;
    return save_to(file_.path());
}

bool FileCommands::save_as() {
    commit_open_field();
    QFileDialog dialog(&window_, tr("Save As"), dialog_folder(), model_filter());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("devs");
    dialog.selectFile(file_.name());
    return dialog.exec() == QDialog::Accepted && save_to(dialog.selectedFiles().front());
}

bool FileCommands::save_to(const QString& path) {
    if (!report(tr("The project was not saved. Your work is still here."), file_.save(path))) return false;
    note_recent_file(file_.path());
    emit noted(tr("Saved %1.").arg(file_.path()));
    return true;
}

void FileCommands::show_conflict() {
    banner_.tell(
        tr("%1 changed on disk, and you have unsaved changes. After Reload, Undo brings them back.").arg(file_.name()),
        {{tr("Reload"), [this] { report(tr("The file cannot be reloaded."), file_.reload()); }},
         {tr("Keep Mine"), [this] { file_.keep_own_version(); }}});
}

void FileCommands::offer_recovery() {
    abandoned_.reset();
    abandoned_ = find_abandoned_work();
    if (!abandoned_) return;
    const auto discard = [this] {
        if (abandoned_) abandoned_->discard();
        offer_recovery();
    };
    banner_.tell(tr("DEVS Studio ended with unsaved changes to %1, last kept on %2.")
                     .arg(abandoned_->path.isEmpty() ? abandoned_->name : abandoned_->path,
                          abandoned_->time.toString("yyyy-MM-dd 'at' HH:mm")),
                 {{tr("Recover"), [this] { recover(); }}, {tr("Discard"), discard}});
}

void FileCommands::recover() {
    if (!abandoned_) return;
    const AbandonedWork work = *abandoned_;
    if (!may_leave()) return banner_.show();
    file_.open_recovered(work.path, work.name, work.project, work.time);
    if (autosave_.save_now()) work.discard();
    emit project_opened();
}

}  // namespace studio
