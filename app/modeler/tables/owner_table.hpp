#pragma once

#include "app/modeler/document/change.hpp"
#include "app/modeler/tables/list_table.hpp"

namespace studio {

class Document;

// A table of the list that an owner has under one key. It keeps up with the document.
class OwnerTable : public ListTable {
public:
    OwnerTable(Document& document, std::string key, const QString& title, const QString& entry, const QString& hint,
               std::vector<Column> columns, QWidget* parent = nullptr);

    void show_owner(const Owner& owner);
    void set_diagnostics(const Diagnostics& diagnostics) { mark(diagnostics); }
    bool is_about(const Place& place) const override;

protected:
    Document& document() const { return document_; }
    const Owner& owner() const { return owner_; }
    bool is_editable() const override;

private:
    Document& document_;
    std::string key_;
    Owner owner_;
};

}  // namespace studio
