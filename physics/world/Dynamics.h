#pragma once

#include "physics/world/System.h"
#include "physics/world/Witness.h"

namespace springlab::world {

/// In N for each body, what rounding errors in its forces are measured against.
using Scales = std::array<double, mostBodies>;

/// The forces that follow from the state alone.
struct Loads {
    PerBody net{};
    Scales scales{};
    std::array<double, mostLinks> tensions{};
    double heatPower = 0;    // W
    double outsidePower = 0; // W
    bool varies = false;     // with the time itself
    std::vector<Force>* records = nullptr;

    void add(const Force& force)
    {
        net[force.on] = net[force.on] + force.vector;
        scales[force.on] += Now::roughSize(force.vector);
        if (records)
            records->push_back(force);
    }
};

/// Also gives each body's acceleration as if no bond held it.
Loads loadsAt(const Now& now, PerBody& acceleration, std::vector<Force>* records = nullptr);

/// Finds the force of each hold that bears, and changes the accelerations by them. Of velocities, it finds
/// impulses. Returns false if they are unbounded.
bool shareOut(const Model& model, std::vector<Hold>& holds, PerBody& vectors, Scales& scales, System& system);

/// Tells the witness, if there is one, of the impulses in `holds`, which changed the velocities so.
void reportBlows(const Model& model, const Witness* witness, const std::vector<Hold>& holds,
                 const PerBody& before, const PerBody& after);

/// In N. A bond's force may be this far past its limit.
double forceSlack(const Model& model, const Hold& hold, const Scales& scales);

/// Every force at one instant, in the modes that are given.
struct Dynamics {
    bool solve(const Now& now, std::vector<Force>* records = nullptr);

    Loads loads; // with the bonds' forces added
    std::vector<Hold> holds;
    PerBody acceleration{};
    System system;
};

Energy energyOf(const Now& now);

} // namespace springlab::world
