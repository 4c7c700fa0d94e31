#include "devs/debug/collectors.hpp"

#include <algorithm>

#include "devs/text/value_text.hpp"

namespace devs {
namespace {

// Returns whether one was dropped.
template <class Entry>
bool push_keeping(std::deque<Entry>& entries, std::size_t count, Entry entry) {
    entries.push_back(std::move(entry));
    if (entries.size() <= count) return false;
    entries.pop_front();
    return true;
}

}  // namespace

StateCollector::StateCollector(const StepCounter& counter, const std::string& atomic, std::size_t count)
    : counter_(counter),
      node_(find_atomic(counter.simulation.model().root(), atomic)),
      count_(count),
      leaves_(leaves_of(*node_.type().state)) {
    node_.simulator().watchers |= counter.simulation.attach(*this);
    if (counter.step() == 0) add(Function::none);
}

void StateCollector::after_edit(Node atomic) {
    if (atomic == node_) add(Function::none);
}

void StateCollector::add(Function transition) {
    ObservedTable::Entry entry{counter_.step(), counter_.simulation.now(), transition};
    for (const Leaf& leaf : leaves_) {
        const Value value{leaf.within(node_.state().address), leaf.type};
        if (leaf.type->kind == Kind::sequence) entry.values.push_back(std::to_string(leaf.type->read(value.address)));
        entry.values.push_back(value_text(value));
    }
    has_earlier_ |= push_keeping(entries_, count_, std::move(entry));
}

ObservedTable StateCollector::table() const {
    ObservedTable table{{}, {entries_.begin(), entries_.end()}, has_earlier_};
    for (const Leaf& leaf : leaves_) {
        table.columns.push_back(leaf.name);
        if (leaf.type->kind == Kind::sequence) table.columns.push_back(leaf.name.substr(0, leaf.name.rfind('.')));
    }
    return table;
}

MessageCollector::MessageCollector(const StepCounter& counter, const std::vector<std::string>& components,
                                   std::size_t count)
    : counter_(counter), count_(count) {
    std::vector<LevelRule> rules;
    for (const std::string& path : components) {
        chosen_.push_back(find_component(counter.simulation.model().root(), path));
        rules.push_back({path, 1});
    }
    follower_.emplace(counter, rules).after_phase = [this](Phase phase) {
        if (phase == Phase::route) collect();
    };
}

std::optional<std::size_t> MessageCollector::chosen_around(Node atomic) const {
    for (Node node = atomic;; node = node.parent()) {
        const auto found = std::find(chosen_.begin(), chosen_.end(), node);
        if (found != chosen_.end()) return found - chosen_.begin();
        if (node.is_root()) return std::nullopt;
    }
}

void MessageCollector::collect() {
    for (const StepRecord::Hop& hop : follower_->record().hops) {
        if (hop.to->info.bag == nullptr) continue;
        const auto from = chosen_around(hop.origin->node);
        const auto to = chosen_around(hop.to->node);
        if (!from || !to || *from == *to) continue;
        has_earlier_ |= push_keeping(entries_, count_,
                                     {counter_.step(), counter_.simulation.now(), *from, *to, hop.origin->path(),
                                      hop.to->path(), hop.value->text});
    }
}

}  // namespace devs
