#include "app/modeler/code/completion.hpp"

#include "app/modeler/document/lookup.hpp"
#include "codegen/project/cpp_tokens.hpp"

namespace studio {
namespace {

// Follows chains such as `s.queue.front().id` backwards from the cursor, through local variables too.
class Expressions {
public:
    // A letter put at the cursor shows whether a name could stand there: it is lost in a comment or a literal.
    Expressions(const CodeScope& scope, const std::string& code)
        : scope_(scope), code_(code + 'Z'), tokens_(tokenize(code_)) {}

    int last() const { return static_cast<int>(tokens_.size()) - 1; }
    std::string_view text(int at) const { return at >= 0 && at <= last() ? tokens_[at].text : ""; }
    std::size_t offset(int at) const { return text(at).data() - code_.data(); }
    bool is_name(int at) const { return at >= 0 && at <= last() && tokens_[at].kind == Token::Kind::identifier; }
    bool ends_in_code() const { return last() >= 0 && offset(last()) + text(last()).size() == code_.size(); }
    bool is_access(int at) const { return text(at) == "." || text(at) == "->" || text(at) == "::"; }

    // What the name at this token may be.
    std::vector<Member> candidates(int at) const {
        if (text(at - 1) == "::") return enum_values(std::string(text(at - 2)));
        if (text(at - 1) == ".") return members_of(scope_, type_ending_at(at - 2));
        if (text(at - 1) == "->") return members_of(scope_, item_type(type_ending_at(at - 2)));
        return names_in(scope_);
    }

    // The bracket that opens the one which closes here, or -1.
    int opening(int at) const {
        for (int depth = 0; at >= 0; --at) {
            depth += text(at) == ")" || text(at) == "]" || text(at) == "}";
            depth -= text(at) == "(" || text(at) == "[" || text(at) == "{";
            if (depth == 0) break;
        }
        return at;
    }

private:
    std::vector<Member> enum_values(const std::string& name) const {
        std::vector<Member> values;
        if (const Enum* enumeration = find_enum(scope_.workspace, name))
            for (const std::string& value : enumeration->values) values.push_back({value, name});
        return values;
    }

    std::string type_ending_at(int at) const {
        if (text(at) == "]") return item_type(type_ending_at(opening(at) - 1));
        if (text(at) == ")") return type_ending_at(opening(at) - 1);
        if (!is_name(at)) return {};
        if (!is_access(at - 1))
            if (std::optional<std::string> local = declared_type(at)) return *local;
        const std::vector<Member> members = candidates(at);
        const Member* member = find_named(members, text(at));
        return member ? member->type : "";
    }

    // The type in the nearest declaration of this token's name.
    std::optional<std::string> declared_type(int use) const {
        for (int at = use - 1; at > 0; --at) {
            if (text(at) != text(use)) continue;
            int type = at - 1;
            while (text(type) == "&" || text(type) == "&&" || text(type) == "const") --type;
            if (text(type) == "auto") return deduced_type(at, use);
            if (is_name(type) && find_message(scope_.workspace, std::string(text(type))))
                return std::string(text(type));
            if (text(type) == ">")
                if (std::optional<std::string> spelt = template_ending_at(type)) return spelt;
        }
        return std::nullopt;
    }

    std::optional<std::string> template_ending_at(int end) const {
        for (int at = end, depth = 0; at >= 0 && text(at) != ";"; --at) {
            depth += (text(at) == ">") - (text(at) == "<");
            if (depth == 0 && text(at - 3) == "std")
                return code_.substr(offset(at - 3), offset(end) + 1 - offset(at - 3));
            if (depth == 0) break;
        }
        return std::nullopt;
    }

    std::string deduced_type(int name, int use) const {
        int end = name + 2;
        for (int depth = 0; end < use && text(end) != ";"; ++end) {
            depth += (text(end) == "(") - (text(end) == ")");
            if (depth < 0) break;
        }
        if (end >= use) return {};
        const std::string type = type_ending_at(end - 1);
        return text(name + 1) == ":" ? item_type(type) : type;
    }

    const CodeScope& scope_;
    std::string code_;
    std::vector<Token> tokens_;
};

void add_overload(CallTip& tip, const Member& function, int argument) {
    const std::string parameters = function.parameters.value_or("");
    if (!tip.text.empty()) tip.text += '\n';
    tip.text += function.name + '(';
    std::size_t begin = parameters.empty() ? std::string::npos : 0;
    for (; argument > 0 && begin != std::string::npos; --argument)
        if (begin = parameters.find(", ", begin); begin != std::string::npos) begin += 2;
    if (begin != std::string::npos && tip.argument_end == 0) {
        tip.argument_begin = tip.text.size() + begin;
        tip.argument_end = tip.text.size() + std::min(parameters.find(", ", begin), parameters.size());
    }
    tip.text += parameters + ')' + (function.doc.empty() ? "" : "  " + function.doc);
}

}  // namespace

Completions complete(const CodeScope& scope, const std::string& code_before_cursor) {
    const Expressions code(scope, code_before_cursor);
    const int at = code.last();
    if (!code.ends_in_code() || !code.is_name(at)) return {};
    Completions result{std::string(code.text(at).substr(0, code.text(at).size() - 1)), code.is_access(at - 1),
                       code.candidates(at)};
    std::erase_if(result.offers, [&](const Member& offer) { return !offer.name.starts_with(result.prefix); });
    return result;
}

std::optional<CallTip> call_tip(const CodeScope& scope, const std::string& code_before_cursor) {
    const Expressions code(scope, code_before_cursor);
    if (!code.ends_in_code()) return std::nullopt;
    int argument = 0;
    for (int at = code.last(); at > 0 && code.text(at) != ";"; --at) {
        const std::string_view token = code.text(at);
        if (token == ")" || token == "]" || token == "}") at = code.opening(at);
        if (token == ",") ++argument;
        if (token == "(") {
            CallTip tip{.position = code.offset(at - 1)};
            for (const Member& member : code.candidates(at - 1))
                if (member.name == code.text(at - 1) && member.parameters) add_overload(tip, member, argument);
            if (!tip.text.empty()) return tip;
        }
        if (token == "(" || token == "[" || token == "{") argument = 0;
    }
    return std::nullopt;
}

}  // namespace studio
