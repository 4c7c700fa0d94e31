#pragma once

#include "app/modeler/tables/owner_table.hpp"

namespace studio {

struct StateEvent;
struct Symbol;

// An atomic class's state events. Renaming follows through to `crossed` in its code.
class EventTable : public OwnerTable {
    Q_OBJECT

public:
    explicit EventTable(Document& document, QWidget* parent = nullptr);

private:
    std::vector<QStringList> rows() const override;
    QStringList choices(int row, int column) const override;
    QString set_cell(int row, int column, const std::string& text) override;
    void add_row() override;
    void remove_row(int row) override;
    void swap_rows(int upper) override;

    Symbol symbol_at(int row) const;
    void edit_events(const QString& label, const std::function<void(std::vector<StateEvent>&)>& edit);
};

}  // namespace studio
