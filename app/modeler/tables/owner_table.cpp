#include "app/modeler/tables/owner_table.hpp"

#include "app/common/text.hpp"
#include "app/modeler/document/document.hpp"
#include "app/modeler/document/lookup.hpp"

namespace studio {

OwnerTable::OwnerTable(Document& document, std::string key, const QString& title, const QString& entry,
                       const QString& hint, std::vector<Column> columns, QWidget* parent)
    : ListTable(title, entry, hint, std::move(columns), parent), document_(document), key_(std::move(key)) {
    setObjectName(qstr(key_));
    connect(&document, &Document::changed, this, [this](const Change& change) {
        change.follow(owner_.section, owner_.name);
        if (change.touches(owner_.section, owner_.name)) refresh();
    });
}

void OwnerTable::show_owner(const Owner& owner) {
    if (owner != owner_) leave();
    owner_ = owner;
    refresh();
}

bool OwnerTable::is_about(const Place& place) const { return lies_in(place, owner_, key_); }

bool OwnerTable::is_editable() const { return is_own(document_.workspace(), owner_); }

}  // namespace studio
