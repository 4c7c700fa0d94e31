#include "codegen/file/source_text.hpp"

#include <QUtf8StringView>
#include <algorithm>

#include "codegen/project/text.hpp"

namespace studio {

SourceText::SourceText(std::string_view text) : text_(text), line_starts_{0} {
    if (text_.starts_with("\xEF\xBB\xBF")) text_.remove_prefix(3);
    for (std::size_t at = text_.find('\n'); at != std::string_view::npos; at = text_.find('\n', at + 1))
        line_starts_.push_back(at + 1);
}

std::string_view SourceText::line_text(int line) const {
    if (line < 1 || line > std::ssize(line_starts_)) return {};
    const std::string_view rest = text_.substr(line_starts_[line - 1]);
    return trimmed(rest.substr(0, rest.find('\n')));
}

int SourceText::line_that_is_not_utf8() const {
    for (int line = 1; line <= std::ssize(line_starts_); ++line) {
        const std::string_view text = line_text(line);
        if (!QUtf8StringView(text.data(), std::ssize(text)).isValidUtf8() || text.find('\0') != std::string_view::npos)
            return line;
    }
    return 0;
}

int SourceText::line_with_key_longer_than(int parts) const {
    int dots = 0;
    for (std::size_t at = 0; at < text_.size(); ++at) {
        switch (text_[at]) {
        case '"':
        case '\'': at = string_end(at) - 1; break;
        case '#': at = std::min(text_.find('\n', at), text_.size()) - 1; break;
        case '\n':
        case ',':
        case '=': dots = 0; break;
        case '.':
            if (++dots >= parts) return line_at(at);
        }
    }
    return 0;
}

int SourceText::line_at(std::size_t offset) const {
    return static_cast<int>(std::ranges::upper_bound(line_starts_, offset) - line_starts_.begin());
}

std::size_t SourceText::offset(int line, int column) const {
    if (cursor_.line != line) cursor_ = {line, 1, line_starts_.at(line - 1)};
    std::size_t& at = cursor_.offset;
    const auto is_within_letter = [&] { return at < text_.size() && (text_[at] & 0xC0) == 0x80; };
    for (; cursor_.column < column && at < text_.size(); ++cursor_.column) {
        do ++at;
        while (is_within_letter());
    }
    for (; cursor_.column > column; --cursor_.column) {
        do --at;
        while (is_within_letter());
    }
    return at;
}

std::size_t SourceText::string_end(std::size_t start) const {
    const char quote = text_[start];
    const std::string triple(3, quote);
    const std::string_view delimiter = std::string_view(triple).substr(0, text_.substr(start, 3) == triple ? 3 : 1);
    std::size_t at = start + delimiter.size();
    while (at < text_.size() && !text_.substr(at).starts_with(delimiter))
        at += quote == '"' && text_[at] == '\\' ? 2 : 1;
    // A multi-line string may end in quotes of its own.
    return std::min(delimiter.size() == 3 ? text_.find_first_not_of(quote, at) : at + 1, text_.size());
}

std::vector<SourceComment> SourceText::comments() const {
    std::vector<SourceComment> found;
    const std::size_t last_hash = text_.rfind('#');
    for (std::size_t at = 0; last_hash != std::string_view::npos && at <= last_hash;) {
        if (text_[at] == '"' || text_[at] == '\'') {
            at = string_end(at);
        } else if (text_[at] == '#') {
            const int line = line_at(at);
            const std::size_t start = line_starts_[line - 1];
            const std::size_t end = std::min(text_.find('\n', at), text_.size());
            found.push_back({std::string(trimmed(text_.substr(at, end - at))), line,
                             trimmed(text_.substr(start, at - start)).empty(), line_text(line - 1).empty(),
                             line_text(line + 1).empty()});
            at = end;
        } else {
            ++at;
        }
    }
    return found;
}

std::string_view SourceText::number_at(int line, int column) const {
    const std::string_view rest = text_.substr(offset(line, column));
    return rest.substr(0, rest.find_first_of(" \t\r\n,]}#"));
}

std::vector<LineRun> SourceText::string_lines_at(int line, int column) const {
    const std::size_t start = offset(line, column);
    std::string_view rest = text_.substr(start, string_end(start) - start);
    const bool has_escapes = rest.starts_with('"');
    if (const std::size_t end = rest.find('\n'); end == 3 || (end == 4 && rest[3] == '\r')) {
        rest.remove_prefix(end + 1);
        ++line;
    }
    std::vector<LineRun> runs{{1, line}};
    int string_line = 1;
    const auto begin_line = [&] {
        ++string_line;
        if (line - runs.back().file_line != string_line - runs.back().string_line) runs.push_back({string_line, line});
    };
    for (std::size_t at = 0; has_escapes && at < rest.size(); ++at) {
        if (rest[at] == '\n') {
            ++line;
            begin_line();
        } else if (rest[at] == '\\') {
            const std::string_view escape = rest.substr(++at);
            if (escape.starts_with('n') || escape.starts_with("u000A") || escape.starts_with("u000a")) begin_line();
            // A backslash at the end of a line swallows the white space after it.
            const std::size_t swallowed = std::min(escape.find_first_not_of(" \t\r\n"), escape.size());
            if (swallowed == 0) continue;
            line += static_cast<int>(std::ranges::count(escape.substr(0, swallowed), '\n'));
            const bool starts_line = at <= 1 || (at == 4 && string_line == 1) || rest.substr(0, at).ends_with("\\n\\");
            if (starts_line) runs.push_back({string_line, line});
            at += swallowed - 1;
        }
    }
    return runs;
}

}  // namespace studio
