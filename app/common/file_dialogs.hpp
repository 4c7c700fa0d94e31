#pragma once

#include <QStringList>
#include <filesystem>
#include <functional>

class QWidget;

namespace studio {

// Asks where to export, offering each suffix as a file type. Empty if the user cancels, or names a model file or
// one for which `is_input` holds.
QString ask_export_path(QWidget* parent, const QString& title, const QString& suggestion, const QStringList& suffixes,
                        const std::function<bool(const std::filesystem::path&)>& is_input = {});

// `bank-runs`, beside bank.devs. Not `bank`, since that is what the model's own data are likely to be called.
QString export_name(const std::filesystem::path& model, const QString& what);

}  // namespace studio
