#pragma once

#include <QObject>

#include "app/simulator/export/row_export.hpp"

class QMenu;

namespace studio {

class PlotView;
class Workbench;

// The File menu's exports.
class ExportCommands : public QObject {
    Q_OBJECT

public:
    ExportCommands(Workbench& bench, PlotView& plots, QWidget& window);

    void fill(QMenu& menu);

private:
    // Empty if the user cancels.
    QString ask_for_file(const QString& title, const QString& what, const QStringList& suffixes);
    void export_rows(RowFormat format, const QString& title, const QString& suffix);
    void export_figure();
    void report(const QString& path, const QString& error);

    Workbench& bench_;
    PlotView& plots_;
    QWidget& window_;
    QString folder_;
};

}  // namespace studio
