#pragma once

#include <QWidget>
#include <functional>
#include <string>

class QComboBox;
class QFormLayout;
class QLabel;

namespace studio {

class Document;
class FormField;
struct ModelClass;

// What few classes need: an icon, type parameters, and ports that may stay unconnected.
class ClassOptions : public QWidget {
    Q_OBJECT

public:
    explicit ClassOptions(Document& document, QWidget* parent = nullptr);
    void show_class(const std::string& name);

private:
    void edit(const QString& label, const std::function<void(ModelClass&)>& change);
    void take_optional_ports();
    void take_type_parameters();
    void refresh();

    Document& document_;
    std::string name_;
    QFormLayout* form_;
    QComboBox* icon_;
    FormField* generic_;
    FormField* optional_;
    QLabel* refusal_;
};

}  // namespace studio
