#include "devs/observe/variables.hpp"

#include <algorithm>
#include <array>

#include "devs/kernel/errors.hpp"
#include "devs/model/equations.hpp"
#include "devs/model/reflect.hpp"
#include "devs/observe/glob_rules.hpp"

namespace devs {
namespace {

// A field that the model sets itself is a value like any other, whatever it is called.
bool is_running_statistic(const Field& field) {
    constexpr std::array<std::string_view, 4> figures{"mean", "deviation", "minimum", "maximum"};
    const bool is_computed = is_scalar(field.type->kind) && field.type->write == nullptr;
    return is_computed && std::ranges::count(figures, field.name) > 0;
}

void add_leaves(const Type& type, const std::string& name, std::size_t offset, std::vector<Leaf>& leaves) {
    if (type.kind != Kind::record) {
        leaves.push_back({type.kind == Kind::sequence ? name + ".size" : name, offset, &type});
        return;
    }
    type.fields([&](const Field& field) {
        add_leaves(*field.type, join_path(name, field.name), offset + field.offset, leaves);
        if (is_running_statistic(field)) leaves.back().is_statistic = true;
    });
}

bool starts_with_component(Node root, const std::string& glob) {
    for (const Member* member : root.members()) {
        if (glob.starts_with(member->name + std::string("."))) return true;
    }
    return false;
}

std::vector<Leaf> leaves_of_state(Node atomic) {
    std::vector<Leaf> leaves = leaves_of(*atomic.type().state);
    for (const Equations::State& state : equations_of(atomic).states) {
        for (Leaf& leaf : leaves) leaf.is_continuous |= leaf.name == state.name;
    }
    return leaves;
}

}  // namespace

std::vector<Leaf> leaves_of(const Type& type, const std::string& name) {
    std::vector<Leaf> leaves;
    add_leaves(type, name, 0, leaves);
    return leaves;
}

void for_each_continuous_port(Node node, Callback<const PortInfo&, const double&> visit) {
    const Equations equations = equations_of(node);
    for (const Equations::Port& port : equations.inputs) visit({port.name, port.index, Direction::input}, *port.value);
    for (const Equations::Port& port : equations.outputs)
        visit({port.name, port.index, Direction::output}, *port.value);
}

Selection::Selection(Node root, const std::vector<std::string>& globs) {
    for (const std::string& glob : globs)
        patterns_.push_back({glob, Glob(glob), names_ports(glob, starts_with_component(root, glob))});
    if (!patterns_.empty()) visit(root);
    for (const Pattern& pattern : patterns_) {
        // "Everything" is not a mistake, even in a model without states.
        if (pattern.matched || pattern.text == "*") continue;
        if (pattern.matched_opaque)
            throw Refusal("'" + pattern.text + "' matches only states whose type cannot be shown");
        throw Refusal("'" + pattern.text +
                      "' matches no variable. Paths start below the root: line.station[2].sigma is a state, server.* "
                      "all states of "
                      "a component, server.y.out a port, and queue.size all that a container shows");
    }
}

bool Selection::could_match_below() const {
    return std::any_of(patterns_.begin(), patterns_.end(),
                       [this](const Pattern& pattern) { return pattern.glob.could_match_after(path_); });
}

void Selection::visit(Node node) {
    if (node.is_atomic()) select_states(node);
    if (std::any_of(patterns_.begin(), patterns_.end(), [](const Pattern& pattern) { return pattern.for_ports; })) {
        select_ports(node);
    }
    if (node.is_atomic()) return;

    const std::size_t length = path_.size();
    for (const Member* member : node.members()) {
        path_ += member->name;
        const bool is_promising = could_match_below();
        path_.resize(length);
        for (int index = 0; is_promising && index < member->count; ++index) {
            const Node child{member, index};
            path_.append(child.name()).push_back('.');
            if (could_match_below()) visit(child);
            path_.resize(length);
        }
    }
}

void Selection::select_states(Node node) {
    const auto [known, is_new] = state_leaves_.try_emplace(node.type().state);
    if (is_new) known->second = leaves_of_state(node);
    for (const Leaf& leaf : known->second) {
        if (is_wanted(leaf, false)) states_.push_back({node, &leaf});
    }
}

void Selection::select_ports(Node node) {
    for_each_continuous_port(node, [&](const PortInfo& port, const double& value) {
        Leaf leaf{port_name(port), 0, &type_of<double>, true};
        if (is_wanted(leaf, true)) states_.push_back({node, &port_leaves_.emplace_back(std::move(leaf)), &value});
    });
    node.for_each_port([&](const PortInfo& port) {
        std::vector<Leaf> leaves = leaves_of(*port.message->type, port_name(port));
        std::erase_if(leaves, [](const Leaf& leaf) { return leaf.kind() == Kind::opaque; });
        // A message with nothing to show still gets its row.
        static constexpr Type unshown;
        if (leaves.empty()) leaves.push_back({port_name(port), 0, &unshown});
        std::erase_if(leaves, [this](const Leaf& leaf) { return !is_wanted(leaf, true); });
        if (!leaves.empty()) ports_.push_back({node, port, std::move(leaves)});
    });
}

bool Selection::is_wanted(const Leaf& leaf, bool is_port) {
    const std::size_t length = path_.size();
    path_ += leaf.name;
    const bool can_show = is_port || leaf.kind() != Kind::opaque;
    bool wanted = false;
    for (Pattern& pattern : patterns_) {
        if ((is_port && !pattern.for_ports) || !names_variable(pattern.glob, path_, length, is_port)) continue;
        (can_show ? pattern.matched : pattern.matched_opaque) = true;
        wanted = can_show;
    }
    path_.resize(length);
    return wanted;
}

}  // namespace devs
