// A model as plain data, which both the engine and the oracle can run. Its times are multiples of a quarter, so the
// oracle can compare plain doubles.
#pragma once

#include <cstdint>
#include <ostream>
#include <string>
#include <vector>

namespace oracle {

// Every component has this many input and output ports.
inline constexpr int port_count = 2;
inline constexpr int parent = -1;

struct CouplingSpec {
    int from;  // a child's index, or `parent`
    int from_port;
    int to;
    int to_port;
};

// An atomic unless it has children. Child k is called "c<k>".
struct Spec {
    std::uint64_t seed = 0;
    bool has_elapsed = false;
    std::vector<Spec> children;
    std::vector<CouplingSpec> couplings;
    std::vector<int> select;  // some of the children

    bool is_atomic() const { return children.empty(); }
};

// Nested models full of ties, zero-time chains, fan-in and fan-out.
Spec random_spec(std::uint64_t seed);

const char* child_name(int index);

struct Message {
    int port;
    std::uint64_t value;
    bool operator==(const Message&) const = default;
};

// What an atomic does, decided by a hash of all that has happened to it. So any difference in an input, in the order of
// a bag or in an elapsed time changes everything after it.
class Behaviour {
public:
    Behaviour() = default;
    Behaviour(std::uint64_t seed, bool has_elapsed);

    static constexpr double elapsed_at_start = 0.5;

    double ta() const { return sigma_; }
    std::vector<Message> lambda() const;
    void delta_int(double e);
    // The inputs are sorted by port, and otherwise in bag order.
    void delta_ext(double e, const std::vector<Message>& inputs);
    void delta_conf(double e, const std::vector<Message>& inputs);

    std::uint64_t history() const { return history_; }

    friend void devs_fields(const Behaviour*, auto field) {
        field("history", &Behaviour::history_);
        field("sigma", &Behaviour::sigma_);
    }

private:
    void absorb(std::uint64_t value);
    void choose_sigma();

    std::uint64_t history_ = 0;
    double sigma_ = 0;
};

struct TransitionRecord {
    std::uint64_t step;
    std::string path;
    double time;
    char kind;  // 'i', 'e' or 'c'
    std::uint64_t history;
    auto operator<=>(const TransitionRecord&) const = default;  // NOLINT(modernize-use-nullptr): a false alarm on <=>
};

std::ostream& operator<<(std::ostream& out, const TransitionRecord& record);

}  // namespace oracle
