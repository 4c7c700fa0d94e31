#include "app/modeler/canvas/panels/inspector.hpp"

#include <QScrollArea>
#include <QVBoxLayout>

#include "app/common/text.hpp"
#include "app/common/widgets.hpp"
#include "app/modeler/canvas/canvas.hpp"
#include "app/modeler/canvas/edits/wiring.hpp"
#include "app/modeler/canvas/panels/properties.hpp"
#include "app/modeler/tables/interface_panel.hpp"

namespace studio {
namespace {

struct InspectorPage {
    QString title;
    QString about;
    std::vector<Property> properties;
};

InspectorPage page_for(Canvas& canvas) {
    const Selection& selection = canvas.selection();
    if (selection.size() > 1) {
        return {Inspector::tr("%1 items").arg(selection.size()),
                Inspector::tr("Drag to move them. Right-click to align, group or copy them.")};
    }
    if (const Node* node = canvas.only_node()) {
        if (!node->is_block()) {
            return {node->kind == NodeKind::input ? Inspector::tr("Input port") : Inspector::tr("Output port"),
                    {},
                    port_properties(canvas, *node)};
        }
        const ClassRef model = canvas.workspace().find_class(canvas.coupled()->components[node->item].class_name);
        return {model.coupled ? Inspector::tr("Coupled component")
                : model       ? Inspector::tr("Atomic component")
                              : Inspector::tr("Component"),
                model ? qstr(model->doc).trimmed() : QString(), component_properties(canvas, *node)};
    }
    if (selection.wires.empty())
        return {Inspector::tr("Note"), Inspector::tr("Double-click the note to change its text.")};
    const int coupling = canvas.diagram().wires[*selection.wires.begin()].coupling;
    return {Inspector::tr("Coupling (%1)").arg(coupling_kind(canvas.coupled()->couplings[coupling])),
            Inspector::tr("Drag a segment to move it, or an end to another port."),
            coupling_properties(canvas, coupling)};
}

}  // namespace

Inspector::Inspector(Canvas& canvas, QWidget* parent)
    : QStackedWidget(parent),
      canvas_(canvas),
      interface_(new InterfacePanel(canvas.document())),
      title_(new TextLabel(TextLabel::Look::heading)),
      about_(new TextLabel(TextLabel::Look::muted)),
      problems_(new TextLabel(TextLabel::Look::plain)),
      form_(new PropertyForm) {
    setObjectName("inspector");
    about_->setWordWrap(true);
    problems_->setWordWrap(true);
    problems_->setObjectName("problems");
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(8, 8, 8, 8);
    for (QWidget* part : std::initializer_list<QWidget*>{title_, form_, problems_, about_}) layout->addWidget(part);
    layout->addStretch();
    addWidget(interface_);
    addWidget(scroll_area(page));

    connect(&canvas, &Canvas::refreshed, this, &Inspector::show_selection);
    connect(&canvas, &Canvas::selection_changed, this, &Inspector::show_selection);
    connect(&canvas, &Canvas::diagnostics_changed, this, [this] {
        interface_->set_diagnostics(canvas_.diagnostics());
        show_problems();
    });
    connect(&canvas, &Canvas::leaving, form_, &PropertyForm::commit_typing);
    connect(form_, &PropertyForm::left, &canvas, qOverload<>(&QWidget::setFocus));
}

void Inspector::show_selection() {
    if (std::exchange(interface_owner_, canvas_.class_name()) != canvas_.class_name())
        interface_->show_owner(interface_owner_);
    InspectorPage page = canvas_.selection().empty() ? InspectorPage() : page_for(canvas_);
    title_->setText(page.title);
    about_->setText(page.about);
    form_->show_properties(std::move(page.properties), canvas_.is_editable());
    setCurrentIndex(canvas_.selection().empty() ? 0 : 1);
    show_problems();
}

void Inspector::show_problems() {
    Diagnostics own;
    if (canvas_.selection().size() == 1) {
        std::ranges::copy_if(canvas_.diagnostics(), std::back_inserter(own), [this](const Diagnostic& diagnostic) {
            return items_at(canvas_.diagram(), diagnostic.place) == canvas_.selection();
        });
    }
    QStringList lines;
    for (const Diagnostic& diagnostic : form_->mark(own)) lines << "⚠ " + qstr(diagnostic.message);
    problems_->setText(lines.join('\n'));
    problems_->setVisible(!lines.isEmpty());
}

void Inspector::focus_field(const std::string& field) { form_->focus(field); }

void Inspector::reveal_in_class(const Place& place) { interface_->reveal(place); }

}  // namespace studio
