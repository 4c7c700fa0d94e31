#pragma once

#include <QWidget>

class QListWidget;
class QToolButton;

namespace studio {

class Canvas;

// The order in which Classic DEVS picks among imminent components.
class SelectList : public QWidget {
    Q_OBJECT

public:
    explicit SelectList(Canvas& canvas, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void update_buttons();
    void move_current(int by);
    void store();

    Canvas& canvas_;
    QListWidget* list_;
    QToolButton* up_;
    QToolButton* down_;
    QToolButton* reset_;
};

}  // namespace studio
