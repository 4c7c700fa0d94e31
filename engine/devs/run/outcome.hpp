#pragma once

#include <optional>
#include <string>
#include <vector>

#include "devs/kernel/errors.hpp"
#include "devs/kernel/run_options.hpp"
#include "devs/model/type.hpp"

namespace devs {

struct FinalValue {
    std::string path;
    Kind kind = Kind::opaque;
    std::string text;  // reads back exactly
};

struct Outcome {
    Reason reason = Reason::passive;
    double time = 0;
    TransitionCounts transitions;
    double setup_seconds = 0;
    double run_seconds = 0;
    std::vector<FinalValue> finals;
    std::string fingerprint;     // empty unless asked for
    std::optional<Fault> fault;  // why it failed, or where it was interrupted in the middle of a function
};

// A few lines for people.
std::string outcome_text(const Outcome& outcome);

}  // namespace devs
