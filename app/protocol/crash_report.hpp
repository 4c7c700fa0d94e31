#pragma once

#include "devs/run/outcome.hpp"

namespace studio {

// Fixed in size, since it is filled when the heap may be broken.
struct CrashReport {
    devs::Reason reason;
    devs::Function function;
    double time;
    std::uint64_t step;
    devs::TransitionCounts transitions;
    double setup_seconds;
    double run_seconds;
    char path[1024];
    char class_name[256];
    char cause[1024];
};

devs::Fault fault_of(const CrashReport& report);
devs::Outcome outcome_of(const CrashReport& report);
// Why a model is refused whose worker crashed before it was built.
std::string building_crash_text(const CrashReport& report);

}  // namespace studio
