#pragma once

#include "app/io/Problem.h"
#include "physics/world/World.h"

namespace springlab {

/// The cause alone.
LiveText wordsFor(const world::Halt& halt);
/// Says why a world's run stops, or why its start or an edit in `source` is refused.
Problem problemOf(const world::Halt& halt, const QString& source);

} // namespace springlab
