#pragma once

class QMenu;
class QWidget;

namespace studio {

// It deletes itself when it closes.
QMenu& popup_menu(QWidget& parent);

}  // namespace studio
