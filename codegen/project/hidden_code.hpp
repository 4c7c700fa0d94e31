// Code that a function may run although its own text does not show it: macros and the user's own headers.
#pragma once

#include <set>
#include <string>

#include "codegen/project/cpp_tokens.hpp"
#include "codegen/project/workspace.hpp"

namespace studio {

// Whether a directive includes anything but a header of the C++ library, such as <vector>.
bool includes_own_header(const Token& directive);

class HiddenCode {
public:
    // What any code of the project can reach.
    explicit HiddenCode(const Workspace& workspace);
    // What one class can.
    HiddenCode(const Workspace& workspace, const AtomicClass& atomic);

    // Nothing is known of what is in them.
    bool has_own_headers() const { return has_own_headers_; }
    bool may_hold(std::string_view word) const;
    // Adds the text of all macros to code that uses one.
    void add_macros_if_used(std::string& code) const;

private:
    void take_in(const std::string& code);

    bool has_own_headers_ = false;
    std::set<std::string, std::less<>> macro_names_;
    std::string macro_bodies_;
};

}  // namespace studio
