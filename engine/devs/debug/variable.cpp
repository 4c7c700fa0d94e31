#include "devs/debug/variable.hpp"

#include <algorithm>
#include <bit>
#include <charconv>
#include <optional>
#include <utility>

#include "devs/debug/components.hpp"
#include "devs/kernel/errors.hpp"
#include "devs/kernel/hash.hpp"
#include "devs/model/reflect.hpp"
#include "devs/observe/variables.hpp"
#include "devs/text/value_text.hpp"

namespace devs {
namespace {

constexpr std::size_t all_elements = ~std::size_t{0};
constexpr std::size_t elements_unfolded = 50;

std::optional<Field> find_field(const Type& type, std::string_view name) {
    std::optional<Field> found;
    if (type.kind != Kind::record) return found;
    type.fields([&](const Field& field) {
        if (field.name == name) found = field;
    });
    return found;
}

// The parts of a type that are no records, with their offsets from its start.
void add_plain_parts(const Type& type, std::size_t offset, std::vector<Field>& parts) {
    if (type.kind != Kind::record) return parts.push_back({nullptr, offset, &type});
    type.fields([&](const Field& field) { add_plain_parts(*field.type, offset + field.offset, parts); });
}

// Calls `take` with the Bits or the text of all that a value shows. The fields of a container's elements are listed
// only once, since there may be millions of them.
template <class Take>
void read_whole(Value value, const Take& take) {
    const Type& type = *value.type;
    if (type.read != nullptr) take(type.read(value.address));
    if (type.kind == Kind::text) take(type.read_text(value.address));
    if (type.kind == Kind::record) type.fields([&](const Field& field) { read_whole(value.at(field), take); });
    if (type.kind != Kind::sequence) return;
    std::vector<Field> parts;
    type.elements(value.address, all_elements, [&](const void* element, const Type& element_type) {
        if (parts.empty()) add_plain_parts(element_type, 0, parts);
        for (const Field& part : parts) {
            const Value inner = Value{element, &element_type}.at(part);
            is_scalar(part.type->kind) ? take(part.type->read(inner.address)) : read_whole(inner, take);
        }
    });
}

// Containers within elements stay folded, which keeps the view small at any depth.
VariableView unfolded(Value value, std::string name, std::string path, std::size_t first, std::size_t count) {
    const Type& type = *value.type;
    VariableView view{.name = std::move(name), .path = std::move(path), .kind = type.kind, .text = value_text(value)};
    if (type.kind == Kind::record) {
        type.fields([&](const Field& field) {
            const std::string field_path = view.path.empty() ? "" : view.path + '.' + field.name;
            view.children.push_back(unfolded(value.at(field), field.name, field_path, 0, count));
        });
        view.child_count = view.children.size();
    } else if (type.kind == Kind::sequence) {
        view.child_count = type.read(value.address);
        std::size_t index = 0;
        type.elements(
            value.address, first + std::min(count, ~first), [&](const void* element, const Type& element_type) {
                if (index++ < first) return;
                const std::string label = '[' + std::to_string(index - 1) + ']';
                view.children.push_back(
                    unfolded({element, &element_type}, label, view.path.empty() ? "" : view.path + label, 0, 0));
            });
    }
    return view;
}

}  // namespace

Value field_of(Value record, std::string_view name) {
    const std::optional<Field> field = record.type == nullptr ? std::nullopt : find_field(*record.type, name);
    return field ? record.at(*field) : Value{};
}

std::vector<VariablePath::Selector> VariablePath::parse_selectors(std::string_view text) {
    std::vector<Selector> selectors;
    while (!text.empty()) {
        if (text.front() == '.' && !selectors.empty()) text.remove_prefix(1);
        const std::string_view part = text.substr(0, text.find_first_of(".[", 1));
        Selector& selector = selectors.emplace_back();
        if (part.starts_with('[')) {
            std::from_chars(part.data() + 1, part.data() + part.size(), selector.index);
            if (part != '[' + std::to_string(selector.index) + ']') {
                throw Refusal("'" + std::string(part) + "' is not an index such as [0]");
            }
        } else if (part.empty()) {
            throw Refusal("a name is missing after the last dot");
        } else {
            selector.field = part;
        }
        text.remove_prefix(part.size());
    }
    return selectors;
}

VariablePath::VariablePath(Node root, std::string_view path) {
    const PathSplit split = split_path(root, path);
    owner_ = split.node;
    if (split.rest.empty()) throw Refusal(display_name(owner_) + " is a component; name one of its variables");
    selectors_ = parse_selectors(split.rest);

    const Value state = owner_.is_atomic() ? owner_.state() : Value{};
    const auto starts = [&](const char* prefix, Value record) {
        return selectors_.size() > 1 && selectors_[0].field == prefix && field_of(record, selectors_[1].field).address;
    };
    const bool is_named_sysparam = starts("p", owner_.sysparams());
    if (is_named_sysparam || starts("s", state)) selectors_.erase(selectors_.begin());
    is_state_ = !is_named_sysparam && field_of(state, selectors_[0].field).address != nullptr;
    fixed_ = is_state_ ? state : owner_.sysparams();
    if (field_of(fixed_, selectors_[0].field).address == nullptr) refuse_name(owner_, split.rest);

    is_writable_ = is_state_;
    type_ = fixed_.type;
    std::string name = owner_.path();
    for (Selector& selector : std::exchange(selectors_, {})) select(std::move(selector), name);
}

void VariablePath::select(Selector selector, std::string& name) {
    if (type_->kind == Kind::sequence) {
        if (!selector.field.empty() && selector.field != "size") {
            throw Refusal(name + " is a container; write " + name + ".size, or " + name + "[0] for an element");
        }
        is_writable_ &= selector.field.empty() && type_->has_free_elements;
        type_ = selector.field.empty() ? &type_->element() : &type_of<Bits>;
        name += selector.field.empty() ? '[' + std::to_string(selector.index) + ']' : ".size";
        selectors_.push_back(std::move(selector));
        return;
    }
    const std::optional<Field> field = find_field(*type_, selector.field);
    if (!field) throw Refusal(name + " has no " + (selector.field.empty() ? "elements" : "'" + selector.field + "'"));
    type_ = field->type;
    name = join_path(name, selector.field);
    if (is_fixed()) {
        fixed_ = fixed_.at(*field);
    } else {
        selectors_.push_back(std::move(selector));
    }
}

void VariablePath::read(Callback<Value> use) const { read_from(fixed_, 0, use); }

void VariablePath::read_from(Value value, std::size_t next, Callback<Value> use) const {
    if (next == selectors_.size()) return use(value);
    const Selector& selector = selectors_[next];
    if (value.type->kind == Kind::sequence && selector.field.empty()) {
        std::size_t index = 0;
        value.type->elements(value.address, selector.index + 1, [&](const void* element, const Type& type) {
            if (index++ == selector.index) read_from({element, &type}, next + 1, use);
        });
    } else if (value.type->kind == Kind::sequence && selector.field == "size") {
        const Bits size = value.type->read(value.address);
        read_from({&size, &type_of<Bits>}, next + 1, use);
    } else if (const Value field = field_of(value, selector.field); field.address != nullptr) {
        read_from(field, next + 1, use);
    }
}

std::string VariablePath::image() const {
    std::string image;
    read([&](Value value) {
        read_whole(value, [&]<class Part>(Part part) {
            if constexpr (std::is_same_v<Part, Bits>) {
                image.append(reinterpret_cast<const char*>(&part), sizeof part);
            } else {
                image.append(part).push_back('\0');
            }
        });
    });
    return image;
}

std::uint64_t hash_of(Value value) {
    std::uint64_t hash = 0;
    read_whole(value, [&]<class Part>(Part part) {
        // Each step is one to one, so a single changed number always shows.
        constexpr std::uint64_t odd = 0x9E3779B97F4A7C15;
        if constexpr (std::is_same_v<Part, Bits>) {
            hash = (std::rotl(hash, 23) ^ scramble(part)) * odd;
        } else {
            hash = (std::rotl(hash, 23) ^ std::hash<Part>()(part)) * odd;
        }
    });
    return hash;
}

bool has_literal(const Type& type) {
    if (type.kind != Kind::record) return type.write != nullptr || type.write_text != nullptr || type.refill != nullptr;
    bool has_any = false;
    type.fields([&](const Field& field) { has_any |= has_literal(*field.type); });
    return has_any;
}

VariableView view_of(Value value, std::string name, std::string path) {
    return unfolded(value, std::move(name), std::move(path), 0, elements_unfolded);
}

VariableView view_of(Value value, std::string name, std::string path, std::size_t first, std::size_t count) {
    return unfolded(value, std::move(name), std::move(path), first, count);
}

void mark_as_state(VariableView& view, const Type& type, bool is_fixed, bool is_writable) {
    view.is_editable = is_writable && has_literal(type);
    view.is_observable = is_fixed && type.kind != Kind::opaque && type.kind != Kind::record;
    if (type.kind == Kind::sequence) {
        for (VariableView& child : view.children) {
            mark_as_state(child, type.element(), false, is_writable && type.has_free_elements);
        }
    }
    if (type.kind != Kind::record) return;
    auto child = view.children.begin();
    type.fields([&](const Field& field) {
        mark_as_state(*child, *field.type, is_fixed, is_writable);
        view.is_observable |= child++->is_observable;
    });
}

void mark_changes(VariableView& view, const VariableView& before) {
    view.changed = view.text != before.text || view.child_count != before.child_count;
    for (std::size_t index = 0; index < view.children.size(); ++index) {
        VariableView& child = view.children[index];
        if (index < before.children.size()) {
            mark_changes(child, before.children[index]);
        } else {
            child.changed = true;
        }
        view.changed |= child.changed;
    }
    if (view.changed) view.previous = before.text;
}

}  // namespace devs
