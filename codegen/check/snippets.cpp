// Each piece of C++ text keeps to itself, and uses only what it may see.
#include <fmt/core.h>

#include "codegen/check/code_rules.hpp"
#include "codegen/check/report.hpp"
#include "codegen/project/rooms.hpp"
#include "codegen/project/text.hpp"

namespace studio {
namespace {

using Findings = std::vector<Finding>;

// Valid code must never be refused, so anything that could be an unusual declaration of the name leaves the verdict to
// the compiler.
std::vector<int> certain_members(const Code& code, std::string_view object) {
    for (const int k : code.outer_uses(object))
        if (code.is_any(k + 1, {"=", "(", "{", "[", ";"})) return {};
    return code.members_of(object);
}

template <class Member>
void find_unknown_members(Findings& findings, const Code& code, std::string_view object, const std::string& owner,
                          std::string_view what, const std::vector<Member>& members) {
    // Looking for a near name costs time for every member.
    constexpr std::size_t most_findings = 50;
    for (const int k : certain_members(code, object))
        if (findings.size() < most_findings && !find_named(members, code[k]))
            findings.push_back({code.token(k), fmt::format("{} has no {} '{}'.{}", owner, what, code[k],
                                                           suggestion(code[k], names_of(members)))});
}

void find_forbidden_ports(Findings& findings, const Code& code, std::string_view object, const std::vector<Port>& ports,
                          std::string_view why) {
    for (const int k : certain_members(code, object)) {
        // `init` asks ports for their wires.
        const Port* port = find_named(ports, code[k]);
        if (port && !port->continuous && trimmed(port->type) != room_type && code[k - 4] != "is_wired")
            findings.push_back({code.token(k - 2), std::string(why)});
    }
}

// `key` names a function, or the list that an expression stands in.
void find_continuous_misuses(Findings& findings, const Code& code, const AtomicClass& atomic, std::string_view key) {
    for (const bool is_output : {false, true}) {
        for (const int k : certain_members(code, is_output ? "y" : "x")) {
            const Port* port = find_named(is_output ? atomic.outputs : atomic.inputs, code[k]);
            if (!port || !port->continuous) continue;
            const int after = code[k + 1] == "[" ? code.closing(k + 1) + 1 : k + 1;
            std::string problem;
            if (key == "init" || key == "ta") {
                problem = fmt::format("{} cannot read a continuous port. Let a transition keep it in a state.", key);
            } else if (is_output && key == "outputs") {
                problem = "An output's value cannot read an output. Let a const method work out what the two share.";
            } else if (code[after] == "=" || (code[after] == "." && code[after + 1] != "size")) {
                problem = fmt::format("'{}' is continuous: a number that can only be read{}.", port->name,
                                      is_output ? ", and that its value in the list of outputs decides" : "");
            }
            if (!problem.empty()) findings.push_back({code.token(k - 2), problem});
        }
    }
    if (!atomic.events.empty())
        find_unknown_members(findings, code, "crossed", atomic.name, "state event", atomic.events);
    if (key != "derivative") return;
    std::vector<Variable> flowing = atomic.states;
    std::erase_if(flowing, [](const Variable& state) { return !state.continuous; });
    find_unknown_members(findings, code, "der", atomic.name, "continuous state", flowing);
}

void find_effects(Findings& findings, const Code& code, std::string_view function) {
    const bool is_finish = function == "finish";
    const std::string why = is_finish ? "finish only closes statistics once the run has ended."
                                      : fmt::format("{} may change nothing.", function);
    for (const int k : certain_members(code, "rng"))
        findings.push_back({code.token(k - 2), fmt::format("rng cannot be used here: {} Draw in init or in a "
                                                           "transition, and keep the number in a state.",
                                                           why)});
    for (const int k : code.outer_uses("stop"))
        if (code[k + 1] == "(" && code[k + 2] == ")")
            findings.push_back(
                {code.token(k), fmt::format("stop() cannot be called here: {} Call it in a transition.", why)});
}

void find_in_function(Findings& findings, const Code& code, const AtomicClass& atomic, const AtomicFunction& function) {
    for (const int k : certain_members(code, "s"))
        if (!find_named(atomic.states, code[k]) && find_named(atomic.sysparams, code[k]))
            return findings.push_back({code.token(k), fmt::format("'{0}' is a sysparam. Write p.{0}.", code[k])});
    find_unknown_members(findings, code, "s", atomic.name, "state", atomic.states);
    if (function.sees_inputs) {
        find_unknown_members(findings, code, "x", atomic.name, "input", atomic.inputs);
    } else {
        find_forbidden_ports(findings, code, "x", atomic.inputs,
                             "Input can be read only in delta_ext and delta_conf, at the instant it arrives. Keep what "
                             "you need in a state.");
    }
    if (function.sees_outputs) {
        find_unknown_members(findings, code, "y", atomic.name, "output", atomic.outputs);
    } else {
        find_forbidden_ports(findings, code, "y", atomic.outputs,
                             "Output can be sent only in lambda. To send at once, keep the value in a state and let ta "
                             "return 0.");
    }
    find_continuous_misuses(findings, code, atomic, function.key);
    if (!function.has_effects) find_effects(findings, code, function.key);
}

// Whether the comma at k is the operator, rather than one between arguments or elements.
bool is_comma_operator(const Code& code, int k) {
    const int open = code.enclosing(k);
    // Three in a row are a list, and a long one must not be searched for each of its commas.
    if (code[k + 2] == "," || code[k - 2] == "," || code[k - 3] == ",") return false;
    for (int before = k; before > open && code[before] != ";"; --before)
        if (code[before] == "<" && code.closing_angle(before) > k) return false;
    if (open < 0) return true;
    if (code[open] == "(")
        return code.is_any(open - 1, {"if", "while", "return"}) ||
               !(code.is_name(open - 1) || code.is_any(open - 1, {")", "]", "}", ">"}));
    for (int after = k, end = code.closing(open); code[open] == "{" && after < end; ++after)
        if (code[after] == ";" && code.enclosing(after) == open) return true;
    return false;
}

// `return 0,5;` is valid C++ for 5. Values have this rule among their own, outside brackets.
void find_decimal_commas(Findings& findings, const Code& code, bool is_checked_as_value) {
    for (int k = 1; k + 1 < code.size(); ++k) {
        if (code[k] != "," || !code.is(k - 1, Token::Kind::number) || !code.is(k + 1, Token::Kind::number)) continue;
        const bool is_one_word = code[k + 1].data() == code[k - 1].data() + code[k - 1].size() + 1;
        if (is_one_word && !(is_checked_as_value && code.enclosing(k) < 0) && is_comma_operator(code, k))
            findings.push_back(
                {code.token(k - 1),
                 fmt::format("Write {}.{}, with a decimal point; for two values, put a blank after the comma.",
                             code[k - 1], code[k + 1])});
    }
}

// `1/2` is 0. After `*` or `/`, the dividend is more than the literal.
Findings divisions_to_zero(const Code& code) {
    const auto whole = [&](int k) {
        const bool is_short_whole = code.is(k, Token::Kind::number) && code[k].size() < 10 &&
                                    code[k].find_first_not_of("0123456789") == std::string_view::npos;
        return is_short_whole ? std::stoi(std::string(code[k])) : 0;
    };
    Findings findings;
    for (int k = 1; k + 1 < code.size(); ++k)
        if (code[k] == "/" && whole(k - 1) > 0 && whole(k - 1) < whole(k + 1) &&
            !code.is_any(k - 2, {"*", "/", "%", ")"}))
            findings.push_back(
                {code.token(k - 1), fmt::format("{0}/{1} is 0 in C++. Write {0}.0/{1}.", code[k - 1], code[k + 1])});
    return findings;
}

template <class Owner>
Findings misuses(const Owner& owner, const Place& place, const Code& code) {
    Findings findings;
    const bool is_count = place.key == "components" && place.field == "count";
    find_decimal_commas(findings, code, !place.field.empty() && place.key != "events" && !is_count);
    if constexpr (std::is_base_of_v<ModelClass, Owner>)
        find_unknown_members(findings, code, "p", owner.name, "sysparam", owner.sysparams);
    if constexpr (std::is_same_v<Owner, AtomicClass>) {
        for (const AtomicFunction& function : atomic_functions)
            if (function.key == place.key) find_in_function(findings, code, owner, function);
        if (place.key == "events" || (place.key == "outputs" && place.field == "value"))
            find_in_function(findings, code, owner, {.key = place.key});
    }
    if constexpr (std::is_same_v<Owner, CoupledClass>) {
        const std::string* count = place.key == "components"  ? &owner.components[place.item].count
                                   : place.key == "couplings" ? &owner.couplings[place.item].count
                                                              : nullptr;
        const std::vector<int> uses = count && count->empty() ? code.outer_uses("i") : std::vector<int>();
        if (!uses.empty())
            findings.push_back({code.token(uses.front()), "The index i exists only under a count. Add a count."});
    }
    return findings;
}

template <class Owner>
void check_snippet(Report& report, const Owner& owner, SnippetKind kind, const Place& place, const std::string& text) {
    const auto place_of = [&](const Finding& finding) {
        Place exact = place;
        if (kind == SnippetKind::code)
            std::tie(exact.line, exact.column) = std::pair(finding.at.line, finding.at.column);
        return exact;
    };
    const std::vector<Token> tokens = tokenize(text);
    const Code code = live_code(tokens);
    if (const auto spill = spill_problem(kind, text, tokens, code))
        return report.error(place_of(*spill), spill->message);
    for (const Finding& finding : misuses(owner, place, code)) report.error(place_of(finding), finding.message);
    // Values have a stricter rule of their own.
    if (place.field.empty())
        for (const Finding& finding : divisions_to_zero(code)) report.warning(place_of(finding), finding.message);
    for (const Finding& finding : escaping_variables(code, place.section == Section::file))
        report.warning(place_of(finding), finding.message);
}

template <class Owner>
void check_owners(Report& report, const std::vector<Owner>& owners) {
    for (const Owner& owner : owners)
        for_each_snippet_of(owner, [&](SnippetKind kind, const Place& place, const std::string& text) {
            check_snippet(report, owner, kind, place, text);
        });
}

}  // namespace

void check_snippets(Report& report, const Project& project) {
    check_snippet(report, project, SnippetKind::code, {.key = "prelude"}, project.prelude);
    check_snippet(report, project, SnippetKind::code, {.key = "helpers"}, project.helpers);
    check_owners(report, project.messages);
    check_owners(report, project.atomics);
    check_owners(report, project.coupleds);
    if (&project == &report.workspace().main.project) check_owners(report, project.experiments);
}

}  // namespace studio
