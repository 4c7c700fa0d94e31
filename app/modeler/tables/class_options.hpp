#pragma once

#include <QWidget>
#include <string>

class QComboBox;
class QFormLayout;
class QLineEdit;

namespace studio {

class Document;

// What few classes need: an icon, type parameters, and ports that may stay unconnected.
class ClassOptions : public QWidget {
    Q_OBJECT

public:
    explicit ClassOptions(Document& document, QWidget* parent = nullptr);
    void show_class(const std::string& name);

private:
    void refresh();

    Document& document_;
    std::string name_;
    QFormLayout* form_;
    QComboBox* icon_;
    QLineEdit* generic_;
    QLineEdit* optional_;
};

}  // namespace studio
