#include "devs/model/equations.hpp"

namespace devs {

void Equations::add_state(const char* name, double& value) { states.push_back({name, &value}); }

void Equations::add_input(const char* name, double& port) { inputs.push_back({name, -1, &port}); }

void Equations::add_input(const char* name, PortArray<double>& ports) {
    for (int index = 0; double& port : ports) inputs.push_back({name, index++, &port});
}

void Equations::add_output(const char* name, double& port, Expression value, std::initializer_list<const char*> reads) {
    outputs.push_back({name, -1, &port, value, reads});
}

void Equations::add_output(const char* name, PortArray<double>& ports, Expression value,
                           std::initializer_list<const char*> reads) {
    for (int index = 0; double& port : ports) outputs.push_back({name, index++, &port, value, reads});
}

void Equations::add_event(const char* name, Crossing direction, Expression value, bool& crossed) {
    events.push_back({name, direction, value, &crossed});
}

}  // namespace devs
