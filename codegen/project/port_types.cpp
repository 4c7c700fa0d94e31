#include "codegen/project/port_types.hpp"

#include <span>
#include <utility>

#include "codegen/project/cpp_code.hpp"
#include "codegen/project/text.hpp"

namespace studio {
namespace {

bool project_declares(const Project& project, std::string_view name) {
    if (find_named(project.enums, name) || find_named(project.messages, name)) return true;
    for (const std::string* text : {&project.prelude, &project.helpers}) {
        if (text->find(name) == std::string::npos) continue;
        const Code code(*text);
        for (int k = 0; k < code.size(); ++k) {
            if (code[k] != name) continue;
            if (const int open = code.enclosing(k); open >= 0) {
                if (code[open - 1] == "enum" || code[open - 2] == "enum") return true;
                continue;
            }
            const bool is_function = code[k + 1] == "(" && (code.is_name(k - 1) || code.is_any(k - 1, {">", "&", "*"}));
            if (code.is_any(k - 1, {"struct", "class", "enum", "union", "using", "namespace"}) || is_function ||
                code.declares_variable(k)) {
                return true;
            }
        }
    }
    return false;
}

}  // namespace

bool declares_name(const Workspace& workspace, std::string_view name) {
    return std::ranges::any_of(workspace.files(), [&](const ModelFile* file) {
        return !file->built_in && project_declares(file->project, name);
    });
}

PortTypes::PortTypes(const Workspace& workspace, const CoupledClass& coupled) : coupled_(coupled) {
    std::unordered_map<std::string_view, ClassRef> classes;
    for (const Component& component : coupled.components) {
        const auto [known, is_new] = classes.try_emplace(component.class_name);
        if (is_new) known->second = workspace.find_class(component.class_name);
        const ClassRef model = known->second;
        if (owners_.emplace(component.name, Owner{model, static_cast<int>(bindings_.size())}).second && model.atomic)
            bindings_.resize(bindings_.size() + model.atomic->generic.size());
    }
    if (bindings_.empty()) return;
    hides_entity_ = declares_name(workspace, "Entity");
    for (const Coupling& coupling : coupled.couplings) {
        const auto terms = terms_of_wire(coupling.from, coupling.to);
        Solution solution = terms ? unify(terms->first, terms->second) : Solution();
        if (solution.variable >= 0) bindings_[solution.variable] = std::move(solution.value);
    }
}

const Port* PortTypes::port_at(const Endpoint& end, bool is_source) const {
    if (end.is_parent()) return find_named(is_source ? coupled_.inputs : coupled_.outputs, end.port);
    const auto owner = owners_.find(end.component);
    if (owner == owners_.end() || !owner->second.model) return nullptr;
    return find_named(is_source ? owner->second.model->outputs : owner->second.model->inputs, end.port);
}

PortTypes::Term PortTypes::term_of(std::string_view component, std::string_view type) const {
    const auto owner = owners_.find(component);
    const AtomicClass* atomic = owner == owners_.end() ? nullptr : owner->second.model.atomic;
    const auto parameters = atomic ? std::span(atomic->generic) : std::span<const std::string>();
    const Code code(type);
    Term term;
    for (int k = 0; k < code.size(); ++k) {
        const bool is_free = code.is_free_name(k);
        const auto parameter = std::ranges::find(parameters, code[k]);
        if (is_free && parameter != parameters.end()) {
            term.push_back(
                {.variable = owner->second.first_variable + static_cast<int>(parameter - parameters.begin())});
        } else if (code[k] == "devs" && code[k + 1] == "::" && code[k + 2] == "Entity") {
            term.push_back({standard_entity});
            k += 2;
        } else {
            term.push_back({is_free && code[k] == "Entity" && !hides_entity_ ? standard_entity : code[k]});
        }
    }
    return term;
}

PortTypes::Term PortTypes::resolved(const Term& term) const {
    Term result;
    for (Word word : term) {
        // A long row of blocks is a long chain of parameters, which must cost neither stack nor time.
        const auto is_alias = [&](int variable) { return variable >= 0 && bindings_[variable].size() == 1; };
        const Word first = word;
        while (is_alias(word.variable)) word = bindings_[word.variable][0];
        for (int link = first.variable; is_alias(link);) link = std::exchange(bindings_[link][0], word).variable;
        if (word.variable < 0 || bindings_[word.variable].empty()) {
            result.push_back(word);
        } else {
            const Term& value = bindings_[word.variable] = resolved(Term(bindings_[word.variable]));
            result.insert(result.end(), value.begin(), value.end());
        }
    }
    return result;
}

// What is left between the words that both begin and end with must be one parameter on one side.
PortTypes::Solution PortTypes::unify(const Term& a, const Term& b) {
    std::span<const Word> left(a);
    std::span<const Word> right(b);
    const auto can_trim = [&] { return left.size() > 1 && right.size() > 1; };
    while (can_trim() && left.front() == right.front()) left = left.subspan(1), right = right.subspan(1);
    while (can_trim() && left.back() == right.back())
        left = left.first(left.size() - 1), right = right.first(right.size() - 1);
    if (std::ranges::equal(left, right)) return {.fits = true};

    constexpr std::size_t longest_type = 1000;  // a type can double with each block
    for (const auto& [open, value] : {std::pair(right, left), std::pair(left, right)}) {
        if (open.size() == 1 && open[0].variable >= 0 && !value.empty() && value.size() <= longest_type &&
            std::ranges::count(value, open[0]) == 0) {
            return {true, open[0].variable, Term(value.begin(), value.end())};
        }
    }
    return {};
}

std::string PortTypes::text_of(const Term& term) const {
    std::string text;
    bool follows_name = false;
    for (const Word& word : term) {
        const bool is_entity = word.variable >= 0 || word.text == standard_entity;
        const bool is_name = is_entity || std::isalnum(static_cast<unsigned char>(word.text[0])) || word.text[0] == '_';
        if (is_name && follows_name) text += ' ';
        text += !is_entity ? word.text : hides_entity_ ? standard_entity : "Entity";
        if (word.text == ",") text += ' ';
        follows_name = is_name;
    }
    return text;
}

bool PortTypes::is_generic(const Endpoint& end, bool is_source) const {
    const Port* port = bindings_.empty() ? nullptr : port_at(end, is_source);
    return port &&
           std::ranges::any_of(term_of(end.component, port->type), [](Word word) { return word.variable >= 0; });
}

std::optional<std::pair<PortTypes::Term, PortTypes::Term>> PortTypes::terms_of_wire(const Endpoint& from,
                                                                                    const Endpoint& to) const {
    const Port* source = port_at(from, true);
    const Port* target = port_at(to, false);
    if (!source || !target) return std::nullopt;
    return std::pair(resolved(term_of(from.component, source->type)), resolved(term_of(to.component, target->type)));
}

std::optional<TypeClash> PortTypes::clash(const Endpoint& from, const Endpoint& to) const {
    if (!is_generic(from, true) && !is_generic(to, false)) return std::nullopt;
    const auto terms = terms_of_wire(from, to);
    if (!terms || unify(terms->first, terms->second).fits) return std::nullopt;
    return TypeClash{text_of(terms->first), text_of(terms->second)};
}

std::vector<std::string> PortTypes::arguments(std::string_view component) const {
    std::vector<std::string> types;
    const auto owner = owners_.find(component);
    if (owner == owners_.end() || !owner->second.model.atomic) return types;
    for (int k = 0; k < std::ssize(owner->second.model.atomic->generic); ++k) {
        const Term term = resolved({{.variable = owner->second.first_variable + k}});
        const bool is_standard = term.size() == 1 && (term[0].variable >= 0 || term[0].text == standard_entity);
        types.push_back(is_standard ? standard_entity : text_of(term));
    }
    return types;
}

std::string PortTypes::type_of(std::string_view component, const Port& port) const {
    if (bindings_.empty()) return port.type;
    const Term term = term_of(component, port.type);
    return std::ranges::any_of(term, [](Word word) { return word.variable >= 0; }) ? text_of(resolved(term))
                                                                                   : port.type;
}

}  // namespace studio
