// Colours that mean the same in every panel, in the light and the dark theme alike.
#pragma once

#include <QColor>

namespace studio {

// Behind a value that the step has changed.
inline QColor changed_color() { return {255, 190, 40, 65}; }
// The text of a row that lies after the present.
inline QColor ahead_color() { return {128, 134, 144, 150}; }
inline QColor imminent_color() { return {240, 154, 26}; }
inline QColor received_color() { return {45, 164, 78}; }

}  // namespace studio
