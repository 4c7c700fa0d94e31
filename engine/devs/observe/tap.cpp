#include "devs/observe/tap.hpp"

#include "devs/model/simulator.hpp"

namespace devs {
namespace {

// Owns the taps' bags. It always counts as receiving already, so it never joins a step.
struct Bystander final : Simulator {
    Bystander() { pending = receiving; }

    double initialise() override { return inf; }
    void output() override {}
    double internal() override { return inf; }
    double output_and_internal() override { return inf; }
    double external(double /*e*/) override { return inf; }
    double confluent() override { return inf; }
    void finish(double /*e*/) override {}
    double time_advance() const override { return inf; }
    void prefetch_state() const override {}
    void prefetch_receivers() const override {}
};

}  // namespace

Tap::Tap(Routing& routing, const PortInfo& output)
    : routing_(routing), route_(*output.route), message_(*output.message), bag_(message_.new_bag()) {
    static thread_local Bystander bystander;
    bag_->owner = &bystander;
    routing_.add_tap(route_, *bag_);
}

Tap::~Tap() {
    routing_.remove_tap(route_, *bag_);
    message_.delete_bag(bag_);
}

}  // namespace devs
