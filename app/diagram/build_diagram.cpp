#include "app/diagram/build_diagram.hpp"

#include <algorithm>
#include <unordered_map>

#include "app/common/icons.hpp"
#include "app/diagram/layout.hpp"
#include "app/diagram/metrics.hpp"
#include "app/diagram/paths.hpp"
#include "codegen/project/hybrid.hpp"
#include "codegen/project/port_types.hpp"
#include "codegen/project/rooms.hpp"
#include "codegen/project/text.hpp"

namespace studio {
namespace {

using namespace metrics;

constexpr int narrowest_block = 100;
constexpr int widest_block = 400;
constexpr int widest_detail = 200;
constexpr int most_details = 3;
constexpr int widest_note = 320;
constexpr int longest_label = 56;

int round_up_to_grid(int length) { return (length + grid_step - 1) / grid_step * grid_step; }

QString one_line(const std::string& text) { return QString::fromStdString(text).simplified(); }

QString with_index(const std::string& name, const std::string& index) {
    return index.empty() ? one_line(name) : one_line(name + "[" + index + "]");
}

Pin make_pin(const Port& port, bool source) {
    return {.port = port.name,
            .label = one_line(port.count.empty() ? port.name : port.name + "[ ]"),
            .type = one_line(shown_type(port)),
            .source = source,
            .array = !port.count.empty(),
            .optional = port.optional,
            .continuous = port.continuous};
}

// The ports of components that a wire reaches with an index other than a small number.
using PortSet = std::set<std::pair<std::string_view, std::string_view>>;

// 0 unless it is a number of one digit.
int digit_value(std::string_view text) {
    return text.size() == 1 && text[0] > '0' && text[0] <= '9' ? text[0] - '0' : 0;
}

// A port array whose size is a sysparam set to a small number, as at a router, is easier to wire pin by pin.
int single_pins(const ClassRef& model, const Component& component, const Port& port) {
    const Variable* sysparam =
        port.count.starts_with("p.") ? find_named(model->sysparams, port.count.substr(2)) : nullptr;
    if (!sysparam || model->icon.empty() || !component.count.empty()) return 0;
    const Assignment* given = find_named(component.sysparams, sysparam->name);
    return digit_value(trimmed(given ? given->value : sysparam->value));
}

PortSet ports_wired_as_arrays(const CoupledClass& coupled) {
    PortSet ports;
    for (const Coupling& coupling : coupled.couplings) {
        for (const Endpoint* end : {&coupling.from, &coupling.to}) {
            if (!end->port_index.empty() && end->port_index != "0" && digit_value(end->port_index) == 0)
                ports.emplace(end->component, end->port);
        }
    }
    return ports;
}

QStringList overrides(const Component& component) {
    QStringList lines;
    for (const Assignment& given : component.sysparams) lines << one_line(given.name + " = " + given.value);
    for (const Assignment& given : component.states) lines << one_line("s." + given.name + " = " + given.value);
    if (!component.elapsed.empty()) lines << one_line("elapsed = " + component.elapsed);
    if (const auto all = lines.size(); all > most_details) {
        lines.resize(most_details - 1);
        lines << QStringLiteral("and %1 more").arg(all - lines.size());
    }
    return lines;
}

// Sets the block's size and the places of its pins.
void shape_block(Node& node) {
    std::vector<int> row_widths;
    int inputs = 0;
    int outputs = 0;
    for (Pin& pin : node.pins) {
        const int row = pin.source ? outputs++ : inputs++;
        if (row == std::ssize(row_widths)) row_widths.push_back(0);
        row_widths[row] += text_width(pin.label, body_text) + padding / 2;
        pin.offset.setY(header_height + pin_pitch / 2 + row * pin_pitch);
        pin.facing = pin.source != node.flipped ? 1 : -1;
    }
    const int mark = node.kind == NodeKind::coupled ? coupled_mark_width : 0;
    int text = std::max(text_width(node.title, title_text) + mark, text_width(node.subtitle, small_text));
    if (!node.icon.isEmpty()) text += icon_width;
    for (const int row : row_widths) text = std::max(text, row);
    for (const QString& line : node.details)
        text = std::max(text, std::min(text_width(line, small_text), widest_detail));

    const int width = std::clamp(round_up_to_grid(text + 2 * padding), narrowest_block, widest_block);
    const int details = node.details.empty() ? 0 : static_cast<int>(node.details.size()) * detail_height + 4;
    const int height = header_height + static_cast<int>(row_widths.size()) * pin_pitch + round_up_to_grid(details);
    node.box = Box::at(node.box.corner(), width, height);
    for (Pin& pin : node.pins) pin.offset.setX(pin.facing > 0 ? width : 0);
}

Node make_block(const ClassRef& model, const Component& component, const PortTypes& types, const PortSet& arrays) {
    Node node{.kind = model.atomic    ? NodeKind::atomic
                      : model.coupled ? NodeKind::coupled
                                      : NodeKind::unknown,
              .name = component.name,
              .title = with_index(component.name, component.count),
              .subtitle = one_line(component.class_name),
              .details = overrides(component),
              .stacked = !component.count.empty(),
              .flipped = component.flipped,
              .placed = component.position.has_value(),
              .box = Box::at(to_qpoint(component.position.value_or(Point{})), 0, 0)};
    if (!model) return node;
    node.icon = block_icon(model->icon);
    node.pins.reserve(model->inputs.size() + model->outputs.size());
    for (const bool source : {false, true}) {
        for (const Port& port : source ? model->outputs : model->inputs) {
            if (is_room_partner(model, port, source)) continue;
            Pin pin = make_pin(port, source);
            if (model.atomic && !model.atomic->generic.empty() && !port.continuous)
                pin.type = one_line(types.type_of(component.name, port));
            const int elements = single_pins(model, component, port);
            if (elements == 0 || arrays.contains({component.name, port.name})) {
                node.pins.push_back(std::move(pin));
                continue;
            }
            for (int index = 0; index < elements; ++index) {
                pin.element = std::to_string(index);
                pin.label = with_index(port.name, pin.element);
                node.pins.push_back(pin);
            }
        }
    }
    return node;
}

Node make_tag(const Port& port, NodeKind kind, int item) {
    const bool input = kind == NodeKind::input;
    Node node{.kind = kind,
              .item = item,
              .name = port.name,
              .title = with_index(port.name, port.count),
              .stacked = !port.count.empty(),
              .placed = port.position.has_value(),
              .pins = {make_pin(port, input)}};
    const int width = std::clamp(round_up_to_grid(text_width(node.title, body_text) + 3 * padding), 50, widest_block);
    Pin& pin = node.pins.front();
    pin.facing = input ? 1 : -1;
    pin.offset = {input ? width : 0, tag_height / 2};
    node.box = Box::at(to_qpoint(port.position.value_or(Point{})) - pin.offset, width, tag_height);
    return node;
}

NoteBox make_note(const Note& note) {
    NoteBox made;
    int widest = 0;
    for (const QString& paragraph : QString::fromStdString(note.text).trimmed().split('\n')) {
        QString line;
        for (const QString& word : paragraph.simplified().split(' ')) {
            if (!line.isEmpty() && text_width(QString(line + ' ' + word), note_text) > widest_note) {
                made.lines << std::exchange(line, {});
            }
            line += line.isEmpty() ? word : ' ' + word;
        }
        made.lines << line;
    }
    for (const QString& line : made.lines) widest = std::max(widest, text_width(line, note_text));
    made.box = Box::at(to_qpoint(note.position), round_up_to_grid(std::max(widest, 40) + 2 * padding),
                       round_up_to_grid(static_cast<int>(made.lines.size()) * note_line_height + padding));
    return made;
}

QString wire_label(const Diagram& diagram, const Wire& wire, const Coupling& coupling, bool names_ports) {
    const auto indices = [&](const Endpoint& end, PinRef pin) {
        const bool named = names_ports || end.port_index != diagram.pin(pin).element;
        const QString index = with_index("", end.component_index);
        return named ? index + (index.isEmpty() ? "" : ".") + with_index(end.port, end.port_index) : index;
    };
    const QString from = indices(coupling.from, wire.from);
    const QString to = indices(coupling.to, wire.to);
    if (!(from + to).contains('[')) return coupling.count.empty() ? QString() : one_line("× " + coupling.count);
    const QString label = (from + QStringLiteral(" → ") + to).trimmed();
    return label.size() > longest_label ? label.left(longest_label - 1) + QStringLiteral("…") : label;
}

using NodeIndex = std::unordered_map<std::string_view, int>;

// A block gets a pin for a port that its class lacks, so that the faulty wire can be seen and deleted.
PinRef attach(Diagram& diagram, int node, const Endpoint& end, bool source) {
    std::vector<Pin>& pins = diagram.nodes[node].pins;
    auto pin = std::ranges::find_if(pins, [&](const Pin& each) {
        return each.source == source && each.port == end.port &&
               (each.element.empty() || each.element == end.port_index);
    });
    if (pin == pins.end()) {
        const bool is_beyond_array =
            std::ranges::any_of(pins, [&](const Pin& each) { return each.source == source && each.port == end.port; });
        pin = pins.insert(pin, make_pin({.name = end.port}, source));
        if (is_beyond_array) pin->label = with_index(end.port, pin->element = end.port_index);
        pin->missing = true;
    }
    pin->connected = true;
    return {node, static_cast<int>(pin - pins.begin())};
}

void add_wires(Diagram& diagram, const CoupledClass& coupled) {
    NodeIndex blocks;
    NodeIndex inputs;
    NodeIndex outputs;
    for (int i = 0; i < std::ssize(diagram.nodes); ++i) {
        const Node& node = diagram.nodes[i];
        (node.is_block() ? blocks : node.kind == NodeKind::input ? inputs : outputs).emplace(node.name, i);
    }
    const auto find = [&](const Endpoint& end, const NodeIndex& own_ports) {
        const NodeIndex& index = end.is_parent() ? own_ports : blocks;
        const auto found = index.find(end.is_parent() ? end.port : end.component);
        return found == index.end() ? -1 : found->second;
    };
    std::map<std::pair<int, int>, std::vector<std::size_t>> labelled;
    diagram.wires.reserve(coupled.couplings.size());
    for (int i = 0; i < std::ssize(coupled.couplings); ++i) {
        const Coupling& coupling = coupled.couplings[i];
        const int from = find(coupling.from, inputs);
        const int to = find(coupling.to, outputs);
        if (from < 0 || to < 0) continue;
        Wire wire{.coupling = i,
                  .from = attach(diagram, from, coupling.from, true),
                  .to = attach(diagram, to, coupling.to, false),
                  .bundle = !coupling.count.empty()};
        wire.label = wire_label(diagram, wire, coupling, false);
        for (const Point corner : coupling.route) wire.corners.push_back(to_qpoint(corner));
        if (!wire.label.isEmpty()) labelled[{from, to}].push_back(diagram.wires.size());
        diagram.wires.push_back(std::move(wire));
    }
    // Wires between the same two nodes run together, so their labels have to say whose they are.
    for (const auto& [nodes, wires] : labelled) {
        if (wires.size() == 1) continue;
        for (const std::size_t wire : wires)
            diagram.wires[wire].label =
                wire_label(diagram, diagram.wires[wire], coupled.couplings[diagram.wires[wire].coupling], true);
    }
}

}  // namespace

Node build_block(const Workspace& workspace, const Component& component) {
    const CoupledClass alone{.components = {component}};
    Node node = make_block(workspace.find_class(component.class_name), component, PortTypes(workspace, alone), {});
    shape_block(node);
    return node;
}

Diagram build_diagram(const Workspace& workspace, const CoupledClass& coupled) {
    Diagram diagram{.title = one_line(coupled.name)};
    const PortTypes types(workspace, coupled);
    const PortSet arrays = ports_wired_as_arrays(coupled);
    std::unordered_map<std::string_view, ClassRef> classes;
    diagram.nodes.reserve(coupled.components.size() + coupled.inputs.size() + coupled.outputs.size());
    for (int item = 0; const Component& component : coupled.components) {
        const auto [known, added] = classes.try_emplace(component.class_name);
        if (added) known->second = workspace.find_class(component.class_name);
        diagram.nodes.push_back(make_block(known->second, component, types, arrays));
        diagram.nodes.back().item = item++;
    }
    for (int item = 0; const Port& port : coupled.inputs)
        diagram.nodes.push_back(make_tag(port, NodeKind::input, item++));
    for (int item = 0; const Port& port : coupled.outputs)
        diagram.nodes.push_back(make_tag(port, NodeKind::output, item++));
    for (const Note& note : coupled.notes) diagram.notes.push_back(make_note(note));
    add_wires(diagram, coupled);
    for (Node& node : diagram.nodes) {
        if (node.is_block()) shape_block(node);
    }
    place_nodes(diagram);
    for (Wire& wire : diagram.wires) sketch(diagram, wire);
    return diagram;
}

QPoint anchor(const Node& node) { return node.box.corner() + (node.is_block() ? QPoint() : node.pins.front().offset); }

std::optional<Point>& saved_position(CoupledClass& coupled, const Node& node) {
    if (node.is_block()) return coupled.components[node.item].position;
    return (node.kind == NodeKind::input ? coupled.inputs : coupled.outputs)[node.item].position;
}

void keep_positions(CoupledClass& coupled, const Diagram& diagram) {
    for (const Node& node : diagram.nodes) {
        if (!node.placed) saved_position(coupled, node) = to_point(anchor(node));
    }
}

}  // namespace studio
