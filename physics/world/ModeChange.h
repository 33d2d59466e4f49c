#pragma once

#include "physics/world/parts/Parts.h"

namespace springlab::world {

/// In m/s. What meets more slowly than this stays in contact, which brings an endless series of ever gentler
/// bounces to an end.
inline constexpr double usualClingingSpeed = 1e-5;

/// The bonds that touch, in the order in which they take a load that the laws leave open.
Gathering gatherBonds(const Now& now, double clingingSpeed, unsigned placed = 0);

std::vector<Hold> holdsOf(const Model& model, const State& state);

/// Moves the bodies the least that closes the gaps of the state's bonds. Returns the widest that is left, in
/// slacks.
double closeGaps(const Model& model, State& state);

/// Applies any impact, and chooses the modes.
std::optional<Halt> changeModes(const Model& model, State& state, double clingingSpeed = usualClingingSpeed,
                                const Witness* witness = nullptr);

/// Takes out the rounding errors that would let a body drift off what holds it. `holds` are those of the
/// state.
void keepToModes(const Model& model, State& state, const std::vector<Hold>& holds, System& system,
                 const Witness* witness);

/// Names the parts of those holds that bear the most, or of all if they have no forces.
Halt haltOf(Halt::Cause cause, const Model& model, const std::vector<Hold>& holds);

} // namespace springlab::world
