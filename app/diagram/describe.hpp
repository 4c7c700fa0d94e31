#pragma once

#include "app/diagram/annotations.hpp"
#include "app/diagram/hit_test.hpp"

namespace studio {

// A few lines of plain text on what was hit, with its problems.
QString describe(const Diagram& diagram, const Problems& problems, const Hit& hit);

}  // namespace studio
