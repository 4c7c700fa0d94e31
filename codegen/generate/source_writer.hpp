#pragma once

#include <kainjow/mustache.hpp>
#include <string>
#include <vector>

#include "codegen/generate/sources.hpp"

namespace studio {

using Fields = kainjow::mustache::data;
using FieldList = kainjow::mustache::list;

// Sets a text that a template may also test with a section: an empty one counts as false.
void set_optional(Fields& fields, const std::string& key, const std::string& text);
// Sets a list, and `has_KEY`.
void set_list(Fields& fields, const std::string& key, const FieldList& list);

// A C++ string literal.
std::string string_literal(std::string_view text);
// Comment lines, each with its line break; nothing for no text.
std::string comment_lines(std::string_view text, std::string_view indent = {});

// Fills templates, and notes where the user's text lands in the result.
class SourceWriter {
public:
    // Each of these returns text to put into a field, with an invisible mark that `render` takes out again.
    std::string anchor(const Place& place);
    std::string piece(std::string_view type_or_expression, const Place& place);
    std::string code(std::string_view lines, const Place& place, int indent);

    // Until the first mark, the file is about `owner`.
    SourceFile render(std::string name, std::string_view template_name, Fields fields, const Place& owner);

private:
    std::string mark(Anchor anchor);

    std::vector<Anchor> anchors_;
};

}  // namespace studio
