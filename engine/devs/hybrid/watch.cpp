#include "devs/hybrid/watch.hpp"

namespace devs {

void Watch::begin(double value) {
    value_ = value;
    side_ = sign_of(value);
    is_on_zero_ = value == 0;
}

void Watch::leave_zero(double value) {
    side_ = sign_of(value);
    is_on_zero_ = false;
}

void Watch::move_to(double value) {
    if (has_passed(value)) {
        side_ = -side_;
        is_on_zero_ = false;
    } else if (is_on_zero_) {
        const bool is_clear =
            side_ == 0 ? std::abs(value) > std::abs(zero_) : side_ * value > std::max(0.0, side_ * zero_);
        if (is_clear) {
            leave_zero(value);
        } else if (is_stopped_) {
            side_ = 0;
        }
    } else if (value == 0) {
        // It has stayed there since it landed.
        side_ = fired_ = 0;
        zero_ = 0;
        is_on_zero_ = true;
    }
    has_just_fired_ = false;
    value_ = value;
}

void Watch::move_to_near_zero(double value) {
    const bool lands = has_passed(value);
    move_to(value);
    if (lands) value_ = 0;
}

void Watch::pause_at(double value) {
    if (is_event_at(value)) {
        is_on_zero_ = false;
        value_ = value;
    } else {
        move_to(value);
    }
}

void Watch::put_on_zero(double value, int heading) {
    is_stopped_ = heading == 0;
    side_ = has_just_fired_ && is_stopped_ ? -fired_ : heading;
    zero_ = value;
    is_on_zero_ = true;
}

bool Watch::resume(double value, const std::function<int()>& heading) {
    const double before = std::exchange(value_, value);
    if (is_on_zero_ && std::abs(value) > std::abs(zero_)) {
        leave_zero(value);
        return false;
    }
    if (is_on_zero_) {
        const int slope = heading();
        // Turned back by its event, and then forward again.
        if (rebounds() && !is_stopped_ && slope == fired_) return true;
        put_on_zero(value, slope);
        return false;
    }
    if (value == 0 && before != 0) {
        fired_ = 0;
        put_on_zero(0, heading());
        return false;
    }
    if ((value == 0 ? heading() : sign_of(value)) != -side_) return false;
    if (is_wanted()) return true;
    side_ = -side_;
    return false;
}

void Watch::fire(double value, bool is_on_zero) {
    fired_ = side_ = -side_;
    zero_ = value_ = value;
    is_on_zero_ = has_just_fired_ = is_on_zero;
    is_stopped_ = false;
}

}  // namespace devs
