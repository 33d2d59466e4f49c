#pragma once

// What a hand does to a world.

#include "physics/world/Run.h"

namespace springlab::world {

/// The edit that takes a body as near to `target` as its parts allow. It keeps to its rail, settles on a
/// track that is `within` that far, and pulls along whatever is tied to it.
Edit dragged(const Run& run, double time, int body, Vec2 target, double within);

/// Where the bodies would come to rest with no friction and no shaking. Nothing if `mostSteps` do not get
/// there.
std::optional<PerBody> restingPlaces(const World& world, std::int64_t mostSteps);

} // namespace springlab::world
