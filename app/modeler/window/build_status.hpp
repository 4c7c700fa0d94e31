#pragma once

#include <QWidget>

class QProgressBar;
class QToolButton;

namespace studio {

class LiveBuild;

// The corner of the status bar that says how the build stands.
class BuildStatus : public QWidget {
    Q_OBJECT

public:
    BuildStatus(const LiveBuild& build, QAction& show_problems);

private:
    void refresh();

    const LiveBuild& build_;
    QProgressBar* progress_;
    QToolButton* summary_;
};

}  // namespace studio
