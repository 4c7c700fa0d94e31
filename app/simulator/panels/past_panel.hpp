#pragma once

#include "app/simulator/panels/panel.hpp"

class QToolButton;

namespace studio {

class TextLabel;

// A list of what led up to the present, which a replay makes whenever the run halts.
class PastPanel : public Panel {
protected:
    PastPanel(Workbench& bench, const char* name);

    // Asks for the last `count` entries.
    virtual void ask(std::size_t count) = 0;
    // Another list is wanted.
    void start_over();
    // The list stays as it is meanwhile, so that one can come back.
    void go_to_step(std::uint64_t step);

    QHBoxLayout& tools_;
    TextLabel* summary_;
    QToolButton* earlier_;

private:
    void refresh() final;

    std::size_t count_;
    std::optional<devs::Position> clicked_;
};

}  // namespace studio
