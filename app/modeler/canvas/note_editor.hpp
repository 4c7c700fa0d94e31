#pragma once

class QPoint;

namespace studio {

class Canvas;

// Both open an editor over the note. Each key goes into the document; a note that is left empty is removed.
void add_note(Canvas& canvas, QPoint corner);
void edit_note(Canvas& canvas, int note);

}  // namespace studio
