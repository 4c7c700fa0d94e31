#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <set>
#include <vector>

#include "devs/kernel/errors.hpp"
#include "devs/kernel/event_queue.hpp"
#include "devs/kernel/imminents.hpp"
#include "devs/kernel/listener.hpp"
#include "devs/kernel/model.hpp"
#include "devs/kernel/run_options.hpp"

namespace devs {

class Continuum;

// Runs one Model under Parallel or Classic DEVS.
//
// The hierarchy is flattened, and a step visits only the imminent atomics and those that they send to. Atomics whose
// next event is at the present instant wait in a list, all others in the event queue. An entry is never taken out of
// the queue early: when an atomic postpones its event, the entry stays and is moved on once it comes up; when an atomic
// brings its event forward, it gets a second entry and the first is dropped once it comes up. Most steps have a single
// imminent atomic, which cannot receive anything, so its lambda, delta_int and ta are one call.
//
// Simulations on different threads are independent.
class Simulation {
public:
    explicit Simulation(Model& model, const RunOptions& options = {});
    Simulation(const Simulation&) = delete;
    Simulation& operator=(const Simulation&) = delete;
    ~Simulation();

    // These three call model code and throw ModelError. `run` may be called again to go on.
    void initialise();
    Reason run(double until = inf, std::uint64_t most_steps = std::numeric_limits<std::uint64_t>::max());
    // Calls each atomic's `finish`, at `until` if that ended the last `run`.
    void finish();
    void refuse_if_before_start(double until) const;

    // Interventions between two steps. They throw ModelError like `run`.
    // Lets a hybrid atomic's continuous states be set, at `time` if that lies between now and the next event.
    void before_editing(Simulator& simulator, double time);
    // Asks `ta` again, counted from the atomic's last event. An event that is then overdue happens now.
    void state_edited(Simulator& simulator);
    // One step in which a message reaches an atomic's input or any port of a coupled model; imminent receivers run
    // `delta_ext` as under Classic DEVS. It happens at `time` if that lies between now and the next event, else now.
    // What `fill` throws passes through and changes nothing.
    void inject(const PortInfo& port, Callback<void*> fill, double time = -inf);

    // Makes `run` return after the present step. It may be called from a signal handler or another thread.
    void interrupt() {
        interrupted_ = true;
        last_step_ = 0;
    }

    // Returns the bit to set in the `watchers` of the atomics that the listener follows. There is room for seven.
    std::uint8_t attach(Listener& listener, Listener::Interests interests = {});
    void detach(const Listener& listener);

    Model& model() const { return model_; }
    const RunOptions& options() const { return options_; }
    // The time of the last event, or after `finish` that of the end.
    double now() const { return options_.start + time_.sum; }
    double absolute(Time time) const { return options_.start + time.sum; }
    // Of the next step, which may be a solver's. Infinity if nothing is scheduled.
    double next_time();
    // The earliest `tn`.
    double next_event_time() { return absolute(next_discrete_time()); }
    // Counts a step as soon as it begins.
    std::uint64_t steps() const { return steps_; }
    const TransitionCounts& transitions() const { return transitions_; }
    // Lets values that depend on the time, such as a Timer's, be read after another simulation ran on this thread.
    void activate();
    // Brings a hybrid atomic's continuous states and ports up to `time`, at most the next step's, for reading only.
    void show(Node atomic, double time) const;
    // The atomics whose state events make the present step.
    std::span<Simulator* const> crossed() const;

private:
    friend void* allocate_for_step(std::size_t bytes, std::size_t alignment);
    friend void stop_simulation();
    friend void interrupt_flow(Flow& flow);
    friend void write_log(std::initializer_list<Value> parts);

    struct Attachment {
        Listener* listener = nullptr;
        Listener::Interests interests;
    };

    // Turns what model code throws into a ModelError.
    void guarded(Callback<> work);
    [[noreturn]] void fail(const std::string& cause) const;
    void update_step_listeners();
    void count_step_at_instant(std::span<Simulator* const> firing);
    void look_for_loop(std::span<Simulator* const> firing);

    void enqueue(Simulator& simulator);
    void note_outdated_entry(Simulator& owner);
    void make_due(Simulator& simulator);
    void schedule(Simulator& simulator, double ta);
    void schedule_soon(Simulator& simulator, double ta);
    void schedule_first(Simulator& simulator, double ta);

    void discard_top();
    Time next_discrete_time();
    bool is_between_events(double time);
    Simulator* take_event(double last_time);
    Simulator* begin_next_instant(double last_time);
    // Quicker than the end of an instant, and never before it.
    double bound_of_instant(double time) const { return time * (1 + 2 * drift_tolerance) + start_width_; }
    void begin_instant(Time time);
    double rounding_of(double ta) const;
    void gather_instant(Simulator& first);
    void prefetch_ahead();

    void internal(Simulator& simulator, bool with_output);
    void confluent(Simulator& simulator);
    void external(Simulator& simulator);
    void preempt(Simulator& simulator);
    void transition(Simulator& simulator, Transition kind);

    template <bool may_preempt, bool is_wide = false>
    void run_receivers();
    void step(std::span<Simulator* const> imminent);
    template <bool may_preempt>
    void step_alone(Simulator& simulator);
    void step_watched(Simulator& simulator);
    Reason reason_to_pause();
    Reason reason_for_no_event();
    Reason run_parallel(double last_time);
    Reason run_classic(double last_time);

    // In hybrid/hybrid_steps.cpp.
    Reason run_hybrid(double last_time);
    double before_instant(double time) const;
    void hurry_flow(double horizon, std::uint64_t last_step);
    void end_stretch(Time discrete, double last_time, std::uint64_t last_step);
    void move_clock(Time time);
    void interrupt_flow_of(const Simulator& simulator);
    void resume_flows();

    template <class Call>
    void tell_watchers(const Simulator& simulator, const Call& call);
    template <class Call>
    void tell_step_listeners(const Call& call);

    Model& model_;
    const RunOptions options_;
    const double start_width_;
    Time time_;
    double instant_bound_ = 0;
    std::size_t outdated_entries_ = 0;
    std::vector<Simulator*> due_;     // imminent in the next step
    std::vector<Simulator*> firing_;  // imminent in the present one
    std::vector<Simulator*> receivers_;
    IdSorter sorter_;
    std::optional<SelectQueue> select_;

    std::uint64_t steps_ = 0;
    std::uint64_t step_of_memory_ = 0;
    double counted_instant_ = 0;
    std::uint64_t steps_before_instant_ = 0;
    std::uint64_t loop_watch_from_;  // steps at one instant
    std::set<std::uint32_t> looping_;
    TransitionCounts transitions_;
    std::optional<double> reached_until_;

    std::atomic<std::uint64_t> last_step_ = 0;  // of the present `run`; 0 makes it return
    std::atomic<bool> interrupted_ = false;
    bool stopped_ = false;

    bool is_large_;
    std::size_t prefetched_ = 0;
    std::array<const Simulator*, 8> prefetching_{};

    static constexpr std::uint8_t step_listeners_bit = 1 << 7;
    std::array<Attachment, 7> attachments_;
    bool has_step_listeners_ = false;

    EventQueue queue_;
    std::unique_ptr<Continuum> continuum_;  // null without hybrid atomics
};

}  // namespace devs
