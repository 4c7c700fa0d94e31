#pragma once

#include <QObject>
#include <memory>

#include "app/modeler/session/live_build.hpp"

class QAction;
class QComboBox;
class QMenu;
class QToolBar;

namespace studio {

class EditorArea;

// The Run menu: Build, Simulate and the choice of experiment. It owns the Simulator window.
class RunCommands : public QObject {
    Q_OBJECT

public:
    RunCommands(Document& document, EditorArea& editors, LiveBuild& build);
    ~RunCommands() override;

    void fill(QMenu& menu);
    void fill(QToolBar& bar);

signals:
    // A build that the user asked for.
    void build_failed();
    void noted(const QString& status);

private:
    void request(bool simulate);
    void built(const Plugin& plugin);
    void follow(const Change& change);
    void choose(const std::string& experiment);

    Document& document_;
    EditorArea& editors_;
    LiveBuild& build_;
    QAction* build_action_;
    QComboBox* chooser_;
    std::string experiment_;
};

}  // namespace studio
