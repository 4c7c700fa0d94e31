// What the TOML parser does not keep: comments, the spelling of numbers and the lines inside a string.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace studio {

struct SourceComment {
    std::string text;  // from its `#`
    int line = 0;
    bool alone = false;  // nothing else is on its line
    bool blank_above = false;
    bool blank_below = false;
};

// From this line of a string on, its lines follow each other in the file.
struct LineRun {
    int string_line = 1;
    int file_line = 0;
};

// TOML text. Lines and columns count from 1, columns in code points.
class SourceText {
public:
    explicit SourceText(std::string_view text);

    std::vector<SourceComment> comments() const;
    std::string_view number_at(int line, int column) const;
    std::vector<LineRun> string_lines_at(int line, int column) const;
    std::string_view line_text(int line) const;
    // Each is the first such line, or 0.
    int line_that_is_not_utf8() const;
    int line_with_key_longer_than(int parts) const;

private:
    int line_at(std::size_t offset) const;
    std::size_t offset(int line, int column) const;
    std::size_t string_end(std::size_t start) const;

    std::string_view text_;
    std::vector<std::size_t> line_starts_;
    // Where offset() ended last. It goes on from there, or a list on one line would take quadratic time.
    mutable struct {
        int line = 0;
        int column = 0;
        std::size_t offset = 0;
    } cursor_;
};

}  // namespace studio
