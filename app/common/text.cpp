#include "app/common/text.hpp"

#include <fmt/format.h>

#include <QLocale>
#include <cmath>

namespace studio {

QString plain_tooltip(const QString& text) {
    if (text.isEmpty()) return {};
    const bool wraps = text.size() > 80;
    return QStringLiteral("<p style='white-space:%1'>%2</p>").arg(wraps ? "pre-wrap" : "pre", text.toHtmlEscaped());
}

QString plain_label(QString text) { return text.replace('&', "&&"); }

QString number_text(double value) { return qstr(fmt::to_string(value)); }

std::optional<double> parse_number(const QString& text) {
    QLocale locale = QLocale::c();
    locale.setNumberOptions(QLocale::RejectGroupSeparator);
    bool valid = false;
    const double value = locale.toDouble(text, &valid);
    if (!valid || std::isnan(value)) return std::nullopt;
    return value;
}

}  // namespace studio
