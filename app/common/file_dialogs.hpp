#pragma once

#include <QStringList>
#include <filesystem>

class QWidget;

namespace studio {

// Asks where to export, offering each suffix as a file type. Empty if the user cancels, or names a model file.
QString ask_export_path(QWidget* parent, const QString& title, const QString& suggestion, const QStringList& suffixes);

// `bank-runs`, beside bank.devs. Not `bank`, since that is what the model's own data are likely to be called.
QString export_name(const std::filesystem::path& model, const QString& what);

}  // namespace studio
