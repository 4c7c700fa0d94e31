#include "app/simulator/window/halt_banner.hpp"

#include "app/client/run_problems.hpp"
#include "app/common/text.hpp"
#include "app/simulator/session/wording.hpp"

namespace studio {

HaltBanner::HaltBanner(Workbench& bench) : bench_(bench) {
    setObjectName("halt_banner");
    connect(&bench.session(), &DebugSession::halted, this, &HaltBanner::halted);
    connect(&bench.session(), &DebugSession::failed, this, [this] {
        if (const auto problem = bench_.problem()) tell_problem(*problem, false);
    });
    connect(&bench.session(), &DebugSession::status_changed, this, [this](const DebugStatus& status) {
        if (status.activity == Activity::running && std::exchange(tells_hit_, false)) hide();
    });
    connect(&bench, &Workbench::run_restarted, this, [this] {
        ++run_;
        search_.request_stop();
        hide();
    });
}

void HaltBanner::halted(const DebugStatus& status) {
    if (status.halt == Halt::breakpoint && !status.hits.empty()) {
        tells_hit_ = true;
        tell(tr("Breakpoint at time %1: %2")
                 .arg(brief_time(status.time), breakpoints_hit(status, bench_.experiment()).join("; ")));
        bench_.select(status.hits.front().path);
    } else if (const auto problem = status.halt == Halt::fault ? bench_.problem() : std::nullopt) {
        tell_problem(*problem, status.crashed);
        if (status.fault) bench_.select(status.fault->path);
    } else if (std::exchange(tells_hit_, false) || !status.fault) {
        hide();
    }
}

void HaltBanner::tell_problem(const Diagnostic& problem, bool offers_search) {
    tells_hit_ = false;
    // The message stays while the user looks into it.
    std::vector<Answer> answers{{tr("Show the Code"), [this, place = problem.place] {
                                     show();
                                     emit bench_.place_requested(place);
                                 }}};
    if (offers_search) answers.push_back({tr("Find the Line"), [this] { search_for_line(); }});
    QString text = qstr(problem.message);
    if (problem.place.line > 0)
        text +=
            tr(" (%1, line %2)").arg(qstr(describe_place(bench_.workspace(), problem.place))).arg(problem.place.line);
    if (bench_.is_ready())
        text += tr("\nThe inspector shows the state and the inputs just before. You can step back from here.");
    tell(text, answers, Tone::error);
}

void HaltBanner::search_for_line() {
    const std::optional<RunEnd> end = bench_.session().failure();
    const std::optional<Diagnostic> known = bench_.problem();
    if (!end || !known) return;
    tell(tr("Building the model with the sanitizer and running it again, to find the line…"));
    search_ = std::jthread([this, end = *end, known = *known, workspace = bench_.workspace(),
                            request = bench_.session().request(), run = run_](const std::stop_token& cancel) {
        const std::optional<Diagnostic> found = find_crash_line(end, workspace, request, cancel);
        QMetaObject::invokeMethod(this, [this, found, known, run] {
            if (run != run_) return;
            tell_problem(found.value_or(known), false);
            if (!found) emit bench_.notice(tr("The sanitizer found no line to blame."));
        });
    });
}

}  // namespace studio
