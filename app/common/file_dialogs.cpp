#include "app/common/file_dialogs.hpp"

#include <QFileDialog>
#include <QMessageBox>

namespace studio {

QString ask_export_path(QWidget* parent, const QString& title, const QString& suggestion, const QStringList& suffixes,
                        const std::function<bool(const std::filesystem::path&)>& is_input) {
    QStringList filters;
    for (const QString& suffix : suffixes) filters << suffix.toUpper() + " (*." + suffix + ")";
    QFileDialog dialog(parent, title, QFileInfo(suggestion).path(), filters.join(";;"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffixes.front());
    // Qt would take the end of `bank.v2-runs` for a suffix, and add none.
    const QString name = QFileInfo(suggestion).fileName();
    dialog.selectFile(name.contains('.') ? name + '.' + suffixes.front() : name);
    QObject::connect(&dialog, &QFileDialog::filterSelected,
                     [&](const QString& filter) { dialog.setDefaultSuffix(suffixes.value(filters.indexOf(filter))); });
    if (dialog.exec() != QDialog::Accepted) return {};
    QString path = dialog.selectedFiles().front();
    const bool is_model = path.endsWith(".devs", Qt::CaseInsensitive);
    if (!is_model && !(is_input && is_input(path.toStdString()))) return path;
    QMessageBox::warning(parent, title,
                         is_model ? QObject::tr("That is the name of a model file. Choose another name.")
                                  : QObject::tr("The model reads that file. Choose another name."));
    return {};
}

QString export_name(const std::filesystem::path& model, const QString& what) {
    return model.empty() ? what : QString::fromStdString(model.parent_path() / model.stem()) + '-' + what;
}

}  // namespace studio
