#include "app/modeler/pages/atomic_page.hpp"

#include <QComboBox>
#include <QScrollArea>
#include <QScrollBar>
#include <QSettings>
#include <QSplitter>
#include <QVBoxLayout>

#include "app/common/text.hpp"
#include "app/common/widgets.hpp"
#include "app/modeler/code/code_field.hpp"
#include "app/modeler/document/document.hpp"
#include "app/modeler/document/lookup.hpp"
#include "app/modeler/pages/function_card.hpp"
#include "app/modeler/tables/interface_panel.hpp"
#include "codegen/project/functions.hpp"
#include "codegen/project/hybrid.hpp"

namespace studio {
namespace {

enum Confluence { internal_first, external_first, own_code };
constexpr std::string_view external_first_code = "delta_ext(e);\ndelta_int();";
constexpr std::string_view own_code_start = "delta_int();\ndelta_ext(0);";
constexpr const char* atomic_splitter_key = "modeler/atomic_splitter";

Confluence confluence_of(const std::string& delta_conf) {
    const QString code = qstr(delta_conf).simplified();
    return code.isEmpty() ? internal_first : code == qstr(external_first_code).simplified() ? external_first : own_code;
}

}  // namespace

AtomicPage::AtomicPage(Document& document)
    : document_(document), interface_(new InterfacePanel(document)), confluence_(new ChoiceBox) {
    confluence_->setObjectName("confluence");
    confluence_->addItems({tr("Internal first"), tr("External first"), tr("Own code")});
    confluence_->setToolTip(tr("What happens when an input arrives at the very time of an internal event"));
    connect(confluence_, &QComboBox::activated, this, &AtomicPage::choose_confluence);

    auto* cards = new QWidget;
    auto* column = new QVBoxLayout(cards);
    column->setContentsMargins(2, 9, 9, 9);
    // The most important come first. Only a hybrid class shows the first two.
    for (const std::string_view key : {"derivative", "delta_state", "ta", "lambda", "delta_int", "delta_ext",
                                       "delta_conf", "init", "finish", "methods"}) {
        const AtomicFunction& function = *std::ranges::find(atomic_functions, key, &AtomicFunction::key);
        const QString signature = qstr(function.signature).remove(qstr(key) + ": ");
        auto* card = new FunctionCard(document, std::string(key), signature, qstr(function.usage));
        card->field().set_placeholder(tr("When left empty: %1").arg(qstr(function.when_left_out)));
        fields_.push_back(&card->field());
        column->addWidget(card);
        if (key == "derivative" || key == "delta_state") hybrid_fields_.push_back(&card->field());
        if (key != "delta_conf") continue;
        card->add_to_heading(confluence_);
        delta_conf_ = &card->field();
    }
    for (int index = 0; index < std::ssize(fields_); ++index)
        connect(fields_[index], &CodeEditor::cursor_left, this, [this, index](int direction) {
            const std::size_t next = index + direction;
            if (next < fields_.size() && fields_[next]->isVisible())
                fields_[next]->go_to(direction < 0 ? fields_[next]->lines() : 1, 0);
        });
    column->addStretch();
    functions_ = scroll_area(cards);

    auto* splitter = new QSplitter;
    splitter->addWidget(interface_);
    splitter->addWidget(functions_);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({4200, 5800});
    splitter->restoreState(QSettings().value(atomic_splitter_key).toByteArray());
    connect(splitter, &QSplitter::splitterMoved, this,
            [splitter] { QSettings().setValue(atomic_splitter_key, splitter->saveState()); });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(splitter);
    connect(&document, &Document::changed, this, &AtomicPage::show_confluence);
    connect(&document, &Document::changed, this, &AtomicPage::show_hybrid_functions);
}

void AtomicPage::show_owner(const Owner& owner) {
    if (std::exchange(owner_, owner) != owner) functions_->verticalScrollBar()->setValue(0);
    interface_->show_owner(owner.name);
    for (CodeField* field : fields_) field->show_owner(owner);
    show_confluence();
    show_hybrid_functions();
}

void AtomicPage::show_hybrid_functions() {
    const AtomicClass* atomic = document_.workspace().find_class(owner_.name).atomic;
    const bool is_wanted =
        atomic && (is_hybrid(*atomic) || !atomic->derivative.empty() || !atomic->delta_state.empty());
    for (CodeField* field : hybrid_fields_) field->parentWidget()->setVisible(is_wanted);
}

void AtomicPage::reveal(const Place& place) {
    if (interface_->reveal(place)) return;
    for (CodeField* field : fields_)
        if (field->key() == place.key) field->go_to(place.line, place.column);
}

void AtomicPage::set_diagnostics(const Diagnostics& diagnostics) {
    interface_->set_diagnostics(diagnostics);
    for (CodeField* field : fields_) field->show_diagnostics(diagnostics);
}

void AtomicPage::show_confluence() {
    confluence_->setCurrentIndex(confluence_of(delta_conf_->code()));
    confluence_->setEnabled(!delta_conf_->isReadOnly());
}

void AtomicPage::choose_confluence(int choice) {
    if (choice == confluence_of(delta_conf_->code())) return;
    document_.edit_atomic(owner_.name, tr("Change Confluent Transition"), [&](AtomicClass& atomic) {
        if (choice != own_code) {
            atomic.delta_conf = choice == internal_first ? "" : external_first_code;
        } else if (confluence_of(atomic.delta_conf) == external_first) {
            atomic.delta_conf.insert(0, "// External first\n");
        } else {
            atomic.delta_conf = own_code_start;
        }
    });
    if (choice == own_code) delta_conf_->go_to(1, 1);
}

}  // namespace studio
