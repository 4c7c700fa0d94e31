#pragma once

#include <QTreeView>

#include "codegen/project/diagnostic.hpp"

namespace studio {

class Document;

// Errors and warnings. Choosing one has the window show its place.
class ProblemsList : public QTreeView {
    Q_OBJECT

public:
    explicit ProblemsList(Document& document, QWidget* parent = nullptr);

    void set_diagnostics(const Diagnostics& diagnostics);
    void go_to_first() { go_to(0); }
    void go_to_next();

public slots:
    void copy() const;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    class Model;

    void go_to(int row);

    Document& document_;
    Model* model_;
};

}  // namespace studio
