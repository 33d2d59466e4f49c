#pragma once

#include "physics/trials/Probe.h"
#include "physics/trials/Rest.h"
#include "physics/trials/Trial.h"

#include <string_view>

namespace springlab {

/// Runs the set-up from its start, and reads it as a stopwatch and a ruler would. Formulas choose only the
/// length of the strides and how long to wait. If it is told to stop, the result means nothing.
Readings measureTrial(const Setup& setup, const KeepGoing& keepGoing = {});
/// One trial of a series: see `varied`. If it cannot start so, it has only its extension.
Trial variedTrial(const Setup& base, std::string_view key, double value, const KeepGoing& keepGoing = {});

// The two halves of `measureTrial`, which give the motion, its period and its amplitude.
Readings timeFreeMotion(Probe& probe, const std::optional<Rest>& rest);
Readings timeForcedMotion(Probe& probe, const std::optional<Rest>& rest);

} // namespace springlab
