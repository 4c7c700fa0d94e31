#include "codegen/file/comments.hpp"

#include <algorithm>

namespace studio {

void attach_comments(const std::vector<SourceComment>& comments, std::vector<CommentAnchor> anchors, Comments& file) {
    std::ranges::stable_sort(anchors, {}, [](const CommentAnchor& a) { return std::pair(a.line, a.column); });
    Comments* table = nullptr;
    auto next = anchors.begin();
    for (auto first = comments.begin(); first != comments.end();) {
        for (; next != anchors.end() && next->line < first->line; ++next)
            if (next->opens_table) table = next->comments;

        if (!first->alone && !anchors.empty()) {
            const bool on_line = next != anchors.end() && (next->line == first->line || next == anchors.begin());
            const CommentAnchor& anchor = on_line ? *next : *std::prev(next);
            Comment& comment = (*anchor.comments)[anchor.key];
            if (!comment.beside.empty()) comment.above.push_back(comment.beside);
            comment.beside = (first++)->text;
            continue;
        }

        auto last = first;
        while (last + 1 != comments.end() && last[1].alone && last[1].line == last->line + 1) ++last;
        const bool at_end = next == anchors.end();
        const bool hangs = table && !first->blank_above && last->blank_below && (at_end || next->opens_table);
        Comments& owner = hangs ? *table : at_end ? file : *next->comments;
        std::vector<std::string>& lines = owner[hangs || at_end ? table_end_key : next->key].above;
        for (; first <= last; ++first) lines.push_back(first->text);
        if (last->blank_below && !hangs) lines.emplace_back();
    }
    // A file ends in no blank line.
    if (const auto end = file.find(table_end_key); end != file.end() && end->second.above.back().empty())
        end->second.above.pop_back();
}

}  // namespace studio
