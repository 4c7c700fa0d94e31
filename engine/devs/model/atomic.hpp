#pragma once

#include <cmath>
#include <initializer_list>
#include <type_traits>

#include "devs/model/context.hpp"
#include "devs/model/ports.hpp"
#include "devs/model/reflect.hpp"

namespace devs {

// The `e` of an internal transition.
inline double last_ta() { return context.current->last_ta; }

void stop_simulation();
void write_log(std::initializer_list<Value> parts);

// The base of an atomic class, with the functions that it may leave out. It has no data and no other names, since each
// would hide one of the modeller's own.
class DevsAtomic {
public:
    void init() {}
    double ta() const { return inf; }
    void lambda() const {}
    void delta_int() {}
    void delta_ext(double /*e*/) {}
    void finish(double /*e*/) {}

    // Ends the run after the present step.
    void stop() { stop_simulation(); }

    // Writes its arguments to the trace, one after another or into the `{}` of the first.
    template <class... Parts>
    static void log(const Parts&... parts) {
        write_log({Value{&parts, &type_of<Parts>}...});
    }

    template <class Number>
    requires std::is_arithmetic_v<Number>
    [[nodiscard("log of one number is its logarithm; to trace it, write log(\"name = \", value)")]] static auto log(
        Number number) {
        return std::log(number);
    }
};
// A base's name is visible in the class, where it would hide a message called Atomic.
using Atomic = DevsAtomic;

}  // namespace devs
