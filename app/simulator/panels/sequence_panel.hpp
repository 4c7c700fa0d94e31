#pragma once

#include "app/simulator/panels/past_panel.hpp"

namespace studio {

class SequenceChart;

// The messages between chosen components; at first, those of the root.
class SequencePanel : public PastPanel {
public:
    explicit SequencePanel(Workbench& bench);

    bool is_chosen(const std::string& path) const { return std::ranges::count(chosen_, path) > 0; }
    void set_chosen(const std::string& path, bool chosen);

private:
    void ask(std::size_t count) override;
    void choose_children_of(const std::string& path);

    SequenceChart* chart_;
    std::vector<std::string> chosen_;
    bool is_users_choice_ = false;
};

}  // namespace studio
