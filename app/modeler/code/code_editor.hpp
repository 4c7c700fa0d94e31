#pragma once

#include <Qsci/qsciscintilla.h>

#include <string>
#include <vector>

#include "codegen/project/diagnostic.hpp"

namespace studio {

// A range of an editor's text, in bytes.
struct TextRange {
    int begin = 0;
    int end = 0;
};

// Edits C++ text. It has no undo history, since typing goes on the document's stack.
class CodeEditor : public QsciScintilla {
    Q_OBJECT

public:
    explicit CodeEditor(QWidget* parent = nullptr);

    std::string code() const;
    // Replaces only what differs, so that the view stays put, and leaves the cursor there. Does not emit edited().
    void set_code(const std::string& code);
    // The text before the cursor, which is what completion looks at.
    std::string code_before_cursor() const;
    TextRange selection() const;
    void select(TextRange range);
    void replace_range(TextRange range, const std::string& text);
    // Line and column count from 1; 0 means the first.
    void go_to(int line, int column);
    // The left end of the text's line at that byte, in the viewport.
    QRect rect_at(int position) const;

    void set_placeholder(const QString& text);
    void set_type_names(const QStringList& names);
    // Makes the editor as tall as its text, for a scroll area that stacks several.
    void fit_height_to_text();
    // Underlines each at its place's line and column, and explains it in a tooltip.
    void set_diagnostics(Diagnostics diagnostics);
    const Diagnostics& diagnostics() const { return diagnostics_; }
    bool is_underlined(int line, int column) const;
    void highlight_matches(const std::vector<TextRange>& matches);
    void toggle_comment();
    // Changes the size of all code, now and in later sessions.
    static void zoom_all(int points);

signals:
    void edited();
    // The cursor left the run of typing: what comes next is another undo step.
    void typing_paused();
    // Up (-1) in the first line, or Down (1) in the last.
    void cursor_left(int direction);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    int start_of_character(int position) const;
    void update_geometry();
    void keep_cursor_in_view();
    void break_line();
    void close_brace();
    int position_of(int line, int column) const;
    void clear_indicator(int indicator);
    void fill_indicator(int indicator, TextRange range);

    Diagnostics diagnostics_;
    QString placeholder_;
    bool fits_text_ = false;
    bool muted_ = false;
};

}  // namespace studio
