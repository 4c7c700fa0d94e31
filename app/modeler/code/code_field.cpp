#include "app/modeler/code/code_field.hpp"

#include <QCompleter>
#include <QHeaderView>
#include <QKeyEvent>
#include <QStandardItemModel>
#include <QTreeView>

#include "app/common/text.hpp"
#include "app/common/theme.hpp"
#include "app/modeler/code/completion.hpp"
#include "app/modeler/document/choices.hpp"
#include "app/modeler/document/document.hpp"
#include "app/modeler/document/lookup.hpp"

namespace studio {
namespace {

constexpr int insertion_role = Qt::UserRole;

QList<QStandardItem*> offer_row(const Member& offer) {
    auto* name = new QStandardItem(qstr(offer.parameters ? offer.name + "(" + *offer.parameters + ")" : offer.name));
    name->setData(qstr(offer.name + (!offer.parameters ? "" : offer.parameters->empty() ? "()" : "(")), insertion_role);
    name->setFont(code_font());
    auto* about = new QStandardItem(qstr(offer.type + "   " + offer.doc).section('\n', 0, 0).trimmed());
    return {name, about};
}

}  // namespace

CodeField::CodeField(Document& document, std::string key, QWidget* parent)
    : CodeEditor(parent), document_(document), key_(std::move(key)), offers_(new QStandardItemModel(this)) {
    setObjectName(qstr(key_));
    connect(this, &CodeEditor::edited, this, [this] {
        const auto set = [this](Project& project) {
            if (std::string* text = text_of(project, owner_, key_)) *text = code();
        };
        document_.edit(tr("Typing in %1").arg(qstr(key_)), set, qstr(owner_.name + "." + key_));
    });
    connect(this, &CodeEditor::typing_paused, &document, &Document::end_merge);
    connect(&document, &Document::changed, this, &CodeField::follow);
}

void CodeField::show_owner(const Owner& owner) {
    const bool other = std::exchange(owner_, owner) != owner;
    refresh();
    if (!other) return;
    SendScintilla(SCI_GOTOPOS, 0);
    set_diagnostics({});
}

void CodeField::follow(const Change& change) {
    change.follow(owner_.section, owner_.name);
    if (!change.outline && !change.touches(owner_.section, owner_.name)) return;
    const std::string before = code();
    refresh();
    // Undone typing takes the cursor along, so that the user sees what it was.
    if (change.replayed && !change.interface && isVisible() && code() != before) {
        setFocus();
        select(selection());
    }
}

void CodeField::refresh() {
    const std::string* text = text_of(document_.workspace(), owner_, key_);
    set_code(text ? *text : "");
    setReadOnly(!is_own(document_.workspace(), owner_));
    QStringList types(engine_state_types.begin(), engine_state_types.end());
    for (const std::string& name : enum_and_message_names(document_.workspace())) types << qstr(name);
    set_type_names(types);
}

void CodeField::show_diagnostics(const Diagnostics& all) {
    Diagnostics own;
    std::ranges::copy_if(all, std::back_inserter(own),
                         [this](const Diagnostic& diagnostic) { return lies_in(diagnostic.place, owner_, key_); });
    // Underlines move with the text, so those that are there already are better placed than their line numbers.
    if (own != diagnostics()) set_diagnostics(std::move(own));
}

CodeScope CodeField::scope() const {
    const auto* function = std::ranges::find(atomic_functions, key_, &AtomicFunction::key);
    if (function == atomic_functions.end()) return {document_.workspace()};
    return {document_.workspace(), document_.workspace().find_class(owner_.name).atomic, function};
}

bool CodeField::is_completing() const { return completer_ && completer_->popup()->isVisible(); }

void CodeField::offer_completions(bool asked) {
    const Completions found = complete(scope(), code_before_cursor());
    // Once a name is typed out, Return must break the line.
    const bool typed_out = std::ranges::count(found.offers, found.prefix, &Member::name) > 0;
    if (found.offers.empty() ||
        (!asked && (typed_out || !(found.after_access || (is_completing() && !found.prefix.empty()))))) {
        if (completer_) completer_->popup()->hide();
        return;
    }
    if (!completer_) {
        auto* list = new QTreeView;
        list->setHeaderHidden(true);
        list->setRootIsDecorated(false);
        list->setAllColumnsShowFocus(true);
        completer_ = new QCompleter(offers_, this);
        completer_->setWidget(this);
        completer_->setPopup(list);
        completer_->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
        completer_->setMaxVisibleItems(12);
        connect(completer_, qOverload<const QModelIndex&>(&QCompleter::activated), this, &CodeField::accept_completion);
    }
    SendScintilla(SCI_CALLTIPCANCEL);
    prefix_ = found.prefix;
    offers_->removeRows(0, offers_->rowCount());
    int name_width = 0;
    int about_width = 0;
    auto* list = static_cast<QTreeView*>(completer_->popup());
    for (const Member& offer : found.offers) {
        const QList<QStandardItem*> row = offer_row(offer);
        name_width = std::max(name_width, QFontMetrics(code_font()).horizontalAdvance(row[0]->text()) + 24);
        about_width = std::max(about_width, std::min(list->fontMetrics().horizontalAdvance(row[1]->text()), 400) + 32);
        offers_->appendRow(row);
    }
    QRect anchor = rect_at(selection().end - static_cast<int>(prefix_.size())).translated(-4, 2);
    anchor.setWidth(name_width + about_width);
    completer_->complete(anchor);
    list->setColumnWidth(0, name_width);
    list->setColumnWidth(1, 0);
    list->setCurrentIndex(completer_->completionModel()->index(0, 0));
}

void CodeField::accept_completion(const QModelIndex& offer) {
    const int cursor = selection().end;
    const auto word_end = static_cast<int>(SendScintilla(SCI_WORDENDPOSITION, cursor, 1));
    std::string text = offer.siblingAtColumn(0).data(insertion_role).toString().toStdString();
    if (SendScintilla(SCI_GETCHARAT, word_end) == '(') text = text.substr(0, text.find('('));
    replace_range({cursor - static_cast<int>(prefix_.size()), word_end}, text);
    update_call_tip();
}

void CodeField::update_call_tip() {
    const std::optional<CallTip> tip = is_completing() ? std::nullopt : call_tip(scope(), code_before_cursor());
    const QString text = tip ? qstr(tip->text) : QString();
    const bool shown = std::exchange(call_tip_, text) == text && SendScintilla(SCI_CALLTIPACTIVE);
    if (!tip) {
        SendScintilla(SCI_CALLTIPCANCEL);
        return;
    }
    if (!shown) SendScintilla(SCI_CALLTIPSHOW, tip->position, tip->text.c_str());
    SendScintilla(SCI_CALLTIPSETHLT, tip->argument_begin, static_cast<long>(tip->argument_end));
}

void CodeField::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool for_list = key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Tab || key == Qt::Key_Escape;
    if (is_completing() && for_list) return event->ignore();
    if (isReadOnly()) return CodeEditor::keyPressEvent(event);
    if (key == Qt::Key_Space && event->modifiers() == Qt::ControlModifier) return offer_completions(true);

    CodeEditor::keyPressEvent(event);
    const bool typed = !event->text().isEmpty() && event->text()[0].isPrint();
    if (typed || is_completing()) offer_completions(false);
    if (typed || SendScintilla(SCI_CALLTIPACTIVE)) update_call_tip();
}

}  // namespace studio
