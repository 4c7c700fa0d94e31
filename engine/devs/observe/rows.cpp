#include "devs/observe/rows.hpp"

#include <utility>

#include "devs/text/number.hpp"

namespace devs {
namespace {

constexpr std::size_t buffer_size = std::size_t{128} << 10;
constexpr Bits message_flag = 1 << 8;
constexpr Bits continuous_flag = 1 << 9;
constexpr Bits statistic_flag = 1 << 10;

}  // namespace

std::string scalar_text(const Column& column, Bits bits) {
    if (bits < column.names.size()) return column.names[bits];
    char digits[longest_number];
    return {digits, is_scalar(column.kind) ? write_scalar(digits, column.kind, bits) : digits};
}

RowWriter::RowWriter(RowSink sink) : sink_(std::move(sink)), buffer_(buffer_size) {}

std::uint32_t RowWriter::declare(const Column& column) {
    std::string text = column.model + '\n' + column.variable + '\n';
    for (const std::string& name : column.names) text.append(name).push_back('\n');
    const Bits flags = (column.is_message ? message_flag : 0) | (column.is_continuous ? continuous_flag : 0) |
                       (column.is_statistic ? statistic_flag : 0);
    write_text(0, Row::declaration, text, static_cast<Bits>(column.kind) | flags);
    return column_count_++;
}

void RowWriter::write_text(double time, std::uint32_t column, std::string_view text, Bits bits) {
    const Row row{time, column, static_cast<std::uint32_t>(text.size()), bits};
    const std::size_t size = sizeof row + row.text_size;
    if (buffer_.size() - used_ < size) flush();
    if (buffer_.size() < size) buffer_.resize(size);
    std::memcpy(buffer_.data() + used_, &row, sizeof row);
    text.copy(buffer_.data() + used_ + sizeof row, row.text_size);
    used_ += size;
}

void RowWriter::flush() {
    if (used_ > 0) sink_({buffer_.data(), std::exchange(used_, 0)});
}

void RowReader::declare(const Row& row, std::string_view text) {
    const auto next_line = [&text] {
        std::string line(text.substr(0, text.find('\n')));
        text.remove_prefix(line.size() + 1);
        return line;
    };
    Column column{next_line(), next_line(), static_cast<Kind>(row.bits % message_flag), (row.bits & message_flag) != 0};
    column.is_continuous = (row.bits & continuous_flag) != 0;
    column.is_statistic = (row.bits & statistic_flag) != 0;
    while (!text.empty()) column.names.push_back(next_line());
    columns_.push_back(std::move(column));
}

}  // namespace devs
