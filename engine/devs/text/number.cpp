#include "devs/text/number.hpp"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>
#include <string_view>

namespace devs {
namespace {

char* write_word(char* out, std::string_view word) { return std::copy(word.begin(), word.end(), out); }

// Whole numbers are written out, because the shortest form of 100000 would be 1e+05.
bool is_plain_whole(double number) {
    return std::abs(number) < 1e15 && number == static_cast<double>(static_cast<std::int64_t>(number));
}

}  // namespace

char* write_time(char* out, double time) {
    if (is_plain_whole(time)) return std::to_chars(out, out + longest_number, static_cast<std::int64_t>(time)).ptr;
    return std::to_chars(out, out + longest_number, time, std::chars_format::general, 15).ptr;
}

char* write_scalar(char* out, Kind kind, Bits bits) {
    char* const end = out + longest_number;
    if (kind == Kind::boolean) return write_word(out, bits != 0 ? "true" : "false");
    if (kind == Kind::integer || kind == Kind::enumeration) {
        return std::to_chars(out, end, static_cast<std::int64_t>(bits)).ptr;
    }
    if (kind != Kind::real && kind != Kind::real32) return std::to_chars(out, end, bits).ptr;

    const auto number = std::bit_cast<double>(bits);
    if (std::isnan(number)) return write_word(out, "nan");
    if (number != 0 && is_plain_whole(number)) return std::to_chars(out, end, static_cast<std::int64_t>(number)).ptr;
    if (kind == Kind::real32) return std::to_chars(out, end, static_cast<float>(number)).ptr;
    return std::to_chars(out, end, number).ptr;
}

std::string time_text(double time) {
    char text[longest_number];
    return {text, write_time(text, time)};
}

std::string number_text(double number) {
    char text[longest_number];
    return {text, write_scalar(text, Kind::real, std::bit_cast<Bits>(number))};
}

}  // namespace devs
