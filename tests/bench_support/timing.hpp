#pragma once

#include <benchmark/benchmark.h>

#include <functional>

#include "tests/support/command.hpp"

namespace studio {

double seconds_of(const std::function<void()>& work);

// Times each iteration, without its preparation, and also reports the longest.
void time_rounds(benchmark::State& state, const std::function<void()>& round,
                 const std::function<void()>& prepare = {});

// Like time_rounds, and reports the longest that this thread's event loop did not turn. The figure in processor time
// holds on a busy machine too.
void time_stalls(benchmark::State& state, const std::function<void()>& round);

// Runs a program that must succeed as one iteration, and reports its processor time and its largest process.
Ended time_program(benchmark::State& state, const std::string& program, const Words& arguments,
                   const Words& environment = {});

// For a benchmark that times itself.
benchmark::internal::Benchmark* add_timed(const std::string& name, int iterations,
                                          const std::function<void(benchmark::State&)>& run);

}  // namespace studio
