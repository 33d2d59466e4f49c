#pragma once

#include "app/io/Problem.h"
#include "physics/Halt.h"

namespace springlab {

/// Names the parts, the cause and the cure, for a run that has halted under `setup`.
LiveText wordsFor(const Halt& halt, const Setup& setup);

} // namespace springlab
