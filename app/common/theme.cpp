#include "app/common/theme.hpp"

#include <QApplication>
#include <QFontDatabase>
#include <QPalette>
#include <QToolTip>

namespace studio {
namespace {

struct Shades {
    QColor window, base, alternate, button, text, faint, highlight, link;
};

QPalette palette_of(const Shades& shades) {
    QPalette palette(shades.button, shades.window);
    palette.setColor(QPalette::Base, shades.base);
    palette.setColor(QPalette::AlternateBase, shades.alternate);
    palette.setColor(QPalette::ToolTipBase, shades.alternate);
    palette.setColor(QPalette::ToolTipText, shades.text);
    palette.setColor(QPalette::PlaceholderText, shades.faint);
    palette.setColor(QPalette::Highlight, shades.highlight);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, shades.link);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, shades.text);
        palette.setColor(QPalette::Disabled, role, shades.faint);
    }
    return palette;
}

QColor by_theme(QRgb light, QRgb dark) { return QColor(is_dark() ? dark : light); }

}  // namespace

void apply_theme(Theme theme) {
    static const bool system_is_dark = is_dark();
    static const Shades light{0xf1f2f4, 0xffffff, 0xf7f8fa, 0xf1f2f4, 0x1f2328, 0x858c96, 0x2f6fd0, 0x1c5fc4};
    static const Shades dark{0x2c2f34, 0x1e2024, 0x26292e, 0x383c42, 0xe3e5e8, 0x868d97, 0x3465b4, 0x7db3ff};
    const QPalette palette =
        palette_of(theme == Theme::dark || (theme == Theme::system && system_is_dark) ? dark : light);
    // Fusion is the one style that honours a palette on every desktop.
    QApplication::setStyle("Fusion");
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

bool is_dark() { return QApplication::palette().color(QPalette::Window).lightness() < 128; }

QColor accent_color() { return by_theme(0x2f6fd0, 0x6aa7ff); }
QColor error_color() { return by_theme(0xcf222e, 0xff7b72); }
QColor warning_color() { return by_theme(0xa86a00, 0xe3b341); }
QColor success_color() { return by_theme(0x1a7f37, 0x56d364); }
QColor muted_color() { return by_theme(0x626a75, 0x9da5b0); }

QFont code_font() {
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setStyleHint(QFont::Monospace);
    font.setPointSizeF(QApplication::font().pointSizeF() + 1);
    return font;
}

}  // namespace studio
