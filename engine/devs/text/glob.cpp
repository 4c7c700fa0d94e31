#include "devs/text/glob.hpp"

namespace devs {

Glob::Glob(std::string_view pattern) : parts_(1) {
    for (const char letter : pattern) {
        if (letter == '*') {
            parts_.emplace_back();
        } else {
            parts_.back() += letter;
        }
    }
}

bool Glob::matches(std::string_view text) const {
    if (parts_.size() == 1) return text == parts_.front();
    if (!text.starts_with(parts_.front())) return false;
    text.remove_prefix(parts_.front().size());
    if (!text.ends_with(parts_.back())) return false;
    text.remove_suffix(parts_.back().size());
    for (std::size_t index = 1; index + 1 < parts_.size(); ++index) {
        const std::size_t found = text.find(parts_[index]);
        if (found == std::string_view::npos) return false;
        text.remove_prefix(found + parts_[index].size());
    }
    return true;
}

bool Glob::could_match_after(std::string_view beginning) const {
    return parts_.front().starts_with(beginning) || (parts_.size() > 1 && beginning.starts_with(parts_.front()));
}

}  // namespace devs
