#pragma once

#include <unordered_map>
#include <vector>

#include "devs/debug/trace_row.hpp"
#include "devs/kernel/model.hpp"

namespace devs {

// The debug level of each component.
class Levels {
public:
    // Throws a Refusal for a rule that matches nothing or has no level from 0 to 3.
    Levels(const Model& model, const std::vector<LevelRule>& rules);

    int of(Node node) const;
    bool any() const { return !of_atomics_.empty(); }

private:
    void set(Node node, std::uint8_t level);

    std::vector<std::uint8_t> of_atomics_;  // by id
    std::unordered_map<const Coordinator*, std::uint8_t> of_coupled_;
};

bool has_trace(const std::vector<LevelRule>& rules);

}  // namespace devs
