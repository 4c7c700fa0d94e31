#include "app/simulator/window/run_bars.hpp"

#include <QHBoxLayout>
#include <QLineEdit>
#include <QProgressBar>
#include <QSlider>
#include <QStatusBar>
#include <QToolBar>
#include <QToolTip>
#include <cmath>

#include "app/common/text.hpp"
#include "app/common/widgets.hpp"
#include "app/simulator/plot/scale.hpp"
#include "app/simulator/session/wording.hpp"
#include "app/simulator/window/timeline_slider.hpp"

namespace studio {
namespace {

// The speed slider's notches, from a step every few seconds up. The last is infinity.
constexpr int fastest_notch = 14;

double pace_at(int notch, const DebugStatus& status, double start) {
    if (notch >= fastest_notch) return devs::inf;
    // Models run in picoseconds and in years, so the scale comes from the time between their steps.
    double gap = (status.furthest_time - start) / static_cast<double>(std::max<std::uint64_t>(1, status.furthest_step));
    if (gap <= 0) gap = status.next_time - start;
    if (gap <= 0 || !std::isfinite(gap)) gap = 1;
    return round_step(0.9 * std::pow(10.0, std::round(std::log10(gap)) - 1 + notch / 3.0));
}

constexpr int notice_milliseconds = 8000;
constexpr int progress_steps = 1000;

void add_labelled(QToolBar& bar, const QString& text, QWidget* field) {
    auto* label = new QLabel(text);
    label->setContentsMargins(8, 0, 3, 0);
    field->setAccessibleName(text);
    bar.addWidget(label);
    bar.addWidget(field);
}

QLineEdit* time_field(Workbench& bench, const char* name, double Experiment::*time, QString (Workbench::*set)(double)) {
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setFixedWidth(field->fontMetrics().horizontalAdvance('0') * 10);
    const auto show = [field, &bench, time] { field->setText(number_text(bench.experiment().*time)); };
    QObject::connect(&bench, &Workbench::experiment_changed, field, show);
    QObject::connect(field, &QLineEdit::editingFinished, field, [field, &bench, set, show] {
        if (!field->isModified()) return;
        const std::optional<double> number = parse_number(field->text());
        const QString problem =
            number
                ? (bench.*set)(*number)
                : Workbench::tr("\"%1\" is no time. Write a number with a decimal point, such as 12.5 or 1e6, or inf.")
                      .arg(field->text());
        show();
        if (problem.isEmpty()) return;
        emit bench.notice(problem);
        QToolTip::showText(field->mapToGlobal(QPoint(0, field->height() / 2)), plain_tooltip(problem), field);
    });
    return field;
}

TextLabel* reading(const char* name, TextLabel::Look look, int digits) {
    auto* label = new TextLabel(look);
    label->setObjectName(name);
    // A fixed width keeps the row still, and spares a layout at each step.
    label->setFixedSize(label->fontMetrics().horizontalAdvance('0') * digits, label->fontMetrics().height());
    return label;
}

void add_speed(QHBoxLayout& row, Workbench& bench) {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName("speed");
    slider->setAccessibleName(Workbench::tr("Speed"));
    slider->setToolTip(Workbench::tr("Simulated time for each second. Slow down to watch the messages."));
    slider->setRange(0, fastest_notch);
    slider->setPageStep(3);
    slider->setValue(fastest_notch);
    slider->setFixedWidth(slider->fontMetrics().height() * 7);
    TextLabel* pace_label = reading("pace", TextLabel::Look::muted, 14);
    const auto set_pace = [slider, pace_label, &bench] {
        const double pace = pace_at(slider->value(), bench.status(), bench.experiment().start);
        pace_label->setText(std::isfinite(pace) ? Workbench::tr("%1 a second").arg(pace) : Workbench::tr("full speed"));
        bench.session().set_pace(pace);
    };
    set_pace();
    QObject::connect(slider, &QSlider::valueChanged, slider, set_pace);
    QObject::connect(&bench, &Workbench::experiment_replaced, slider, [slider] { slider->setValue(fastest_notch); });
    row.addWidget(new QLabel(Workbench::tr("Speed")));
    row.addWidget(slider);
    row.addWidget(pace_label);
}

}  // namespace

void add_run_settings(QToolBar& bar, Workbench& bench) {
    add_labelled(bar, Workbench::tr("Start"), time_field(bench, "start", &Experiment::start, &Workbench::set_start));
    add_labelled(bar, Workbench::tr("End"), time_field(bench, "until", &Experiment::until, &Workbench::set_until));
    auto* level = new ChoiceBox;
    level->setObjectName("level");
    level->setToolTip(Workbench::tr("For the whole model. A component's own level is in its menu."));
    for (int k = 0; k <= highest_debug_level; ++k) level->addItem(level_text(k));
    add_labelled(bar, Workbench::tr("Debug level"), level);
    QObject::connect(level, &QComboBox::activated, &bench, [&bench](int chosen) { bench.set_level({}, chosen); });
    QObject::connect(&bench, &Workbench::experiment_changed, level,
                     [level, &bench] { level->setCurrentIndex(bench.level_of({}).value_or(0)); });
}

QWidget* make_clock_row(Workbench& bench) {
    auto* clock = new QWidget;
    auto* row = new QHBoxLayout(clock);
    row->setContentsMargins(8, 2, 4, 2);
    TextLabel* time = reading("time", TextLabel::Look::heading, 18);
    TextLabel* step = reading("step", TextLabel::Look::plain, 27);
    row->addWidget(time);
    row->addWidget(step);
    row->addWidget(new QLabel(Workbench::tr("Timeline")));
    row->addWidget(new TimelineSlider(bench), 1);
    row->addSpacing(12);
    add_speed(*row, bench);
    QObject::connect(&bench.session(), &DebugSession::status_changed, clock, [=, &bench](const DebugStatus& status) {
        time->setText(bench.is_ready() ? Workbench::tr("Time %1").arg(brief_time(status.time)) : QString());
        step->setText(bench.is_ready() ? position_text(status.position, status.furthest_step) : QString());
    });
    return clock;
}

void add_run_status(QStatusBar& bar, Workbench& bench) {
    auto* activity = new TextLabel(TextLabel::Look::plain);
    activity->setObjectName("activity");
    activity->setIndent(0);
    activity->setContentsMargins(6, 0, 0, 0);
    activity->elide();
    TextLabel* events = reading("events_made", TextLabel::Look::muted, 50);
    events->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto* progress = new QProgressBar;
    progress->setObjectName("progress");
    progress->setRange(0, progress_steps);
    progress->setFixedSize(bar.fontMetrics().height() * 9, bar.fontMetrics().height());
    bar.setSizeGripEnabled(false);
    bar.addWidget(activity, 1);
    bar.addPermanentWidget(events);
    bar.addPermanentWidget(progress);
    const auto show = [=, &bench] {
        const DebugStatus& status = bench.status();
        const Experiment& experiment = bench.experiment();
        const bool hangs = bench.is_busy() && status.activity == Activity::paused;
        activity->setText(hangs ? Workbench::tr("Waiting for the model's code to return. Stop ends it.")
                                : activity_text(status, experiment));
        events->setText(bench.is_ready() ? events_text(status) : QString());
        const double share = (status.time - experiment.start) / (experiment.until - experiment.start);
        progress->setVisible(std::isfinite(experiment.until));
        progress->setValue(bench.is_at_end() ? progress_steps
                           : share > 0       ? int(std::min(share, 1.0) * progress_steps)
                                             : 0);
    };
    show();
    QObject::connect(&bench, &Workbench::activity_changed, &bar, show);
    QObject::connect(&bench, &Workbench::experiment_changed, &bar, show);
    QObject::connect(&bench, &Workbench::notice, &bar,
                     [&bar](const QString& text) { bar.showMessage(text, notice_milliseconds); });
}

}  // namespace studio
