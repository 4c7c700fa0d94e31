#include "devs/debug/components.hpp"

#include <charconv>

#include "devs/kernel/errors.hpp"
#include "devs/text/glob.hpp"

namespace devs {
namespace {

// `path` ends in a dot unless it is the root's.
bool match_below(Node node, const Glob& glob, std::string& path, Callback<Node> visit) {
    if (node.is_atomic()) return false;
    bool found = false;
    const std::size_t length = path.size();
    for (const Member* member : node.members()) {
        path += member->name;
        const bool matches_all = glob.matches(path);
        const bool is_promising = matches_all || glob.could_match_after(path);
        path.resize(length);
        for (int index = 0; is_promising && index < member->count; ++index) {
            const Node child{member, index};
            if (matches_all || glob.matches(path += child.name())) {
                visit(child);
                found = true;
            } else if (glob.could_match_after(path += '.')) {
                found |= match_below(child, glob, path, visit);
            }
            path.resize(length);
        }
    }
    return found;
}

}  // namespace

IdRange ids_of(Node node) {
    if (node.is_atomic()) return {node.simulator().id, node.simulator().id + 1};
    return {node.coordinator().first_id, node.coordinator().end_id};
}

IdRange ids_of(const Member& member) {
    return {member.first_id, member.count == 0 ? member.first_id : ids_of(Node{&member, member.count - 1}).end};
}

const Member* find_member(Node parent, std::string_view name) {
    for (const Member* member : parent.members()) {
        if (member->name == name) return member;
    }
    return nullptr;
}

PathSplit split_path(Node root, std::string_view path) {
    PathSplit split{root, path};
    while (!split.rest.empty()) {
        const std::string_view segment = split.rest.substr(0, split.rest.find('.'));
        const std::string_view name = segment.substr(0, segment.find('['));
        Node child{find_member(split.node, name), 0};
        if (child.member == nullptr) break;
        if (name != segment) std::from_chars(name.data() + name.size() + 1, name.data() + segment.size(), child.index);
        if (child.index < 0 || child.index >= child.member->count || child.name() != segment) break;
        split = {child, split.rest.substr(std::min(segment.size() + 1, split.rest.size()))};
    }
    return split;
}

void refuse_name(Node node, std::string_view name) {
    name = name.substr(0, name.find('.'));
    const Member* const array = find_member(node, name.substr(0, name.find('[')));
    if (array != nullptr && array->is_array) {
        throw Refusal(std::string(array->name) + " is an array of " + std::to_string(array->count) + ", so '" +
                      std::string(name) + "' needs an index below that, as in " + array->name + "[0]");
    }
    std::string names;
    const auto add = [&](const char* known) { names.append(names.empty() ? "; it has " : ", ").append(known); };
    if (node.is_atomic()) {
        node.type().state->fields([&](const Field& field) { add(field.name); });
    } else {
        for (const Member* member : node.members()) {
            add(member->name);
        }
    }
    throw Refusal(display_name(node) + " has no '" + std::string(name) + "'" + names);
}

Node find_component(Node root, std::string_view path) {
    const PathSplit split = split_path(root, path);
    if (split.rest.empty()) return split.node;
    if (split.node.is_atomic()) throw Refusal(display_name(split.node) + " is an atomic, with no components in it");
    refuse_name(split.node, split.rest);
}

Node find_atomic(Node root, std::string_view path) {
    const Node node = find_component(root, path);
    if (!node.is_atomic()) throw Refusal(display_name(node) + " is a coupled model; only atomics have a state");
    return node;
}

void for_each_match(Node root, const std::string& glob, Callback<Node> visit) {
    const Glob pattern(glob);
    if (pattern.matches("")) return visit(root);
    std::string path;
    if (!match_below(root, pattern, path, visit)) {
        throw Refusal("'" + glob + "' matches no component (paths start below the root, as in line.station[2])");
    }
}

}  // namespace devs
