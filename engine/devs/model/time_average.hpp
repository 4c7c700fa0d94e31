#pragma once

#include "devs/model/context.hpp"
#include "devs/model/reflect.hpp"

namespace devs {

// Time-weighted statistics of a value that changes in steps, from its construction or last reset until now.
// The warm-up counts for nothing, nor does a value that lasted no time, also in the minimum and maximum. During the
// warm-up the statistics are NaN.
class TimeAverage {
public:
    TimeAverage(double initial = 0) : value_(initial) {}

    void set(double value);
    TimeAverage& operator=(double value) {
        set(value);
        return *this;
    }
    void add(double change) { set(value_ + change); }
    // Forgets the past and keeps the value.
    void reset() { *this = TimeAverage(value_); }

    double value() const { return value_; }
    double mean() const;
    double deviation() const;
    double minimum() const;
    double maximum() const;

    friend void devs_fields(const TimeAverage*, auto field) {
        field("value", computed<&TimeAverage::value>);
        field("mean", computed<&TimeAverage::mean>);
        field("deviation", computed<&TimeAverage::deviation>);
        field("minimum", computed<&TimeAverage::minimum>);
        field("maximum", computed<&TimeAverage::maximum>);
    }

private:
    struct Sums {
        double duration = 0;
        double mean = 0;
        double squares = 0;  // weighted, about the mean
        double minimum = inf;
        double maximum = -inf;
    };

    Sums until_now() const;

    double value_;
    Time since_ = context.time;
    Sums past_;
};

}  // namespace devs
