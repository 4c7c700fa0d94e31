#include "devs/run/outcome.hpp"

#include "devs/text/number.hpp"

namespace devs {
namespace {

const char* reason_phrase(Reason reason) {
    switch (reason) {
    case Reason::passive: return "All atomics are passive after time ";
    case Reason::until: return "Reached time ";
    case Reason::stop: return "The model called stop() at time ";
    case Reason::error: return "Failed at time ";
    default: return "Interrupted at time ";
    }
}

}  // namespace

std::string outcome_text(const Outcome& outcome) {
    const TransitionCounts& counts = outcome.transitions;
    std::string text = reason_phrase(outcome.reason) + time_text(outcome.time) + ": " +
                       std::to_string(counts.internal) + " internal, " + std::to_string(counts.external) +
                       " external and " + std::to_string(counts.confluent) + " confluent transitions\n";
    for (const FinalValue& value : outcome.finals) text += value.path + " = " + value.text + "\n";
    if (!outcome.fingerprint.empty()) text += "fingerprint " + outcome.fingerprint + "\n";
    return text;
}

}  // namespace devs
