#include "app/cli/sweep/resume_note.hpp"

#include <fmt/ranges.h>

#include <QCryptographicHash>
#include <QFile>

#include "app/sweep/runs_file.hpp"

namespace studio {

ResumeNote::ResumeNote(const std::string& csv, const SweepRun& sweep) : csv_(csv), path_(csv + ".resume") {
    const Sweep& settings = sweep.plan().settings;
    const devs::RunSettings& run = sweep.plan().request.settings;
    std::vector<std::string> set, vary;
    for (const auto& [path, value] : run.model.settings) set.push_back(fmt::format("{}={}", path, value));
    for (const auto& [path, values] : settings.vary) vary.push_back(fmt::format("{}={}", path, values));
    const auto line = [this](const char* name, const auto& value) { text_ += fmt::format("{}: {}\n", name, value); };
    line("compiled model", sweep.plugin().path.stem().string());
    QCryptographicHash data(QCryptographicHash::Sha256);
    for (const std::string& path : sweep.data_files())
        if (QFile file(QString::fromStdString(path)); file.open(QIODevice::ReadOnly)) data.addData(&file);
    line("data files", data.result().toHex().toStdString());
    line("experiment", sweep.plan().request.experiment);
    line("start", run.run.start);
    line("until", run.until);
    line("warm-up", run.run.warmup);
    line("formalism", static_cast<int>(run.run.formalism));
    line("most steps per instant", run.run.most_steps_per_instant);
    line("seed", run.model.seed);
    line("random numbers", settings.independent ? "independent" : "common");
    line("set values", set);
    line("varied values", vary);
    line("final values", settings.finals);
    line("means", settings.means);
    line("replications", settings.replications);
    line("precision", std::tuple(settings.precision, sweep.plan().most_replications(),
                                 settings.precision > 0 ? settings.confidence : 0));
}

bool ResumeNote::allows_resuming() const {
    if (!std::filesystem::exists(csv_)) return false;
    QFile file(QString::fromStdString(path_));
    if (!file.open(QIODevice::ReadOnly))
        throw std::runtime_error(fmt::format(
            "{} is complete or not from a sweep, as {} is missing; there is nothing to resume", csv_, path_));
    for (const QByteArray& line : QByteArray::fromStdString(text_).chopped(1).split('\n'))
        if (file.readLine() != line + '\n')
            throw std::runtime_error(
                fmt::format("{} is from a sweep that differs in its {}; leave out --resume to replace it", csv_,
                            line.left(line.indexOf(':')).toStdString()));
    return true;
}

void ResumeNote::protect_unfinished() const {
    QFile file(QString::fromStdString(path_));
    if (std::filesystem::exists(csv_) && file.open(QIODevice::ReadOnly) && file.readAll().toStdString() == text_)
        throw std::runtime_error(csv_ +
                                 " holds a part of this sweep; add --resume to go on, or delete it to start again");
}

void ResumeNote::write() const {
    if (csv_ == "-" || !std::filesystem::is_regular_file(std::filesystem::symlink_status(csv_))) return;
    write_whole_file(QString::fromStdString(path_), [this](QIODevice& file) { file.write(text_.c_str()); });
}

void ResumeNote::remove() const { std::filesystem::remove(path_); }

}  // namespace studio
