#include "app/worker/replications.hpp"

#include <sys/resource.h>

#include <cstdlib>
#include <unordered_map>

#include "app/worker/crash_guard.hpp"
#include "app/worker/subject.hpp"
#include "devs/blocks/project_folder.hpp"
#include "devs/observe/csv_writer.hpp"
#include "devs/observe/state_means.hpp"
#include "devs/text/number.hpp"

namespace studio {
namespace {

bool counts_as_number(devs::Kind kind) { return kind != devs::Kind::text && kind != devs::Kind::enumeration; }

std::vector<ResultColumn> columns_of(devs::Run& run, const devs::StateMeans& means) {
    std::vector<ResultColumn> columns;
    const devs::Selection finals(run.simulation().model().root(), run.settings().finals);
    for (const devs::StateVariable& variable : finals.states())
        columns.push_back(
            {devs::join_path(variable.node.path(), variable.leaf->name), counts_as_number(variable.leaf->kind())});
    for (const std::string& name : means.names()) columns.push_back({name});
    if (columns.empty()) throw devs::Refusal("no state matches that could be a result");
    return columns;
}

class Replicator {
public:
    Replicator(const Channel& channel, const SweepRequest& request)
        : channel_(channel), request_(request), load_(request.load) {
        for (const ResultColumn& column : request.columns) places_.emplace(column.name, places_.size());
    }

    void answer(const Batch& batch) {
        load_.settings.model = batch.first;
        for (std::uint64_t done = 0; done < std::max<std::uint64_t>(batch.count, 1); ++done) {
            load_.settings.model.replication = batch.first.replication + done;
            channel_.send(FrameType::result, encode(replicate(batch)));
            if (request_.isolates_runs && batch.count > 0) exit_in_order();
        }
    }

private:
    RunResult replicate(const Batch& batch) {
        // A model that calls rand() must not feel the runs before it. This is how a new process starts.
        std::srand(1);
        Subject subject(channel_, load_);
        devs::Run& run = subject.run;
        const devs::Selection averaged(run.simulation().model().root(), request_.means);
        if (!averaged.ports().empty()) throw devs::Refusal("a port has no time-weighted mean; name a state");
        devs::StateMeans means(run.simulation(), averaged.states());
        RunResult result{batch.point, load_.settings.model.replication};
        if (batch.count == 0) {
            result.columns = columns_of(run, means);
            result.data_files = devs::project_files();
            return result;
        }
        if (run.initialise()) {
            means.begin();
            run.advance();
        }
        const devs::Outcome outcome = run.finish();
        result.fault = outcome.fault;
        result.ended_early = outcome.reason == devs::Reason::passive && std::isfinite(load_.settings.until);
        if (!result.fault) result.cells = cells_of(outcome, means);
        return result;
    }

    std::string cells_of(const devs::Outcome& outcome, const devs::StateMeans& means) const {
        std::vector<std::string> cells(places_.size());
        for (const auto& [path, kind, text] : outcome.finals)
            cells[places_.at(path)] = text.empty() ? "\"\"" : kind == devs::Kind::text ? devs::csv_field(text) : text;
        // A run that ended within the warm-up has measured nothing.
        for (std::size_t index = 0; index < means.names().size(); ++index)
            cells[places_.at(means.names()[index])] = devs::number_text(devs::warmed_up() ? means.mean(index) : NAN);
        std::string row;
        for (const std::string& cell : cells) row.append(",").append(cell);
        return row;
    }

    const Channel& channel_;
    const SweepRequest& request_;
    LoadRequest load_;
    std::unordered_map<std::string, std::size_t> places_;
};

}  // namespace

void serve_sweep(const Channel& channel, const SweepRequest& request) {
    // Every core is busy now, and the window that shows the progress must still answer.
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + 5);
    Replicator replicator(channel, request);
    channel.send(FrameType::built);
    for (;;) replicator.answer(decode<Batch>(channel.receive().payload));
}

}  // namespace studio
