#pragma once

#include "physics/phases/Incidents.h"

#include <limits>

namespace springlab::world {

/// A stretch of a motion in which the same things act on the same bodies. An impact at t = 0 has one that
/// takes no time.
struct Phase {
    double start = 0; // s
    Run::Frame first{};
    std::vector<Incident> landmarks{}; // one at the very end is there too
    Incident ending{};
    /// If it stands for phases that only repeat earlier ones: how many, and all that ends them.
    int repeats = 0;
    std::vector<Happening> repeated{};

    [[nodiscard]] double end() const { return ending.time; }
};

/// The last one ends with the `duration`, or where the run halts, unless there are more than `most`.
std::vector<Phase> phasesOf(const World& world, std::span<const Edit> edits, double duration,
                            const KeepGoing& keepGoing = {},
                            std::size_t most = std::numeric_limits<std::size_t>::max());

} // namespace springlab::world
