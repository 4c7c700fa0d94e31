// The fields of whatever is selected on a canvas.
#pragma once

#include "app/modeler/canvas/panels/property_form.hpp"

namespace studio {

class Canvas;
struct Node;

std::vector<Property> component_properties(Canvas& canvas, const Node& node);
std::vector<Property> port_properties(Canvas& canvas, const Node& node);
// From, to and count.
std::vector<Property> coupling_properties(Canvas& canvas, int coupling);

}  // namespace studio
