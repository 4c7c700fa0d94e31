#pragma once

#include <gmock/gmock.h>

#include "tests/debugger/support/driver.hpp"

namespace devs {

inline void PrintTo(const Position& position, std::ostream* out) {
    *out << "step " << position.step << ", phase " << static_cast<int>(position.phase);
}

}  // namespace devs

namespace studio {

using devs::Phase;
using devs::Position;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

// The steps of the default experiment:
//
//     step   1  2  3  4    5     6  7  8  9     10  11  12   13
//     time   1  2  3  3.5  3.75  4  5  6  6.25  7   8   8.5  8.75
//
// The source sends at whole times, server[0] at 3.5, 6 (confluent) and 8.5, and server[1] a quarter later.
class Shop : public testing::Test {
protected:
    static constexpr const char* file = "tests/debugger/shop.devs";

    static Debuggable shop(const Words& settings = {}, const Words& observed = {}) {
        Debuggable model(file, 0, settings);
        model.request.settings.observe = observed;
        return model;
    }
    // It stays small however long it runs.
    static Debuggable endless_shop(Words settings = {}, const Words& observed = {}) {
        settings.emplace_back("line.server[0].service=0.5");
        Debuggable model = shop(settings, observed);
        model.request.settings.until = devs::inf;
        return model;
    }
    static Ended run_shop(Words arguments) {
        arguments.insert(arguments.begin(), {"run", source_path(file)});
        return run_devs(arguments);
    }

    const DebugStatus& run_to(double time) {
        session.run_to_time(time);
        return session.wait();
    }
    const DebugStatus& run() {
        session.run();
        return session.wait();
    }
    const DebugStatus& go_to(Position position) {
        session.go_to(position);
        return session.wait();
    }

    Driver session;
    const DebugStatus& status = session.status();
};

}  // namespace studio
