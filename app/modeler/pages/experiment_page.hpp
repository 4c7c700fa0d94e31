#pragma once

#include <functional>
#include <vector>

#include "app/modeler/pages/editor_page.hpp"

class QComboBox;
class QLabel;
class QLineEdit;

namespace studio {

class DocField;
class Document;
class OwnerTable;
struct Experiment;

class ExperimentPage : public EditorPage {
    Q_OBJECT

public:
    explicit ExperimentPage(Document& document);

    void show_owner(const Owner& owner) override;
    void reveal(const Place& place) override;
    void set_diagnostics(const Diagnostics& diagnostics) override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void edit(const std::function<void(Experiment&)>& change);
    void commit_time(QLineEdit& field, double Experiment::*time);
    void commit_seed();
    void refuse(const QString& reason);

    Document& document_;
    Owner owner_;
    DocField* doc_;
    QComboBox* model_;
    QComboBox* formalism_;
    QLineEdit* start_;
    QLineEdit* until_;
    QLineEdit* seed_;
    QLabel* refusal_;
    std::vector<OwnerTable*> tables_;
};

}  // namespace studio
