#pragma once

#include <QWidget>

namespace studio {

class FileCommands;

// What the window shows before a project is open: the recent files and the examples.
class StartPage : public QWidget {
    Q_OBJECT

public:
    explicit StartPage(FileCommands& files, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    FileCommands& files_;
    QWidget* recent_;
};

}  // namespace studio
