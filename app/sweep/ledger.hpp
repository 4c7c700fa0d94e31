#pragma once

#include <QTemporaryFile>

#include "app/protocol/sweep_messages.hpp"
#include "app/sweep/plan.hpp"
#include "app/sweep/statistics.hpp"

namespace studio {

struct Estimate {
    SampleStatistics value;
    SampleStatistics difference;  // from the first design point, paired by replication
    bool has_nan = false;         // such as a mean over nothing, which counts as no value
};

struct PointSummary {
    std::uint64_t point = 0;
    std::uint64_t replications = 0;
    std::vector<Estimate> estimates;  // by column
    bool is_imprecise = false;        // it reached the limit of replications first
};

// Takes the runs in their order, keeps their statistics and decides when a design point has enough. Nothing here can
// depend on who did a run or when.
class Ledger {
public:
    // The plan must outlive it.
    Ledger(const SweepPlan& plan, std::vector<ResultColumn> columns);

    const std::vector<ResultColumn>& columns() const { return columns_; }
    RunId next() const { return {open_.point, open_.replications + 1}; }
    bool is_complete() const { return open_.point == plan_.design.size(); }
    std::uint64_t runs() const { return runs_; }
    std::uint64_t failures() const { return failures_; }
    // Counts each point as one, however many runs it takes.
    double share_done() const;
    // The point that is under way.
    const PointSummary& open_point() const { return open_; }

    // Takes the cells of the next run, and returns the point that it completes. Throws std::runtime_error.
    std::optional<PointSummary> add(std::string_view cells);

private:
    struct Observation {
        double value = 0;
        std::uint64_t is_present = 0;  // as wide, so that no padding goes to the file
    };

    void pair_with_first_point(const std::vector<Observation>& run);
    bool is_precise() const;

    const SweepPlan& plan_;
    std::vector<ResultColumn> columns_;
    PointSummary open_;
    std::uint64_t runs_ = 0;
    std::uint64_t failures_ = 0;
    QTemporaryFile first_point_;  // its observations, on disk so that memory does not grow with the replications
    std::uint64_t first_replications_ = 0;
};

}  // namespace studio
