// Finds components by their paths. What is not found throws a Refusal.
#pragma once

#include <string>
#include <string_view>

#include "devs/kernel/node.hpp"

namespace devs {

// The atomics in a component have consecutive ids.
struct IdRange {
    std::uint32_t first = 0;
    std::uint32_t end = 0;

    bool contains(std::uint32_t id) const { return id >= first && id < end; }
};

IdRange ids_of(Node node);
IdRange ids_of(const Member& member);

// The deepest component that a path leads to, and the text after it.
struct PathSplit {
    Node node;
    std::string_view rest;
};
PathSplit split_path(Node root, std::string_view path);

// Null if there is none.
const Member* find_member(Node parent, std::string_view name);
Node find_component(Node root, std::string_view path);
Node find_atomic(Node root, std::string_view path);

// Visits the outermost components that a glob matches. An array's name stands for its elements.
void for_each_match(Node root, const std::string& glob, Callback<Node> visit);

template <class Visit>
void for_each_child(Node node, const Visit& visit) {
    for (const Member* member : node.members()) {
        for (int index = 0; index < member->count; ++index) visit(Node{member, index});
    }
}

// Says that `name` is nothing in a component, and what there is.
[[noreturn]] void refuse_name(Node node, std::string_view name);

}  // namespace devs
