#include "app/common/popup_menu.hpp"

#include <QMenu>

namespace studio {

QMenu& popup_menu(QWidget& parent) {
    auto* menu = new QMenu(&parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    return *menu;
}

}  // namespace studio
