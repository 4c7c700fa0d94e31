#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "devs/debug/views.hpp"
#include "devs/kernel/node.hpp"

namespace devs {

// A state or sysparam, or a part of one: `queue.waiting[0].id`, `queue.waiting.size`, `queue.s.free1`, `queue.p.mean`.
class VariablePath {
public:
    // Throws a Refusal.
    VariablePath(Node root, std::string_view path);

    Node owner() const { return owner_; }
    bool is_state() const { return is_state_; }
    const Type& type() const { return *type_; }
    // Whether it lies at one address for good. What is in a container comes and goes.
    bool is_fixed() const { return selectors_.empty(); }
    // Whether what `read` gives may be changed.
    bool is_writable() const { return is_writable_; }

    // Calls nothing if the element does not exist at present.
    void read(Callback<Value> use) const;
    std::string image() const;

private:
    struct Selector {
        std::string field;  // empty for an index
        std::size_t index = 0;
    };

    static std::vector<Selector> parse_selectors(std::string_view text);
    void select(Selector selector, std::string& name);
    void read_from(Value value, std::size_t next, Callback<Value> use) const;

    Node owner_;
    bool is_state_ = false;
    bool is_writable_ = false;
    const Type* type_ = nullptr;
    Value fixed_{};                    // the variable, or the outermost container around it
    std::vector<Selector> selectors_;  // from there on
};

// The address is null if there is no such field.
Value field_of(Value record, std::string_view name);

// Of all that the value shows, to tell whether it has changed.
std::uint64_t hash_of(Value value);

// Whether a literal can give the value.
bool has_literal(const Type& type);

// The value with its parts, as far as is quick to show. With an empty path, the parts have none either.
VariableView view_of(Value value, std::string name, std::string path);
// The same, with `count` of its own children from `first` on.
VariableView view_of(Value value, std::string name, std::string path, std::size_t first, std::size_t count);

// Sets `is_editable` and `is_observable` in the view of a state or of a part of one.
void mark_as_state(VariableView& view, const Type& type, bool is_fixed = true, bool is_writable = true);
void mark_changes(VariableView& view, const VariableView& before);

}  // namespace devs
