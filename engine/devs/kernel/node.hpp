// The hierarchy of a built model. The run itself never looks at it; paths, streams and views do.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "devs/model/class.hpp"
#include "devs/model/simulator.hpp"

namespace devs {

struct Coordinator;

// One entry of a coupled model's `components`, in one instance of it: a single component or a whole array.
struct Member {
    const Class* type = nullptr;
    const char* name = "";
    const char* stream = "";
    const Coordinator* parent = nullptr;  // null for the root
    bool is_array = false;
    int count = 0;
    std::uint32_t first_id = 0;  // of the first atomic in it
    std::byte* storage = nullptr;
    Coordinator* coordinators = nullptr;  // one for each element, if they are coupled models
    Member* next = nullptr;               // in declaration order
    int select_rank = 0;                  // lower goes first; equal ranks go in declaration order
};

// The members of a coupled model, in declaration order.
struct Members {
    struct Iterator {
        const Member* member;

        const Member* operator*() const { return member; }
        void operator++() { member = member->next; }
        bool operator==(const Iterator&) const = default;
    };

    const Member* first = nullptr;

    Iterator begin() const { return {first}; }
    Iterator end() const { return {nullptr}; }
    std::vector<const Member*> listed() const;
};

// One instance of a coupled class.
struct Coordinator {
    const Member* member = nullptr;
    int index = 0;
    std::uint32_t first_id = 0;
    std::uint32_t end_id = 0;
    std::uint64_t stream = 0;
    Member* first_member = nullptr;
};

// One atomic or coupled component.
struct Node {
    const Member* member = nullptr;
    int index = 0;

    bool operator==(const Node&) const = default;

    const Class& type() const { return *member->type; }
    bool is_atomic() const { return type().is_atomic(); }
    bool is_root() const { return member->parent == nullptr; }
    Node parent() const { return {member->parent->member, member->parent->index}; }

    std::byte* instance() const { return member->storage + type().size * static_cast<std::size_t>(index); }
    void* model() const { return instance() + type().model_offset; }
    Value sysparams() const { return {type().sysparams_of(model()), type().sysparams}; }
    void for_each_port(Callback<const PortInfo&> visit) const { type().ports(model(), visit); }

    // An atomic has none.
    Members members() const { return {is_atomic() ? nullptr : coordinator().first_member}; }
    // Null unless it is a hybrid atomic.
    Flow* flow() const { return type().is_hybrid() ? &type().flow_of(model()) : nullptr; }

    // Atomics only.
    Simulator& simulator() const { return *reinterpret_cast<Simulator*>(instance()); }
    Value state() const { return {type().state_of(model()), type().state}; }
    // Coupled models only.
    const Coordinator& coordinator() const { return member->coordinators[index]; }

    // The hash of the path that its random stream depends on.
    std::uint64_t stream() const;

    // `station[2]`, and `line.station[2]`. The root's are empty.
    std::string name() const;
    std::string path() const;
    // The end of the path, as far as it fits into `buffer`. It is safe to call after a crash.
    std::string_view path(std::span<char> buffer) const;
};

// The path, or for the root its class.
std::string display_name(Node node);
std::string join_path(const std::string& path, const std::string& name);
// `x.in`, `y.out[2]`.
std::string port_name(const PortInfo& port);

// Empty unless it is a hybrid atomic.
Equations equations_of(Node node);

}  // namespace devs
