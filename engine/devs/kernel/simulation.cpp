// Starting, ending and watching a simulation. Its steps are in stepping.cpp.
#include "devs/kernel/simulation.hpp"

#include <algorithm>
#include <cmath>

#include "devs/hybrid/continuum.hpp"
#include "devs/kernel/wiring.hpp"
#include "devs/model/atomic.hpp"
#include "devs/text/number.hpp"
#include "devs/text/value_text.hpp"

namespace devs {
namespace {

// Beyond this, atomics do not stay in the processor's cache between their events.
constexpr std::size_t bytes_of_large_model = std::size_t{2} << 20;

constexpr std::uint64_t steps_watched_for_loop = 1000;

std::string log_text(std::initializer_list<Value> parts) {
    std::string text;
    std::size_t unfilled = 0;
    std::size_t pattern_end = 0;
    for (const Value& part : parts) {
        const std::string piece = value_text(part);
        const std::size_t hole = text.find("{}", unfilled);
        if (hole < pattern_end) {
            text.replace(hole, 2, piece);
            unfilled = hole + piece.size();
            pattern_end += piece.size() - 2;
        } else {
            text += piece;
        }
        if (&part == parts.begin() && part.type->kind == Kind::text) pattern_end = text.size();
    }
    return text;
}

}  // namespace

constinit thread_local Context context;

void* allocate_for_step(std::size_t bytes, std::size_t alignment) {
    Simulation& simulation = *context.simulation;
    Arena& memory = simulation.model_.step_memory();
    if (std::exchange(simulation.step_of_memory_, simulation.steps_) != simulation.steps_) memory.reset();
    return memory.allocate(bytes, alignment);
}

void stop_simulation() {
    context.simulation->stopped_ = true;
    context.simulation->interrupt();
}

void write_log(std::initializer_list<Value> parts) {
    if (context.simulation == nullptr) return;
    const Function caller = context.function;
    enter(Function::none);
    for (const auto& [listener, interests] : context.simulation->attachments_) {
        if (interests.log) listener->logged(*context.current, log_text(parts));
    }
    enter(caller);
}

Simulation::Simulation(Model& model, const RunOptions& options)
    : model_(model),
      options_(options),
      start_width_(2 * instant_width(0, options.start)),
      receivers_(model.simulators().size() + 1),
      sorter_(model.simulators()),
      loop_watch_from_(options.most_steps_per_instant -
                       std::min(options.most_steps_per_instant / 2, steps_watched_for_loop)),
      is_large_(model.bytes_of_atomics() > bytes_of_large_model),
      queue_(model.simulators().size()) {
    if (!std::isfinite(options.start)) throw Refusal("the start time must be finite");
    if (!std::isfinite(options.warmup) || options.warmup < 0) throw Refusal("the warm-up must be finite, 0 or more");
    if (options.formalism == Formalism::classic) select_.emplace(model.root(), model.simulators());
    const auto is_hybrid = [](const Member* member) { return member->type->is_hybrid(); };
    if (std::ranges::any_of(model.atomic_members(), is_hybrid))
        continuum_ = std::make_unique<Continuum>(model, options);
}

Simulation::~Simulation() {
    if (context.simulation == this) context = {};
}

void Simulation::activate() {
    context = {.time = time_,
               .now = now(),

               .receivers_end = receivers_.data(),
               .simulation = this,
               .warmup = options_.warmup};
}

void Simulation::fail(const std::string& cause) const {
    Fault fault{.function = context.function, .time = now(), .cause = cause};
    if (context.function != Function::none) {
        const Node node = model_.node_of(*context.current);
        fault.path = node.path();
        fault.class_name = node.type().name;
    }
    enter(Function::none);
    if (continuum_) {
        context.time = time_;
        context.now = now();
        continuum_->show(time_);
    }
    throw ModelError(std::move(fault));
}

void Simulation::guarded(Callback<> work) {
    activate();
    instant_bound_ = bound_of_instant(time_.sum);
    try {
        work();
    } catch (...) {
        if (context.function == Function::none) throw;
        fail(current_exception_text());
    }
    enter(Function::none);
}

void Simulation::initialise() {
    const Wiring wiring(model_);
    guarded([this] {
        for (Simulator* simulator : model_.simulators()) {
            context.current = simulator;
            context.time = simulator->tl;
            schedule_first(*simulator, simulator->initialise());
        }
    });
    guarded([this] {
        if (continuum_) continuum_->begin();
        resume_flows();
    });
}

void Simulation::refuse_if_before_start(double until) const {
    if (until >= options_.start) return;
    throw Refusal("until (" + time_text(until) + ") must not lie before the start (" + time_text(options_.start) + ")");
}

Reason Simulation::run(double until, std::uint64_t most_steps) {
    refuse_if_before_start(until);
    const double span = until - options_.start;
    const double last_time = std::min(span + instant_width(span, until), std::numeric_limits<double>::max());
    last_step_ = steps_ + std::min(most_steps, ~steps_);
    if (interrupted_ || stopped_) last_step_ = 0;

    Reason reason = Reason::until;
    if (time_.sum <= last_time) {
        guarded([&] {
            reason = continuum_ ? run_hybrid(last_time) : select_ ? run_classic(last_time) : run_parallel(last_time);
        });
    }
    reached_until_ = reason == Reason::until && until < inf ? std::optional(until) : std::nullopt;
    return reason;
}

double Simulation::next_time() {
    const double discrete = next_discrete_time().sum;
    return options_.start + (continuum_ ? std::max(std::min(discrete, continuum_->next_time()), time_.sum) : discrete);
}

void Simulation::finish() {
    if (const Time end{reached_until_.value_or(-inf) - options_.start}; end - time_ > instant_width(time_.sum, now()))
        time_ = end;
    guarded([this] {
        if (reached_until_) context.now = *reached_until_;
        if (continuum_) continuum_->finish();
        for (Simulator* simulator : model_.simulators()) {
            context.current = simulator;
            simulator->finish(std::max(time_ - simulator->tl, 0.0));
        }
    });
}

// Called when a step limit is near. It notes who fires during the last steps, and then gives up.
void Simulation::look_for_loop(std::span<Simulator* const> firing) {
    const std::uint64_t steps = steps_ - steps_before_instant_;
    if (steps == loop_watch_from_) looping_.clear();
    for (const Simulator* simulator : firing) looping_.insert(simulator->id);
    if (steps < options_.most_steps_per_instant) return;

    constexpr std::size_t most_names = 12;
    std::string names;
    std::size_t named = 0;
    for (auto id = looping_.begin(); id != looping_.end() && named < most_names; ++id, ++named) {
        const Node node = model_.node_of(*model_.simulators()[*id]);
        names += (named == 0 ? "" : ", ") + display_name(node);
    }
    if (named < looping_.size()) names += " and " + std::to_string(looping_.size() - named) + " more";
    context.current = model_.simulators()[*looping_.begin()];
    enter(Function::ta);
    throw std::runtime_error("zero-time loop: after " + std::to_string(steps) +
                             " steps at this instant, these keep firing: " + names);
}

std::uint8_t Simulation::attach(Listener& listener, Listener::Interests interests) {
    auto* const free = std::find_if(attachments_.begin(), attachments_.end(),
                                    [](const Attachment& attachment) { return attachment.listener == nullptr; });
    if (free == attachments_.end()) throw std::length_error("a simulation has room for seven listeners");
    *free = {&listener, interests};
    update_step_listeners();
    return static_cast<std::uint8_t>(1U << (free - attachments_.begin()));
}

void Simulation::detach(const Listener& listener) {
    for (std::size_t bit = 0; bit < attachments_.size(); ++bit) {
        if (attachments_[bit].listener == &listener) {
            attachments_[bit] = {};
            for (Simulator* simulator : model_.simulators()) {
                // Needless writes would make a forked checkpoint copy every page.
                if ((simulator->watchers >> bit & 1) != 0) simulator->watchers ^= 1U << bit;
            }
        }
    }
    update_step_listeners();
}

// Marking every atomic spares the steps a test of their own.
void Simulation::update_step_listeners() {
    const bool wanted = std::any_of(attachments_.begin(), attachments_.end(),
                                    [](const Attachment& attachment) { return attachment.interests.steps; });
    if (std::exchange(has_step_listeners_, wanted) == wanted) return;
    for (Simulator* simulator : model_.simulators()) simulator->watchers ^= step_listeners_bit;
}

}  // namespace devs
