#pragma once

#include <gmock/gmock.h>

#include "tests/support/command.hpp"

namespace studio {

using testing::AllOf;
using testing::DoubleNear;
using testing::HasSubstr;

// With the final values of all states. The path starts at the top of the source tree.
Ended run_experiment(const std::string& file, const std::string& experiment, Words more = {});
// The same for one that must succeed.
Ended run_well(const std::string& file, const std::string& experiment, const Words& more = {});

struct Observed {
    double time;
    double value;
};

// The rows of one variable, as "model.variable", in the text of a CSV file.
std::vector<Observed> rows_of(const std::string& csv, const std::string& variable);

// Of a ball that starts on the floor at 20 a second.
double bounce_time(int number, double restitution = 0.95);

}  // namespace studio
