#include "app/modeler/tables/class_options.hpp"

#include <QDir>
#include <QFormLayout>
#include <QLineEdit>
#include <QRegularExpression>

#include "app/common/actions.hpp"
#include "app/common/icons.hpp"
#include "app/common/text.hpp"
#include "app/common/widgets.hpp"
#include "app/modeler/document/document.hpp"
#include "app/modeler/document/lookup.hpp"
#include "codegen/project/text.hpp"

namespace studio {
namespace {

QStringList words_in(const QLineEdit& field) {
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
      generic_(new QLineEdit),
      optional_(new QLineEdit) {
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

    const auto edit = [this](const QString& label, const std::function<void(ModelClass&)>& change) {
        document_.edit(label, [&](Project& project) {
            if (AtomicClass* atomic = find_named(project.atomics, name_)) change(*atomic);
            if (CoupledClass* coupled = find_named(project.coupleds, name_)) change(*coupled);
        });
        refresh();
    };
    connect(icon_, &QComboBox::activated, this, [this, edit] {
        edit(tr("Change Icon"), [&](ModelClass& model) { model.icon = icon_->currentData().toString().toStdString(); });
    });
    connect(optional_, &QLineEdit::editingFinished, this, [this, edit] {
        const QStringList named = words_in(*optional_);
        edit(tr("Change Optional Ports"), [&](ModelClass& model) {
            for_each_named_port(model, [&](Port& port, const QString& name) {
                port.optional = named.contains(name) || named.contains(qstr(port.name));
            });
        });
    });
    connect(generic_, &QLineEdit::editingFinished, this, [this] {
        std::vector<std::string> names;
        for (const QString& name : words_in(*generic_)) names.push_back(name.toStdString());
        document_.edit(tr("Change Type Parameters"), [&](Project& project) {
            if (AtomicClass* atomic = find_named(project.atomics, name_)) atomic->generic = names;
        });
    });
    connect(&document, &Document::changed, this, [this](const Change& change) {
        for (const Section section : {Section::atomic, Section::coupled}) {
            change.follow(section, name_);
            if (change.touches(section, name_)) refresh();
        }
    });
}

void ClassOptions::show_class(const std::string& name) {
    if (optional_->hasFocus() || generic_->hasFocus()) commit_open_field();
    name_ = name;
    refresh();
}

void ClassOptions::refresh() {
    const ClassRef model = document_.workspace().find_class(name_);
    setEnabled(model && is_own(document_.workspace(), class_owner(document_.workspace(), name_)));
    if (!model) return;
    icon_->setCurrentIndex(icon_->findData(qstr(model->icon)));
    QStringList optional;
    for_each_named_port(*model.operator->(), [&](const Port& port, const QString& name) {
        if (port.optional) optional << name;
    });
    optional_->setText(optional.join(", "));
    QStringList generic;
    for (const std::string& name : model.atomic ? model.atomic->generic : std::vector<std::string>())
        generic << qstr(name);
    generic_->setText(generic.join(", "));
    form_->setRowVisible(generic_, model.atomic != nullptr);
}

}  // namespace studio
