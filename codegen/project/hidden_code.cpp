#include "codegen/project/hidden_code.hpp"

#include <algorithm>

#include "codegen/project/cpp_code.hpp"
#include "codegen/project/snippets.hpp"

namespace studio {

bool includes_own_header(const Token& directive) {
    const Code words = directive_words(directive);
    return words[0] == "include" && !(words[1] == "<" && words[3] == ">");
}

HiddenCode::HiddenCode(const Workspace& workspace) {
    for (const ModelFile* file : workspace.files()) {
        if (file->built_in) continue;
        for_each_snippet(file->project, [this](SnippetKind, const Place&, const std::string& text) { take_in(text); });
    }
}

HiddenCode::HiddenCode(const Workspace& workspace, const AtomicClass& atomic) {
    for (const ModelFile* file : workspace.files()) {
        // The model base uses nothing of the user's.
        const auto is_it = [&](const AtomicClass& other) { return &other == &atomic; };
        if (file->built_in && std::ranges::any_of(file->project.atomics, is_it)) return;
        take_in(file->project.prelude);
        take_in(file->project.helpers);
    }
    for (const AtomicFunction& function : atomic_functions) take_in(atomic.*function.code);
}

void HiddenCode::take_in(const std::string& code) {
    if (code.find('#') == std::string::npos) return;
    for (const Token& token : tokenize(code)) {
        if (token.kind != Token::Kind::directive) continue;
        has_own_headers_ |= includes_own_header(token);
        const Code words = directive_words(token);
        if (words[0] != "define") continue;
        macro_names_.emplace(words[1]);
        for (int k = 2; k < words.size(); ++k) macro_bodies_.append(words[k]).push_back(' ');
        macro_bodies_ += ";\n";
    }
}

bool HiddenCode::may_hold(std::string_view word) const {
    return has_own_headers_ ||
           std::ranges::any_of(tokenize(macro_bodies_), [&](const Token& token) { return token.text == word; });
}

void HiddenCode::add_macros_if_used(std::string& code) const {
    const auto is_macro = [this](const Token& token) { return macro_names_.contains(token.text); };
    if (!macro_names_.empty() && std::ranges::any_of(tokenize(code), is_macro)) code += '\n' + macro_bodies_;
}

}  // namespace studio
