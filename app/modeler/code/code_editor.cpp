#include "app/modeler/code/code_editor.hpp"

#include <Qsci/qscicommandset.h>

#include <QApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollArea>
#include <QScrollBar>
#include <QSettings>
#include <QToolTip>

#include "app/common/icons.hpp"
#include "app/common/text.hpp"
#include "app/modeler/code/highlighting.hpp"

namespace studio {
namespace {

constexpr const char* code_zoom_key = "modeler/code_zoom";
constexpr int indent_width = 4;
constexpr int most_fitted_lines = 200;

bool continues_character(char byte) { return (static_cast<unsigned char>(byte) & 0xc0) == 0x80; }

}  // namespace

CodeEditor::CodeEditor(QWidget* parent) : QsciScintilla(parent) {
    setUtf8(true);
    setEolMode(EolUnix);
    SendScintilla(SCI_SETUNDOCOLLECTION, false);
    set_up_highlighting(*this);
    zoomTo(QSettings().value(code_zoom_key).toInt());
    setIndentationsUseTabs(false);
    setTabWidth(indent_width);
    setBackspaceUnindents(true);
    setBraceMatching(SloppyBraceMatch);
    setWrapMode(WrapWord);
    setWrapIndentMode(WrapIndentIndented);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setCaretLineVisible(true);
    setExtraAscent(1);
    setExtraDescent(1);
    setMarginLineNumbers(0, true);
    setMarginWidth(1, 12);
    // These keys belong to the window's menus.
    for (const auto command :
         {QsciCommand::Undo, QsciCommand::Redo, QsciCommand::WordPartLeft, QsciCommand::LineCut,
          QsciCommand::LineTranspose, QsciCommand::LineCopy, QsciCommand::ZoomIn, QsciCommand::ZoomOut}) {
        standardCommands()->find(command)->setKey(0);
        standardCommands()->find(command)->setAlternateKey(0);
    }

    connect(this, &QsciScintilla::textChanged, this, [this] {
        if (!muted_) emit edited();
    });
    // Queued, because lines are wrapped only after the change, or while painting.
    connect(this, &QsciScintilla::linesChanged, this, &CodeEditor::update_geometry, Qt::QueuedConnection);
    connect(this, &QsciScintillaBase::SCN_PAINTED, this, &CodeEditor::update_geometry, Qt::QueuedConnection);
    connect(this, &QsciScintilla::cursorPositionChanged, this, &CodeEditor::keep_cursor_in_view, Qt::QueuedConnection);
    update_geometry();
}

std::string CodeEditor::code() const { return {bytes(0, length()).constData(), static_cast<std::size_t>(length())}; }

std::string CodeEditor::code_before_cursor() const { return code().substr(0, SendScintilla(SCI_GETCURRENTPOS)); }

void CodeEditor::set_code(const std::string& code) {
    const std::string old = this->code();
    if (old == code) return;
    std::size_t head = std::ranges::mismatch(old, code).in1 - old.begin();
    while (head > 0 && continues_character(old[head])) --head;
    std::size_t tail =
        std::mismatch(old.rbegin(), old.rend() - head, code.rbegin(), code.rend() - head).first - old.rbegin();
    while (tail > 0 && continues_character(old[old.size() - tail])) --tail;

    const QScopedValueRollback mute(muted_, true);
    const bool read_only = isReadOnly();
    setReadOnly(false);
    replace_range({static_cast<int>(head), static_cast<int>(old.size() - tail)},
                  code.substr(head, code.size() - head - tail));
    setReadOnly(read_only);
    update_geometry();
}

TextRange CodeEditor::selection() const {
    return {static_cast<int>(SendScintilla(SCI_GETSELECTIONSTART)),
            static_cast<int>(SendScintilla(SCI_GETSELECTIONEND))};
}

// A problem's column counts bytes, and the text may have changed since. Typing there would split a letter.
int CodeEditor::start_of_character(int position) const {
    while (position > 0 && continues_character(static_cast<char>(SendScintilla(SCI_GETCHARAT, position)))) --position;
    return position;
}

void CodeEditor::select(TextRange range) {
    SendScintilla(SCI_SETSEL, start_of_character(range.begin), start_of_character(range.end));
    keep_cursor_in_view();
}

void CodeEditor::replace_range(TextRange range, const std::string& text) {
    if (isReadOnly()) return;
    range = {start_of_character(range.begin), start_of_character(range.end)};
    const bool was_muted = std::exchange(muted_, true);
    SendScintilla(SCI_SETTARGETRANGE, range.begin, range.end);
    SendScintilla(SCI_REPLACETARGET, text.size(), text.c_str());
    SendScintilla(SCI_SETEMPTYSELECTION, range.begin + text.size());
    SendScintilla(SCI_CHOOSECARETX);
    muted_ = was_muted;
    if (!muted_) emit edited();
}

int CodeEditor::position_of(int line, int column) const {
    const int index = std::clamp(line - 1, 0, lines() - 1);
    return static_cast<int>(column > 0 ? std::min(SendScintilla(SCI_POSITIONFROMLINE, index) + column - 1,
                                                  SendScintilla(SCI_GETLINEENDPOSITION, index))
                                       : SendScintilla(SCI_GETLINEINDENTPOSITION, index));
}

void CodeEditor::go_to(int line, int column) {
    const int position = position_of(line, column);
    setFocus();
    select({position, position});
    // A page that has just been shown is not laid out yet.
    QMetaObject::invokeMethod(this, &CodeEditor::keep_cursor_in_view, Qt::QueuedConnection);
}

QRect CodeEditor::rect_at(int position) const {
    return {static_cast<int>(SendScintilla(SCI_POINTXFROMPOSITION, 0UL, static_cast<long>(position))),
            static_cast<int>(SendScintilla(SCI_POINTYFROMPOSITION, 0UL, static_cast<long>(position))), 1,
            textHeight(0)};
}

void CodeEditor::set_placeholder(const QString& text) {
    placeholder_ = text;
    viewport()->update();
}

void CodeEditor::set_type_names(const QStringList& names) {
    constexpr unsigned long global_classes = 3;
    SendScintilla(SCI_SETKEYWORDS, global_classes, names.join(' ').toUtf8().constData());
}

void CodeEditor::fit_height_to_text() {
    fits_text_ = true;
    update_geometry();
}

void CodeEditor::zoom_all(int points) {
    const int zoom = std::clamp(QSettings().value(code_zoom_key).toInt() + points, -3, 16);
    QSettings().setValue(code_zoom_key, zoom);
    for (QWidget* widget : QApplication::allWidgets())
        if (auto* editor = qobject_cast<CodeEditor*>(widget)) editor->zoomTo(zoom);
}

void CodeEditor::update_geometry() {
    const int digits = std::max(2, static_cast<int>(QString::number(lines()).size()));
    const int margin = static_cast<int>(SendScintilla(SCI_TEXTWIDTH, STYLE_LINENUMBER, "0")) * digits + 10;
    if (marginWidth(0) != margin) setMarginWidth(0, margin);
    if (!fits_text_) return;
    int rows = 0;
    for (int line = 0; line < lines() && rows <= most_fitted_lines; ++line)
        rows += isVisible() ? static_cast<int>(SendScintilla(SCI_WRAPCOUNT, line)) : 1;
    const bool fits = rows <= most_fitted_lines;
    setVerticalScrollBarPolicy(fits ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAsNeeded);
    const int wanted = std::min(rows, most_fitted_lines) * textHeight(0) + 4;
    if (wanted != height()) {
        setFixedHeight(wanted);
        QMetaObject::invokeMethod(this, &CodeEditor::keep_cursor_in_view, Qt::QueuedConnection);
    }
    if (fits && firstVisibleLine() != 0) setFirstVisibleLine(0);
}

void CodeEditor::keep_cursor_in_view() {
    if (!fits_text_ || (!hasFocus() && !hasSelectedText())) return;
    for (QWidget* outer = parentWidget(); outer; outer = outer->parentWidget()) {
        auto* area = qobject_cast<QScrollArea*>(outer);
        if (!area) continue;
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        const QPoint at = mapTo(area->widget(), rect_at(static_cast<int>(SendScintilla(SCI_GETCURRENTPOS))).center());
        area->ensureVisible(0, at.y(), 0, 2 * textHeight(0));
    }
}

void CodeEditor::clear_indicator(int indicator) {
    SendScintilla(SCI_SETINDICATORCURRENT, indicator);
    SendScintilla(SCI_INDICATORCLEARRANGE, 0, length());
}

void CodeEditor::fill_indicator(int indicator, TextRange range) {
    SendScintilla(SCI_SETINDICATORCURRENT, indicator);
    SendScintilla(SCI_INDICATORFILLRANGE, range.begin, range.end - range.begin);
}

void CodeEditor::set_diagnostics(Diagnostics diagnostics) {
    diagnostics_ = std::move(diagnostics);
    markerDeleteAll();
    clear_indicator(error_indicator);
    clear_indicator(warning_indicator);
    for (const Diagnostic& diagnostic : diagnostics_) {
        const Place& place = diagnostic.place;
        const int line = std::clamp(place.line - 1, 0, lines() - 1);
        const auto line_end = static_cast<int>(SendScintilla(SCI_GETLINEENDPOSITION, line));
        TextRange range{position_of(place.line, place.column), line_end};
        if (place.column > 0) {
            // A missing `;` is reported just behind the line.
            if (range.begin == line_end && range.begin > position_of(place.line, 1)) --range.begin;
            range.end = std::max(range.begin + 1, static_cast<int>(SendScintilla(SCI_WORDENDPOSITION, range.begin, 1)));
        }
        const bool error = diagnostic.severity == Severity::error;
        fill_indicator(error ? error_indicator : warning_indicator, {range.begin, std::min(range.end, length())});
        markerAdd(line, error ? error_marker : warning_marker);
    }
}

bool CodeEditor::is_underlined(int line, int column) const {
    const int position = position_of(line, column);
    return SendScintilla(SCI_INDICATORVALUEAT, error_indicator, position) ||
           SendScintilla(SCI_INDICATORVALUEAT, warning_indicator, position);
}

void CodeEditor::highlight_matches(const std::vector<TextRange>& matches) {
    clear_indicator(match_indicator);
    for (const TextRange& match : matches) fill_indicator(match_indicator, match);
}

void CodeEditor::toggle_comment() {
    if (isReadOnly()) return;
    const TextRange selected = selection();
    const auto first = SendScintilla(SCI_LINEFROMPOSITION, selected.begin);
    const auto last = SendScintilla(SCI_LINEFROMPOSITION, std::max(selected.begin, selected.end - 1));
    const TextRange range{static_cast<int>(SendScintilla(SCI_POSITIONFROMLINE, first)),
                          static_cast<int>(SendScintilla(SCI_GETLINEENDPOSITION, last))};
    QStringList lines = text(range.begin, range.end).split('\n');
    bool all_comments = true;
    qsizetype indent = range.end - range.begin;
    for (const QString& line : lines) {
        if (line.trimmed().isEmpty()) continue;
        all_comments &= line.trimmed().startsWith("//");
        indent = std::min(indent, line.indexOf(line.trimmed()));
    }
    for (QString& line : lines) {
        if (line.trimmed().isEmpty()) continue;
        const qsizetype mark = line.indexOf("//");
        if (all_comments)
            line.remove(mark, line.mid(mark).startsWith("// ") ? 3 : 2);
        else
            line.insert(indent, "// ");
    }
    const std::string toggled = lines.join('\n').toStdString();
    emit typing_paused();
    replace_range(range, toggled);
    emit typing_paused();
    if (selected.begin != selected.end) select({range.begin, range.begin + static_cast<int>(toggled.size())});
}

void CodeEditor::break_line() {
    const TextRange range = selection();
    const auto line = SendScintilla(SCI_LINEFROMPOSITION, range.begin);
    const QString before = text(static_cast<int>(SendScintilla(SCI_POSITIONFROMLINE, line)), range.begin);
    const QString indent = before.trimmed().isEmpty() ? before : before.left(before.indexOf(before.trimmed()));
    const std::string outer = '\n' + indent.toStdString();
    const bool opens = before.trimmed().endsWith('{');
    const std::string inner = opens ? outer + std::string(indent_width, ' ') : outer;
    const bool closes = opens && SendScintilla(SCI_GETCHARAT, range.end) == '}';
    emit typing_paused();
    replace_range(range, closes ? inner + outer : inner);
    const int cursor = range.begin + static_cast<int>(inner.size());
    select({cursor, cursor});
}

void CodeEditor::close_brace() {
    const int brace = selection().begin - 1;
    const auto line = static_cast<int>(SendScintilla(SCI_LINEFROMPOSITION, brace));
    if (SendScintilla(SCI_GETLINEINDENTPOSITION, line) != brace) return;
    SendScintilla(SCI_COLOURISE, 0, -1);  // braces match only within one style
    const long partner = SendScintilla(SCI_BRACEMATCH, brace, 0L);
    if (partner >= 0) setIndentation(line, indentation(static_cast<int>(SendScintilla(SCI_LINEFROMPOSITION, partner))));
}

void CodeEditor::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) return break_line();
    const bool moves = event->key() >= Qt::Key_Home && event->key() <= Qt::Key_PageDown;
    const bool clipboard = event->matches(QKeySequence::Paste) || event->matches(QKeySequence::Cut);
    if (moves || clipboard) emit typing_paused();
    const int row = rect_at(selection().end).y();
    const bool vertical =
        (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) && !event->modifiers() && !hasSelectedText();
    const int direction = event->key() == Qt::Key_Up ? -1 : 1;
    if (vertical && row == rect_at(direction < 0 ? 0 : length()).y()) return emit cursor_left(direction);
    QsciScintilla::keyPressEvent(event);
    if (clipboard) emit typing_paused();
    if (event->text() == "}" && !isReadOnly()) close_brace();
}

void CodeEditor::mousePressEvent(QMouseEvent* event) {
    emit typing_paused();
    QsciScintilla::mousePressEvent(event);
}

void CodeEditor::focusOutEvent(QFocusEvent* event) {
    QsciScintilla::focusOutEvent(event);
    if (event->reason() == Qt::PopupFocusReason) return;
    SendScintilla(SCI_BRACEHIGHLIGHT, -1, -1L);
    emit typing_paused();
}

void CodeEditor::wheelEvent(QWheelEvent* event) {
    if (fits_text_ && verticalScrollBarPolicy() == Qt::ScrollBarAlwaysOff) return event->ignore();
    QsciScintilla::wheelEvent(event);
}

void CodeEditor::paintEvent(QPaintEvent* event) {
    QsciScintilla::paintEvent(event);
    if (length() > 0) return;
    QPainter painter(viewport());
    QFont font = QGuiApplication::font();
    font.setItalic(true);
    painter.setFont(font);
    painter.setPen(QGuiApplication::palette().color(QPalette::PlaceholderText));
    QRect line = rect_at(0).translated(2, 0);
    line.setRight(viewport()->width());
    painter.drawText(line, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(placeholder_, Qt::ElideRight, line.width()));
}

void CodeEditor::changeEvent(QEvent* event) {
    QsciScintilla::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) apply_code_colours(*this);
}

void CodeEditor::contextMenuEvent(QContextMenuEvent* event) {
    QMenu menu(this);
    menu.addAction(icon("cut"), tr("Cu&t"), this, &CodeEditor::cut)->setEnabled(hasSelectedText() && !isReadOnly());
    menu.addAction(icon("copy"), tr("&Copy"), this, &CodeEditor::copy)->setEnabled(hasSelectedText());
    menu.addAction(icon("paste"), tr("&Paste"), this, &CodeEditor::paste)->setEnabled(!isReadOnly());
    menu.addAction(tr("Select &All"), this, [this] { selectAll(); });
    menu.addSeparator();
    menu.addAction(tr("Toggle Co&mment"), this, &CodeEditor::toggle_comment)->setEnabled(!isReadOnly());
    emit typing_paused();
    menu.exec(event->globalPos());
}

bool CodeEditor::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return QsciScintilla::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const long position = SendScintilla(SCI_POSITIONFROMPOINT, help->x(), help->y());
    const long line = SendScintilla(SCI_LINEFROMPOSITION, position);
    QStringList messages;
    for (const Diagnostic& diagnostic : diagnostics_)
        if (std::clamp(diagnostic.place.line - 1, 0, lines() - 1) == line) messages << qstr(diagnostic.message);
    QToolTip::showText(help->globalPos(), plain_tooltip(messages.join('\n')), viewport());
    return true;
}

}  // namespace studio
