#include "app/common/window_geometry.hpp"

#include <QScreen>
#include <QSettings>
#include <QWidget>

namespace studio {

void restore_geometry(QWidget& window, const char* key, QSize comfortable) {
    if (window.restoreGeometry(QSettings().value(key).toByteArray())) return;
    window.resize(comfortable.boundedTo(window.screen()->availableSize() * 0.9));
    if (window.size() != comfortable) window.setWindowState(Qt::WindowMaximized);
}

void save_geometry(const QWidget& window, const char* key) { QSettings().setValue(key, window.saveGeometry()); }

}  // namespace studio
