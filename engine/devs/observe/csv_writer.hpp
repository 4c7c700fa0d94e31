#pragma once

#include <string>
#include <vector>

#include "devs/observe/output_file.hpp"
#include "devs/observe/rows.hpp"
#include "devs/text/number.hpp"

namespace devs {

// Text as one CSV field: quoted where needed, and with an apostrophe before what a spreadsheet would take as a formula
// (and before an apostrophe, so that removing one always gives the text back).
std::string csv_field(std::string_view text);

// Turns a row stream into `time,model,variable,value`. Everything throws std::system_error when the file fails.
class CsvWriter {
public:
    // "-" is standard output.
    explicit CsvWriter(const std::filesystem::path& path);

    void write(std::span<const char> rows);
    // Only this tells whether all was written. The end time is for the other writers of rows.
    void close(double /*end_time*/ = 0) { file_.close(); }

private:
    void write_row(const Row& row, std::string_view text);
    void flush();

    OutputFile file_;
    RowReader reader_;
    std::vector<std::string> labels_;  // ",model,variable," by column
    std::vector<char> buffer_;
    std::size_t used_ = 0;

    // Rows come in runs with the same time, whose text is the costliest part.
    double time_ = 0;
    char time_text_[longest_number] = "0";
    std::size_t time_size_ = 1;
};

}  // namespace devs
