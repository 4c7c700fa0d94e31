#include "app/sweep/ledger.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "app/sweep/cells.hpp"

namespace studio {
namespace {

// A failed run has no value at all.
bool is_failed_run(std::string_view cells) { return cells.find_first_not_of(',') == std::string_view::npos; }

}  // namespace

Ledger::Ledger(const SweepPlan& plan, std::vector<ResultColumn> columns)
    : plan_(plan), columns_(std::move(columns)), open_{.estimates = std::vector<Estimate>(columns_.size())} {}

double Ledger::share_done() const {
    const double within = static_cast<double>(open_.replications) /
                          static_cast<double>(std::max(plan_.settings.replications, open_.replications + 1));
    return (static_cast<double>(open_.point) + within) / static_cast<double>(plan_.design.size());
}

std::optional<PointSummary> Ledger::add(std::string_view cells) {
    const std::vector<std::string_view> fields = split_cells(cells.substr(1));
    std::vector<Observation> run(columns_.size());
    for (std::size_t column = 0; column < columns_.size(); ++column) {
        const std::string_view field = fields.at(column);
        const std::optional<double> value = field == "true" ? 1 : field == "false" ? 0 : number_in(field);
        if (!columns_[column].is_number || !value) continue;
        if (std::isnan(*value)) {
            open_.estimates[column].has_nan = true;
            continue;
        }
        run[column] = {*value, 1};
        open_.estimates[column].value.add(*value);
    }
    if (plan_.design.size() > 1) pair_with_first_point(run);
    ++runs_;
    failures_ += is_failed_run(cells) ? 1 : 0;

    if (++open_.replications < plan_.settings.replications) return std::nullopt;
    const bool wants_more = plan_.settings.precision > 0 && !is_precise();
    if (wants_more && open_.replications < plan_.most_replications()) return std::nullopt;
    open_.is_imprecise = wants_more;
    return std::exchange(open_, {.point = open_.point + 1, .estimates = std::vector<Estimate>(columns_.size())});
}

void Ledger::pair_with_first_point(const std::vector<Observation>& run) {
    const auto require = [this](bool succeeded) {
        if (!succeeded)
            throw std::runtime_error("cannot use a temporary file: " + first_point_.errorString().toStdString());
    };
    const qint64 size = std::ssize(run) * qint64{sizeof(Observation)};
    if (open_.point == 0) {
        require(first_point_.isOpen() || first_point_.open());
        require(first_point_.write(reinterpret_cast<const char*>(run.data()), size) == size);
        ++first_replications_;
    } else if (open_.replications < first_replications_) {
        std::vector<Observation> partner(run.size());
        require(open_.replications > 0 || first_point_.seek(0));
        require(first_point_.read(reinterpret_cast<char*>(partner.data()), size) == size);
        for (std::size_t column = 0; column < run.size(); ++column)
            if (run[column].is_present != 0 && partner[column].is_present != 0)
                open_.estimates[column].difference.add(run[column].value - partner[column].value);
    }
}

// More runs would not help a result that the point lacks, or that is infinite.
bool Ledger::is_precise() const {
    return std::ranges::all_of(open_.estimates, [this](const Estimate& estimate) {
        if (estimate.value.count() == 0) return !estimate.has_nan;
        const double mean = estimate.value.mean();
        return !std::isfinite(mean) ||
               estimate.value.half_width(plan_.settings.confidence) <= plan_.settings.precision * std::abs(mean);
    });
}

}  // namespace studio
