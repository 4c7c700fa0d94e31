#pragma once

class QMenu;

namespace studio {

// The choice is kept for the next start.
void fill_theme_menu(QMenu& menu);
void apply_saved_theme();

}  // namespace studio
