#include "codegen/project/rooms.hpp"

#include "codegen/project/text.hpp"

namespace studio {
namespace {

constexpr std::string_view room_suffix = "_room";

}  // namespace

const Port* room_partner(const AtomicClass& atomic, std::string_view port, bool is_output) {
    const Port* partner = find_named(is_output ? atomic.inputs : atomic.outputs, std::string(port).append(room_suffix));
    return partner && trimmed(partner->type) == room_type ? partner : nullptr;
}

bool is_room_partner(const ClassRef& model, const Port& port, bool is_output) {
    if (!model.atomic || !port.name.ends_with(room_suffix) || trimmed(port.type) != room_type) return false;
    return find_named(is_output ? model->inputs : model->outputs,
                      std::string_view(port.name).substr(0, port.name.size() - room_suffix.size()));
}

ClassRef RoomPorts::class_at(const CoupledClass& coupled, const Endpoint& end) {
    const auto [entry, is_new] = components_.try_emplace(&coupled);
    std::map<std::string_view, ClassRef>& classes = entry->second;
    if (is_new) {
        classes.emplace("parent", ClassRef{&workspace_.main, nullptr, &coupled});
        for (const Component& component : coupled.components)
            classes.emplace(component.name, workspace_.find_class(component.class_name));
    }
    const auto found = classes.find(end.component);
    return found == classes.end() ? ClassRef() : found->second;
}

bool RoomPorts::takes_part(const ClassRef& model, const std::string& port, bool is_output, std::set<Key>& visited) {
    if (model.atomic) return room_partner(*model.atomic, port, is_output);
    // A class may contain itself.
    if (!model || !visited.emplace(model.coupled, port, is_output).second) return false;
    return std::ranges::any_of(model.coupled->couplings, [&](const Coupling& coupling) {
        const Endpoint& own = is_output ? coupling.to : coupling.from;
        const Endpoint& inner = is_output ? coupling.from : coupling.to;
        return own.is_parent() && own.port == port && !inner.is_parent() &&
               takes_part(class_at(*model.coupled, inner), inner.port, is_output, visited);
    });
}

const std::string& RoomPorts::partner(const ClassRef& model, const std::string& port, bool is_output) {
    const auto [entry, is_new] = partners_.try_emplace({model.operator->(), port, is_output});
    std::string& name = entry->second;
    if (std::set<Key> visited; is_new && takes_part(model, port, is_output, visited)) {
        name = port + std::string(room_suffix);
        while (model.coupled && find_named(is_output ? model->inputs : model->outputs, name)) name += '_';
    }
    return name;
}

const std::string& RoomPorts::partner(const CoupledClass& coupled, const Endpoint& end, bool is_source) {
    return partner(class_at(coupled, end), end.port, is_source != end.is_parent());
}

}  // namespace studio
