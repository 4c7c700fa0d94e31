#include "tests/engine/oracle/engine_model.hpp"

#include <variant>

#include "devs/model/define.hpp"

namespace oracle {
namespace {

struct SpecSysparams {
    const Spec* spec = nullptr;
    friend void devs_fields(const SpecSysparams*, auto) {}
};

template <class Port>
struct SpecInputs {
    SpecInputs() { in.create(port_count); }
    devs::PortArray<Port> in;
    friend void devs_fields(const SpecInputs*, auto field) { field("in", &SpecInputs::in); }
};

template <class Port>
struct SpecOutputs {
    SpecOutputs() { out.create(port_count); }
    devs::PortArray<Port> out;
    friend void devs_fields(const SpecOutputs*, auto field) { field("out", &SpecOutputs::out); }
};

struct SpecAtomic : devs::Atomic {
    using DevsSetup = devs::Setup<SpecSysparams, Behaviour>;
    static const devs::Class devs_class;
    static void devs_defaults(DevsSetup& /*setup*/) {}
    explicit SpecAtomic(DevsSetup& setup) : s(setup.p.spec->seed, setup.p.spec->has_elapsed) {}

    SpecInputs<devs::Input<std::uint64_t>> x;
    SpecOutputs<devs::Output<std::uint64_t>> y;
    Behaviour s;
    SpecSysparams p;

    double ta() const { return s.ta(); }
    void lambda() const {
        for (const Message& message : s.lambda()) y.out[message.port].send(message.value);
    }
    void delta_int() { s.delta_int(devs::last_ta()); }
    void delta_ext(double e) { s.delta_ext(e, inputs()); }
    void delta_conf(double e) { s.delta_conf(e, inputs()); }

    std::vector<Message> inputs() const {
        std::vector<Message> messages;
        for (int port = 0; port < port_count; ++port) {
            for (const std::uint64_t value : x.in[port]) messages.push_back({port, value});
        }
        return messages;
    }
};

struct SpecCoupled {
    using DevsSetup = devs::Setup<SpecSysparams>;
    using Port = devs::CoupledPort<std::uint64_t>;
    static const devs::Class devs_class;
    static void devs_defaults(DevsSetup& /*setup*/) {}
    explicit SpecCoupled(DevsSetup& setup) : p(setup.p) {}

    SpecInputs<Port> x;
    SpecOutputs<Port> y;
    SpecSysparams p;

    void devs_build(devs::Builder& builder) {
        std::vector<std::variant<SpecAtomic*, SpecCoupled*>> children;
        for (int index = 0; const Spec& child : p.spec->children) {
            const auto configure = [&](auto& setup) {
                setup.p.spec = &child;
                if (child.has_elapsed) setup.elapsed = Behaviour::elapsed_at_start;
            };
            if (child.is_atomic()) {
                children.emplace_back(&builder.add<SpecAtomic>(child_name(index++), configure));
            } else {
                children.emplace_back(&builder.add<SpecCoupled>(child_name(index++), configure));
            }
        }
        std::vector<const char*> order;
        for (const int index : p.spec->select) order.push_back(child_name(index));
        builder.select(order);

        for (const CouplingSpec& coupling : p.spec->couplings) {
            const auto couple_from = [&](auto& from) {
                if (coupling.to == parent) return builder.couple(from, y.out.at(coupling.to_port));
                std::visit([&](auto* to) { builder.couple(from, to->x.in.at(coupling.to_port)); },
                           children[coupling.to]);
            };
            if (coupling.from == parent) {
                couple_from(x.in.at(coupling.from_port));
            } else {
                std::visit([&](auto* from) { couple_from(from->y.out.at(coupling.from_port)); },
                           children[coupling.from]);
            }
        }
    }
};

const devs::Class SpecAtomic::devs_class = devs::define<SpecAtomic>("SpecAtomic");
const devs::Class SpecCoupled::devs_class = devs::define<SpecCoupled>("SpecCoupled");

const Spec* root_spec = nullptr;

}  // namespace

devs::Root engine_root(const Spec& spec) {
    root_spec = &spec;
    return [](devs::Builder& builder) { builder.add<SpecCoupled>("", [](auto& setup) { setup.p.spec = root_spec; }); };
}

std::uint64_t history_of(devs::Node atomic) { return static_cast<const Behaviour*>(atomic.state().address)->history(); }

}  // namespace oracle
