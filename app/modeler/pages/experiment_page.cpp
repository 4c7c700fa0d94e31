#include "app/modeler/pages/experiment_page.hpp"

#include <QFormLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <cmath>

#include "app/common/icons.hpp"
#include "app/common/text.hpp"
#include "app/common/widgets.hpp"
#include "app/modeler/document/document.hpp"
#include "app/modeler/document/lookup.hpp"
#include "app/modeler/pages/experiment_tables.hpp"
#include "app/modeler/pages/type_pages.hpp"
#include "app/modeler/tables/doc_field.hpp"
#include "app/modeler/tables/owner_table.hpp"

namespace studio {

ExperimentPage::ExperimentPage(Document& document)
    : document_(document),
      doc_(new DocField(document)),
      model_(new ChoiceBox),
      formalism_(new ChoiceBox),
      start_(new QLineEdit),
      until_(new QLineEdit),
      seed_(new QLineEdit),
      refusal_(new TextLabel(TextLabel::Look::error)),
      tables_(make_experiment_tables(document)) {
    formalism_->addItems({tr("Parallel DEVS"), tr("Classic DEVS")});
    refusal_->setObjectName("refusal");
    auto* settings = new QWidget;
    auto* form = new QFormLayout(settings);
    form->setContentsMargins({});
    const auto add = [&](const char* key, const QString& label, QWidget* field, const QString& hint) {
        field->setObjectName(key);
        field->setAccessibleName(label);
        field->setFixedWidth(fontMetrics().height() * 14);
        field->installEventFilter(this);
        auto* row = new QHBoxLayout;
        auto* explanation = new TextLabel(TextLabel::Look::muted, hint);
        explanation->elide();
        row->addWidget(field);
        row->addWidget(explanation, 1);
        form->addRow(label, row);
    };
    add("model", tr("Model"), model_, tr("The class at the root of the run."));
    add("start", tr("Start"), start_, tr("The time at which the run begins."));
    add("until", tr("Until"), until_,
        tr("Events at this time still happen. With inf, it runs until nothing is scheduled."));
    add("seed", tr("Seed"), seed_, tr("The same seed gives the same random numbers."));
    add("formalism", tr("Formalism"), formalism_,
        tr("Simultaneous events happen together, or one by one in the order of select."));
    form->addRow(refusal_);
    QList<QWidget*> widgets{doc_, settings};
    for (OwnerTable* table : tables_) widgets << table;
    lay_out_column(*this, widgets);

    connect(model_, &QComboBox::textActivated, this, [this](const QString& name) {
        edit([&](Experiment& experiment) { experiment.model = name.toStdString(); });
    });
    connect(formalism_, &QComboBox::activated, this, [this](int index) {
        edit([&](Experiment& experiment) { experiment.formalism = static_cast<Formalism>(index); });
    });
    connect(start_, &QLineEdit::editingFinished, this, [this] { commit_time(*start_, &Experiment::start); });
    connect(until_, &QLineEdit::editingFinished, this, [this] { commit_time(*until_, &Experiment::until); });
    connect(seed_, &QLineEdit::editingFinished, this, &ExperimentPage::commit_seed);
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.outline || change.touches(owner_.section, owner_.name)) refresh();
    });
}

void ExperimentPage::show_owner(const Owner& owner) {
    owner_ = owner;
    doc_->show_owner(owner);
    for (OwnerTable* table : tables_) table->show_owner(owner);
    refresh();
}

void ExperimentPage::reveal(const Place& place) {
    for (OwnerTable* table : tables_)
        if (table->is_about(place)) return table->reveal(place);
    if (auto* field = findChild<QWidget*>(qstr(place.key)); field && !place.key.empty()) field->setFocus();
}

void ExperimentPage::set_diagnostics(const Diagnostics& diagnostics) {
    for (OwnerTable* table : tables_) table->set_diagnostics(diagnostics);
}

void ExperimentPage::refresh() {
    const Experiment* experiment = find_named(document_.project().experiments, owner_.name);
    if (!experiment) return;
    model_->clear();
    for (const ModelFile* file : files_by_precedence(document_.workspace())) {
        if (file->built_in) continue;
        for (const CoupledClass& coupled : file->project.coupleds) model_->addItem(icon("coupled"), qstr(coupled.name));
        for (const AtomicClass& atomic : file->project.atomics) model_->addItem(icon("atomic"), qstr(atomic.name));
    }
    if (model_->findText(qstr(experiment->model)) < 0) model_->addItem(qstr(experiment->model));
    model_->setCurrentText(qstr(experiment->model));
    formalism_->setCurrentIndex(static_cast<int>(experiment->formalism));
    start_->setText(number_text(experiment->start));
    until_->setText(number_text(experiment->until));
    seed_->setText(QString::number(experiment->seed));
    refusal_->hide();
}

void ExperimentPage::edit(const std::function<void(Experiment&)>& change) {
    document_.edit(tr("Change Experiment"), [&](Project& project) {
        if (Experiment* experiment = find_named(project.experiments, owner_.name)) change(*experiment);
    });
    refresh();
}

void ExperimentPage::refuse(const QString& reason) {
    refresh();
    refusal_->setText(reason);
    refusal_->show();
}

void ExperimentPage::commit_time(QLineEdit& field, double Experiment::*time) {
    if (!field.isModified()) return;
    const std::optional<double> value =
        field.text().trimmed().isEmpty() ? Experiment().*time : parse_number(field.text());
    if (!value)
        return refuse(
            tr("“%1” is not a time. Write a number with a decimal point, such as 2.5 or 1e6.").arg(field.text()));
    if (std::isinf(*value) && &field == start_) return refuse(tr("The start must be a finite time."));
    edit([&](Experiment& experiment) { experiment.*time = *value; });
}

void ExperimentPage::commit_seed() {
    if (!seed_->isModified()) return;
    bool valid = false;
    const std::uint64_t seed = seed_->text().toULongLong(&valid);
    if (!valid) return refuse(tr("“%1” is not a seed. Write a whole number, 0 or more.").arg(seed_->text()));
    edit([&](Experiment& experiment) { experiment.seed = seed; });
}

// A field keeps Undo to itself only while it has typing that the document has not seen.
bool ExperimentPage::eventFilter(QObject* watched, QEvent* event) {
    const auto* field = qobject_cast<QLineEdit*>(watched);
    if (!field || field->isModified() || event->type() != QEvent::ShortcutOverride) return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
}

}  // namespace studio
