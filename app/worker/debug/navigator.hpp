#pragma once

#include "app/worker/debug/forward.hpp"

namespace studio {

// Says what each move means on a timeline. Everything throws what the timeline does, and a Refusal that tells why a
// move went nowhere.
class Navigator {
public:
    // `serve` is for Forward.
    Navigator(Timeline& timeline, ClientLink& client, const Choices& choices, std::function<bool()> serve)
        : timeline_(timeline), client_(client), choices_(choices), serve_(std::move(serve)) {}

    // Initialises the model, and brings it to where another build of it was.
    Arrival begin(const std::optional<Resumption>& resumption);
    Arrival make(const Move& move);

private:
    Arrival forward(const Goal& goal);
    Arrival step_phase();
    Arrival go_to(devs::Position position);
    Arrival back_to_hit(const std::vector<devs::Breakpoint>& breakpoints, const std::string& if_none);
    Arrival intervene(const devs::Intervention& intervention);
    Arrival return_to(std::uint64_t step, double time);
    Arrival resume(const Resumption& resumption);
    void cut_trace();
    devs::Position before_present(bool by_phase) const;

    Timeline& timeline_;
    ClientLink& client_;
    const Choices& choices_;
    const std::function<bool()> serve_;
};

}  // namespace studio
