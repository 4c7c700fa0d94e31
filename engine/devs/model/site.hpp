#pragma once

#include <string>

namespace devs {

// A line of C++. As a default argument, `Site site = {}` is the caller's line.
struct Site {
    constexpr Site(const char* in_file = __builtin_FILE(), int at_line = __builtin_LINE())
        : file(in_file), line(at_line) {}
    const char* file;
    int line;
};

// Throws a Refusal: the model cannot be built as it stands.
[[noreturn]] void refuse(const std::string& cause, Site site);

}  // namespace devs
