#pragma once

#include "physics/fit/TimeSeries.h"

#include <optional>

namespace springlab {

/// A stretch over which an oscillation's amplitude falls, in seconds on the record's clock.
struct Decline {
    std::optional<double> from; // set if what comes before is no part of the same decay
    std::optional<double> to;   // likewise for what comes after
    bool drivenBefore = false;  // it swings there for some periods without dying away
    bool drivenAfter = false;
};

/// The deepest decline, and then the longest few between rises, as a drive off resonance beats. They go by
/// the amplitude alone, so a drive may have another period than the free motion.
std::vector<Decline> declinesOf(const TimeSeries& signal, double period);

} // namespace springlab
