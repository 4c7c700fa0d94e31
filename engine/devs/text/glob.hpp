#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace devs {

// A pattern in which only `*` is special, and matches any text.
class Glob {
public:
    explicit Glob(std::string_view pattern);

    bool matches(std::string_view text) const;
    // Whether some text that begins like this could match, so that a search can leave out whole subtrees.
    bool could_match_after(std::string_view beginning) const;

private:
    std::vector<std::string> parts_;  // the text before, between and after the stars
};

}  // namespace devs
