#include <fmt/core.h>

#include <set>

#include "codegen/check/check.hpp"
#include "codegen/check/code_rules.hpp"
#include "codegen/project/hidden_code.hpp"

namespace studio {
namespace {

constexpr std::string_view escape_warning =
    "is a mutable global or static variable, so it would escape reset and stepping back. Make it a state, or const.";

// `generator(42)` rather than `draw(double mean)` or `draw()`.
bool has_constructor_arguments(const Code& code, int open) {
    const int first = code[open + 1] == "-" ? open + 2 : open + 1;
    return code.is(first, Token::Kind::number) || code.is(first, Token::Kind::literal);
}

// The name of the mutable variable that the declaration starting at this token declares, or -1.
int mutable_variable(const Code& code, int start) {
    if (!code.is_name(start)) return -1;
    for (int k = start; k < code.size(); ++k) {
        if (code.is_any(k, {"const", "constexpr", "using", "typedef", "template", "operator", "static_assert", "struct",
                            "class", "enum", "union", "namespace", "friend", "concept"}))
            return -1;
        // That word starts a search of its own.
        if (k > start && code.is_any(k, {"static", "thread_local"})) return -1;
        if (code.is_any(k, {"=", ";", "{", "[", ",", "("})) {
            const bool is_function = code[k] == "(" && !has_constructor_arguments(code, k);
            return !is_function && k - 1 > start && code.is_name(k - 1) ? k - 1 : -1;
        }
        k = code.closing_angle(k);
    }
    return -1;
}

// The last token of a declaration at file scope; for a namespace, its opening brace.
int declaration_end(const Code& code, int start) {
    if (code[start] == "}") return start;
    bool opens_scope = code[start] == "extern" && code[start + 2] == "{";
    bool is_function = false;
    int k = start;
    for (; k < code.size() && code[k] != ";"; ++k) {
        opens_scope |= code[k] == "namespace";
        is_function |= code[k] == "(";
        if (code[k] == "{" && opens_scope) return k;
        if (code[k] == "{" && is_function) return code.closing(k);
        if (code.is_any(k, {"(", "[", "{"})) k = code.closing(k);
    }
    return k;
}

}  // namespace

std::vector<Finding> escaping_variables(const Code& code, bool at_file_scope) {
    std::set<int> names;
    for (int k = 0; at_file_scope && k < code.size(); k = declaration_end(code, k) + 1)
        names.insert(mutable_variable(code, k));
    for (int k = 0; k < code.size(); ++k)
        if (code.is_any(k, {"static", "thread_local"}) && !code.is_any(k - 1, {"const", "constexpr"}) &&
            !(code[k - 1] == "inline" && code.is_any(k - 2, {"const", "constexpr"})))
            names.insert(mutable_variable(code, k));
    names.erase(-1);

    std::vector<Finding> findings;
    findings.reserve(names.size());
    for (const int name : names)
        findings.push_back({code.token(name), fmt::format("'{}' {}", code[name], escape_warning)});
    return findings;
}

bool may_have_mutable_globals(const Workspace& workspace) {
    const HiddenCode hidden(workspace);
    bool found = hidden.may_hold("static") || hidden.may_hold("thread_local");
    for (const ModelFile* file : workspace.files()) {
        if (file->built_in) continue;
        for_each_snippet(file->project, [&](SnippetKind, const Place& place, const std::string& text) {
            found = found || !escaping_variables(live_code(tokenize(text)), place.section == Section::file).empty();
        });
    }
    return found;
}

}  // namespace studio
