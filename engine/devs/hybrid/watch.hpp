#pragma once

#include <algorithm>
#include <cmath>
#include <functional>

#include "devs/model/equations.hpp"

namespace devs {

// On which side of zero one state event's crossing is.
//
// At the start and after its event, a crossing is on zero: exactly, or a rounding error beyond it. It then counts as on
// the side that it is heading for, so leaving zero is no event, and coming back is one however soon that is.
class Watch {
public:
    explicit Watch(Crossing direction) : direction_(direction) {}

    void begin(double value);

    // For values that the flow leads to, in the order of time.
    bool is_event_at(double value) const { return has_passed(value) && is_wanted(); }
    void move_to(double value);
    // At another event. Passing zero by a rounding error is landing on it, so that a reset to zero is no jump.
    void move_to_near_zero(double value);
    // The flow ends here. An event that is overdue by a rounding error is left for `resume`.
    void pause_at(double value);
    // It left zero on the other side than it was heading for.
    void change_side() { side_ = -side_; }

    // After transitions. Returns whether they took it across zero, which is an event. `heading` gives the sign of the
    // slope.
    bool resume(double value, const std::function<int()>& heading);
    void fire(double value, bool is_on_zero);

    double value() const { return value_; }
    bool is_on_its_side(double value) const { return side_ * value > 0; }
    bool is_on_zero() const { return is_on_zero_; }
    // Whether its event stopped it or turned it back, and it has not got clear of zero yet.
    bool rebounds() const { return is_on_zero_ && side_ != 0 && side_ == -fired_; }

private:
    bool is_wanted() const { return direction_ == Crossing::both || (direction_ == Crossing::falling) == (side_ > 0); }
    bool has_passed(double value) const {
        if (is_on_zero_) return side_ * value < std::min(0.0, side_ * zero_);
        return side_ * value < 0 || (value == 0 && value_ != 0);
    }
    void leave_zero(double value);
    void put_on_zero(double value, int heading);

    double value_ = 0;
    double zero_ = 0;  // the value that counts as zero
    Crossing direction_;
    int side_ = 0;   // 0 while it rests on zero
    int fired_ = 0;  // the direction of the event that put it on zero
    bool is_on_zero_ = false;
    bool has_just_fired_ = false;
    bool is_stopped_ = false;
};

inline int sign_of(double value) { return static_cast<int>(value > 0) - static_cast<int>(value < 0); }

}  // namespace devs
