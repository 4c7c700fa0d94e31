#pragma once

#include "app/modeler/pages/page.hpp"

namespace studio {

class Document;

Page* make_message_page(Document& document);
Page* make_enum_page(Document& document);

// Puts the widgets one below the other, no wider than reads well, in a scroll area that fills the page.
void lay_out_column(Page& page, const QList<QWidget*>& widgets);

}  // namespace studio
