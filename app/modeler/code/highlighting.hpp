#pragma once

class QsciScintilla;

namespace studio {

// Scintilla's numbers for the decorations of the text and of its margin.
enum CodeIndicator { error_indicator = 8, warning_indicator, match_indicator };
enum CodeMarker { warning_marker, error_marker };

// Gives the editor its C++ lexer, font and decorations.
void set_up_highlighting(QsciScintilla& editor);
// For the present theme.
void apply_code_colours(QsciScintilla& editor);

}  // namespace studio
