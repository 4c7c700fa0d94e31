#include "devs/kernel/event_queue.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <functional>
#include <random>
#include <set>

#include "devs/model/time.hpp"

namespace {

struct Spread {
    const char* name;
    std::size_t population;
    double (*delay)(double uniform, std::size_t event);
};

// Pops markers too. Returns a marker at infinity when the queue is empty.
devs::Event next_event(devs::EventQueue& queue) {
    while (queue.top().who == nullptr && queue.top().time < devs::inf) queue.pop();
    const devs::Event event = queue.top();
    if (event.who != nullptr) queue.pop();
    return event;
}

class QueueUnder : public testing::TestWithParam<Spread> {};

TEST_P(QueueUnder, GivesEveryEventOnceInTheOrderOfTime) {
    devs::EventQueue queue(GetParam().population);
    std::set<std::pair<double, devs::Simulator*>> reference;
    std::mt19937_64 random(7);
    std::size_t pushed = 0;
    const auto push = [&](double now) {
        const double time = now + GetParam().delay(static_cast<double>(random() >> 11) * 0x1p-53, pushed);
        auto* const tag = reinterpret_cast<devs::Simulator*>(64 * ++pushed);
        queue.push(time, tag);
        reference.emplace(time, tag);
    };

    for (std::size_t index = 0; index < GetParam().population; ++index) push(0);
    while (!reference.empty()) {
        const devs::Event event = next_event(queue);
        ASSERT_EQ(event.time, reference.begin()->first);
        ASSERT_EQ(reference.erase({event.time, event.who}), 1);
        // None, one or two, so that the population drifts.
        const std::uint64_t successors = random() % 8 == 0 ? (reference.empty() ? 2 : random() % 2 * 2) : 1;
        for (std::uint64_t count = 0; count < successors && pushed < 150'000; ++count) push(event.time);
    }
    EXPECT_EQ(next_event(queue).time, devs::inf);
    EXPECT_GE(pushed, 150'000);

    push(1);
    EXPECT_EQ(next_event(queue).time, reference.begin()->first);
}

INSTANTIATE_TEST_SUITE_P(
    Spreads, QueueUnder,
    testing::Values(
        Spread{"One", 1, [](double u, std::size_t) { return u; }},
        Spread{"Two", 2, [](double u, std::size_t) { return -std::log1p(-u); }},
        Spread{"Ten", 10, [](double u, std::size_t) { return -std::log1p(-u); }},
        Spread{"Many", 50'000, [](double u, std::size_t) { return -std::log1p(-u); }},
        Spread{"Simultaneous", 5'000, [](double u, std::size_t) { return std::ceil(3 * u); }},
        Spread{"NearlySimultaneous", 5'000, [](double u, std::size_t) { return 1 + 1e-13 * u; }},
        Spread{"Skewed", 2'000, [](double u, std::size_t event) { return event % 100 == 0 ? 1e12 * u : 1e-3 * u; }},
        Spread{"EveryScale", 2'000, [](double u, std::size_t) { return std::pow(10, 60 * u - 30); }},
        Spread{"Bursts", 300, [](double u, std::size_t event) { return event / 20'000 % 2 == 0 ? 1e3 * u : 1e-6 * u; }},
        Spread{"Tiny", 100, [](double u, std::size_t) { return 1e-305 * u; }},
        Spread{"Huge", 100, [](double u, std::size_t) { return 1e300 * u; }}),
    [](const auto& info) { return info.param.name; });

TEST(EventQueue, TakesEventsBeforeAWindowThatItHasOpenedAhead) {
    devs::EventQueue queue(1);
    auto* const tag = reinterpret_cast<devs::Simulator*>(64);
    queue.push(std::numeric_limits<double>::max(), tag);
    while (queue.top().who == nullptr) queue.pop();
    for (const double time : {3.0, 1.0, 2.0}) queue.push(time, tag);
    for (const double time : {1.0, 2.0, 3.0, std::numeric_limits<double>::max(), devs::inf}) {
        EXPECT_EQ(next_event(queue).time, time);
    }
}

}  // namespace
