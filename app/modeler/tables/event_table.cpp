#include "app/modeler/tables/event_table.hpp"

#include "app/common/text.hpp"
#include "app/modeler/dialogs/refactoring.hpp"
#include "app/modeler/document/document.hpp"
#include "codegen/edit/unique_names.hpp"
#include "codegen/project/text.hpp"

namespace studio {
namespace {

enum EventColumn { event_name, event_crossing, event_direction, event_doc };

std::vector<ListTable::Column> event_columns() {
    return {{EventTable::tr("Name"), "name", 2, EventTable::tr("delta_state sees it as crossed.name.")},
            {EventTable::tr("Crossing"), "crossing", 3,
             EventTable::tr("A number that passes through zero at the event, such as s.level - 5.")},
            {EventTable::tr("Direction"), "direction", 2, EventTable::tr("Which way through zero counts.")},
            {EventTable::tr("Doc"), "doc", 2, EventTable::tr("Shown in tooltips and in the generated C++."), false}};
}

}  // namespace

EventTable::EventTable(Document& document, QWidget* parent)
    : OwnerTable(document, "events", tr("State events (crossed)"), tr("state event"),
                 tr("Happen when an expression passes through zero. Add one with +."), event_columns(), parent) {
    refresh();
}

std::vector<QStringList> EventTable::rows() const {
    std::vector<QStringList> rows;
    if (const AtomicClass* atomic = document().workspace().find_class(owner().name).atomic) {
        for (const StateEvent& event : atomic->events) {
            rows.push_back({qstr(event.name), qstr(event.crossing),
                            direction_names[static_cast<std::size_t>(event.direction)], qstr(event.doc)});
        }
    }
    return rows;
}

QStringList EventTable::choices(int /*row*/, int column) const {
    return column == event_direction ? QStringList(std::begin(direction_names), std::end(direction_names))
                                     : QStringList();
}

Symbol EventTable::symbol_at(int row) const {
    return {Symbol::Kind::event, owner().name, rows()[row][event_name].toStdString()};
}

void EventTable::edit_events(const QString& label, const std::function<void(std::vector<StateEvent>&)>& edit) {
    document().edit_atomic(owner().name, label, [&](AtomicClass& atomic) { edit(atomic.events); });
}

QString EventTable::set_cell(int row, int column, const std::string& text) {
    const Symbol symbol = symbol_at(row);
    if (column == event_name) return rename_everywhere(document(), symbol, text);
    const qsizetype direction = choices(row, event_direction).indexOf(qstr(text));
    if (column == event_direction && direction < 0) return tr("The direction is rising, falling or both.");
    edit_events(tr("Change %1").arg(qstr(symbol.name)), [&](std::vector<StateEvent>& events) {
        if (column == event_direction) {
            events[row].direction = static_cast<CrossingDirection>(direction);
        } else {
            (column == event_crossing ? events[row].crossing : events[row].doc) = text;
        }
    });
    return {};
}

void EventTable::add_row() {
    edit_events(tr("Add state event"), [](std::vector<StateEvent>& events) {
        events.push_back({.name = unique_name("event", names_of(events))});
    });
}

void EventTable::remove_row(int row) { remove_after_asking(document(), symbol_at(row), this); }

void EventTable::swap_rows(int upper) {
    edit_events(tr("Move state event"),
                [&](std::vector<StateEvent>& events) { std::swap(events[upper], events[upper + 1]); });
}

}  // namespace studio
