#include "app/modeler/pages/experiment_form.hpp"

#include <QFormLayout>
#include <cmath>

#include "app/common/form_field.hpp"
#include "app/common/text.hpp"
#include "app/common/widgets.hpp"
#include "app/modeler/document/document.hpp"
#include "app/modeler/document/lookup.hpp"
#include "codegen/project/hybrid.hpp"

namespace studio {
namespace {

QString set_time(double& time, const QString& text, double when_empty, bool may_be_infinite = false) {
    const std::optional<double> value = text.isEmpty() ? when_empty : parse_number(text);
    if (!value)
        return ExperimentForm::tr("“%1” is not a time. Write a number with a decimal point, such as 2.5 or 1e6.")
            .arg(text);
    if (std::isinf(*value) && !may_be_infinite) return ExperimentForm::tr("This time must be finite.");
    time = *value;
    return {};
}

QString set_whole(std::uint64_t& number, const QString& text, std::uint64_t lowest) {
    bool valid = false;
    const std::uint64_t value = text.toULongLong(&valid);
    if (!valid || value < lowest)
        return ExperimentForm::tr("“%1” is not a whole number, %2 or more.").arg(text, QString::number(lowest));
    number = value;
    return {};
}

QString percent_text(double share) { return share == 0 ? QString() : QString::number(share * 100, 'g', 12) + " %"; }

// From `lowest` to below 100. The decimal point is moved in the text, since 99.9 / 100 is not 0.999.
QString set_percent(double& share, QString text, double lowest) {
    const double percent = text.remove('%').isEmpty() ? 0 : parse_number(text).value_or(-1);
    if (percent < lowest || percent >= 100)
        return ExperimentForm::tr("Write a percentage from %1 to below 100, with a decimal point if it needs one.")
            .arg(lowest);
    share = (QString::number(percent, 'f', 12) + "e-2").toDouble();
    return {};
}

// An empty text restores the default.
QString set_positive(SolverSettings& solver, double SolverSettings::*member, const QString& text) {
    const double value = text.isEmpty() ? SolverSettings().*member : parse_number(text).value_or(0);
    if (!text.isEmpty() && !(value > 0 && std::isfinite(value)))
        return ExperimentForm::tr("“%1” is not a number above 0. Write it with a decimal point, such as 0.01 or 1e-6.")
            .arg(text);
    solver.*member = value;
    return {};
}

bool has_hybrid_classes(const Workspace& workspace) {
    return std::ranges::any_of(workspace.files(), [](const ModelFile* file) {
        return !file->built_in && std::ranges::any_of(file->project.atomics, is_hybrid);
    });
}

QStringList root_candidates(const Workspace& workspace) {
    QStringList names;
    for (const ModelFile* file : files_by_precedence(workspace)) {
        if (file->built_in) continue;
        for (const CoupledClass& coupled : file->project.coupleds) names << qstr(coupled.name);
        for (const AtomicClass& atomic : file->project.atomics) names << qstr(atomic.name);
    }
    return names;
}

}  // namespace

ExperimentForm::ExperimentForm(Document& document, Part part)
    : document_(document), form_(new QFormLayout(this)), refusal_(new TextLabel(TextLabel::Look::error)) {
    form_->setContentsMargins({});
    part == Part::run ? add_run_fields() : add_sweep_fields();
    refusal_->setObjectName("refusal");
    refusal_->setWordWrap(true);
    form_->addRow(refusal_);
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.outline || change.touches(owner_.section, owner_.name)) refresh();
    });
}

void ExperimentForm::add_run_fields() {
    add_choice({"model", tr("Model"), tr("The class at the root of the run."),
                [](const Experiment& e) { return qstr(e.model); },
                [](Experiment& e, const QString& text) {
                    e.model = text.toStdString();
                    return QString();
                }},
               [this] { return root_candidates(document_.workspace()); });
    add_line({"start", tr("Start"), tr("The time at which the run begins."),
              [](const Experiment& e) { return number_text(e.start); },
              [](Experiment& e, const QString& text) { return set_time(e.start, text, 0); }});
    add_line({"until", tr("Until"), tr("The end time; inf runs until nothing is scheduled."),
              [](const Experiment& e) { return number_text(e.until); },
              [](Experiment& e, const QString& text) { return set_time(e.until, text, Experiment().until, true); }});
    add_line({"warmup", tr("Warm-up"), tr("How long after the start statistics begin."),
              [](const Experiment& e) { return number_text(e.warmup); },
              [](Experiment& e, const QString& text) {
                  return text.startsWith('-') ? tr("The warm-up cannot be negative.") : set_time(e.warmup, text, 0);
              }});
    add_line({"seed", tr("Seed"), tr("The same seed gives the same random numbers."),
              [](const Experiment& e) { return QString::number(e.seed); },
              [](Experiment& e, const QString& text) { return set_whole(e.seed, text, 0); }});
    const QStringList formalisms{tr("Parallel DEVS"), tr("Classic DEVS")};
    add_choice({"formalism", tr("Formalism"), tr("Simultaneous events: together, or in select order."),
                [=](const Experiment& e) { return formalisms[static_cast<int>(e.formalism)]; },
                [=](Experiment& e, const QString& text) {
                    e.formalism = static_cast<Formalism>(formalisms.indexOf(text));
                    return QString();
                }},
               [=] { return QStringList(formalisms); });
    add_solver_fields();
}

void ExperimentForm::add_solver_fields() {
    const int first_row = form_->rowCount();
    const QStringList solvers{tr("Explicit"), tr("Stiff")};
    add_choice({"solver", tr("Solver"), tr("Stiff suits very unequal time constants."),
                [=](const Experiment& e) { return solvers[static_cast<int>(e.solver.kind)]; },
                [=](Experiment& e, const QString& text) {
                    e.solver.kind = static_cast<SolverKind>(solvers.indexOf(text));
                    return QString();
                }},
               [=] { return QStringList(solvers); });
    const auto add_number = [this](const char* key, const QString& label, const QString& hint,
                                   double SolverSettings::*member) {
        add_line(
            {key, label, hint,
             [=](const Experiment& e) { return e.solver.*member == 0 ? QString() : number_text(e.solver.*member); },
             [=](Experiment& e, const QString& text) { return set_positive(e.solver, member, text); }});
    };
    add_number("relative_tolerance", tr("Rel. tolerance"), tr("A step's error, as a part of each state."),
               &SolverSettings::relative_tolerance);
    add_number("absolute_tolerance", tr("Abs. tolerance"), tr("The same for states near zero."),
               &SolverSettings::absolute_tolerance);
    add_number("crossing_width", tr("Crossing width"), tr("A shorter crossing there and back may be missed."),
               &SolverSettings::crossing_width);
    showers_.emplace_back([this, first_row, end_row = form_->rowCount()](const Experiment& experiment) {
        findChild<QLineEdit*>("crossing_width")->setPlaceholderText(number_text(crossing_width_of(experiment)));
        const bool matters = has_hybrid_classes(document_.workspace()) || experiment.solver != SolverSettings();
        for (int row = first_row; row < end_row; ++row) form_->setRowVisible(row, matters);
    });
}

void ExperimentForm::add_sweep_fields() {
    add_line({"replications", tr("Replications"), tr("Runs of each combination of varied values."),
              [](const Experiment& e) { return QString::number(e.sweep.replications); },
              [](Experiment& e, const QString& text) { return set_whole(e.sweep.replications, text, 1); }});
    add_line({"precision", tr("Precision"), tr("If set, go on until each mean is known this well."),
              [](const Experiment& e) { return percent_text(e.sweep.precision); },
              [](Experiment& e, const QString& text) { return set_percent(e.sweep.precision, text, 0); }});
    add_line({"max_replications", tr("At most"), tr("The limit of replications for that precision."),
              [](const Experiment& e) { return QString::number(e.sweep.max_replications); },
              [](Experiment& e, const QString& text) { return set_whole(e.sweep.max_replications, text, 2); }});
    add_line({"confidence", tr("Confidence"), tr("How often an interval holds the true mean."),
              [](const Experiment& e) { return percent_text(e.sweep.confidence); },
              [](Experiment& e, const QString& text) { return set_percent(e.sweep.confidence, text, 50); }});
    const QStringList streams{tr("Common"), tr("Independent")};
    add_choice({"independent", tr("Randomness"), tr("Common numbers make differences sharper."),
                [=](const Experiment& e) { return streams[e.sweep.independent ? 1 : 0]; },
                [=](Experiment& e, const QString& text) {
                    e.sweep.independent = text == streams[1];
                    return QString();
                }},
               [=] { return QStringList(streams); });
}

void ExperimentForm::add_row(const Field& field, QWidget* editor) {
    editor->setObjectName(field.key);
    editor->setAccessibleName(field.label);
    editor->setFixedWidth(fontMetrics().height() * 11);
    auto* hint = new TextLabel(TextLabel::Look::muted, field.hint);
    hint->elide();
    auto* row = new QHBoxLayout;
    row->addWidget(editor);
    row->addWidget(hint, 1);
    form_->addRow(field.label, row);
}

void ExperimentForm::add_line(const Field& field) {
    auto* line = new FormField;
    add_row(field, line);
    showers_.emplace_back([=](const Experiment& experiment) { line->show_text(field.get(experiment)); });
    connect(line, &QLineEdit::editingFinished, this, [=, this] {
        if (!line->isModified()) return;
        line->setModified(false);
        commit(field, line->text().trimmed());
    });
}

void ExperimentForm::add_choice(const Field& field, std::function<QStringList()> choices) {
    auto* box = new ChoiceBox;
    add_row(field, box);
    showers_.emplace_back([=, choices = std::move(choices)](const Experiment& experiment) {
        const QString chosen = field.get(experiment);
        box->clear();
        box->addItems(choices());
        if (box->findText(chosen) < 0) box->addItem(chosen);
        box->setCurrentText(chosen);
    });
    connect(box, &QComboBox::textActivated, this, [=, this](const QString& text) { commit(field, text); });
}

void ExperimentForm::commit(const Field& field, const QString& text) {
    QString refusal;
    document_.edit(tr("Change Experiment"), [&](Project& project) {
        if (Experiment* experiment = find_named(project.experiments, owner_.name))
            refusal = field.set(*experiment, text);
    });
    refresh();
    refusal_->setText(refusal);
    refusal_->setVisible(!refusal.isEmpty());
}

void ExperimentForm::show_owner(const Owner& owner) {
    owner_ = owner;
    refresh();
}

void ExperimentForm::refresh() {
    refusal_->hide();
    if (const Experiment* experiment = find_named(document_.project().experiments, owner_.name))
        for (const auto& show : showers_) show(*experiment);
}

}  // namespace studio
