#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace studio {

std::string_view trimmed(std::string_view text);

// " Did you mean 'queue'?" when one of the candidates is close to the word, else nothing.
std::string suggestion(std::string_view word, const std::vector<std::string_view>& candidates);

// The first item with this name, or null.
template <class List>
auto* find_named(List& items, std::string_view name) {
    const auto found = std::ranges::find_if(items, [&](const auto& item) { return item.name == name; });
    return found == items.end() ? nullptr : &*found;
}

template <class List>
std::vector<std::string_view> names_of(const List& items) {
    std::vector<std::string_view> names;
    names.reserve(items.size());
    for (const auto& item : items) names.emplace_back(item.name);
    return names;
}

}  // namespace studio
