#pragma once

#include <QWidget>
#include <string>

class QTabBar;

namespace studio {

class CodeEditor;
class Document;

// The C++ that a class becomes, to read. It is generated only while it is visible.
class GeneratedView : public QWidget {
    Q_OBJECT

public:
    explicit GeneratedView(Document& document);

    void show_class(const std::string& name);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    Document& document_;
    std::string class_name_;
    QTabBar* files_;
    CodeEditor* text_;
};

}  // namespace studio
