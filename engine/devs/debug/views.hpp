// What a debugger shows of a simulation, as plain values. Paths start below the root, whose own path is empty.
#pragma once

#include <string>
#include <vector>

#include "devs/debug/position.hpp"
#include "devs/model/context.hpp"
#include "devs/model/type.hpp"

namespace devs {

// A node of the composition tree. An array is one entry, whose children are its elements.
struct TreeEntry {
    std::string name;  // `station`, `station[2]`
    std::string path;
    std::string class_name;
    bool is_atomic = false;  // of an array: its elements are
    bool is_array = false;
    std::size_t child_count = 0;
};

struct TreePage {
    TreeEntry parent;
    std::size_t first = 0;
    std::vector<TreeEntry> children;
};

// A state, sysparam, port or message, or a part of one.
struct VariableView {
    std::string name;  // `sigma`, `id`, `[3]`; of a port, `in` or `out[2]`
    std::string path;  // `queue.waiting[3].id`, `queue.p.mean`, `queue.x.in`; empty within a message
    Kind kind = Kind::opaque;
    std::string text;
    bool changed = false;        // by the step on show; of a port, that it has messages
    std::string previous;        // the text before that change
    bool is_editable = false;    // of a port: a message can be injected
    bool is_observable = false;  // `path` is a glob for `observe`
    std::string example;         // of a port: a literal of its message type
    std::size_t child_count = 0;
    std::vector<VariableView> children;  // fields, elements or a port's messages; the first few, if there are many
};

struct ComponentView {
    std::string path;
    std::string class_name;
    bool is_atomic = false;
    double tl = 0;
    double tn = 0;
    double elapsed = 0;
    bool is_imminent = false;              // in the step on show
    Function transition = Function::none;  // that it made in that step
    // The ports hold the messages of that step, as far as it has come.
    std::vector<VariableView> inputs;
    std::vector<VariableView> outputs;
    std::vector<VariableView> states;
    std::vector<VariableView> sysparams;
};

struct ScheduledEvent {
    double time = 0;
    std::string path;
    std::string class_name;
    std::string phase;
};

struct EventList {
    std::size_t total = 0;               // atomics that are not passive
    std::vector<ScheduledEvent> events;  // the earliest
};

// One component of a coupled model, or one whole array.
struct BlockView {
    std::string name;
    // The state called `phase`, or else the first enum; empty without one, for arrays and for coupled models.
    std::string phase;
    double time_to_next = 0;
    bool is_imminent = false;  // in the step on show
    bool has_received = false;
    bool is_next = false;  // its event is the model's next
    bool is_hybrid = false;
};

// A message's way along one coupling. Components and ports have no indices; `parent` is the coupled model itself.
struct HopView {
    std::string from_component;
    std::string from_port;
    std::string to_component;
    std::string to_port;
    std::string text;  // the first few messages
};

struct DiagramState {
    std::string class_name;
    std::vector<BlockView> blocks;
    std::vector<HopView> hops;  // of the step on show, from its `route` phase on
};

// An atomic's state after each of its transitions, oldest first.
struct ObservedTable {
    struct Entry {
        std::uint64_t step = 0;
        double time = 0;
        Function transition = Function::none;  // none for the initial state and for an edit
        std::vector<std::string> values;
    };
    std::vector<std::string> columns;
    std::vector<Entry> entries;
    bool has_earlier = false;
};

// Messages from one chosen component to another, oldest first.
struct MessageLog {
    struct Entry {
        std::uint64_t step = 0;
        double time = 0;
        std::size_t from = 0;  // indices into the chosen components
        std::size_t to = 0;
        std::string from_port;  // `frame.generator.y.out`
        std::string to_port;
        std::string text;
    };
    std::vector<Entry> entries;
    bool has_earlier = false;
};

}  // namespace devs
