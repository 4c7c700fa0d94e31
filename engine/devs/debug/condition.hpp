#pragma once

#include <functional>
#include <string>
#include <vector>

#include "devs/kernel/node.hpp"

namespace devs {

// An expression over a model's variables, such as `queue.waiting.size > 50 and server.phase != idle`.
struct Condition {
    std::function<bool()> holds;
    std::vector<Node> atomics;  // whose states it reads
    bool reads_time = false;
};

// One condition, or with `[*]` in the text one for each index of that array. Throws a Refusal with the cause.
std::vector<Condition> parse_conditions(Node root, const std::string& text);

}  // namespace devs
