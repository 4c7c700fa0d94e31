#include "app/sweep/summary.hpp"

#include <fmt/format.h>

#include <cmath>

#include "app/sweep/cells.hpp"
#include "app/sweep/runs_file.hpp"

namespace studio {
namespace {

std::string sample_cells(const SampleStatistics& sample, double confidence) {
    const auto spread = [](double number) { return std::isnan(number) ? "" : fmt::format("{}", number); };
    return fmt::format(",{},{},{},{}", sample.count(), sample.count() > 0 ? fmt::format("{}", sample.mean()) : "",
                       spread(sample.deviation()), spread(sample.half_width(confidence)));
}

}  // namespace

bool is_significant(const SampleStatistics& difference, double confidence) {
    return std::abs(difference.mean()) > difference.half_width(confidence);
}

std::string summary_csv_header(const SweepRun& sweep) {
    return factor_cells(sweep.plan().design) +
           "result,runs,mean,deviation,half_width,pairs,difference,difference_deviation,difference_half_width\n";
}

std::string summary_csv_rows(const SweepRun& sweep, const PointSummary& summary) {
    const std::vector<ResultColumn>& columns = sweep.ledger()->columns();
    const double confidence = sweep.plan().settings.confidence;
    std::string rows;
    for (std::size_t column = 0; column < columns.size(); ++column) {
        if (!columns[column].is_number) continue;
        const auto& [value, difference, has_nan] = summary.estimates[column];
        rows += point_cells(sweep.plan().design, summary.point) + cell_of(columns[column].name) +
                sample_cells(value, confidence) + sample_cells(difference, confidence) + '\n';
    }
    return rows;
}

std::string progress_text(const SweepRun& sweep) {
    const Ledger* ledger = sweep.ledger();
    const std::uint64_t runs = ledger ? ledger->runs() : 0;
    std::string text = fmt::format("{} run{}", runs, runs == 1 ? "" : "s");
    if (ledger && ledger->failures() > 0) text += fmt::format(", of which {} failed", ledger->failures());
    if (sweep.early_ends() > 0) text += fmt::format("; {} ran out of events before the end time", sweep.early_ends());
    if (ledger && runs == 0 && std::isinf(sweep.plan().request.settings.until)) text += " (no end time is set)";
    return text;
}

std::string summary_legend(const SweepPlan& plan) {
    std::string legend = fmt::format("Means with {:g} % confidence intervals.", plan.settings.confidence * 100);
    if (plan.design.size() > 1)
        legend += fmt::format(" Differences are from {}; * marks those whose interval leaves out 0.",
                              plan.design.label_of(0));
    return legend;
}

std::string summary_text(const SweepRun& sweep, const PointSummary& summary) {
    const std::vector<ResultColumn>& columns = sweep.ledger()->columns();
    const double confidence = sweep.plan().settings.confidence;
    const std::string label = sweep.plan().design.label_of(summary.point);
    std::string text =
        fmt::format("\n{}{}{} replication{}{}\n", label, label.empty() ? "" : ": ", summary.replications,
                    summary.replications == 1 ? "" : "s", summary.is_imprecise ? ", too few for the precision" : "");
    std::size_t width = 0;
    for (const ResultColumn& column : columns) width = std::max(width, column.name.size());
    for (std::size_t column = 0; column < columns.size(); ++column) {
        const auto& [value, difference, has_nan] = summary.estimates[column];
        if (value.count() == 0 && !has_nan) continue;
        text += fmt::format("  {:{}}  {:>20}", columns[column].name, width, interval_text(value, confidence));
        if (difference.count() > 0)
            text += fmt::format("   difference {}{}", interval_text(difference, confidence),
                                is_significant(difference, confidence) ? " *" : "");
        if (difference.count() > 0 && difference.count() < value.count())
            text += fmt::format("   ({} pairs)", difference.count());
        text += value.count() < summary.replications ? fmt::format("   (of {} runs)\n", value.count()) : "\n";
    }
    return text;
}

}  // namespace studio
