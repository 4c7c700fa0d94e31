#pragma once

#include "app/modeler/pages/editor_page.hpp"

namespace studio {

class Document;

EditorPage* make_message_page(Document& document);
EditorPage* make_enum_page(Document& document);

}  // namespace studio
