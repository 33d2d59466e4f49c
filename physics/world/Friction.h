#pragma once

#include "physics/world/Pivoting.h"

namespace springlab::world {

/// Chooses which holds bear, and which of the rough ones slide. Nothing slips while all can stick, and one
/// that does has sliding friction from then on. Nothing if no choice keeps the laws.
std::optional<Trial> chooseGrips(const Model& model, const Motion& motion, Trial free);

} // namespace springlab::world
