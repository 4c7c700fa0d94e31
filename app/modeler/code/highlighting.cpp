#include "app/modeler/code/highlighting.hpp"

#include <Qsci/qscilexercpp.h>
#include <Qsci/qsciscintilla.h>

#include <QGuiApplication>

#include "app/common/theme.hpp"

namespace studio {
namespace {

class Lexer : public QsciLexerCPP {
public:
    using QsciLexerCPP::QsciLexerCPP;

    const char* keywords(int set) const override {
        static const QByteArray language =
            QByteArray(QsciLexerCPP::keywords(1)) +
            " alignas alignof concept consteval constexpr constinit decltype noexcept nullptr requires static_assert";
        if (set == 1) return language.constData();
        return set == 2 ? "s p x y e now rng inf stop log delta_int delta_ext" : nullptr;
    }
};

}  // namespace

void set_up_highlighting(QsciScintilla& editor) {
    auto* lexer = new Lexer(&editor);
    lexer->setFont(code_font());
    lexer->setDefaultFont(code_font());
    editor.setLexer(lexer);
    editor.SendScintilla(QsciScintilla::SCI_SETPROPERTY, "lexer.cpp.track.preprocessor", "0");
    editor.markerDefine(QsciScintilla::Circle, warning_marker);
    editor.markerDefine(QsciScintilla::Circle, error_marker);
    editor.indicatorDefine(QsciScintilla::SquigglePixmapIndicator, error_indicator);
    editor.indicatorDefine(QsciScintilla::SquigglePixmapIndicator, warning_indicator);
    editor.indicatorDefine(QsciScintilla::StraightBoxIndicator, match_indicator);
    apply_code_colours(editor);
}

void apply_code_colours(QsciScintilla& editor) {
    QsciLexer& lexer = *editor.lexer();
    const QPalette colours = QGuiApplication::palette();
    const QColor paper = colours.color(QPalette::Base);
    const QColor ink = colours.color(QPalette::Text);
    lexer.setDefaultPaper(paper);
    lexer.setPaper(paper);
    lexer.setColor(ink);
    lexer.setEolFill(false);
    editor.SendScintilla(QsciScintilla::SCI_STYLESETBACK, QsciScintilla::STYLE_DEFAULT, paper);
    for (const int style : {Lexer::Comment, Lexer::CommentLine, Lexer::CommentDoc, Lexer::CommentLineDoc})
        lexer.setColor(by_theme(0x5f7a5f, 0x86a186), style);
    for (const int style : {Lexer::DoubleQuotedString, Lexer::SingleQuotedString, Lexer::RawString})
        lexer.setColor(by_theme(0xa3411c, 0xe8a27e), style);
    lexer.setColor(by_theme(0x8a30c0, 0xcf9bf5), Lexer::Keyword);
    lexer.setColor(by_theme(0x8a30c0, 0xcf9bf5), Lexer::PreProcessor);
    lexer.setColor(by_theme(0x0b5cc4, 0x79b8ff), Lexer::KeywordSet2);
    lexer.setColor(by_theme(0x08787a, 0x5fd0c0), Lexer::GlobalClass);
    lexer.setColor(by_theme(0x9a5b00, 0xe5c07b), Lexer::Number);

    editor.setCaretForegroundColor(ink);
    editor.setCaretLineBackgroundColor(by_theme(0xf2f6fc, 0x282c33));
    editor.setSelectionBackgroundColor(by_theme(0xbcd7fb, 0x2d4d7c));
    editor.resetSelectionForegroundColor();
    editor.setMarginsFont(code_font());
    editor.setMarginsBackgroundColor(paper);
    editor.setMarginsForegroundColor(colours.color(QPalette::PlaceholderText));
    editor.setMatchedBraceBackgroundColor(by_theme(0xc9efcf, 0x2f5a3a));
    editor.setMatchedBraceForegroundColor(ink);
    editor.setUnmatchedBraceBackgroundColor(paper);
    editor.setUnmatchedBraceForegroundColor(error_color());
    editor.setCallTipsBackgroundColor(colours.color(QPalette::ToolTipBase));
    editor.setCallTipsForegroundColor(muted_color());
    editor.setCallTipsHighlightColor(accent_color());
    editor.setIndicatorForegroundColor(error_color(), error_indicator);
    editor.setIndicatorForegroundColor(warning_color(), warning_indicator);
    editor.setIndicatorForegroundColor(QColor(255, 200, 0, 90), match_indicator);
    for (const auto& [marker, colour] : {std::pair(error_marker, error_color()), {warning_marker, warning_color()}}) {
        editor.setMarkerBackgroundColor(colour, marker);
        editor.setMarkerForegroundColor(paper, marker);
    }
}

}  // namespace studio
