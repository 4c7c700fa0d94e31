#pragma once

#include "devs/observe/output_file.hpp"
#include "devs/observe/rows.hpp"

namespace devs {

// Turns a row stream into a value change dump (IEEE 1364), for waveform viewers. Its times are whole ticks, whose
// length depends on all the rows, so these wait in a temporary file until `close`. Everything throws
// std::system_error when a file fails.
class VcdWriter {
public:
    // "-" is standard output.
    explicit VcdWriter(const std::filesystem::path& path);

    void write(std::span<const char> rows);
    // Only this tells whether all was written.
    void close(double end_time);

private:
    void note_time(double time);
    void write_header();
    void write_time(double time);
    void write_change(const Row& row, std::string_view text);

    OutputFile file_;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> waiting_;
    std::vector<std::size_t> piece_sizes_;
    RowReader reader_;

    double origin_ = 0;  // the time of tick 0
    double last_time_ = 0;
    int decimals_ = 0;  // a tick is 10 to the minus this
    long double ticks_per_unit_ = 1;
    long long tick_ = -1;
    std::vector<std::string> events_;  // by column: the code of its port's event, if it is the port's first
};

}  // namespace devs
