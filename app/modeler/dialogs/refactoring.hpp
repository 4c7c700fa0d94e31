// Naming, renaming and removing things, with the questions that go with them.
#pragma once

#include <QString>
#include <functional>

#include "codegen/edit/symbol.hpp"

class QWidget;

namespace studio {

class Document;

using NameCheck = std::function<std::optional<std::string>(const std::string& name)>;

// A dialog that says what is wrong with a name while it is typed, and accepts only a good one.
std::optional<std::string> ask_name(QWidget* parent, const QString& title, const std::string& initial,
                                    const NameCheck& problem);

// One undo step. Returns why the name is refused, or nothing.
QString rename_everywhere(Document& document, const Symbol& symbol, const std::string& name);

// Shows where the symbol is used and asks first, unless it is not. Returns whether it was removed.
bool remove_after_asking(Document& document, const Symbol& symbol, QWidget* parent);

// Asks first if code relies on the order of the message's fields.
bool may_reorder_fields(Document& document, const std::string& message, QWidget* parent);

void show_uses(Document& document, const Symbol& symbol, QWidget* parent);

// "Queue.delta_int, line 3"
QString place_text(const Workspace& workspace, const Place& place);

}  // namespace studio
