#pragma once

#include <QTextEdit>

#include "app/modeler/document/change.hpp"

namespace studio {

class Document;

// The doc of a class, type or experiment. It grows with its text, and typing goes on the document's undo stack.
class DocField : public QTextEdit {
    Q_OBJECT

public:
    explicit DocField(Document& document, QWidget* parent = nullptr);

    void show_owner(const Owner& owner);

protected:
    bool event(QEvent* event) override;

private:
    void refresh();

    Document& document_;
    Owner owner_;
    bool refreshing_ = false;
};

}  // namespace studio
