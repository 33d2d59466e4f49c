#pragma once

#include "physics/world/Model.h"
#include "physics/world/Witness.h"

namespace springlab::world {

/// The model and the state with which a run begins, or goes on after an edit.
struct Start {
    /// Typed figures are rounded, so bodies that miss a part by a thousandth are drawn onto it.
    explicit Start(const World& world);
    /// `until` is the state at the edit's time. A jump in energy is outside work.
    Start(const Model& before, const State& until, const Edit& edit, const Witness* witness = nullptr);

    Model model;
    State state;              // after any impact
    double openingEnergy = 0; // J, before it
    std::optional<Halt> halt;

private:
    void begin(unsigned placed, unsigned launched, const std::array<bool, mostLinks>& tied,
               const Witness* witness = nullptr);
    std::optional<Halt> drawPositions(unsigned placed, const std::array<bool, mostLinks>& tied);
    std::optional<Halt> drawVelocities(unsigned launched);
};

bool isWithinLimits(const World& world);

} // namespace springlab::world
