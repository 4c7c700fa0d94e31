#include "app/common/windows.hpp"

#include <QMenu>
#include <QScreen>

namespace studio {

QMenu& popup_menu(QWidget& parent) {
    auto* menu = new QMenu(&parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    return *menu;
}

void restore_or_size(QWidget& window, const QByteArray& geometry) {
    if (window.restoreGeometry(geometry)) return;
    const QSize comfortable(1440, 900);
    window.resize(comfortable.boundedTo(window.screen()->availableSize() * 0.9));
    if (window.size() != comfortable) window.setWindowState(Qt::WindowMaximized);
}

}  // namespace studio
