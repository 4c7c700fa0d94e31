#include "app/cli/sweep/sweep_report.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <iostream>

#include "app/cli/console.hpp"
#include "app/cli/outputs.hpp"
#include "app/sweep/summary.hpp"

namespace studio {
namespace {

constexpr int most_failures_told = 10;

std::string shell_word(const std::string& text) {
    const auto is_plain = [](unsigned char letter) {
        return std::isalnum(letter) != 0 || std::string_view("_-+=./").find(letter) != std::string_view::npos;
    };
    if (!text.empty() && std::ranges::all_of(text, is_plain)) return text;
    return '\'' + QByteArray::fromStdString(text).replace('\'', R"('\'')").toStdString() + '\'';
}

}  // namespace

SweepReport::SweepReport(SweepPlan plan, const Plugin& plugin, const Workspace& workspace,
                         const SweepArguments& arguments)
    : workspace_(workspace),
      arguments_(arguments),
      out_(arguments.run.csv == "-" || arguments.summary == "-" ? std::cerr : std::cout),
      sweep_(std::move(plan), plugin,
             {[this] { open_files(); }, [this](const RunResult& run) { take_run(run); },
              [this](const PointSummary& point) { take_point(point); }}) {
    QObject::connect(&sweep_, &SweepRun::printed, [this](const QByteArray& text) {
        hide_progress();
        std::cerr << text.toStdString();
    });
    QObject::connect(&ticker_, &QTimer::timeout, [this] { show_progress(); });
    if (isatty(STDERR_FILENO) != 0 && &out_ == &std::cout) ticker_.start(200);
}

void SweepReport::open_files() {
    for (const std::string& file : sweep_.data_files()) protect_data_file(outputs_of(arguments_), file);
    const std::string& csv = arguments_.run.csv;
    if (!csv.empty()) note_.emplace(csv, sweep_);
    const bool resumes = arguments_.resumes && note_ && note_->allows_resuming();
    if (note_ && !resumes) note_->protect_unfinished();
    if (!arguments_.summary.empty()) summary_.emplace(arguments_.summary).write(summary_csv_header(sweep_));
    hide_progress();
    out_ << summary_legend(sweep_.plan()) << '\n';
    if (!note_) return;
    runs_.emplace(QString::fromStdString(csv));
    if (resumes) return runs_->resume(sweep_);
    note_->remove();
    runs_->begin(sweep_);
    note_->write();
}

void SweepReport::take_run(const RunResult& run) {
    if (runs_) runs_->append(sweep_.plan(), run);
    if (!run.fault || ++failures_told_ > most_failures_told) return;
    const RunId id{run.point, run.replication};
    Diagnostic problem = problem_of(run, sweep_, workspace_);
    problem.message = sweep_.plan().label_of(id) + ": " + problem.message;
    problem.detail = "    to repeat it: " + command_to_repeat(id);
    hide_progress();
    report(workspace_, {problem});
}

void SweepReport::take_point(const PointSummary& point) {
    if (summary_) summary_->write(summary_csv_rows(sweep_, point));
    hide_progress();
    out_ << summary_text(sweep_, point) << std::flush;
}

std::string SweepReport::command_to_repeat(RunId run) const {
    const RunArguments& given = arguments_.run;
    const devs::ModelOptions options = sweep_.plan().options_of(run);
    std::string command = "devs run " + shell_word(given.file);
    if (given.experiment) command += " --experiment " + shell_word(*given.experiment);
    if (given.until) command += fmt::format(" --until {}", *given.until);
    if (given.warmup) command += fmt::format(" --warmup {}", *given.warmup);
    if (given.most_steps_per_instant)
        command += fmt::format(" --max-steps-per-instant {}", *given.most_steps_per_instant);
    command += fmt::format(" --seed {} --replication {}", options.seed, options.replication);
    for (const auto& [path, value] : options.settings)
        command += " --set " + shell_word(fmt::format("{}={}", path, value));
    return command;
}

void SweepReport::show_progress() {
    constexpr int width = 30;
    const Ledger* ledger = sweep_.ledger();
    const double share = ledger ? ledger->share_done() : 0;
    std::cerr << fmt::format("\r[{:{}}] {:3} %  {}\033[K", std::string(static_cast<std::size_t>(share * width), '#'),
                             width, static_cast<int>(share * 100), progress_text(sweep_));
    shows_progress_ = true;
}

void SweepReport::hide_progress() {
    if (std::exchange(shows_progress_, false)) std::cerr << "\r\033[K";
}

ExitStatus SweepReport::conclude() {
    ticker_.stop();
    hide_progress();
    if (summary_) summary_->close();
    const Ledger* ledger = sweep_.ledger();
    if (ledger && ledger->failures() > 0)
        std::cerr << fmt::format(
            "devs: {} of {} runs failed. Their results are empty, and the statistics leave them out.\n",
            ledger->failures(), ledger->runs());
    if (sweep_.early_ends() > 0)
        std::cerr << fmt::format(
            "devs: {} runs had no event left before the end time. Their results are those of a shorter run.\n",
            sweep_.early_ends());
    switch (sweep_.state()) {
    case SweepRun::State::complete:
        if (note_) note_->mark_complete();
        return ledger && ledger->failures() > 0 ? ExitStatus::model_failed : ExitStatus::ok;
    case SweepRun::State::failed:
        report(workspace_, {problem_of({.refusal = sweep_.failure()}, sweep_, workspace_)});
        return ExitStatus::refused;
    default:
        std::cerr << fmt::format("devs: interrupted after {}{}\n", progress_text(sweep_),
                                 note_ && note_->exists() ? "; the same command with --resume goes on from there" : "");
        return ExitStatus::model_failed;
    }
}

}  // namespace studio
