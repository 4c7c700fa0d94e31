#pragma once

#include <QWidget>
#include <functional>
#include <vector>

#include "app/modeler/document/change.hpp"
#include "codegen/project/project.hpp"

class QFormLayout;
class QLabel;

namespace studio {

class Document;

// The single values of an experiment, each with its label and a hint. A field's object name is its key in the file.
class ExperimentForm : public QWidget {
    Q_OBJECT

public:
    enum class Part { run, sweep };
    ExperimentForm(Document& document, Part part);

    void show_owner(const Owner& owner);

private:
    struct Field {
        const char* key;
        QString label;
        QString hint;
        std::function<QString(const Experiment&)> get;
        // Returns why the text is refused, or nothing.
        std::function<QString(Experiment&, const QString&)> set;
    };

    void add_run_fields();
    void add_solver_fields();
    void add_sweep_fields();
    void add_line(const Field& field);
    void add_choice(const Field& field, std::function<QStringList()> choices);
    void add_row(const Field& field, QWidget* editor);
    void commit(const Field& field, const QString& text);
    void refresh();

    Document& document_;
    Owner owner_;
    QFormLayout* form_;
    QLabel* refusal_;
    std::vector<std::function<void(const Experiment&)>> showers_;
};

}  // namespace studio
