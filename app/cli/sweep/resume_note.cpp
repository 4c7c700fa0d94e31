#include "app/cli/sweep/resume_note.hpp"

#include <fmt/ranges.h>

#include <QCryptographicHash>
#include <QFile>

#include "codegen/file/whole_file.hpp"

namespace studio {
namespace {

QByteArray hash_of_files(const std::set<std::string>& paths) {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const std::string& path : paths)
        if (QFile file(QString::fromStdString(path)); file.open(QIODevice::ReadOnly)) hash.addData(&file);
    return hash.result().toHex();
}

QByteArray completion_line(const std::string& csv) { return "complete: " + hash_of_files({csv}) + '\n'; }

}  // namespace

ResumeNote::ResumeNote(const std::string& csv, const SweepRun& sweep) : csv_(csv), path_(csv + ".resume") {
    completed_path_ =
        std::filesystem::path(csv).replace_filename('.' + std::filesystem::path(csv).filename().string() + ".complete");
    const Sweep& settings = sweep.plan().settings;
    const devs::RunSettings& run = sweep.plan().request.settings;
    std::vector<std::string> set, vary;
    for (const auto& [path, value] : run.model.settings) set.push_back(fmt::format("{}={}", path, value));
    for (const auto& [path, values] : settings.vary) vary.push_back(fmt::format("{}={}", path, values));
    const auto line = [this](const char* name, const auto& value) { text_ += fmt::format("{}: {}\n", name, value); };
    line("model, compiler or version of DEVS Studio", sweep.plugin().path.stem().string());
    line("data files", hash_of_files(sweep.data_files()).toStdString());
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
    QFile file(QString::fromStdString(exists() ? path_ : completed_path_));
    if (!file.open(QIODevice::ReadOnly))
        throw std::runtime_error(fmt::format(
            "{} may not be from this sweep, as {} is missing; leave out --resume to replace it", csv_, path_));
    for (const QByteArray& line : QByteArray::fromStdString(text_).chopped(1).split('\n'))
        if (file.readLine() != line + '\n')
            throw std::runtime_error(
                fmt::format("{} is from a sweep that differs in its {}; leave out --resume to replace it", csv_,
                            line.left(line.indexOf(':')).toStdString()));
    if (!exists() && file.readAll() != completion_line(csv_))
        throw std::runtime_error(csv_ + " was changed after its sweep had ended; leave out --resume to replace it");
    return true;
}

void ResumeNote::protect_unfinished() const {
    QFile file(QString::fromStdString(path_));
    if (std::filesystem::exists(csv_) && file.open(QIODevice::ReadOnly) && file.readAll().toStdString() == text_)
        throw std::runtime_error(csv_ +
                                 " holds a part of this sweep; add --resume to go on, or delete it to start again");
}

bool ResumeNote::has_regular_file() const {
    return csv_ != "-" && std::filesystem::is_regular_file(std::filesystem::symlink_status(csv_));
}

void ResumeNote::write() const {
    if (!has_regular_file()) return;
    write_whole_file(QString::fromStdString(path_), [this](QIODevice& file) { file.write(text_.c_str()); });
}

void ResumeNote::mark_complete() const {
    if (!has_regular_file()) return;
    write_whole_file(QString::fromStdString(completed_path_),
                     [this](QIODevice& file) { file.write(text_.c_str() + completion_line(csv_)); });
    remove();
}

void ResumeNote::remove() const { std::filesystem::remove(path_); }

}  // namespace studio
