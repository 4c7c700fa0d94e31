#pragma once

#include <string>

class QMenu;

namespace studio {

class SequencePanel;
class Workbench;

// What can be done with a component, or with a whole array.
void fill_component_menu(QMenu& menu, Workbench& bench, SequencePanel& sequence, const std::string& path);

}  // namespace studio
