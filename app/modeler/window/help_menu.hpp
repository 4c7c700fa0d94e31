#pragma once

class QMenu;

namespace studio {

void fill_help_menu(QMenu& menu);

// The theme that the user chose last, and a menu to choose another.
void apply_saved_theme();
void fill_theme_menu(QMenu& menu);

}  // namespace studio
