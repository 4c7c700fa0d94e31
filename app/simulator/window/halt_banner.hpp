#pragma once

#include <thread>

#include "app/common/banner.hpp"
#include "app/simulator/session/workbench.hpp"

namespace studio {

// Says why the run has halted, if a breakpoint or a fault did it, and selects the component to blame.
class HaltBanner : public Banner {
    Q_OBJECT

public:
    explicit HaltBanner(Workbench& bench);

private:
    void halted(const DebugStatus& status);
    void tell_problem(const Diagnostic& problem, bool offers_search);
    void search_for_line();

    Workbench& bench_;
    bool tells_hit_ = false;
    int run_ = 0;
    std::jthread search_;
};

}  // namespace studio
