#include "app/modeler/pages/experiment_page.hpp"

#include <QScrollArea>
#include <QVBoxLayout>

#include "app/common/text.hpp"
#include "app/common/widgets.hpp"
#include "app/modeler/pages/experiment_form.hpp"
#include "app/modeler/pages/experiment_tables.hpp"
#include "app/modeler/tables/doc_field.hpp"
#include "app/modeler/tables/owner_table.hpp"

namespace studio {

ExperimentPage::ExperimentPage(Document& document) : doc_(new DocField(document)) {
    auto* columns = new QHBoxLayout;
    columns->setSpacing(24);
    columns->addLayout(
        make_column(tr("One run"), new ExperimentForm(document, ExperimentForm::Part::run), make_run_tables(document)),
        1);
    columns->addLayout(make_column(tr("Sweep"), new ExperimentForm(document, ExperimentForm::Part::sweep),
                                   make_sweep_tables(document)),
                       1);
    auto* content = new QWidget;
    auto* rows = new QVBoxLayout(content);
    rows->setSpacing(12);
    rows->addWidget(doc_);
    rows->addLayout(columns, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(scroll_area(content));
}

QVBoxLayout* ExperimentPage::make_column(const QString& title, ExperimentForm* form,
                                         const std::vector<OwnerTable*>& tables) {
    auto* column = new QVBoxLayout;
    column->setSpacing(12);
    column->addWidget(new TextLabel(TextLabel::Look::title, title));
    column->addWidget(forms_.emplace_back(form));
    for (OwnerTable* table : tables) column->addWidget(tables_.emplace_back(table));
    column->addStretch();
    return column;
}

void ExperimentPage::show_owner(const Owner& owner) {
    doc_->show_owner(owner);
    for (ExperimentForm* form : forms_) form->show_owner(owner);
    for (OwnerTable* table : tables_) table->show_owner(owner);
}

void ExperimentPage::reveal(const Place& place) {
    for (OwnerTable* table : tables_)
        if (table->is_about(place)) return table->reveal(place);
    if (auto* field = findChild<QWidget*>(qstr(place.key)); field && !place.key.empty()) field->setFocus();
}

void ExperimentPage::set_diagnostics(const Diagnostics& diagnostics) {
    for (OwnerTable* table : tables_) table->set_diagnostics(diagnostics);
}

}  // namespace studio
