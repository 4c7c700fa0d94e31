// What menus and keys do to a canvas's selection.
#pragma once

#include "app/modeler/canvas/edits/library.hpp"

class QPoint;

namespace studio {

class Canvas;

void insert_entry(Canvas& canvas, const LibraryEntry& entry, QPoint corner);
// Asks first if something outside the class uses it. Returns whether it was deleted.
bool delete_selection(Canvas& canvas);
void copy_selection(const Canvas& canvas);
void paste_clipboard(Canvas& canvas);
void duplicate_selection(Canvas& canvas);
void select_everything(Canvas& canvas);
void lay_out_diagram(Canvas& canvas);
// Asks for the new class's name.
void group_selection(Canvas& canvas);
void group_selection_as(Canvas& canvas, const std::string& class_name);
void ungroup_selection(Canvas& canvas);
void export_picture(Canvas& canvas);

}  // namespace studio
