#pragma once

class QMenu;

namespace studio {

void fill_help_menu(QMenu& menu);

}  // namespace studio
