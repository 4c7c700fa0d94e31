#include "devs/hybrid/cluster.hpp"

#include <algorithm>

namespace devs {
namespace {

// Error control does not see crossings, nor what the time will bring.
constexpr double widths_in_longest_step = 20;
constexpr int most_short_failures = 200;

std::unique_ptr<Solver> solver_for(const System& system, const SolverOptions& options) {
    if (!options.is_stiff || system.states.empty()) return explicit_solver(system, options);
    const auto rates = [&system](const double* states, double* result, double time) {
        system.rates(states, result, time);
        system.require_finite(states, result);
    };
    return stiff_solver({system.states.size(), rates, [&system] { return system.start + system.origin.sum; }}, options);
}

}  // namespace

CourseObserver::CourseObserver(Cluster& observed) : cluster(observed) { cluster.observers_.push_back(this); }

CourseObserver::~CourseObserver() { std::erase(cluster.observers_, this); }

Cluster::Cluster(System system, const SolverOptions& options, std::size_t number)
    : system_(std::move(system)),
      solver_(solver_for(system_, options)),
      finder_(system_, *solver_, options.crossing_width),
      slide_detector_(system_, options.crossing_width),
      number_(number),
      width_(options.crossing_width),
      longest_step_(system_.events.empty() && !system_.reads_time ? 1e290 : widths_in_longest_step * width_),
      next_step_(width_) {
    for (Flow* flow : system_.flows) flow->cluster = this;
}

void Cluster::begin() {
    const Context present = context;
    system_.require_ordered_outputs();
    take_sides();
    context = present;
}

// What the start's transitions put on a wire is a starting value for the other atomics, and no jump.
void Cluster::take_sides() {
    system_.evaluate_outputs();
    for (std::size_t event = 0; event < system_.events.size(); ++event) {
        if (!changed_at_start_.contains(system_.events[event].flow)) finder_.begin(event);
    }
}

void Cluster::resume() {
    const Context present = context;
    if (std::exchange(is_starting_, false) && !changed_at_start_.empty()) {
        take_sides();
        changed_at_start_ = {};
    }
    failure_.reset();
    static thread_local std::vector<double> states;
    states.clear();
    for (const System::State& state : system_.states) states.push_back(*state.value);
    // Steps that are always interrupted would otherwise grow without end.
    next_step_ = std::min(next_step_, widths_in_longest_step * std::max(width_, context.time - system_.origin));
    system_.origin = std::max(context.time, last_event_);
    length_ = 0;
    is_interrupted_ = false;
    try {
        solver_->restart(states.data());
    } catch (...) {
        keep_failure();
        begin_stretch(present);
        return;
    }
    finder_.resume(std::min(next_step_, width_));

    const double* const rates = solver_->start_rates();
    const bool moves = system_.reads_time || std::any_of(rates, rates + states.size(), [](double r) { return r != 0; });
    if (ends_in_event()) {
        length_ = 0;
    } else if (moves) {
        plan();
    } else {
        length_ = inf;
    }
    begin_stretch(present);
}

void Cluster::take_stretch() {
    system_.origin = end();
    length_ = 0;
    solver_->move_on();
    finder_.move_on();
    slide_detector_.note_step(solver_->start_states());
    plan();
}

void Cluster::move_on() {
    const Context present = context;
    for (CourseObserver* observer : observers_) observer->stretch_ended();
    take_stretch();
    begin_stretch(present);
}

void Cluster::hurry_on(double horizon, std::uint64_t& steps, std::uint64_t last_step,
                       const std::atomic<bool>& must_pause) {
    Simulator* const current = context.current;
    const Function function = context.function;
    take_stretch();
    while (steps < last_step && !failure_ && !ends_in_event() && end().sum < horizon &&
           !must_pause.load(std::memory_order_relaxed)) {
        ++steps;
        take_stretch();
    }
    context.current = current;
    enter(function);
    system_.store(solver_->start_states());
}

void Cluster::begin_stretch(const Context& present) {
    context = present;
    system_.store(solver_->start_states());
    for (CourseObserver* observer : observers_) observer->stretch_began();
}

void Cluster::keep_failure() {
    constexpr double instants_of_grace = 8;
    failure_ = Failure{std::current_exception(), context.current, context.function};
    const double time = system_.origin.sum;
    length_ = instants_of_grace * instant_width(time, std::abs(system_.start) + time) + 1e-300;
    next_step_ = width_;
    short_failures_ = 0;
}

void Cluster::throw_if_failed() const {
    if (!failure_) return;
    context.current = failure_->culprit;
    enter(failure_->function);
    std::rethrow_exception(failure_->exception);
}

void Cluster::plan() {
    try {
        find_step();
    } catch (const Accumulation&) {
        throw;
    } catch (...) {
        keep_failure();
    }
}

// A step may try states that the model never reaches, so a failure counts only if no step is short enough.
void Cluster::find_step() {
    for (bool is_done = false; !is_done;) {
        const double tried = next_step_ = std::min(next_step_, longest_step_);
        try {
            is_done = try_step();
        } catch (const Accumulation&) {
            throw;
        } catch (...) {
            retreat(tried);
            continue;
        }
        if (!(next_step_ > least_step())) throw_stuck();
    }
}

bool Cluster::try_step() {
    const double tried = next_step_;
    if (!solver_->try_step(next_step_)) return false;
    length_ = system_.events.empty() ? tried : finder_.search(tried);
    if (tried > 1e-6 * width_) short_failures_ = 0;
    return true;
}

// Steps that are too short to change the states would succeed for ever, hence the count.
void Cluster::retreat(double tried) {
    next_step_ = tried / 4;
    if (tried <= 1e-6 * width_) ++short_failures_;
    if (next_step_ <= least_step() || short_failures_ > most_short_failures) throw;
}

double Cluster::least_step() const { return std::max(0x1p-52 * system_.origin.sum, 1e-300); }

void Cluster::throw_stuck() const {
    const double* const states = solver_->start_states();
    const double* const rates = solver_->start_rates();
    std::size_t fastest = 0;
    for (std::size_t index = 1; index < system_.states.size(); ++index) {
        if (std::abs(rates[index] * states[fastest]) > std::abs(rates[fastest] * states[index])) fastest = index;
    }
    system_.blame_state(fastest);
    throw std::runtime_error(std::string("no step is short enough to meet the tolerances: s.") +
                             system_.states[fastest].name + " may grow without bound, or a derivative may jump");
}

double Cluster::since_origin(Time time) const {
    if (failure_) return 0;
    return time < end() ? std::max(time - system_.origin, 0.0) : length_;
}

const double* Cluster::states_at(double time) const {
    return time == 0 || length_ == inf ? solver_->start_states() : solver_->states_at(time);
}

void Cluster::stop_at(double time) {
    for (CourseObserver* observer : observers_) observer->stretch_ended();
    system_.load(states_at(time), time);
    is_interrupted_ = true;
}

const std::vector<EventFinder::Found>& Cluster::fire(std::uint64_t step) {
    const Context present = context;
    finder_.move_on();
    finder_.fire();
    last_event_ = end();
    context = present;
    stop_at(length_);
    context = present;
    step_of_outputs_ = step;
    return finder_.found();
}

void Cluster::interrupt(std::uint64_t step) {
    const Context present = context;
    if (!is_interrupted_) {
        const double time = since_origin(context.time);
        if (time > 0) length_ == inf ? finder_.pause_at_rest() : finder_.pause_at(time);
        context = present;
        stop_at(time);
    } else if (step != step_of_outputs_) {
        system_.evaluate_outputs();
    }
    context = present;
    step_of_outputs_ = step;
}

void Cluster::finish() {
    // After `stop()`, the last transitions have not been followed by a stretch.
    if (is_interrupted_) {
        for (CourseObserver* observer : observers_) observer->stretch_began();
    }
    interrupt(~std::uint64_t{0});
}

void Cluster::show(Time time) {
    const Context present = context;
    if (!is_interrupted_) {
        system_.store(states_at(since_origin(time)));
        system_.set_time(since_origin(time));
    }
    try {
        system_.evaluate_outputs();
    } catch (...) {
        // Looking must not end a run. The ports keep their last values.
    }
    context = present;
}

}  // namespace devs
