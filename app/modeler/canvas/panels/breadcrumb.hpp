#pragma once

#include <QWidget>

#include "app/modeler/canvas/edits/trail.hpp"

namespace studio {

// The levels above the class on show, each a button.
class Breadcrumb : public QWidget {
    Q_OBJECT

public:
    explicit Breadcrumb(QWidget* parent = nullptr);

    void show_trail(const Trail& trail, const QString& remark);

signals:
    void level_chosen(int level);

private:
    Trail trail_;
    QString remark_;
};

}  // namespace studio
