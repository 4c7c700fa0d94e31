#include "devs/hybrid/event_finder.hpp"

#include <boost/math/tools/toms748_solve.hpp>

namespace devs {
namespace {

constexpr int least_samples = 4;
constexpr int burst_size = 100;
constexpr const char* stays_near_zero = "its crossing no longer gets clear of zero";

}  // namespace

EventFinder::EventFinder(const System& system, Solver& solver, double width)
    : system_(system),
      solver_(solver),
      width_(width),
      values_(system.events.size()),
      event_values_(values_),
      probe_(system.states.size()),
      histories_(values_.size()) {
    for (const System::Event& event : system.events) watches_.emplace_back(event.direction);
}

void EventFinder::resume(double scale) {
    found_.clear();
    sample(0, event_values_);
    for (std::size_t event = 0; event < watches_.size(); ++event) {
        const double value = event_values_[event];
        const auto slope = [&] { return heading(event, value, scale); };
        Watch& watch = watches_[event];
        if (watch.resume(value, std::ref(slope))) found_.push_back({event, value == 0 || watch.is_on_zero()});
        histories_[event].has_rebounded |= watch.rebounds();
    }
    ahead_ = watches_;
}

// Nothing if the model does not allow those states.
std::optional<double> EventFinder::crossing_at_probe(std::size_t event, double time) {
    try {
        system_.load(probe_.data(), time);
        return system_.crossing(event);
    } catch (const std::exception&) {
        return std::nullopt;
    }
}

// Along the tangent, where a slope shows even if the flow itself would turn before it got anywhere.
int EventFinder::heading(std::size_t event, double value, double scale) {
    const double* const states = solver_.start_states();
    const double* const rates = solver_.start_rates();
    double last_change = 0;
    for (double time = std::max(0x1p-24 * scale, 0x1p-200 * width_); time <= 64 * width_; time *= 16) {
        for (std::size_t index = 0; index < probe_.size(); ++index) probe_[index] = states[index] + time * rates[index];
        const std::optional<double> probed = crossing_at_probe(event, time);
        if (!probed) break;
        const double change = *probed - value;
        // Rounding errors do not grow like this.
        if (last_change != 0 && change / last_change > 4) break;
        last_change = change;
    }
    return sign_of(last_change);
}

void EventFinder::load(double time) {
    system_.load(time == 0 ? solver_.start_states() : solver_.states_at(time), time);
}

void EventFinder::sample(double time, std::vector<double>& values) {
    load(time);
    for (std::size_t event = 0; event < values.size(); ++event) values[event] = system_.crossing(event);
}

double EventFinder::search(double length) {
    found_.clear();
    ahead_ = watches_;
    length_ = length;
    samples_ = std::max(least_samples, static_cast<int>(std::ceil(length / width_)));
    for (int index = 1; index <= samples_; ++index) {
        const double time = sample_time(index);
        sample(time, values_);
        double earliest = inf;
        std::size_t first = 0;
        for (std::size_t event = 0; event < ahead_.size(); ++event) {
            if (!ahead_[event].is_event_at(values_[event])) continue;
            if (const auto root = locate(event, sample_time(index - 1), time); root && *root < earliest) {
                earliest = *root;
                first = event;
            }
        }
        if (earliest != inf) {
            collect_events(first, earliest);
            return earliest;
        }
        for (std::size_t event = 0; event < ahead_.size(); ++event) {
            ahead_[event].move_to(values_[event]);
            histories_[event].note(values_[event]);
        }
    }
    return length;
}

// Returns a time at which the crossing has just reached or passed zero.
std::optional<double> EventFinder::locate(std::size_t event, double from, double to) {
    Watch& watch = ahead_[event];
    const auto crossing = [&](double time) {
        load(time);
        return system_.crossing(event);
    };
    double before = from;
    double value_before = watch.value();
    // One that began on zero must have been clear of it in between.
    for (int halvings = 1; !watch.is_on_its_side(value_before); ++halvings) {
        if (halvings > 60) {
            if (watch.rebounds()) throw_accumulation(event, stays_near_zero);
            if (!watch.is_on_zero()) return from;
            watch.change_side();
            return std::nullopt;
        }
        before = from + std::ldexp(to - from, -halvings);
        value_before = crossing(before);
    }
    histories_[event].note(value_before);
    if (before != from) histories_[event].note(crossing((from + before) / 2));
    std::uintmax_t most_iterations = 200;
    const auto is_close = [](double a, double b) { return b - a <= 0x1p-51 * b; };
    return boost::math::tools::toms748_solve(crossing, before, to, value_before, values_[event], is_close,
                                             most_iterations)
        .second;
}

void EventFinder::collect_events(std::size_t first, double time) {
    sample(time, event_values_);
    for (std::size_t event = 0; event < ahead_.size(); ++event) {
        Watch& watch = ahead_[event];
        const double value = event_values_[event];
        const bool is_near_zero = std::abs(value) <= 1e-6 * std::abs(values_[event] - watch.value());
        if (event == first || watch.is_event_at(value)) {
            found_.push_back({event, is_near_zero});
        } else if (time > 0) {
            is_near_zero ? watch.move_to_near_zero(value) : watch.move_to(value);
        }
    }
}

// How much the crossing changes with the last five digits of the states.
double EventFinder::rounding_noise(std::size_t event) {
    const double* const states = solver_.start_states();
    load(0);
    const double value = system_.crossing(event);
    for (std::size_t index = 0; index < probe_.size(); ++index) {
        // Unequal, so that they do not cancel in a difference.
        probe_[index] = states[index] * (1 + 0x1p-36 * std::cos(static_cast<double>(index) * 2.4));
    }
    return std::abs(crossing_at_probe(event, 0).value_or(value) - value);
}

void EventFinder::fire() {
    const Time time = context.time;
    for (const auto& [event, is_on_zero] : found_) {
        watches_[event].fire(event_values_[event], is_on_zero);
        History& history = histories_[event];
        // From here on, rounding would decide which way it goes.
        if (history.has_rebounded && is_on_zero && history.peak < rounding_noise(event)) {
            throw_accumulation(event, stays_near_zero);
        }
        history = {history.count == 0 ? time : history.since, (history.count + 1) % burst_size};
        if (history.count == 0 && time - history.since <= std::max(1e-6 * width_, 1e-9 * time.sum)) {
            throw_accumulation(event, "it has just happened 100 times in next to no time");
        }
    }
}

void EventFinder::pause_at(double time) {
    if (watches_.empty()) return;
    for (int index = 1; index < samples_ && sample_time(index) < time; ++index) {
        sample(sample_time(index), values_);
        for (std::size_t event = 0; event < watches_.size(); ++event) watches_[event].move_to(values_[event]);
    }
    sample(time, values_);
    for (std::size_t event = 0; event < watches_.size(); ++event) watches_[event].pause_at(values_[event]);
}

void EventFinder::pause_at_rest() {
    for (Watch& watch : watches_) watch.move_to(watch.value());
}

void EventFinder::throw_accumulation(std::size_t event, const char* how) const {
    system_.blame_event(event);
    throw Accumulation(std::string("the state event '") + system_.events[event].name + "' accumulates: " + how +
                       "; let delta_state bring the model to rest, or if it switches, give it two levels");
}

}  // namespace devs
