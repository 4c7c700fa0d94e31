#include "app/modeler/code/find_bar.hpp"

#include <QApplication>
#include <QCheckBox>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QToolButton>

#include "app/common/form_field.hpp"
#include "app/common/widgets.hpp"
#include "app/modeler/code/code_editor.hpp"
#include "app/modeler/document/document.hpp"

namespace studio {

FindBar::FindBar(Document& document, QWidget& searched, QWidget* parent)
    : QWidget(parent),
      document_(document),
      searched_(searched),
      pattern_(new FormField),
      replacement_(new FormField),
      match_case_(new QCheckBox(tr("Match case"))),
      whole_words_(new QCheckBox(tr("Whole words"))),
      count_(new QLabel) {
    pattern_->setObjectName("find");
    pattern_->setPlaceholderText(tr("Find"));
    replacement_->setObjectName("replacement");
    replacement_->setPlaceholderText(tr("Replace with"));
    count_->setObjectName("match_count");
    count_->setMinimumWidth(fontMetrics().horizontalAdvance(tr("000 matches")));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 4, 4, 4);
    row->addWidget(pattern_, 1);
    row->addWidget(tool_button("up", tr("Previous match (Shift+F3)"), this, [this] { find_previous(); }));
    row->addWidget(tool_button("down", tr("Next match (F3)"), this, [this] { find_next(); }));
    row->addWidget(count_);
    row->addWidget(match_case_);
    row->addWidget(whole_words_);
    row->addWidget(replacement_, 1);
    row->addWidget(tool_button({}, tr("Replace"), this, [this] { replace(); }));
    row->addWidget(tool_button({}, tr("Replace All"), this, [this] { replace_all(); }));
    row->addWidget(tool_button("close", tr("Close (Esc)"), this, [this] { dismiss(); }));
    setTabOrder(pattern_, replacement_);

    const auto search_again = [this] {
        refresh();
        step(Step::stay);
    };
    connect(pattern_, &QLineEdit::textEdited, this, search_again);
    connect(match_case_, &QCheckBox::toggled, this, search_again);
    connect(whole_words_, &QCheckBox::toggled, this, search_again);
    connect(&document, &Document::changed, this, &FindBar::refresh, Qt::QueuedConnection);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* now) {
        if (auto* editor = qobject_cast<CodeEditor*>(now)) current_ = editor;
    });
    hide();
}

void FindBar::open() {
    if (current_ && current_->hasFocus() && current_->hasSelectedText() && !current_->selectedText().contains('\n'))
        pattern_->setText(current_->selectedText());
    show();
    pattern_->setFocus();
    pattern_->selectAll();
    refresh();
}

void FindBar::dismiss() {
    if (isHidden()) return;
    if (current_ && current_->isVisible()) current_->setFocus();
    hide();
    for (CodeEditor* editor : searched_.findChildren<CodeEditor*>()) editor->highlight_matches({});
}

void FindBar::keyPressEvent(QKeyEvent* event) {
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->key() == Qt::Key_Escape)
        dismiss();
    else if (enter && replacement_->hasFocus())
        replace();
    else if (enter)
        step(event->modifiers() & Qt::ShiftModifier ? Step::backward : Step::forward);
    else
        QWidget::keyPressEvent(event);
}

std::vector<CodeEditor*> FindBar::editors() const {
    std::vector<CodeEditor*> shown;
    for (CodeEditor* editor : searched_.findChildren<CodeEditor*>())
        if (editor->isVisible()) shown.push_back(editor);
    return shown;
}

std::vector<TextRange> FindBar::matches_in(const CodeEditor& editor) const {
    std::vector<TextRange> matches;
    const std::string pattern = pattern_->text().toStdString();
    if (pattern.empty()) return matches;
    editor.SendScintilla(CodeEditor::SCI_SETSEARCHFLAGS,
                         (match_case_->isChecked() ? CodeEditor::SCFIND_MATCHCASE : 0) |
                             (whole_words_->isChecked() ? CodeEditor::SCFIND_WHOLEWORD : 0));
    for (int from = 0;; from = matches.back().end) {
        editor.SendScintilla(CodeEditor::SCI_SETTARGETRANGE, from, editor.length());
        const long found = editor.SendScintilla(CodeEditor::SCI_SEARCHINTARGET, pattern.size(), pattern.c_str());
        if (found < 0) return matches;
        matches.push_back(
            {static_cast<int>(found), static_cast<int>(editor.SendScintilla(CodeEditor::SCI_GETTARGETEND))});
    }
}

void FindBar::refresh() {
    if (isHidden()) return;
    std::size_t total = 0;
    for (CodeEditor* editor : editors()) {
        const std::vector<TextRange> matches = matches_in(*editor);
        editor->highlight_matches(matches);
        total += matches.size();
    }
    count_->setText(pattern_->text().isEmpty() ? QString() : total == 1 ? tr("1 match") : tr("%1 matches").arg(total));
}

void FindBar::step(Step step) {
    const std::vector<CodeEditor*> shown = editors();
    using Spot = std::pair<std::ptrdiff_t, int>;  // an editor and a byte in it
    std::map<Spot, TextRange> matches;
    for (std::ptrdiff_t i = 0; i < std::ssize(shown); ++i)
        for (const TextRange& match : matches_in(*shown[i])) matches[{i, match.begin}] = match;
    if (matches.empty()) return;

    Spot here;
    if (const auto current = std::ranges::find(shown, current_.data()); current != shown.end())
        here = {current - shown.begin(),
                step == Step::forward ? current_->selection().end : current_->selection().begin};
    auto found = matches.lower_bound(here);
    if (step == Step::backward) found = std::prev(found == matches.begin() ? matches.end() : found);
    if (found == matches.end()) found = matches.begin();

    const bool follows = current_ && current_->hasFocus();
    if (current_) current_->SendScintilla(CodeEditor::SCI_SETEMPTYSELECTION, current_->selection().end);
    current_ = shown[found->first.first];
    current_->select(found->second);
    if (follows) current_->setFocus();
}

void FindBar::replace() {
    if (current_ && current_->isVisible()) {
        const TextRange selected = current_->selection();
        const auto is_selected = [&](TextRange match) {
            return match.begin == selected.begin && match.end == selected.end;
        };
        document_.end_merge();
        if (std::ranges::any_of(matches_in(*current_), is_selected))
            current_->replace_range(selected, replacement_->text().toStdString());
        document_.end_merge();
    }
    find_next();
}

void FindBar::replace_all() {
    std::vector<std::pair<CodeEditor*, std::string>> results;
    for (CodeEditor* editor : editors()) {
        std::string code = editor->code();
        std::vector<TextRange> matches = matches_in(*editor);
        std::reverse(matches.begin(), matches.end());
        for (const TextRange& match : matches)
            code.replace(match.begin, match.end - match.begin, replacement_->text().toStdString());
        if (code != editor->code() && !editor->isReadOnly()) results.emplace_back(editor, std::move(code));
    }
    if (results.empty()) return;
    document_.undo_stack().beginMacro(tr("Replace All"));
    for (const auto& [editor, code] : results) editor->replace_range({0, editor->length()}, code);
    document_.undo_stack().endMacro();
}

}  // namespace studio
