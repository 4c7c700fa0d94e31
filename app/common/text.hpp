#pragma once

#include <QString>
#include <optional>
#include <string>
#include <string_view>

namespace studio {

inline QString qstr(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

// A tooltip that shows the text as it is. Qt would take `std::vector<b>` for markup.
QString plain_tooltip(const QString& text);

// The text of a menu entry, tab or button, where Qt would take `&` for a mnemonic.
QString plain_label(QString text);

// The shortest text that reads back as the same number, in every locale. Infinity is "inf".
QString number_text(double value);

// Accepts what number_text() writes, with spaces around it. Refuses NaN and a decimal comma.
std::optional<double> parse_number(const QString& text);

}  // namespace studio
