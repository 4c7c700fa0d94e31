#pragma once

#include <QSocketNotifier>
#include <functional>
#include <optional>

namespace studio {

// While it exists, Ctrl-C and SIGTERM call a function from the event loop instead of ending the program.
class Interruption {
public:
    explicit Interruption(std::function<void()> handle);
    Interruption(const Interruption&) = delete;
    Interruption& operator=(const Interruption&) = delete;
    ~Interruption();

private:
    std::optional<QSocketNotifier> notifier_;
};

}  // namespace studio
