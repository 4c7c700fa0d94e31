#pragma once

#include <QColor>
#include <QFont>

namespace studio {

enum class Theme { system, light, dark };

// Sets the application's style and palette. Widgets then get QEvent::PaletteChange.
void apply_theme(Theme theme);
bool is_dark();

QColor by_theme(QRgb light, QRgb dark);

inline QColor with_alpha(QColor color, int alpha) {
    color.setAlpha(alpha);
    return color;
}

// Colours that read well on the present palette's Base and Window.
QColor accent_color();
QColor error_color();
QColor warning_color();
QColor success_color();
QColor muted_color();

QFont code_font();

}  // namespace studio
