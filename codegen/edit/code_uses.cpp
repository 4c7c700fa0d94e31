#include "codegen/edit/code_uses.hpp"

#include "codegen/project/text.hpp"

namespace studio {
namespace {

// Works out which message the object before a `.field` is, from the declarations that tokens show.
class MessageFinder {
public:
    MessageFinder(const Workspace& workspace, ClassRef scope, const Code& code) : scope_(scope), code_(code) {
        for (const ModelFile* file : workspace.files())
            for (const Message& message : file->project.messages) messages_.push_back(&message);
    }

    // Where the object's type is not known, the field's name decides, if only one message has it.
    bool names_field(int k, const Symbol& field) const {
        if (!code_.is_any(k - 1, {".", "->"}) || code_[k + 1] == "(") return false;
        const bool is_designator = code_.is_any(k - 2, {"{", ","});
        const int object = is_designator ? code_.enclosing(k) - 1 : k - 2;
        if (is_function_argument(object)) return false;
        if (const std::string type = type_of(object); !type.empty()) return mentions(type, field.owner);
        return std::ranges::none_of(messages_, [&](const Message* message) {
            return message->name != field.owner && find_named(message->fields, field.name);
        });
    }

private:
    static bool mentions(std::string_view type, std::string_view name) { return !Code(type).outer_uses(name).empty(); }

    bool is_function_argument(int k) const {
        if (!scope_ || !code_.is_any(k, {"s", "p", "x", "y"})) return false;
        const std::vector<int> uses = code_.outer_uses(code_[k]);
        return std::ranges::binary_search(uses, k);
    }

    // The declared type of what an expression ending at this token is, or is an element of; empty if unknown.
    std::string type_of(int k) const {
        while (code_.is_any(k, {")", "]", "}"})) {
            const bool is_call = code_[k] == ")";
            k = code_.enclosing(k) - 1;
            if (is_call && code_.is_any(k - 1, {".", "->"})) k -= 2;
        }
        if (!code_.is_name(k)) return {};
        if (code_.is_any(k - 1, {".", "->"})) return member_type(k);
        for (const Message* message : messages_)
            if (message->name == code_[k]) return message->name;
        for (int at = k; at >= 0; --at)
            if (code_[at] == code_[k] && code_.declares_variable(at)) return declared_type(at, k);
        return {};
    }

    std::string member_type(int k) const {
        const auto type_in = [&](const auto& members) {
            const auto* member = find_named(members, code_[k]);
            return member ? member->type : std::string();
        };
        if (is_function_argument(k - 2)) {
            if (code_[k - 2] == "s") return scope_.atomic ? type_in(scope_.atomic->states) : "";
            if (code_[k - 2] == "p") return type_in(scope_->sysparams);
            return type_in(code_[k - 2] == "x" ? scope_->inputs : scope_->outputs);
        }
        const std::string object = type_of(k - 2);
        for (const Message* message : messages_)
            if (mentions(object, message->name)) return type_in(message->fields);
        return {};
    }

    std::string declared_type(int declaration, int use) const {
        std::string type;
        for (int at = declaration - 1; !code_.is_any(at, {"", ";", "{", "}", "(", ",", "["}); --at) {
            if (code_[at] != "auto") {
                type.insert(0, std::string(code_[at]) + ' ');
                continue;
            }
            int end = declaration + 1;
            for (; !code_.is_any(end, {"", ";", ")", ","}); ++end)
                if (code_.is_any(end, {"(", "[", "{"})) end = code_.closing(end);
            return end - 1 > declaration && end <= use ? type_of(end - 1) : "";
        }
        return type;
    }

    ClassRef scope_;
    const Code& code_;
    std::vector<const Message*> messages_;
};

bool uses_enum(const Code& code, const std::string& name) {
    for (int k = 0; k < code.size(); ++k)
        if (code[k] == "using" && code[k + 1] == "enum" && code[k + 2] == name) return true;
    return false;
}

}  // namespace

Code code_with_macros(std::string_view text) {
    std::vector<Token> tokens;
    for (const Token& token : tokenize(text)) {
        if (token.kind != Token::Kind::directive) {
            tokens.push_back(token);
            continue;
        }
        const Code words = directive_words(token);
        if (words[0] != "define") continue;
        for (int k = 2; k < words.size(); ++k) tokens.emplace_back(words.token(k)).line += token.line - 1;
        tokens.push_back({Token::Kind::punctuation, ";", token.line, 0});
    }
    return Code(std::move(tokens));
}

std::vector<int> tokens_naming(const Workspace& workspace, const Symbol& symbol, ClassRef scope, const Code& code) {
    const auto members = [&](std::string_view object) {
        std::vector<int> found = scope && scope->name == symbol.owner ? code.members_of(object) : std::vector<int>();
        std::erase_if(found, [&](int k) { return code[k] != symbol.name; });
        return found;
    };
    const auto names_where = [&](const auto& condition) {
        std::vector<int> found;
        for (int k = 0; k < code.size(); ++k)
            if (code[k] == symbol.name && condition(k)) found.push_back(k);
        return found;
    };
    using enum Symbol::Kind;
    switch (symbol.kind) {
    case input: return members("x");
    case output: return members("y");
    case sysparam: return members("p");
    case state: {
        std::vector<int> found = members("s");
        if (scope.atomic && !scope.atomic->derivative.empty())
            std::ranges::copy(members("der"), std::back_inserter(found));
        std::ranges::sort(found);
        return found;
    }
    case event: return members("crossed");
    case message:
    case enumeration: return names_where([&](int k) { return code.is_free_name(k); });
    case enum_value:
        return names_where([&](int k) {
            return code[k - 1] == "::" ? code[k - 2] == symbol.owner
                                       : code.is_free_name(k) && uses_enum(code, symbol.owner);
        });
    case field:
        return names_where(
            [&, finder = MessageFinder(workspace, scope, code)](int k) { return finder.names_field(k, symbol); });
    case model_class:
    case component: break;
    }
    return {};
}

std::string replace_tokens(std::string_view text, const Code& code, const std::vector<int>& tokens,
                           const std::function<std::string(std::string_view)>& replacement) {
    std::string result;
    const char* done = text.data();
    for (const int k : tokens) {
        result.append(done, code[k].data()).append(replacement(code[k]));
        done = code[k].data() + code[k].size();
    }
    return result.append(done, text.data() + text.size());
}

}  // namespace studio
