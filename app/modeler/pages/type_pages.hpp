#pragma once

#include "app/modeler/pages/editor_page.hpp"

namespace studio {

class Document;

EditorPage* make_message_page(Document& document);
EditorPage* make_enum_page(Document& document);

// Puts the widgets one below the other, no wider than reads well, in a scroll area that fills the page.
void lay_out_column(EditorPage& page, const QList<QWidget*>& widgets);

}  // namespace studio
