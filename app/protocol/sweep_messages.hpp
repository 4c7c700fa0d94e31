// The payloads between a sweep and the workers and MPI ranks that do its runs.
#pragma once

#include <optional>

#include "app/protocol/messages.hpp"

namespace studio {

struct ResultColumn {
    std::string name;
    bool is_number = true;  // a boolean counts as 0 or 1
    bool operator==(const ResultColumn&) const = default;
};

struct SweepRequest {
    LoadRequest load;
    std::vector<std::string> means;  // globs
    std::vector<ResultColumn> columns;
    bool isolates_runs = false;  // the worker ends after each
};

// Replications in a row of one design point. With a count of 0 it asks only for the point's columns and data files.
struct Batch {
    std::uint64_t point = 0;
    devs::ModelOptions first;
    std::uint64_t count = 0;
};

struct RunResult {
    std::uint64_t point = 0;
    std::uint64_t replication = 0;
    std::string cells;  // CSV fields, each after a comma; empty ones where the point lacks a column
    std::vector<ResultColumn> columns;
    std::vector<std::string> data_files;   // that building the model has read
    std::optional<devs::Fault> fault;      // fails this run
    std::optional<RefusalReport> refusal;  // fails the sweep
    bool interrupted = false;              // from outside, which says nothing about the model
    bool ended_early = false;              // nothing was scheduled, as in a deadlock, although there is an end time
};

}  // namespace studio
