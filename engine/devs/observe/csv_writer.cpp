#include "devs/observe/csv_writer.hpp"

#include <algorithm>

namespace devs {

std::string csv_field(std::string_view text) {
    std::string field;
    if (text.find_first_of("=+-@\t\r'") == 0) field += '\'';
    for (const char letter : text) field.append(letter == '"' ? 2 : 1, letter);
    // Spreadsheets in some languages split at semicolons or tabs.
    return text.find_first_of(",;\t\"\r\n") == std::string_view::npos ? field : '"' + field + '"';
}

CsvWriter::CsvWriter(const std::filesystem::path& path) : file_(path), buffer_(std::size_t{256} << 10) {
    file_.write("time,model,variable,value\n");
}

void CsvWriter::write(std::span<const char> rows) {
    reader_.read(rows, [this](const Row& row, std::string_view text) { write_row(row, text); });
    flush();
}

void CsvWriter::write_row(const Row& row, std::string_view text) {
    const std::vector<Column>& columns = reader_.columns();
    while (labels_.size() <= row.column) {
        labels_.push_back(',' + columns[labels_.size()].model + ',' + columns[labels_.size()].variable + ',');
    }
    if (row.time != time_) {
        time_ = row.time;
        time_size_ = static_cast<std::size_t>(write_time(time_text_, time_) - time_text_);
    }

    const Column& column = columns[row.column];
    const bool is_name = row.bits < column.names.size();
    std::string field;
    if (is_name) {
        text = column.names[row.bits];
    } else if (column.kind == Kind::text) {
        text = field = csv_field(text);
    }
    const std::string& label = labels_[row.column];
    const std::size_t longest = 2 * longest_number + label.size() + text.size() + 1;
    if (buffer_.size() - used_ < longest) {
        flush();
        buffer_.resize(std::max(buffer_.size(), longest));
    }

    char* out = buffer_.data() + used_;
    std::memcpy(out, time_text_, sizeof time_text_);
    out = std::copy(label.begin(), label.end(), out + time_size_);
    out = is_name || !is_scalar(column.kind) ? std::copy(text.begin(), text.end(), out)
                                             : write_scalar(out, column.kind, row.bits);
    *out++ = '\n';
    used_ = static_cast<std::size_t>(out - buffer_.data());
}

void CsvWriter::flush() {
    file_.write({buffer_.data(), used_});
    used_ = 0;
}

}  // namespace devs
