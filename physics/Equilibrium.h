#pragma once

#include "physics/KeepGoing.h"
#include "physics/Setup.h"

namespace springlab {

/// The same apparatus with no friction or drag, in the frame of a driven anchor.
Setup frictionless(Setup setup);

/// The set-up with its balls placed where the forces balance without the help of friction, and at rest: as
/// seen from the anchor, if that travels. Nothing if there is no such place within `mostSteps` of the solver.
std::optional<Setup> placedAtRest(const Setup& setup, std::int64_t mostSteps = 400'000,
                                  const KeepGoing& keepGoing = {});

} // namespace springlab
