#pragma once

#include "app/modeler/code/members.hpp"

namespace studio {

struct Completions {
    std::string prefix;         // the part of a name that is typed already
    bool after_access = false;  // behind `.` or `::`, where offers come unasked
    std::vector<Member> offers;
};

// Nothing is offered inside a comment, a string or a number.
Completions complete(const CodeScope& scope, const std::string& code_before_cursor);

struct CallTip {
    std::string text;                // the overloads, one a line, then the doc
    std::size_t argument_begin = 0;  // the parameter that is being typed, in `text`
    std::size_t argument_end = 0;
    std::size_t position = 0;  // of the function's name in the code
};

// For the innermost call that is still open.
std::optional<CallTip> call_tip(const CodeScope& scope, const std::string& code_before_cursor);

}  // namespace studio
