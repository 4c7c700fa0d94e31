#pragma once

#include <QWidget>

class QTableView;
class QToolButton;

namespace studio {

class Canvas;

// Every coupling of a canvas's class as text, also those too faulty to be drawn. Rows and wires are selected together.
class CouplingsTable : public QWidget {
    Q_OBJECT

public:
    explicit CouplingsTable(Canvas& canvas, QWidget* parent = nullptr);

    void reveal(int coupling, const std::string& field);

private:
    class Model;

    void add();
    void remove();
    void select_wires();
    void select_rows();

    Canvas& canvas_;
    Model* model_;
    QTableView* view_;
    QToolButton* add_;
    QToolButton* remove_;
    bool selecting_ = false;
};

}  // namespace studio
