#include "app/common/theme.hpp"

#include <QApplication>
#include <QFontDatabase>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QStyleOption>
#include <QToolTip>

#include "app/common/icons.hpp"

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

// Fusion, which honours a palette on every desktop, but on a dark one hardly shows the open tab, a table's lines, or
// the edges of check boxes and menus.
class StudioStyle : public QProxyStyle {
public:
    StudioStyle() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        if (hint == SH_Table_GridLineColor) return static_cast<int>(is_dark() ? 0xff3a3e45 : 0xffdfe2e6);
        if (hint == SH_DialogButtonBox_ButtonsHaveIcons) return 0;
        return QProxyStyle::styleHint(hint, option, widget, data);
    }

    QIcon standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const override {
        const bool closes = which == SP_TitleBarCloseButton || which == SP_DockWidgetCloseButton;
        return closes ? icon("close") : QProxyStyle::standardIcon(which, option, widget);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (!is_dark() || (element != PE_IndicatorCheckBox && element != PE_PanelMenu)) return;
        painter->save();
        painter->setPen(QColor(element == PE_PanelMenu ? 0x565c66 : 0x7d848e));
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
        painter->restore();
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
        QProxyStyle::drawControl(element, option, painter, widget);
        if (element != CE_TabBarTabShape || !(option->state & State_Selected)) return;
        const QRect tab = option->rect;
        painter->fillRect(tab.left() + 1, tab.bottom() - 1, tab.width() - 2, 2, accent_color());
    }
};

}  // namespace

void apply_theme(Theme theme) {
    static const bool system_is_dark = is_dark();
    static const Shades light{0xf1f2f4, 0xffffff, 0xf7f8fa, 0xf1f2f4, 0x1f2328, 0x858c96, 0x2f6fd0, 0x1c5fc4};
    static const Shades dark{0x2c2f34, 0x1e2024, 0x26292e, 0x383c42, 0xe3e5e8, 0x868d97, 0x3465b4, 0x7db3ff};
    const QPalette palette =
        palette_of(theme == Theme::dark || (theme == Theme::system && system_is_dark) ? dark : light);
    if (!dynamic_cast<StudioStyle*>(QApplication::style())) QApplication::setStyle(new StudioStyle);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

bool is_dark() { return QApplication::palette().color(QPalette::Window).lightness() < 128; }

QColor by_theme(QRgb light, QRgb dark) { return QColor(is_dark() ? dark : light); }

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
