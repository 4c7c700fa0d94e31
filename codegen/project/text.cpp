#include "codegen/project/text.hpp"

#include <numeric>

namespace studio {
namespace {

char folded(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

// Insertions, deletions, replacements and swaps of neighbours, whatever the case.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> older(b.size() + 1), old(b.size() + 1), row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        std::swap(older, old);
        std::swap(old, row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t replaced = old[j - 1] + (folded(a[i - 1]) == folded(b[j - 1]) ? 0 : 1);
            row[j] = std::min({old[j] + 1, row[j - 1] + 1, replaced});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], older[j - 2] + 1);
        }
    }
    return row.back();
}

}  // namespace

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view space = " \t\r\n";
    const std::size_t first = text.find_first_not_of(space);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(space) - first + 1);
}

std::string suggestion(std::string_view word, const std::vector<std::string_view>& candidates) {
    constexpr std::size_t longest_word = 100;
    if (word.empty() || word.size() > longest_word) return {};
    std::string_view best;
    std::size_t limit = (word.size() + 2) / 3 + 1;
    for (const std::string_view candidate : candidates) {
        if (candidate.size() >= word.size() + limit || word.size() >= candidate.size() + limit) continue;
        const std::size_t distance = edit_distance(word, candidate);
        if (distance >= limit || distance >= std::max(word.size(), candidate.size())) continue;
        limit = distance;
        best = candidate;
    }
    return best.empty() ? std::string() : " Did you mean '" + std::string(best) + "'?";
}

}  // namespace studio
