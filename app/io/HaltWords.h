#pragma once

#include "app/io/Problem.h"
#include "physics/History.h"

namespace springlab {

/// Names the parts, the cause and the cure, for a run that has halted under `setup`.
LiveText wordsFor(const Halt& halt, const Setup& setup);
/// Of a run that has halted.
LiveText wordsForHalt(const History& run);

} // namespace springlab
