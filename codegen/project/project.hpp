// The content of one model file as plain values. Types, values, counts and indices are C++ text; empty means absent.
#pragma once

#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace studio {

inline constexpr int file_format = 1;

// The `#` comments that belong to one table or list entry, by the key they stand at ("" for the entry itself).
struct Comment {
    std::vector<std::string> above;
    std::string beside;
    bool operator==(const Comment&) const = default;
};
using Comments = std::map<std::string, Comment>;

// Diagram coordinates, in pixels at 100 % zoom.
struct Point {
    int x = 0;
    int y = 0;
    bool operator==(const Point&) const = default;
};

// A state, a sysparam or a field of a message.
struct Variable {
    std::string name;
    std::string type;
    std::string value;
    std::string doc;
    Comments comments;
    bool continuous = false;  // of a state: the derivative changes it between events
    bool operator==(const Variable&) const = default;
};

struct Port {
    std::string name;
    std::string type;
    std::string count;
    std::string doc;
    std::optional<Point> position;  // in the diagram of the coupled class that owns the port
    bool optional = false;          // no warning when it is not connected
    Comments comments;
    bool continuous = false;  // it has a value at all times, instead of messages
    std::string value;        // of an atomic's continuous output
    bool operator==(const Port&) const = default;
};

// Overrides a sysparam or an initial state.
struct Assignment {
    std::string name;
    std::string value;
    bool operator==(const Assignment&) const = default;
};

struct Enum {
    std::string name;
    std::string doc;
    std::vector<std::string> values;
    Comments comments;
    bool operator==(const Enum&) const = default;
};

struct Message {
    std::string name;
    std::string doc;
    std::vector<Variable> fields;
    Comments comments;
    bool operator==(const Message&) const = default;
};

// What atomic and coupled classes have in common.
struct ModelClass {
    std::string name;
    std::string doc;
    std::vector<Port> inputs;
    std::vector<Port> outputs;
    std::vector<Variable> sysparams;
    std::string icon;  // the name of one of the model base's
    Comments comments;
    bool operator==(const ModelClass&) const = default;
};

enum class CrossingDirection { both, rising, falling };
inline constexpr const char* direction_names[] = {"both", "rising", "falling"};

// Happens when its crossing, an expression, passes through zero.
struct StateEvent {
    std::string name;
    std::string crossing;
    CrossingDirection direction = CrossingDirection::both;
    std::string doc;
    Comments comments;
    bool operator==(const StateEvent&) const = default;
};

struct AtomicClass : ModelClass {
    std::vector<Variable> states;
    std::string methods;
    std::string init;
    std::string ta;
    std::string lambda;
    std::string delta_int;
    std::string delta_ext;
    std::string delta_conf;
    std::string finish;
    std::vector<std::string> generic;  // type parameters, which each component takes from its wires
    std::vector<StateEvent> events;
    std::string derivative;
    std::string delta_state;
    bool operator==(const AtomicClass&) const = default;
};

struct Component {
    std::string name;
    std::string class_name;
    std::string count;
    std::vector<Assignment> sysparams;
    std::vector<Assignment> states;
    std::string elapsed;
    // Stands for the name in the path that seeds random streams. It may hold dots ("group.server"); an empty one adds
    // nothing to the path.
    std::optional<std::string> stream;
    std::optional<Point> position;
    bool flipped = false;
    Comments comments;
    bool operator==(const Component&) const = default;
};

// One end of a coupling: `station[i + 1].in`, `router.out[i]` or `parent.in`.
struct Endpoint {
    std::string component;
    std::string component_index;
    std::string port;
    std::string port_index;
    bool is_parent() const { return component == "parent"; }
    bool operator==(const Endpoint&) const = default;
};

struct Coupling {
    Endpoint from;
    Endpoint to;
    std::string count;
    std::vector<Point> route;  // corners that the user placed; none means routed automatically
    Comments comments;
    bool operator==(const Coupling&) const = default;
};

struct Note {
    std::string text;
    Point position;
    Comments comments;
    bool operator==(const Note&) const = default;
};

struct CoupledClass : ModelClass {
    std::vector<Component> components;
    std::vector<Coupling> couplings;
    std::vector<std::string> select;
    std::vector<Note> notes;
    bool operator==(const CoupledClass&) const = default;
};

// Many runs of an experiment: replications of each combination of the varied values.
struct Sweep {
    std::vector<Assignment> vary;     // the path of a sysparam, and "a, b, c" or "from:step:to"
    std::vector<std::string> finals;  // globs of the states whose last values are results
    std::vector<std::string> means;   // globs of those whose time-weighted means are
    std::uint64_t replications = 10;
    double precision = 0;  // if above 0, replicate until each interval's half-width is at most this part of its mean
    std::uint64_t max_replications = 1000;
    double confidence = 0.95;
    bool independent = false;  // each design point gets random numbers of its own
    bool operator==(const Sweep&) const = default;
};

enum class Formalism { parallel, classic };

enum class SolverKind { explicit_method, stiff };

// For hybrid atomics.
struct SolverSettings {
    SolverKind kind = SolverKind::explicit_method;
    double relative_tolerance = 1e-8;
    double absolute_tolerance = 1e-10;
    double crossing_width = 0;  // 0 lets it follow from the length of the run
    bool operator==(const SolverSettings&) const = default;
};

struct DebugRule {
    std::string glob;
    int level = 0;
    bool operator==(const DebugRule&) const = default;
};

enum class PlotKind { time, xy, histogram };

// Observed variables that share one frame. An X-Y plot has its first variable across.
struct Plot {
    PlotKind kind = PlotKind::time;
    std::vector<std::string> variables;
    Comments comments;
    bool operator==(const Plot&) const = default;
};

struct SavedBreakpoint {
    std::string when;
    bool disabled = false;
    Comments comments;
    bool operator==(const SavedBreakpoint&) const = default;
};

struct Experiment {
    std::string name;
    std::string doc;
    std::string model;
    double start = 0;
    double until = std::numeric_limits<double>::infinity();
    double warmup = 0;  // how long after the start statistics begin
    std::uint64_t seed = 1;
    Formalism formalism = Formalism::parallel;
    SolverSettings solver;
    Sweep sweep;
    std::vector<Assignment> sysparams;
    std::vector<std::string> observe;
    std::vector<DebugRule> debug;  // in file order; the last rule that matches a component decides
    std::vector<Plot> plots;
    std::vector<SavedBreakpoint> breakpoints;
    Comments comments;
    bool operator==(const Experiment&) const = default;
};

struct Project {
    std::vector<std::string> imports;
    std::string prelude;
    std::string helpers;
    std::vector<Enum> enums;
    std::vector<Message> messages;
    std::vector<AtomicClass> atomics;
    std::vector<CoupledClass> coupleds;
    std::vector<Experiment> experiments;
    Comments comments;
    bool operator==(const Project&) const = default;
};

}  // namespace studio
