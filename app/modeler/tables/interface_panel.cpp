#include "app/modeler/tables/interface_panel.hpp"

#include <QScrollArea>
#include <QVBoxLayout>

#include "app/common/widgets.hpp"
#include "app/modeler/document/document.hpp"
#include "app/modeler/document/lookup.hpp"
#include "app/modeler/tables/class_options.hpp"
#include "app/modeler/tables/doc_field.hpp"
#include "app/modeler/tables/event_table.hpp"
#include "app/modeler/tables/member_table.hpp"
#include "codegen/project/hybrid.hpp"

namespace studio {

InterfacePanel::InterfacePanel(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), doc_(new DocField(document)), events_(new EventTable(document)) {
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setSpacing(8);
    column->addWidget(doc_);
    for (const MemberList list : {MemberList::inputs, MemberList::outputs, MemberList::states, MemberList::sysparams}) {
        column->addWidget(tables_.emplace_back(new MemberTable(document, list)));
        if (list != MemberList::states) continue;
        states_ = tables_.back();
        column->addWidget(events_);
    }
    column->addWidget(options_ = new ClassOptions(document));
    column->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(scroll_area(content));
    connect(&document, &Document::changed, this, &InterfacePanel::show_events);
}

void InterfacePanel::show_events() {
    const AtomicClass* atomic = document_.workspace().find_class(class_name_).atomic;
    events_->setVisible(atomic && is_hybrid(*atomic));
}

void InterfacePanel::show_owner(const std::string& class_name) {
    const Owner owner = class_owner(document_.workspace(), class_name);
    doc_->show_owner(owner);
    options_->show_class(class_name);
    for (MemberTable* table : tables_) table->show_owner(class_name);
    states_->setVisible(owner.section == Section::atomic);
    events_->show_owner(owner);
    class_name_ = class_name;
    show_events();
}

bool InterfacePanel::reveal(const Place& place) {
    const auto found = std::ranges::find_if(tables_, [&](const MemberTable* table) { return table->is_about(place); });
    OwnerTable* const table = found != tables_.end() ? *found : events_->is_about(place) ? events_ : nullptr;
    if (table) table->reveal(place);
    return table != nullptr;
}

void InterfacePanel::set_diagnostics(const Diagnostics& diagnostics) {
    for (MemberTable* table : tables_) table->set_diagnostics(diagnostics);
    events_->set_diagnostics(diagnostics);
}

}  // namespace studio
