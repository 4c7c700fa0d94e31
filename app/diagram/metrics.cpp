#include "app/diagram/metrics.hpp"

#include <array>
#include <string_view>

namespace studio::metrics {
namespace {

// In hundredths of the font's size.
constexpr auto ascii_widths = [] {
    std::array<int, 128> widths{};
    widths.fill(64);
    const auto set = [&](std::string_view letters, int width) {
        for (const char letter : letters) widths.at(letter) = width;
    };
    set("ABCDGHKNOQRUVXZ&", 77);
    set("ijlIJ'", 30);
    set(" .,:;/|-", 36);
    set("frt()[]!", 42);
    set("cszk_*?", 56);
    set("w=+<>~^#", 84);
    set("mMW@%", 99);
    return widths;
}();

}  // namespace

int text_width(QStringView text, TextStyle style) {
    constexpr char16_t first_symbol = 0x2000;  // arrows and East Asian scripts are a full square wide
    qint64 width = 0;
    for (const QChar letter : text) {
        const char16_t code = letter.unicode();
        width += code < ascii_widths.size() ? ascii_widths[code] : code < first_symbol ? 80 : 100;
    }
    return static_cast<int>(width * style.pixels * (style.bold ? 115 : 100) / 10'000) + 1;
}

}  // namespace studio::metrics
