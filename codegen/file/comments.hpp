// How `#` comments find the part of the project that they travel with.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "codegen/file/source_text.hpp"
#include "codegen/project/project.hpp"

namespace studio {

// Besides "" and the keys of the file, Comments uses these. In Comment::above an empty string is a blank line.
inline constexpr const char* table_end_key = "end";
inline std::string list_end_key(std::string_view list) { return std::string(list) + "]"; }
inline std::string list_word_key(std::string_view list, std::string_view word) {
    return std::string(list) + "." + std::string(word);
}

// A spot of the file that can carry comments.
struct CommentAnchor {
    int line = 0;
    int column = 0;
    Comments* comments = nullptr;
    std::string key;
    bool opens_table = false;  // a header such as [[atomic]]
};

// A comment belongs to what is on its line, or else to what follows it. One that hangs under the last line of a table
// stays with that table.
void attach_comments(const std::vector<SourceComment>& comments, std::vector<CommentAnchor> anchors, Comments& file);

}  // namespace studio
