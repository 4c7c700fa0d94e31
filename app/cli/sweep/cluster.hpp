#pragma once

#include <cstdlib>
#include <memory>

#include "app/sweep/sweep_run.hpp"

namespace studio {

// The processes that mpirun has started. The first leads: it alone reads, compiles and writes. The others get the
// compiled model from it and do runs.
class Cluster {
public:
    static bool is_launched() {
        return std::getenv("OMPI_COMM_WORLD_RANK") || std::getenv("PMIX_RANK") || std::getenv("PMI_RANK");
    }

    // Throws std::runtime_error in a build without MPI.
    Cluster();
    // The leader dismisses the others.
    ~Cluster();

    bool leads() const;
    // For the leader: `jobs` runners on each other rank.
    Runners enlist(const Plugin& plugin, const SweepRequest& request, int jobs);
    // For the others. Returns when they are dismissed.
    void follow();

private:
    class Post;
    std::unique_ptr<Post> post_;
};

}  // namespace studio
