#include "app/modeler/sweep/sweep_results.hpp"

#include "app/client/run_request.hpp"
#include "app/sweep/cells.hpp"
#include "app/sweep/summary.hpp"
#include "codegen/file/whole_file.hpp"

namespace studio {

SweepResults::SweepResults(Workspace workspace, const Plugin& plugin, std::size_t experiment)
    : workspace_(std::move(workspace)),
      sweep_({workspace_.main.project.experiments.at(experiment).sweep,
              request_for(workspace_.main.project, experiment), workspace_},
             plugin,
             {[this] { file_.begin(sweep_); }, [this](const RunResult& run) { keep(run); },
              [this](const PointSummary& point) { points_.push_back(point); }}) {}

void SweepResults::keep(const RunResult& run) {
    rows_.push_back({{run.point, run.replication}, file_.append(plan(), run)});
    if (run.fault) failures_.push_back({rows_.size() - 1, problem_of(run, sweep_, workspace_)});
}

const std::vector<ResultColumn>& SweepResults::columns() const {
    static const std::vector<ResultColumn> unknown;
    return sweep_.ledger() ? sweep_.ledger()->columns() : unknown;
}

std::size_t SweepResults::point_count() const {
    return points_.size() + (sweep_.ledger() && sweep_.ledger()->open_point().replications > 0 ? 1 : 0);
}

const PointSummary& SweepResults::point(std::size_t index) const {
    return index < points_.size() ? points_[index] : sweep_.ledger()->open_point();
}

std::vector<std::string> SweepResults::texts_of(std::size_t row) {
    const std::string line = file_.row_at(rows_[row].start);
    std::vector<std::string> texts;
    for (const std::string_view cell : split_cells(line)) texts.push_back(text_in(cell));
    texts.resize(plan().design.factors().size() + 1 + columns().size());
    return texts;
}

const SweepResults::Failure* SweepResults::failure_of(std::size_t row) const {
    const auto found = std::ranges::lower_bound(failures_, row, {}, &Failure::row);
    return found != failures_.end() && found->row == row ? &*found : nullptr;
}

void SweepResults::export_summary(const QString& path) const {
    write_whole_file(path, [this](QIODevice& file) {
        file.write(QByteArray::fromStdString(summary_csv_header(sweep_)));
        for (std::size_t index = 0; index < point_count(); ++index)
            file.write(QByteArray::fromStdString(summary_csv_rows(sweep_, point(index))));
    });
}

}  // namespace studio
