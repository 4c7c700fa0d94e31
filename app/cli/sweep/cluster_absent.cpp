#include "app/cli/sweep/cluster.hpp"

namespace studio {

class Cluster::Post {};

// Otherwise each rank would do the whole sweep, and all would write one file.
Cluster::Cluster() {
    throw std::runtime_error("this devs was built without MPI; install libopenmpi-dev and build it again");
}
Cluster::~Cluster() = default;

bool Cluster::leads() const { return true; }
Runners Cluster::enlist(const Plugin& /*plugin*/, const SweepRequest& /*request*/, int /*jobs*/) { return {}; }
void Cluster::follow() {}

}  // namespace studio
