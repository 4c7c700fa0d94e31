#include "app/simulator/session/wording.hpp"

#include <QRegularExpression>
#include <QStringList>
#include <cmath>

#include "app/common/text.hpp"

namespace studio {
namespace {

QString ending_text(const devs::Outcome& outcome) {
    const QString time = brief_time(outcome.time);
    if (outcome.reason == devs::Reason::passive)
        return QString("Finished at time %1: all atomics are passive.").arg(time);
    if (outcome.reason == devs::Reason::stop) return QString("Finished at time %1: the model called stop().").arg(time);
    return QString("Finished: the end time %1 is reached.").arg(time);
}

}  // namespace

QString sentence(QString clause) {
    // A clause may start with one of the user's names, which keeps its spelling.
    static const QRegularExpression plain_start("^(the|there|no|nothing|it|this|a|an) ");
    if (clause.contains(plain_start)) clause[0] = clause[0].toUpper();
    return clause;
}

QString count_text(std::uint64_t count) {
    QString text = QString::number(count);
    if (text.size() > 4)
        for (qsizetype at = text.size() - 3; at > 0; at -= 3) text.insert(at, QChar(0x202f));
    return text;
}

QString brief_time(double time, int digits) {
    const int whole_digits = std::isfinite(time) && std::abs(time) > 1 ? 1 + int(std::log10(std::abs(time))) : 1;
    return QString::number(time, 'g', std::clamp(whole_digits + digits - 3, digits, 15));
}

QString brief_value(const QString& text, int digits) {
    static const QRegularExpression fraction(R"("(?:[^"\\]|\\.)*"|(?<![\w.])(\d+\.\d{8,}(?:e[-+]?\d+)?))");
    QString brief;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : fraction.globalMatch(text)) {
        if (!match.hasCaptured(1)) continue;
        brief += text.mid(done, match.capturedStart() - done) + brief_time(match.captured(1).toDouble(), digits);
        done = match.capturedEnd();
    }
    return brief + text.mid(done);
}

QString component_text(const std::string& path, const Experiment& experiment) {
    return qstr(path.empty() ? experiment.model : path);
}

QString position_text(devs::Position position, std::uint64_t furthest) {
    static constexpr std::array phases{": imminents chosen", ": outputs made", ": messages routed", "", ", finished"};
    const QString step = "step " + count_text(position.step);
    if (position.phase == devs::Phase::transitions && position.step < furthest)
        return step + " of " + count_text(furthest);
    return step + phases[static_cast<std::size_t>(position.phase)];
}

QString events_text(const DebugStatus& status) {
    const std::uint64_t count = status.transitions.total();
    QString text = count_text(count) + (count == 1 ? " event" : " events");
    const double rate = status.transitions_per_second;
    if (rate <= 0 || (status.activity != Activity::running && status.halt != Halt::end)) return text;
    const QString amount =
        rate < 1e6 ? count_text(std::llround(rate)) : QString::number(rate / 1e6, 'f', 1) + " million";
    return text + ", " + amount + " a second";
}

QString level_text(int level) {
    static constexpr std::array texts{"0: silent", "1: trace", "2: trace, pause each step", "3: also show x, y and s"};
    return texts.at(level);
}

QString activity_text(const DebugStatus& status, const Experiment& experiment) {
    if (status.activity == Activity::unloaded) return "No model is loaded.";
    if (status.activity == Activity::loading) return "Setting up the model…";
    if (status.activity == Activity::replaying) return "Replaying…";
    if (status.activity == Activity::running) return "Running…";
    if (status.halt == Halt::fault) return "Stopped just before the fault.";
    if (status.outcome) return ending_text(*status.outcome);
    const QString state = status.halt == Halt::level            ? "Paused by debug level 2 or 3."
                          : status.position == devs::Position() ? "Ready."
                                                                : "Paused.";
    if (status.position.is_within_step()) return "Paused within a step.";
    if (!std::isfinite(status.next_time)) return state + " No event is scheduled.";
    return state + QString(" The next step is at time %1%2.")
                       .arg(brief_time(status.next_time), status.next_time > experiment.until ? ", after the end" : "");
}

QStringList breakpoints_hit(const DebugStatus& status, const Experiment& experiment) {
    QStringList hits;
    for (const devs::BreakpointHit& hit : status.hits)
        if (hit.index < experiment.breakpoints.size()) hits << qstr(experiment.breakpoints[hit.index].when);
    hits.removeDuplicates();
    return hits;
}

QString intervention_text(const devs::Intervention& intervention) {
    return QString(intervention.kind == devs::Intervention::Kind::edit ? "%1 set to %2 at time %3"
                                                                       : "%1 given %2 at time %3")
        .arg(qstr(intervention.path), qstr(intervention.value), brief_time(intervention.time));
}

}  // namespace studio
