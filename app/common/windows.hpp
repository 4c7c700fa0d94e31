#pragma once

class QByteArray;
class QMenu;
class QWidget;

namespace studio {

// It deletes itself when it closes.
QMenu& popup_menu(QWidget& parent);

// Without a saved geometry, the window gets a comfortable size, or all of a small screen.
void restore_or_size(QWidget& window, const QByteArray& geometry);

}  // namespace studio
