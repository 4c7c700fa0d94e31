#pragma once

#include <QSize>

class QWidget;

namespace studio {

// Gives a window the place that it had under this key. The first time it gets a comfortable size, or the whole of a
// screen that is too small for that.
void restore_geometry(QWidget& window, const char* key, QSize comfortable = {1440, 900});
void save_geometry(const QWidget& window, const char* key);

}  // namespace studio
