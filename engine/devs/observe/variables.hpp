// Finds the variables that globs name.
#pragma once

#include <deque>
#include <map>
#include <string>
#include <vector>

#include "devs/kernel/node.hpp"
#include "devs/text/glob.hpp"

namespace devs {

// One number, enum or text within a state or a message: `sigma`, `job.id`, `queue.size`, `y.out.id`.
struct Leaf {
    std::string name;
    std::size_t offset = 0;
    const Type* type = nullptr;
    bool is_continuous = false;
    // Such as a TimeAverage's `mean`. Averaging one over time again gives a number that looks like a result and is
    // none.
    bool is_statistic = false;

    // A sequence shows as its size.
    Kind kind() const { return type->kind == Kind::sequence ? Kind::natural : type->kind; }
    const void* within(const void* whole) const { return static_cast<const std::byte*>(whole) + offset; }
};

// The leaves of a value called `name`, the opaque ones included.
std::vector<Leaf> leaves_of(const Type& type, const std::string& name = {});

// Calls `visit(port, value)` for each continuous port of a hybrid atomic. The port has only its name and direction.
void for_each_continuous_port(Node node, Callback<const PortInfo&, const double&> visit);

// A continuous port counts as one too, since it always has a value.
struct StateVariable {
    Node node;
    const Leaf* leaf;
    const double* port = nullptr;

    Value value() const { return {port != nullptr ? port : leaf->within(node.state().address), leaf->type}; }
};

struct PortVariables {
    Node node;
    PortInfo port;
    std::vector<Leaf> leaves;
};

// What a set of globs matches, in the model's order. A glob that names a struct or a container takes its leaves. Only a
// glob with `.x.` or `.y.` in it matches ports.
class Selection {
public:
    // Throws a Refusal for a glob that matches nothing.
    Selection(Node root, const std::vector<std::string>& globs);
    Selection(const Selection&) = delete;
    Selection& operator=(const Selection&) = delete;

    const std::vector<StateVariable>& states() const { return states_; }
    const std::vector<PortVariables>& ports() const { return ports_; }

private:
    struct Pattern {
        std::string text;
        Glob glob;
        bool for_ports;
        bool matched = false;
        bool matched_opaque = false;
    };

    void visit(Node node);
    void select_states(Node node);
    void select_ports(Node node);
    bool is_wanted(const Leaf& leaf, bool is_port);
    bool could_match_below() const;

    std::vector<Pattern> patterns_;
    std::string path_;  // of the node being visited, with a dot after it
    std::map<const Type*, std::vector<Leaf>> state_leaves_;
    std::deque<Leaf> port_leaves_;
    std::vector<StateVariable> states_;
    std::vector<PortVariables> ports_;
};

}  // namespace devs
