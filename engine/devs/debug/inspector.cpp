#include "devs/debug/inspector.hpp"

#include <algorithm>
#include <map>

#include "devs/debug/tracer.hpp"
#include "devs/debug/variable.hpp"
#include "devs/observe/tap.hpp"
#include "devs/observe/variables.hpp"
#include "devs/text/number.hpp"
#include "devs/text/value_text.hpp"

namespace devs {
namespace {

constexpr std::size_t most_ports_shown = 1000;  // of one array
constexpr std::size_t most_messages_shown = 50;
constexpr std::size_t most_messages_on_wire = 3;

TreeEntry entry_of(Node node) {
    return {node.is_root() ? node.type().name : node.name(),
            node.path(),
            node.type().name,
            node.is_atomic(),
            false,
            node.members().listed().size()};
}

TreeEntry entry_of(Node parent, const Member& member) {
    if (!member.is_array) return entry_of({&member, 0});
    return {member.name, join_path(parent.path(), member.name), member.type->name, member.type->is_atomic(),
            true,        static_cast<std::size_t>(member.count)};
}

std::string phase_of(Node atomic) {
    Value phase = field_of(atomic.state(), "phase");
    atomic.type().state->fields([&](const Field& field) {
        if (phase.address == nullptr && field.type->kind == Kind::enumeration)
            phase = field_of(atomic.state(), field.name);
    });
    return phase.address == nullptr ? "" : value_text(phase);
}

void add_message(VariableView& port, const VariableView& message) {
    port.changed = true;
    const std::size_t index = port.child_count++;
    if (index == most_messages_shown) port.text += "; ...";
    if (index >= most_messages_shown) return;
    port.text += (index == 0 ? "" : "; ") + message.text;
    port.children.push_back(message);
    port.children.back().name = '[' + std::to_string(index) + ']';
}

}  // namespace

TreePage Inspector::children(const std::string& path, std::size_t first, std::size_t count) const {
    const PathSplit split = split_path(root_, path);
    const Member* const array = find_member(split.node, split.rest);
    TreePage page{array != nullptr ? entry_of(split.node, *array) : entry_of(find_component(root_, path)), first};
    const std::vector<const Member*> members = split.node.members().listed();
    for (std::size_t index = first; index < page.parent.child_count && page.children.size() < count; ++index) {
        page.children.push_back(array != nullptr ? entry_of({array, static_cast<int>(index)})
                                                 : entry_of(split.node, *members[index]));
    }
    return page;
}

VariableView Inspector::port_view(const PortRef& port, const StepRecord::Part* part) const {
    const MessageType& type = *port.info.message;
    const bool is_input = port.info.direction == Direction::input;
    VariableView view{.name = port.name(), .path = port.path(), .kind = type.type->kind, .is_observable = true};
    if (is_input && type.send != nullptr) {
        view.is_editable = true;
        type.send({}, [&](void* message) {
            view.example = has_literal(*type.type) ? value_text({message, type.type}) : "";
        });
    }
    if (is_input && record_.phase < Phase::route) return view;

    // Just before the transitions the bags are full, also those that a very large step left out of the record.
    if (port.info.bag != nullptr && record_.phase == Phase::route) {
        for_each_message(*port.info.bag, type, [&](const void* message) {
            add_message(view, view_of({message, type.type}, {}, {}));
        });
    } else if (part != nullptr) {
        for (const StepRecord::PortMessage& message : is_input ? part->inputs : part->outputs) {
            const PortInfo& at = message.port->info;
            if (at.index == port.info.index && std::string_view(at.name) == port.info.name)
                add_message(view, *message.value);
        }
    }
    return view;
}

ComponentView Inspector::component(const std::string& path) const {
    const Node node = find_component(root_, path);
    const StepRecord::Part* const part = record_.find(node);
    const IdRange ids = ids_of(node);
    ComponentView view{.path = path, .class_name = node.type().name, .is_atomic = node.is_atomic()};
    Time last{ids.first == ids.end ? 0 : -inf, 0};
    for (std::uint32_t id = ids.first; id < ids.end; ++id)
        last = std::max(last, simulation_.model().simulators()[id]->tl);
    view.tl = simulation_.absolute(last);
    view.tn = earliest_event(simulation_, ids);
    view.elapsed = std::max(time_ - view.tl, 0.0);
    view.is_imminent = record_.has_imminent_in(ids);
    if (part != nullptr) view.transition = part->transition;

    node.for_each_port([&](const PortInfo& port) {
        if (port.index >= static_cast<int>(most_ports_shown)) return;
        (port.direction == Direction::input ? view.inputs : view.outputs).push_back(port_view({node, port}, part));
    });
    simulation_.show(node, time_);
    for_each_continuous_port(node, [&](const PortInfo& port, const double& value) {
        if (port.index >= static_cast<int>(most_ports_shown)) return;
        const PortRef named{node, port};
        (port.direction == Direction::input ? view.inputs : view.outputs)
            .push_back({.name = named.name(),
                        .path = named.path(),
                        .kind = Kind::real,
                        .text = number_text(value),
                        .is_observable = true});
    });
    node.type().sysparams->fields([&](const Field& field) {
        view.sysparams.push_back(view_of(field_of(node.sysparams(), field.name), field.name,
                                         join_path(path, std::string("p.") + field.name)));
    });
    if (node.is_atomic()) {
        VariableView state = state_view(node, part);
        mark_as_state(state, *node.type().state);
        view.states = std::move(state.children);
    }
    return view;
}

VariableView Inspector::variable(const std::string& path, std::size_t first, std::size_t count) const {
    const VariablePath variable(root_, path);
    simulation_.show(variable.owner(), time_);
    std::optional<VariableView> view;
    const std::size_t last_part = path.find_last_of(".[");
    const std::string name =
        last_part == std::string::npos ? path : path.substr(last_part + (path[last_part] == '.' ? 1 : 0));
    variable.read([&](Value value) { view = view_of(value, name, path, first, count); });
    if (!view) throw Refusal(path + " does not exist at present");
    if (variable.is_state()) mark_as_state(*view, variable.type(), variable.is_fixed(), variable.is_writable());
    return *view;
}

EventList Inspector::events(std::size_t count) const {
    std::vector<std::pair<double, std::uint32_t>> earliest;  // a heap, with the latest of them in front
    const Model& model = simulation_.model();
    EventList list;
    for (const Simulator* simulator : model.simulators()) {
        const double time = simulator->tn.sum;
        if (time == inf) continue;
        ++list.total;
        if (earliest.size() == count) {
            if (count == 0 || time >= earliest.front().first) continue;
            std::pop_heap(earliest.begin(), earliest.end());
            earliest.pop_back();
        }
        earliest.emplace_back(time, simulator->id);
        std::push_heap(earliest.begin(), earliest.end());
    }
    std::sort_heap(earliest.begin(), earliest.end());
    for (const auto& [time, id] : earliest) {
        const Node node = model.node_of(*model.simulators()[id]);
        list.events.push_back({simulation_.absolute({time, 0}), node.path(), node.type().name, phase_of(node)});
    }
    return list;
}

std::vector<HopView> Inspector::hops_in(Node coupled) const {
    std::vector<HopView> hops;
    std::map<std::array<std::string_view, 4>, std::pair<std::size_t, std::size_t>> seen;  // its place, its messages
    const auto name_of = [&](const PortRef& port) { return port.node == coupled ? "parent" : port.node.member->name; };
    for (const StepRecord::Hop& hop : record_.hops) {
        const PortRef& from = *hop.from;
        if ((from.info.direction == Direction::output ? from.node.parent() : from.node) != coupled) continue;
        const std::array<std::string_view, 4> key{name_of(from), from.info.name, name_of(*hop.to), hop.to->info.name};
        auto& [place, messages] = seen.try_emplace(key, hops.size(), 0).first->second;
        if (++messages == 1) {
            hops.push_back({name_of(from), from.info.name, name_of(*hop.to), hop.to->info.name, hop.value->text});
        } else if (messages <= most_messages_on_wire + 1) {
            hops[place].text += "; " + (messages <= most_messages_on_wire ? hop.value->text : "...");
        }
    }
    return hops;
}

DiagramState Inspector::diagram(const std::string& path) const {
    const Node node = find_component(root_, path);
    const StepRecord::Part* const part = record_.phase >= Phase::route ? record_.find(node) : nullptr;
    const double next = record_.phase < Phase::transitions ? simulation_.now() : simulation_.next_time();
    const double width = instant_width(next - simulation_.options().start, next);
    DiagramState state{node.type().name};
    for (const Member* member : node.members()) {
        const double tn = earliest_event(simulation_, ids_of(*member), next);
        const auto received = [&](const StepRecord::Part* child) {
            return child->node.member == member && !child->inputs.empty();
        };
        state.blocks.push_back({
            .name = member->name,
            .phase = member->type->is_atomic() && !member->is_array ? phase_of({member, 0}) : "",
            .time_to_next = std::max(tn - time_, 0.0),
            .is_imminent = record_.has_imminent_in(ids_of(*member)),
            .has_received = part != nullptr && std::any_of(part->children.begin(), part->children.end(), received),
            .is_next = tn != inf && tn <= next + width,
            .is_hybrid = member->type->is_hybrid(),
        });
    }
    if (part != nullptr) state.hops = hops_in(node);
    return state;
}

}  // namespace devs
