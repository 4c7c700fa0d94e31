#include "codegen/generate/source_writer.hpp"

#include <fmt/format.h>

#include <QFile>
#include <QRegularExpression>
#include <algorithm>
#include <charconv>

#include "codegen/project/text.hpp"

namespace studio {
namespace {

// A mark is an anchor's number between two of these. The user's text is cleared of them.
constexpr char mark_sign = '\0';

std::string without_mark_signs(std::string_view text) {
    std::string clean(text);
    std::replace(clean.begin(), clean.end(), mark_sign, ' ');
    return clean;
}

std::string template_text(std::string_view name) {
    QFile file(QString::fromStdString(fmt::format(":/templates/{}.mustache", name)));
    file.open(QIODevice::ReadOnly);
    // The library leaves a blank line for each section that it skips, so line breaks are hidden from it as empty marks.
    static const QRegularExpression tag_on_its_own(R"(^(\{\{[#^/>][^}]*\}\})\n)", QRegularExpression::MultilineOption);
    return QString::fromUtf8(file.readAll())
        .replace(tag_on_its_own, "\\1")
        .replace('\n', QString(2, QChar(mark_sign)))
        .toStdString();
}

}  // namespace

void set_optional(Fields& fields, const std::string& key, const std::string& text) {
    fields.set(key, text.empty() ? Fields(false) : Fields(text));
}

void set_list(Fields& fields, const std::string& key, const FieldList& list) {
    fields.set(key, list);
    fields.set("has_" + key, !list.empty());
}

std::string string_literal(std::string_view text) {
    std::string literal = "\"";
    for (const char letter : text) {
        if (letter == '"' || letter == '\\') literal += '\\';
        const auto byte = static_cast<unsigned char>(letter);
        literal += byte < ' ' ? fmt::format("\\{:03o}", byte) : std::string(1, letter);
    }
    return literal + '"';
}

std::string comment_lines(std::string_view text, std::string_view indent) {
    std::string comment;
    for (text = trimmed(text); !text.empty();) {
        std::string line(text.substr(0, text.find_first_of("\r\n")));
        text.remove_prefix(std::min(text.size(), line.size() + 1));
        std::replace_if(
            line.begin(), line.end(), [](unsigned char letter) { return letter < ' '; }, ' ');
        // A backslash at the end would pull the next line into the comment.
        line.erase(line.find_last_not_of("\\ ") + 1);
        comment += fmt::format("{}//{}{}\n", indent, line.empty() ? "" : " ", line);
    }
    return comment;
}

std::string SourceWriter::mark(Anchor anchor) {
    anchors_.push_back(std::move(anchor));
    return mark_sign + std::to_string(anchors_.size() - 1) + mark_sign;
}

std::string SourceWriter::anchor(const Place& place) { return mark({place}); }

std::string SourceWriter::piece(std::string_view type_or_expression, const Place& place) {
    const bool may_end_in_comment = type_or_expression.find("//") != std::string_view::npos;
    return anchor(place) + without_mark_signs(trimmed(type_or_expression)) + (may_end_in_comment ? "\n" : "");
}

std::string SourceWriter::code(std::string_view lines, const Place& place, int indent) {
    lines = lines.substr(0, lines.find_last_not_of(" \t\r\n") + 1);
    // Indenting would change a string that spans lines.
    if (lines.find("R\"") != std::string_view::npos || lines.find("\\\n") != std::string_view::npos) indent = 0;
    std::string text = mark({place, static_cast<int>(std::count(lines.begin(), lines.end(), '\n')) + 1, indent});
    bool at_line_start = true;
    for (const char letter : without_mark_signs(lines)) {
        if (at_line_start && letter != '\n') text.append(static_cast<std::size_t>(indent), ' ');
        at_line_start = letter == '\n';
        text += letter;
    }
    return text;
}

SourceFile SourceWriter::render(std::string name, std::string_view template_name, Fields fields, const Place& owner) {
    // A C++ brace cannot stand next to a tag's.
    fields.set("brace", "{");
    for (const char* part : {"struct", "construction", "component"}) {
        fields.set(part, kainjow::mustache::partial([text = template_text(part)] { return text; }));
    }
    kainjow::mustache::mustache pattern(template_text(template_name));
    pattern.set_custom_escape([](const std::string& text) { return text; });
    const std::string marked = pattern.render(fields);

    SourceFile file{.name = std::move(name), .anchors = {{owner}}};
    int line = 1;
    std::size_t line_start = 0;
    for (const char *next = marked.data(), *const end = next + marked.size(); next != end; ++next) {
        char letter = *next;
        if (letter == mark_sign && next[1] == mark_sign) {
            ++next;
            letter = '\n';
        } else if (letter == mark_sign) {
            std::size_t number = 0;
            next = std::from_chars(next + 1, end, number).ptr;
            Anchor& anchor = file.anchors.emplace_back(anchors_.at(number));
            anchor.line = line;
            anchor.column = static_cast<int>(file.text.size() - line_start) + 1;
            continue;
        }
        file.text += letter;
        if (letter == '\n') {
            ++line;
            line_start = file.text.size();
        }
    }
    return file;
}

}  // namespace studio
