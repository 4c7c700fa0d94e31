#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "codegen/project/diagnostic.hpp"

namespace studio {

// Where a piece of the user's text begins in a generated file.
struct Anchor {
    Place place;
    int code_lines = 0;  // 0 for a type, an expression or a declaration
    int indent = 0;      // added to each line of code
    int line = 0;
    int column = 0;
};

// Leads from a line of generated C++ back to the model file. Keeping this apart, and not in `#line` directives, keeps
// the C++ readable and lets it stay the same when lines move in the model file.
class LineMap {
public:
    struct Match {
        Place place;
        bool is_users_text = false;  // and not the generated code around it
    };

    // The anchors are in the order of the text.
    void add(const std::string& file, std::vector<Anchor> anchors);

    // `file` may have folders before the generated name. A column of 0 means the line's last piece.
    std::optional<Match> find(std::string_view file, int line, int column = 0) const;

private:
    std::map<std::string, std::vector<Anchor>, std::less<>> files_;
};

}  // namespace studio
