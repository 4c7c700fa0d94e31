#pragma once

#include <unordered_map>
#include <utility>
#include <vector>

#include "devs/kernel/arena.hpp"
#include "devs/model/route.hpp"

namespace devs {

// Collects couplings and flattens them, so that a message goes from atomic to atomic in one hop. Senders share the long
// receiver lists of the coupled ports that they send through: n senders to m receivers cost n + m.
class Routing {
public:
    void connect(Route& output, Route target);
    void connect(Junction& junction, Route target) { append(junction.declared, target); }
    // Call it once, after the last coupling.
    void resolve();

    // The targets that an atomic's output was coupled to, with the ports of coupled models still in them.
    Route declared(const Route& output) const;

    // The same receivers without junctions on the way.
    Route resolved(Route route);

    // Makes an output also deliver to `tap`, and undoes that.
    void add_tap(Route& output, Bag& tap);
    void remove_tap(Route& output, const Bag& tap);

private:
    RouteList* new_list(std::size_t capacity);
    void append(Route& route, Route target);

    Arena lists_;
    std::vector<Route*> indirect_;                                  // outputs that are coupled to a junction
    std::vector<std::pair<const Route*, Route>> before_resolving_;  // sorted by address
    std::vector<Route> gathered_;
    std::unordered_map<const Route*, Route> untapped_;  // what the outputs with taps had without them
};

}  // namespace devs
