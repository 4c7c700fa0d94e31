#include "codegen/project/endpoint.hpp"

#include "codegen/project/text.hpp"

namespace studio {
namespace {

// Takes `name` or `name[index]` off the front of the text.
bool take_indexed_name(std::string_view& text, std::string& name, std::string& index) {
    const std::size_t name_end = std::min(text.find_first_of("[."), text.size());
    name = trimmed(text.substr(0, name_end));
    text.remove_prefix(name_end);
    if (!text.starts_with('[')) return !name.empty();
    int depth = 0;
    for (std::size_t k = 0; k < text.size(); ++k) {
        if (text[k] == '[') ++depth;
        if (text[k] != ']' || --depth > 0) continue;
        index = trimmed(text.substr(1, k - 1));
        text = trimmed(text.substr(k + 1));
        return !name.empty() && !index.empty();
    }
    return false;
}

std::string indexed_name(const std::string& name, const std::string& index) {
    return index.empty() ? name : name + '[' + index + ']';
}

}  // namespace

Endpoint parse_endpoint(std::string_view text) {
    Endpoint endpoint;
    std::string_view rest = text;
    if (take_indexed_name(rest, endpoint.component, endpoint.component_index) && rest.starts_with('.')) {
        rest.remove_prefix(1);
        if (take_indexed_name(rest, endpoint.port, endpoint.port_index) && rest.empty()) return endpoint;
    }
    return {.component = std::string(text)};
}

std::string to_string(const Endpoint& endpoint) {
    const std::string port = indexed_name(endpoint.port, endpoint.port_index);
    return indexed_name(endpoint.component, endpoint.component_index) + (port.empty() ? "" : "." + port);
}

}  // namespace studio
