#pragma once

#include "devs/observe/output_file.hpp"
#include "devs/observe/rows.hpp"

namespace devs {

// Turns a row stream into a table with a column for each variable and a line for each instant, which has the states
// after that instant. A port's cell is empty without a message; further messages at one instant get further lines.
// Everything throws std::system_error when the file fails.
class WideCsvWriter {
public:
    // "-" is standard output.
    explicit WideCsvWriter(const std::filesystem::path& path) : file_(path) {}

    void write(std::span<const char> rows);
    // Adds a line for the end of the run. Only this tells whether all was written.
    void close(double end_time);

private:
    void take(const Row& row, std::string_view text);
    void write_instant();

    OutputFile file_;
    RowReader reader_;
    std::vector<std::vector<std::string>> cells_;  // by column: a state's value, or a port's messages
    double time_ = 0;
    std::size_t lines_ = 0;  // of the present instant
    bool has_header_ = false;
    std::string line_;
};

}  // namespace devs
