#pragma once

#include <vector>

#include "app/modeler/pages/editor_page.hpp"

class QVBoxLayout;

namespace studio {

class DocField;
class Document;
class ExperimentForm;
class OwnerTable;

// One run on the left, and the sweep over many on the right.
class ExperimentPage : public EditorPage {
    Q_OBJECT

public:
    explicit ExperimentPage(Document& document);

    void show_owner(const Owner& owner) override;
    void reveal(const Place& place) override;
    void set_diagnostics(const Diagnostics& diagnostics) override;

private:
    QVBoxLayout* make_column(const QString& title, ExperimentForm* form, const std::vector<OwnerTable*>& tables);

    DocField* doc_;
    std::vector<ExperimentForm*> forms_;
    std::vector<OwnerTable*> tables_;
};

}  // namespace studio
