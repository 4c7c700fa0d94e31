#include "app/modeler/dialogs/refactoring.hpp"

#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

#include "app/common/text.hpp"
#include "app/common/widgets.hpp"
#include "app/modeler/document/document.hpp"
#include "app/modeler/document/lookup.hpp"
#include "codegen/project/endpoint.hpp"

namespace studio {
namespace {

QDialogButtonBox* add_buttons(QDialog& dialog, QDialogButtonBox::StandardButtons which) {
    auto* buttons = new QDialogButtonBox(which);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    dialog.layout()->addWidget(buttons);
    return buttons;
}

// The line of code or the coupling that stands at a place.
QString excerpt(const Workspace& workspace, const Place& place) {
    if (const std::string* code = text_of(workspace, owner_of(place), place.key); code && place.line > 0)
        return qstr(*code).section('\n', place.line - 1, place.line - 1).trimmed();
    const CoupledClass* coupled = workspace.find_class(place.owner).coupled;
    if (!coupled || place.key != "couplings" || place.item < 0 || place.item >= std::ssize(coupled->couplings))
        return {};
    const Coupling& coupling = coupled->couplings[place.item];
    return qstr(to_string(coupling.from) + " → " + to_string(coupling.to));
}

// Returns whether the user chose `action`. A double click on a use goes there instead.
bool list_uses(Document& document, const std::vector<Place>& uses, QWidget* parent, const QString& title,
               const QString& text, const QString& action) {
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    auto* layout = new QVBoxLayout(&dialog);
    auto* label = new TextLabel(TextLabel::Look::plain, text);
    label->setWordWrap(true);
    layout->addWidget(label);
    auto* list = new QTreeWidget;
    list->setColumnCount(2);
    list->setHeaderHidden(true);
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    for (const Place& use : uses)
        new QTreeWidgetItem(list, {place_text(document.workspace(), use), excerpt(document.workspace(), use)});
    list->resizeColumnToContents(0);
    layout->addWidget(list);
    QDialogButtonBox* buttons =
        add_buttons(dialog, action.isEmpty() ? QDialogButtonBox::Close : QDialogButtonBox::Cancel);
    if (!action.isEmpty()) buttons->addButton(action, QDialogButtonBox::AcceptRole);

    const Place* chosen = nullptr;
    QObject::connect(list, &QTreeWidget::activated, &dialog, [&](const QModelIndex& index) {
        chosen = &uses[index.row()];
        dialog.reject();
    });
    dialog.resize(640, 320);
    const bool accepted = dialog.exec() == QDialog::Accepted;
    if (chosen) emit document.reveal_requested(*chosen);
    // Return on a line also presses the default button.
    return accepted && !chosen;
}

QString count_of_uses(const Symbol& symbol, std::size_t count) {
    const QString name = qstr(symbol.name);
    if (count == 0) return QObject::tr("%1 is not used anywhere.").arg(name);
    const QString places = count == 1 ? QObject::tr("one place") : QObject::tr("%1 places").arg(count);
    return QObject::tr("%1 is used in %2. Double-click a line to go there.").arg(name, places);
}

}  // namespace

std::optional<std::string> ask_name(QWidget* parent, const QString& title, const std::string& initial,
                                    const NameCheck& problem) {
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    auto* layout = new QVBoxLayout(&dialog);
    auto* field = new QLineEdit(qstr(initial));
    auto* refusal = new TextLabel(TextLabel::Look::error);
    refusal->setObjectName("refusal");
    refusal->setWordWrap(true);
    refusal->setAlignment(Qt::AlignTop);
    refusal->setMinimumSize(380, 2 * refusal->fontMetrics().height());
    layout->addWidget(new QLabel(QObject::tr("Name:")));
    layout->addWidget(field);
    layout->addWidget(refusal);
    QPushButton* ok =
        add_buttons(dialog, QDialogButtonBox::Ok | QDialogButtonBox::Cancel)->button(QDialogButtonBox::Ok);
    const auto name = [field] { return field->text().trimmed().toStdString(); };
    QObject::connect(field, &QLineEdit::textChanged, &dialog, [&] {
        const std::optional<std::string> why = name() == initial ? std::nullopt : problem(name());
        refusal->setText(qstr(why.value_or("")));
        ok->setEnabled(!why);
    });
    field->selectAll();
    field->setFocus();
    return dialog.exec() == QDialog::Accepted ? std::optional(name()) : std::nullopt;
}

QString rename_everywhere(Document& document, const Symbol& symbol, const std::string& name) {
    std::optional<std::string> problem;
    if (name != symbol.name)
        document.edit_workspace(QObject::tr("Rename %1 to %2").arg(qstr(symbol.name), qstr(name)),
                                [&](Workspace& workspace) { problem = rename_symbol(workspace, symbol, name); });
    return qstr(problem.value_or(""));
}

bool remove_after_asking(Document& document, const Symbol& symbol, QWidget* parent) {
    const QString title = QObject::tr("Delete %1").arg(qstr(symbol.name));
    std::vector<Place> uses = uses_of(document.workspace(), symbol);
    if (symbol.kind == Symbol::Kind::field)
        std::ranges::copy(positional_uses(document.workspace(), symbol.owner), std::back_inserter(uses));
    const QString question = count_of_uses(symbol, uses.size()) + "\n\n" +
                             QObject::tr(
                                 "Components, couplings, values and experiments that depend on it are deleted with it. "
                                 "Code that uses it stays for you to change.");
    if (!uses.empty() && !list_uses(document, uses, parent, title, question, QObject::tr("Delete"))) return false;
    return document.edit_workspace(title, [&](Workspace& workspace) { remove_symbol(workspace, symbol); });
}

bool may_reorder_fields(Document& document, const std::string& message, QWidget* parent) {
    const std::vector<Place> uses = positional_uses(document.workspace(), message);
    const QString question =
        QObject::tr("These places give the fields of %1 in their present order, and stay for you to change.")
            .arg(qstr(message));
    return uses.empty() || list_uses(document, uses, parent, QObject::tr("Move Field"), question, QObject::tr("Move"));
}

void show_uses(Document& document, const Symbol& symbol, QWidget* parent) {
    const std::vector<Place> uses = uses_of(document.workspace(), symbol);
    list_uses(document, uses, parent, QObject::tr("Uses of %1").arg(qstr(symbol.name)),
              count_of_uses(symbol, uses.size()), {});
}

QString place_text(const Workspace& workspace, const Place& place) {
    const QString text = qstr(describe_place(workspace, place));
    return place.line > 0 && place.item < 0 ? QObject::tr("%1, line %2").arg(text, QString::number(place.line)) : text;
}

}  // namespace studio
