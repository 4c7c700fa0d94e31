#pragma once

namespace devs {

struct SolverOptions {
    bool is_stiff = false;
    double relative_tolerance = 1e-8;
    double absolute_tolerance = 1e-10;
    double crossing_width = 0.01;  // a crossing there and back is found if it lasts longer
};

}  // namespace devs
