#include "app/modeler/tables/class_options.hpp"

#include <QDir>
#include <QFormLayout>
#include <QRegularExpression>

#include "app/common/actions.hpp"
#include "app/common/form_field.hpp"
#include "app/common/icons.hpp"
#include "app/common/text.hpp"
#include "app/common/widgets.hpp"
#include "app/modeler/document/document.hpp"
#include "app/modeler/document/lookup.hpp"

namespace studio {
namespace {

QStringList take_words(QLineEdit& field) {
    field.setModified(false);
    return field.text().split(QRegularExpression("[,\\s]+"), Qt::SkipEmptyParts);
}

template <class Model, class Visit>
void for_each_named_port(Model& model, const Visit& visit) {
    for (auto& port : model.inputs) visit(port, "x." + qstr(port.name));
    for (auto& port : model.outputs) visit(port, "y." + qstr(port.name));
}

}  // namespace

ClassOptions::ClassOptions(Document& document, QWidget* parent)
    : QWidget(parent),
      document_(document),
      form_(new QFormLayout(this)),
      icon_(new ChoiceBox),
      generic_(new FormField),
      optional_(new FormField),
      refusal_(new TextLabel(TextLabel::Look::error)) {
    icon_->setObjectName("class_icon");
    icon_->addItem(tr("None"), QString());
    for (const QFileInfo& file : QDir(":/icons/blocks").entryInfoList())
        icon_->addItem(icon("blocks/" + file.baseName()), file.baseName(), file.baseName());
    generic_->setObjectName("class_generic");
    generic_->setPlaceholderText(tr("none, or such as T"));
    generic_->setToolTip(tr("Names that stand for whatever type the wires of each component carry"));
    optional_->setObjectName("class_optional");
    optional_->setPlaceholderText(tr("none, or such as x.in, y.out"));
    optional_->setToolTip(tr("Ports that a component may leave unconnected without a warning"));
    form_->setContentsMargins({});
    form_->addRow(tr("Icon"), icon_);
    form_->addRow(tr("Optional ports"), optional_);
    form_->addRow(tr("Type parameters"), generic_);
    form_->addRow(refusal_);
    refusal_->setObjectName("refusal");
    refusal_->setWordWrap(true);
    refusal_->hide();

    connect(icon_, &QComboBox::activated, this, [this] {
        edit(tr("Change Icon"), [&](ModelClass& model) { model.icon = icon_->currentData().toString().toStdString(); });
    });
    connect(optional_, &QLineEdit::editingFinished, this, &ClassOptions::take_optional_ports);
    connect(generic_, &QLineEdit::editingFinished, this, &ClassOptions::take_type_parameters);
    connect(&document, &Document::changed, this, [this](const Change& change) {
        for (const Section section : {Section::atomic, Section::coupled}) {
            change.follow(section, name_);
            if (change.touches(section, name_)) refresh();
        }
    });
}

void ClassOptions::edit(const QString& label, const std::function<void(ModelClass&)>& change) {
    if (!document_.edit_atomic(name_, label, change)) document_.edit_coupled(name_, label, change);
    refresh();
}

void ClassOptions::take_optional_ports() {
    if (!optional_->isModified()) return;
    const QStringList named = take_words(*optional_);
    QStringList unknown = named;
    edit(tr("Change Optional Ports"), [&](ModelClass& model) {
        for_each_named_port(model, [&](Port& port, const QString& name) {
            port.optional = named.contains(name) || named.contains(qstr(port.name));
            unknown.removeAll(name);
            unknown.removeAll(qstr(port.name));
        });
    });
    refusal_->setText(tr("%1 has no port %2.").arg(qstr(name_), unknown.join(", ")));
    refusal_->setVisible(!unknown.isEmpty());
}

void ClassOptions::take_type_parameters() {
    if (!generic_->isModified()) return;
    std::vector<std::string> names;
    for (const QString& name : take_words(*generic_)) names.push_back(name.toStdString());
    document_.edit_atomic(name_, tr("Change Type Parameters"), [&](AtomicClass& atomic) { atomic.generic = names; });
}

void ClassOptions::show_class(const std::string& name) {
    if (optional_->hasFocus() || generic_->hasFocus()) commit_open_field();
    name_ = name;
    refresh();
}

void ClassOptions::refresh() {
    refusal_->hide();
    const ClassRef model = document_.workspace().find_class(name_);
    setEnabled(model && is_own(document_.workspace(), class_owner(document_.workspace(), name_)));
    if (!model) return;
    icon_->setCurrentIndex(icon_->findData(qstr(model->icon)));
    QStringList optional;
    for_each_named_port(*model.operator->(), [&](const Port& port, const QString& name) {
        if (port.optional) optional << name;
    });
    optional_->show_text(optional.join(", "));
    QStringList generic;
    for (const std::string& name : model.atomic ? model.atomic->generic : std::vector<std::string>())
        generic << qstr(name);
    generic_->show_text(generic.join(", "));
    form_->setRowVisible(generic_, model.atomic != nullptr);
}

}  // namespace studio
