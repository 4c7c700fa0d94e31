// Models and data of any size.
#pragma once

#include <cstdint>
#include <string>

#include "tests/support/command.hpp"

namespace studio {

// A different number changes that part of the model.
struct Edits {
    int function = 0;
    int state = 0;
    int wire = 0;
    int shared_type = 0;
};

// A ring of atomic classes Station0, Station1 and so on, which pass a Job, in the coupled class Ring.
std::string many_classes(std::int64_t classes, Edits edits = {});

// Writes a model that reads a CSV file through FileSource, and that file. Returns the model's path.
std::string write_arrivals(const ScratchFolder& folder, std::int64_t rows, bool with_dates);

// Coupled models within each other, with a Clock at the bottom whose messages pass through all of them.
std::string deep_hierarchy(std::int64_t depth);

}  // namespace studio
