#pragma once

class QMenu;

namespace studio {

// The theme that the user chose last, and a menu to choose another.
void apply_saved_theme();
void fill_theme_menu(QMenu& menu);

}  // namespace studio
