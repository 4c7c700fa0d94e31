// The measures that geometry and painting agree on.
#pragma once

#include <QString>

namespace studio::metrics {

struct TextStyle {
    int pixels;
    bool bold;
};
inline constexpr TextStyle title_text{12, true};
inline constexpr TextStyle body_text{11, false};
inline constexpr TextStyle small_text{10, false};
inline constexpr TextStyle note_text{12, false};

inline constexpr int header_height = 40;
inline constexpr int pin_pitch = 20;
inline constexpr int padding = 10;
inline constexpr int detail_height = 13;
inline constexpr int note_line_height = 16;
inline constexpr int label_height = 14;
inline constexpr int tag_height = 20;
inline constexpr int coupled_mark_width = 18;
inline constexpr int icon_side = 24;
inline constexpr int icon_width = 28;  // with the gap after it

// Room enough for the text in the usual interface fonts. Painting shortens what a wider font does not fit in.
int text_width(QStringView text, TextStyle style);
inline int label_width(QStringView label) { return text_width(label, small_text) + 6; }

}  // namespace studio::metrics
