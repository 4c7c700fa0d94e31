#pragma once

#include <QThreadPool>
#include <QWidget>
#include <string>
#include <vector>

#include "codegen/generate/sources.hpp"

class QTabBar;

namespace studio {

class CodeEditor;
class Document;

// The C++ that a class becomes, to read. It is generated in the background, and only while it is visible.
class GeneratedView : public QWidget {
    Q_OBJECT

public:
    explicit GeneratedView(Document& document);

    void show_class(const std::string& name);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void generate();
    void show_sources(std::vector<SourceFile> sources);
    void show_text();

    Document& document_;
    std::string class_name_;
    QTabBar* files_;
    CodeEditor* text_;
    std::vector<SourceFile> sources_;
    int request_ = 0;
    QThreadPool generator_;  // last, so that its job ends before the rest is gone
};

}  // namespace studio
