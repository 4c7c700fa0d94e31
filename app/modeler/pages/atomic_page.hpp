#pragma once

#include <vector>

#include "app/modeler/pages/editor_page.hpp"

class QComboBox;
class QScrollArea;

namespace studio {

class CodeField;
class Document;
class InterfacePanel;

// An atomic class: its tables on the left and all its functions on the right.
class AtomicPage : public EditorPage {
    Q_OBJECT

public:
    explicit AtomicPage(Document& document);

    void show_owner(const Owner& owner) override;
    void reveal(const Place& place) override;
    void set_diagnostics(const Diagnostics& diagnostics) override;

private:
    void show_hybrid_functions();
    void show_confluence();
    void choose_confluence(int choice);

    Document& document_;
    Owner owner_;
    InterfacePanel* interface_;
    QScrollArea* functions_ = nullptr;
    std::vector<CodeField*> fields_;
    std::vector<CodeField*> hybrid_fields_;
    CodeField* delta_conf_ = nullptr;
    QComboBox* confluence_;
};

}  // namespace studio
