#include "codegen/generate/line_map.hpp"

#include <algorithm>

namespace studio {

void LineMap::add(const std::string& file, std::vector<Anchor> anchors) { files_[file] = std::move(anchors); }

std::optional<LineMap::Match> LineMap::find(std::string_view file, int line, int column) const {
    auto found = files_.find(file);
    while (found == files_.end() && file.find('/') != std::string_view::npos) {
        file.remove_prefix(file.find('/') + 1);
        found = files_.find(file);
    }
    if (found == files_.end() || found->second.empty()) return std::nullopt;

    const std::vector<Anchor>& anchors = found->second;
    auto anchor = std::partition_point(anchors.begin(), anchors.end(), [&](const Anchor& candidate) {
        return candidate.line < line || (candidate.line == line && (column == 0 || candidate.column <= column));
    });
    // Before the first piece of a line, it is still about that piece.
    const bool begins_line =
        anchor != anchors.end() && anchor->line == line && (anchor == anchors.begin() || (anchor - 1)->line != line);
    if (!begins_line && anchor != anchors.begin()) --anchor;

    Match match{anchor->place, anchor->line == line};
    if (anchor->code_lines > 0) {
        const int code_line = line - anchor->line + 1;
        match.is_users_text = code_line >= 1 && code_line <= anchor->code_lines;
        match.place.line = std::clamp(code_line, 1, anchor->code_lines);
        if (match.is_users_text) match.place.column = std::max(column - anchor->indent, 0);
    }
    return match;
}

}  // namespace studio
