#include "devs/kernel/node.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstring>

#include "devs/kernel/hash.hpp"
#include "devs/model/equations.hpp"

namespace devs {
namespace {

// "[2]" for an element of an array, else nothing.
class IndexText {
public:
    explicit IndexText(const Node& node) {
        if (!node.member->is_array) return;
        text_[0] = '[';
        char* const end = std::to_chars(text_.data() + 1, text_.data() + text_.size() - 1, node.index).ptr;
        *end = ']';
        size_ = static_cast<std::size_t>(end - text_.data()) + 1;
    }

    std::string_view view() const { return {text_.data(), size_}; }

private:
    std::array<char, 16> text_{};
    std::size_t size_ = 0;
};

}  // namespace

std::uint64_t Node::stream() const {
    if (is_root()) return empty_text_hash;
    std::uint64_t hash = member->parent->stream;
    if (*member->stream != '\0') hash = hash_text(hash_text(hash, "."), member->stream);
    return hash_text(hash, IndexText(*this).view());
}

std::string Node::name() const { return std::string(member->name).append(IndexText(*this).view()); }

std::string Node::path() const {
    std::size_t size = 0;
    for (Node node = *this; !node.is_root(); node = node.parent()) {
        size += std::strlen(node.member->name) + IndexText(node).view().size() + 1;
    }
    std::string buffer(size, ' ');
    return std::string(path(buffer));
}

std::string_view Node::path(std::span<char> buffer) const {
    std::size_t first = buffer.size();
    const auto prepend = [&](std::string_view text) {
        const std::size_t size = std::min(text.size(), first);
        first -= size;
        std::copy_n(text.end() - size, size, buffer.data() + first);
    };
    for (Node node = *this; !node.is_root(); node = node.parent()) {
        if (node != *this) prepend(".");
        prepend(IndexText(node).view());
        prepend(node.member->name);
    }
    return {buffer.data() + first, buffer.size() - first};
}

std::vector<const Member*> Members::listed() const {
    std::vector<const Member*> members;
    for (const Member* member : *this) members.push_back(member);
    return members;
}

std::string display_name(Node node) { return node.is_root() ? node.type().name : node.path(); }

std::string join_path(const std::string& path, const std::string& name) {
    return path.empty() ? name : path + "." + name;
}

std::string port_name(const PortInfo& port) {
    const std::string name = std::string(port.direction == Direction::input ? "x." : "y.") + port.name;
    return port.index < 0 ? name : name + "[" + std::to_string(port.index) + "]";
}

Equations equations_of(Node node) {
    Equations equations;
    if (node.type().is_hybrid()) node.type().declare(node.model(), equations);
    return equations;
}

}  // namespace devs
