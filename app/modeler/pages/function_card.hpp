#pragma once

#include <QWidget>

class QHBoxLayout;

namespace studio {

class CodeField;
class Document;

// A piece of code under its name, its signature and one line on what it may use.
class FunctionCard : public QWidget {
public:
    FunctionCard(Document& document, const std::string& key, const QString& signature, const QString& usage);

    CodeField& field() const { return *field_; }
    void add_to_heading(QWidget* widget);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    CodeField* field_;
    QHBoxLayout* heading_;
};

}  // namespace studio
