// The fields of a sweep's CSV rows. Statistics are taken from this text, so that a resumed sweep gets the same ones.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace studio {

// Nothing unless all of the text is a number.
std::optional<double> number_in(std::string_view text);

// A number as it is, and any other text so that a spreadsheet takes it for text.
std::string cell_of(std::string_view literal);
// The text that a cell stands for.
std::string text_in(std::string_view cell);

std::vector<std::string_view> split_cells(std::string_view row);

}  // namespace studio
