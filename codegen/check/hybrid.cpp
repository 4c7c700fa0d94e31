// The continuous parts of classes and experiments fit together.
#include "codegen/project/hybrid.hpp"

#include <fmt/core.h>

#include <cmath>

#include "codegen/check/report.hpp"
#include "codegen/project/cpp_code.hpp"
#include "codegen/project/text.hpp"

namespace studio {
namespace {

template <class Entry>
void check_continuous_types(Report& report, const Place& owner, std::string_view key, const std::vector<Entry>& list) {
    for (int k = 0; k < std::ssize(list); ++k) {
        if (list[k].continuous && trimmed(list[k].type) != "double") {
            report.error(place_in(owner, key, k, "type"),
                         fmt::format("'{}' is continuous, so its type must be double.", list[k].name));
        }
    }
}

void check_port_values(Report& report, const Place& owner, std::string_view key, const std::vector<Port>& ports) {
    for (int k = 0; k < std::ssize(ports); ++k) {
        const bool needs_value = ports[k].continuous && key == "outputs" && owner.section == Section::atomic;
        if (needs_value != trimmed(ports[k].value).empty()) continue;
        report.error(place_in(owner, key, k, "value"),
                     needs_value ? fmt::format("The continuous output '{}' needs a value, such as s.level or 2 * x.in.",
                                               ports[k].name)
                                 : "Only a continuous output of an atomic class has a value.");
    }
}

void check_derivative(Report& report, const Place& owner, const AtomicClass& atomic) {
    const Code code(atomic.derivative);
    if (code.size() > 0 && std::ranges::none_of(atomic.states, &Variable::continuous)) {
        report.error(place_in(owner, "derivative"), "A derivative needs a continuous state. Mark one as continuous.");
    }
    const std::vector<int> rates = code.members_of("der");
    if (code.outer_uses("der").size() > rates.size()) return;
    for (int k = 0; k < std::ssize(atomic.states); ++k) {
        const Variable& state = atomic.states[k];
        if (!state.continuous || std::ranges::any_of(rates, [&](int at) { return code[at] == state.name; })) continue;
        report.warning(place_in(owner, "states", k, "name"),
                       fmt::format("The derivative does not set der.{0}, so {0} stays constant.", state.name));
    }
}

}  // namespace

void check_continuous_ports(Report& report, const Place& owner, const ModelClass& model) {
    for (const auto& [key, ports] : {std::pair("inputs", &model.inputs), std::pair("outputs", &model.outputs)}) {
        check_continuous_types(report, owner, key, *ports);
        check_port_values(report, owner, key, *ports);
    }
}

void check_equations(Report& report, const Place& owner, const AtomicClass& atomic) {
    check_continuous_types(report, owner, "states", atomic.states);
    check_derivative(report, owner, atomic);
    for (int k = 0; k < std::ssize(atomic.events); ++k) {
        if (!trimmed(atomic.events[k].crossing).empty()) continue;
        report.error(place_in(owner, "events", k, "crossing"),
                     "A crossing is missing: a number that passes through zero, such as s.level - 5.");
    }
    if (atomic.events.empty() && Code(atomic.delta_state).size() > 0) {
        report.warning(place_in(owner, "delta_state"), "delta_state never runs, since the class has no state event.");
    }
}

void check_solver(Report& report, const Place& owner, const SolverSettings& solver) {
    constexpr double finest = 1e-15;
    if (!(solver.relative_tolerance >= finest && solver.relative_tolerance < 1))
        report.error(place_in(owner, "relative_tolerance"), "The relative tolerance must be from 1e-15 to below 1.");
    if (!(solver.absolute_tolerance > 0 && std::isfinite(solver.absolute_tolerance)))
        report.error(place_in(owner, "absolute_tolerance"), "The absolute tolerance must be finite and above 0.");
    if (!(solver.crossing_width >= 0 && std::isfinite(solver.crossing_width)))
        report.error(place_in(owner, "crossing_width"), "The crossing width must be a finite duration above 0.");
}

}  // namespace studio
