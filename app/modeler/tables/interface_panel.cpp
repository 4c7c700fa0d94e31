#include "app/modeler/tables/interface_panel.hpp"

#include <QScrollArea>
#include <QVBoxLayout>

#include "app/common/widgets.hpp"
#include "app/modeler/document/document.hpp"
#include "app/modeler/document/lookup.hpp"
#include "app/modeler/tables/class_options.hpp"
#include "app/modeler/tables/doc_field.hpp"
#include "app/modeler/tables/member_table.hpp"

namespace studio {

InterfacePanel::InterfacePanel(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), doc_(new DocField(document)) {
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setSpacing(8);
    column->addWidget(doc_);
    for (const MemberList list : {MemberList::inputs, MemberList::outputs, MemberList::states, MemberList::sysparams}) {
        column->addWidget(tables_.emplace_back(new MemberTable(document, list)));
        if (list == MemberList::states) states_ = tables_.back();
    }
    column->addWidget(options_ = new ClassOptions(document));
    column->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(scroll_area(content));
}

void InterfacePanel::show_owner(const std::string& class_name) {
    const Owner owner = class_owner(document_.workspace(), class_name);
    doc_->show_owner(owner);
    options_->show_class(class_name);
    for (MemberTable* table : tables_) table->show_owner(class_name);
    states_->setVisible(owner.section == Section::atomic);
}

bool InterfacePanel::reveal(const Place& place) {
    const auto found = std::ranges::find_if(tables_, [&](const MemberTable* table) { return table->is_about(place); });
    if (found != tables_.end()) (*found)->reveal(place);
    return found != tables_.end();
}

void InterfacePanel::set_diagnostics(const Diagnostics& diagnostics) {
    for (MemberTable* table : tables_) table->set_diagnostics(diagnostics);
}

}  // namespace studio
