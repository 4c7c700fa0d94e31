#pragma once

#include "app/modeler/pages/editor_page.hpp"

namespace studio {

class CodeField;
class Document;
class OwnerTable;

// What belongs to the file as a whole: imports, prelude and helpers.
class FilePage : public EditorPage {
    Q_OBJECT

public:
    explicit FilePage(Document& document);

    void show_owner(const Owner& owner) override;
    void reveal(const Place& place) override;
    void set_diagnostics(const Diagnostics& diagnostics) override;

private:
    OwnerTable* imports_;
    std::vector<CodeField*> fields_;
};

// Asks for a model file and adds it to the imports.
void ask_for_import(Document& document, QWidget* parent);

}  // namespace studio
