// Edits that add to a coupled class or take from it.
#pragma once

#include "app/diagram/diagram.hpp"
#include "app/modeler/canvas/edits/library.hpp"
#include "codegen/edit/symbol.hpp"

namespace studio {

template <class Item>
void erase_indices(std::vector<Item>& items, const std::set<int>& indices) {
    std::erase_if(items, [&](const Item& item) { return indices.contains(static_cast<int>(&item - items.data())); });
}

// What the entry will look like, with its corner at the origin.
Node preview_of(const Workspace& workspace, const CoupledClass& coupled, const LibraryEntry& entry);

// Adds a component, and its class if that is new, at `corner` or the nearest free place. Returns its name.
std::string add_component(Workspace& workspace, const std::string& coupled, const Diagram& diagram,
                          const LibraryEntry& entry, QPoint corner);

// Adds a port on the frame, at the first free height from `y` down.
Port& add_port(CoupledClass& coupled, const Diagram& diagram, NodeKind side, std::string_view wish, int y);

Symbol symbol_of(const std::string& coupled, const Node& node);

// The places outside the class that would change with the removal of the selection.
std::vector<Place> outside_uses(const Workspace& workspace, const std::string& coupled, const Diagram& diagram,
                                const Selection& selection);
void remove_items(Workspace& workspace, const std::string& coupled, const Diagram& diagram, const Selection& selection);

// An empty value removes the override.
void set_override(std::vector<Assignment>& overrides, const std::string& name, const std::string& value);

}  // namespace studio
