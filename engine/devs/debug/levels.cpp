#include "devs/debug/levels.hpp"

#include "devs/debug/components.hpp"
#include "devs/kernel/errors.hpp"

namespace devs {

bool has_trace(const std::vector<LevelRule>& rules) {
    bool traces = false;
    for (const LevelRule& rule : rules) traces = rule.level > 0 || (traces && rule.glob != "*");
    return traces;
}

Levels::Levels(const Model& model, const std::vector<LevelRule>& rules) {
    if (has_trace(rules)) of_atomics_.resize(model.simulators().size());
    for (const LevelRule& rule : rules) {
        if (rule.level < 0 || rule.level > 3) throw Refusal("a debug level is 0, 1, 2 or 3");
        for_each_match(model.root(), rule.glob, [&](Node node) {
            if (any()) set(node, static_cast<std::uint8_t>(rule.level));
        });
    }
}

void Levels::set(Node node, std::uint8_t level) {
    (node.is_atomic() ? of_atomics_[node.simulator().id] : of_coupled_[&node.coordinator()]) = level;
    for_each_child(node, [&](Node child) { set(child, level); });
}

int Levels::of(Node node) const {
    if (!any()) return 0;
    if (node.is_atomic()) return of_atomics_[node.simulator().id];
    const auto found = of_coupled_.find(&node.coordinator());
    return found == of_coupled_.end() ? 0 : found->second;
}

}  // namespace devs
