#pragma once

#include <QStringList>

class QWidget;

namespace studio {

// Asks where to export, offering each suffix as a file type. Empty if the user cancels, or names a model file.
QString ask_export_path(QWidget* parent, const QString& title, const QString& suggestion, const QStringList& suffixes);

}  // namespace studio
