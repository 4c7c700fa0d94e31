#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace devs::csv {

// Reads numbers with a decimal point or comma and with marks between thousands. Whether 1.234 is above a thousand is
// decided by the other numbers of its file.
class NumberReader {
public:
    // `decimal_mark` is 0 unless the user has named it.
    NumberReader(char separator, char decimal_mark) : separator_(separator), named_mark_(decimal_mark) {}

    // Show it every number before reading the first.
    void learn(std::string_view cell);
    // The number as C++ writes it, or nothing if the cell is none. Throws std::invalid_argument if it is ambiguous.
    std::optional<std::string> plain_text(std::string_view cell) const;
    std::optional<double> read(std::string_view cell) const;

private:
    char decimal_mark_of(const std::string& number) const;

    char separator_;
    char named_mark_;
    bool saw_point_ = false;
    bool saw_comma_ = false;
};

}  // namespace devs::csv
