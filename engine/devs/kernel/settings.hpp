#pragma once

#include <string>
#include <vector>

#include "devs/kernel/model_options.hpp"
#include "devs/kernel/node.hpp"

namespace devs {

// Follows the settings' paths down the hierarchy as it is built.
class SettingTracker {
public:
    struct Cursor {
        const Setting* setting;
        std::string_view rest;  // of its path, below the present component
    };
    using Cursors = std::vector<Cursor>;

    explicit SettingTracker(const std::vector<Setting>& settings) : settings_(settings), applied_(settings.size()) {}

    Cursors at_root() const;
    static Cursors below(const Cursors& parent, Node child);
    // Applies those that end at this component. A later setting of the same path wins.
    void apply(const Cursors& cursors, const Class& type, const Draft& draft);
    void refuse_unapplied() const;

private:
    const std::vector<Setting>& settings_;
    std::vector<bool> applied_;
};

}  // namespace devs
