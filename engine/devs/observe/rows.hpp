// Observations as a stream of bytes that describes itself. Writing it costs the engine little, and turning it into
// text or plots is left to another thread or process.
#pragma once

#include <cstring>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "devs/model/type.hpp"

namespace devs {

struct Column {
    std::string model;
    std::string variable;
    Kind kind = Kind::opaque;
    bool is_message = false;
    std::vector<std::string> names;  // of an enum's values
    bool is_continuous = false;      // its rows are points of a curve
    bool is_statistic = false;       // see Leaf
};

// A number, a boolean or an enum's name; empty for other kinds.
std::string scalar_text(const Column& column, Bits bits);

// In the stream, `text_size` bytes follow it.
struct Row {
    static constexpr std::uint32_t declaration = ~std::uint32_t{0};

    double time;
    std::uint32_t column;
    std::uint32_t text_size;
    Bits bits;
};

// Receives whole rows.
using RowSink = std::function<void(std::span<const char>)>;

class RowWriter {
public:
    explicit RowWriter(RowSink sink);

    // Returns the column's number. They count from 0.
    std::uint32_t declare(const Column& column);

    void write(double time, std::uint32_t column, Bits bits) { write_if(true, time, column, bits); }
    // Without a branch, since it is hard to predict which variables a transition changes.
    void write_if(bool wanted, double time, std::uint32_t column, Bits bits) {
        if (buffer_.size() - used_ < sizeof(Row)) [[unlikely]] {
            flush();
        }
        const Row row{time, column, 0, bits};
        std::memcpy(buffer_.data() + used_, &row, sizeof row);
        used_ += static_cast<std::size_t>(wanted) * sizeof row;
    }
    void write_text(double time, std::uint32_t column, std::string_view text, Bits bits = 0);

    // Safe after a crash in model code, if the sink is.
    void flush();
    // Forgets the columns, and the rows that were not flushed.
    void restart() { used_ = column_count_ = 0; }

private:
    RowSink sink_;
    std::vector<char> buffer_;
    std::size_t used_ = 0;
    std::uint32_t column_count_ = 0;
};

class RowReader {
public:
    // Calls `visit(const Row&, std::string_view text)` for each row.
    template <class Visit>
    void read(std::span<const char> bytes, const Visit& visit) {
        for (const char *next = bytes.data(), *const end = next + bytes.size(); next < end;) {
            Row row;
            std::memcpy(&row, next, sizeof row);
            const std::string_view text(next + sizeof row, row.text_size);
            next = text.data() + text.size();
            if (row.column == Row::declaration) [[unlikely]] {
                declare(row, text);
            } else {
                visit(row, text);
            }
        }
    }

    const std::vector<Column>& columns() const { return columns_; }

private:
    void declare(const Row& row, std::string_view text);

    std::vector<Column> columns_;
};

}  // namespace devs
