// A three-way merge of lines. The base is the old text as the writer would spell it, so it differs from the old text
// only by spelling, and from the new text only by the edits.
#include "codegen/file/rewrite.hpp"

#include <QByteArray>
#include <algorithm>
#include <span>
#include <unordered_map>

#include "codegen/file/reader.hpp"
#include "codegen/file/writer.hpp"

namespace studio {
namespace {

using TextLines = std::span<const std::string_view>;

std::vector<std::string_view> lines_with_ends(std::string_view text) {
    std::vector<std::string_view> lines;
    for (; !text.empty(); text.remove_prefix(lines.back().size()))
        lines.push_back(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
    return lines;
}

// The longest chain, in the order of both texts, of the lines that occur once in each.
std::vector<std::pair<std::size_t, std::size_t>> unique_common_lines(TextLines base, TextLines other) {
    struct Seen {
        int in_base = 0;
        int in_other = 0;
        std::size_t at = 0;
    };
    struct Link {
        std::size_t base, other, before;
    };
    std::unordered_map<std::string_view, Seen> seen;
    for (const std::string_view line : base) ++seen[line].in_base;
    for (std::size_t k = 0; k < other.size(); ++k) {
        Seen& line = seen[other[k]];
        ++line.in_other;
        line.at = k;
    }
    std::vector<Link> links;
    std::vector<std::size_t> ends;  // of the best chain of each length
    for (std::size_t k = 0; k < base.size(); ++k) {
        const Seen& line = seen[base[k]];
        if (line.in_base != 1 || line.in_other != 1) continue;
        const auto end = std::partition_point(ends.begin(), ends.end(),
                                              [&](std::size_t link) { return links[link].other < line.at; });
        links.push_back({k, line.at, end == ends.begin() ? 0 : end[-1]});
        (end == ends.end() ? ends.emplace_back() : *end) = links.size() - 1;
    }
    std::vector<std::pair<std::size_t, std::size_t>> chain(ends.size());
    for (std::size_t k = ends.size(), link = k > 0 ? ends.back() : 0; k-- > 0; link = links[link].before)
        chain[k] = {links[link].base, links[link].other};
    return chain;
}

// Patience diff: points each line of the base at its equal in the other text, where it has one.
void pair_lines(TextLines base, TextLines other, std::span<const std::string_view*> partners) {
    std::size_t next_base = 0, next_other = 0;
    const auto chain = unique_common_lines(base, other);
    for (const auto& [in_base, in_other] : chain) {
        if (in_base > next_base && in_other > next_other)
            pair_lines(base.first(in_base).subspan(next_base), other.first(in_other).subspan(next_other),
                       partners.subspan(next_base));
        partners[in_base] = &other[in_other];
        next_base = in_base + 1;
        next_other = in_other + 1;
    }
    if (!chain.empty()) pair_lines(base.subspan(next_base), other.subspan(next_other), partners.subspan(next_base));
}

// Lines between two that all three texts share. Only those next to an edit take the writer's spelling.
void merge_stretch(TextLines base, TextLines typed, TextLines edited, std::span<const std::string_view*> in_typed,
                   std::string& out) {
    const auto put = [&](TextLines lines) {
        for (const std::string_view line : lines) out += line;
    };
    if (std::ranges::equal(base, edited)) return put(typed);
    if (base.size() == typed.size() && base.size() == edited.size()) {
        for (std::size_t k = 0; k < base.size(); ++k) out += base[k] == edited[k] ? typed[k] : edited[k];
        return;
    }
    // The edit is widened to lines that were typed as the writer spells them, where the typed text can be cut.
    std::size_t head = std::ranges::mismatch(base, edited).in1 - base.begin();
    while (head > 0 && (head == base.size() || !in_typed[head])) --head;
    std::size_t tail =
        std::mismatch(base.rbegin(), base.rend() - head, edited.rbegin(), edited.rend() - head).first - base.rbegin();
    while (tail > 0 && (head + tail == base.size() || !in_typed[base.size() - tail - 1])) --tail;
    if (head > 0) put({typed.data(), in_typed[head]});
    put(edited.subspan(head, edited.size() - head - tail));
    if (tail > 0) put(typed.subspan(in_typed[base.size() - tail - 1] + 1 - typed.data()));
}

std::string merge_lines(TextLines base, TextLines typed, TextLines edited) {
    std::vector<const std::string_view*> in_typed(base.size()), in_edited(base.size());
    pair_lines(base, typed, in_typed);
    pair_lines(base, edited, in_edited);
    std::string out;
    for (std::size_t k = 0, first = 0; first <= base.size(); ++k) {
        const bool at_end = k == base.size();
        if (!at_end && (!in_typed[k] || !in_edited[k])) continue;
        const std::size_t typed_count = at_end ? typed.size() : in_typed[k] - typed.data();
        const std::size_t edited_count = at_end ? edited.size() : in_edited[k] - edited.data();
        merge_stretch(base.first(k).subspan(first), typed.first(typed_count), edited.first(edited_count),
                      std::span(in_typed).subspan(first), out);
        first = k + 1;
        if (at_end) break;
        out += base[k];
        typed = typed.subspan(typed_count + 1);
        edited = edited.subspan(edited_count + 1);
    }
    return out;
}

}  // namespace

std::string rewrite_project(const Project& project, std::string_view old_text) {
    if (old_text.find("\r\n") != std::string_view::npos) {
        QByteArray text(old_text.data(), std::ssize(old_text));
        while (text.contains("\r\n")) text.replace("\r\n", "\n");
        return QByteArray::fromStdString(rewrite_project(project, text.toStdString()))
            .replace("\n", "\r\n")
            .toStdString();
    }
    std::string edited = write_project(project);
    const ReadResult old = read_project(old_text);
    const std::string base = write_project(old.project);
    if (has_errors(old.diagnostics) || base == old_text) return edited;

    std::string merged = merge_lines(lines_with_ends(base), lines_with_ends(old_text), lines_with_ends(edited));
    // An edit inside a stretch that was typed in another order does not merge, so the result must prove itself.
    const ReadResult proof = read_project(merged);
    return !has_errors(proof.diagnostics) && proof.project == project ? std::move(merged) : std::move(edited);
}

}  // namespace studio
