#include "app/worker/debug/history.hpp"

namespace studio {

void History::search(const devs::Scrutiny& scrutiny, std::uint64_t last_step,
                     const std::function<bool(devs::Findings&)>& take) {
    try {
        for (std::uint64_t steps = 256; !has_reached_start_; steps *= 4) {
            const std::uint64_t from = last_step - std::min(last_step, steps);
            Replica scout = timeline_.replica_at(from, goes_on_);
            while (timeline_.replay_slice(scout, {.last_step = last_step, .scrutiny = scrutiny})) {
                if (!goes_on_()) throw ReplayPaused{};
            }
            devs::Findings findings = scout.findings();
            has_reached_start_ = from == 0;
            last_step = from;
            if (!take(findings)) return;
        }
    } catch (const Failure& failure) {
        throw devs::Refusal("the replay failed: " + devs::fault_text(failure.fault));
    }
}

devs::Findings History::last_hits(const std::vector<devs::Breakpoint>& breakpoints, std::uint64_t last_step) {
    devs::Findings last;
    search({.breakpoints = breakpoints, .search{devs::Search::Kind::hits}}, last_step, [&](devs::Findings& findings) {
        last = std::move(findings);
        return last.hits.empty();
    });
    return last;
}

template <class Table>
Table History::collect(const devs::Search& wanted, std::uint64_t last_step, Table devs::Findings::*part) {
    Table table;
    try {
        search({.search = wanted}, std::min(last_step, timeline_.present().step()), [&](devs::Findings& findings) {
            Table& earlier = findings.*part;
            earlier.entries.insert(earlier.entries.end(), table.entries.begin(), table.entries.end());
            table = std::move(earlier);
            return table.entries.size() <= wanted.count && !table.has_earlier;
        });
    } catch (const ReplayPaused&) {
    }
    table.has_earlier |= !has_reached_start_ || table.entries.size() > wanted.count;
    table.entries.erase(table.entries.begin(), table.entries.end() - std::min(wanted.count, table.entries.size()));
    return table;
}

devs::ObservedTable History::observed_table(const Question& question) {
    return collect({devs::Search::Kind::states, {question.path}, question.count}, question.last_step,
                   &devs::Findings::states);
}

devs::MessageLog History::messages_between(const Question& question) {
    return collect({devs::Search::Kind::messages, question.components, question.count}, question.last_step,
                   &devs::Findings::messages);
}

}  // namespace studio
