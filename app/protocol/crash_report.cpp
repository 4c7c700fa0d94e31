#include "app/protocol/crash_report.hpp"

namespace studio {

devs::Fault fault_of(const CrashReport& report) {
    return {report.path, report.class_name, report.function, report.time, report.cause};
}

devs::Outcome outcome_of(const CrashReport& report) {
    return {.reason = report.reason,
            .time = report.time,
            .transitions = report.transitions,
            .setup_seconds = report.setup_seconds,
            .run_seconds = report.run_seconds,
            .fault = fault_of(report)};
}

std::string building_crash_text(const CrashReport& report) {
    return std::string("an expression crashed while the model was built: ") + report.cause;
}

}  // namespace studio
