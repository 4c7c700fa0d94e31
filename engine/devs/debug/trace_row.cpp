#include "devs/debug/trace_row.hpp"

#include "devs/text/number.hpp"

namespace devs {

const char* trace_kind_name(TraceKind kind) {
    constexpr const char* names[] = {"i", "*", "y", "x", "call", "tn", "log", "value", "change", "intervention", "gap"};
    return names[static_cast<int>(kind)];
}

std::string trace_parties(const TraceRow& row) {
    const std::string& name = row.path.empty() ? row.class_name : row.path;
    if (row.kind > TraceKind::x_message) return name;
    return row.kind == TraceKind::y_message ? name + " -> " + row.parent : row.parent + " -> " + name;
}

std::string trace_line(const TraceRow& row) {
    std::string line = '#' + std::to_string(row.position.step) + " t=" + time_text(row.time) + "  ";
    line.append(trace_parties(row)).append(row.kind == TraceKind::log ? ": log: " : ": ");
    for (const char letter : row.text) {
        if (letter == '\n') {
            line += "\\n";
        } else {
            line += letter;
        }
    }
    return line;
}

}  // namespace devs
