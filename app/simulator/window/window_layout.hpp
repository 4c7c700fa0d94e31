#pragma once

#include <QWidget>

class QMenu;
class QSplitter;
class QTabWidget;

namespace studio {

class BreakpointPanel;
class InspectorPanel;
class PlotPanel;
class PlotView;
class SequencePanel;
class TracePanel;
class Workbench;

// The Simulator's panels, side by side.
class WindowLayout : public QWidget {
    Q_OBJECT

public:
    explicit WindowLayout(Workbench& bench);

    PlotView& plots() const;
    void fill_debug_menu(QMenu& menu);
    void fill_view_menu(QMenu& menu);
    void save() const;

private:
    void add_tabs();
    void show_tab(QWidget* page);
    void begin_breakpoint(const QString& text);
    void reset();

    Workbench& bench_;
    QSplitter* columns_;
    QSplitter* left_;
    QSplitter* right_;
    QSplitter* top_;
    QTabWidget* tabs_;
    InspectorPanel* inspector_;
    PlotPanel* plots_;
    TracePanel* trace_;
    SequencePanel* sequence_;
    BreakpointPanel* breakpoints_;
};

}  // namespace studio
