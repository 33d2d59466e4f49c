#pragma once

#include <QStringList>

#include <span>

// The rules for figures that change as a run plays:
// - Quantities that stand together share their decimals, which keep still.
// - One that would be lost at those decimals gets its own, so it reads zero only when it is small beside its
//   own range.
// - The parts of a sum add up to it, at the decimals of the sum.

namespace springlab {

struct LiveValue {
    double value = 0;
    double peak = 0;     // the largest size that it reaches
    bool steady = false; // its last digit must not be bent to make a sum come out
};

/// Whether the last value is the sum of the others.
enum class Sum {
    No,
    ForNow, // at this instant only, so it must not change the decimals
    Always, // then all get the decimals that the smallest needs, up to five figures
};

/// The largest peak gets `figures` figures, or more for the sake of a sum.
QStringList liveFigures(std::span<const LiveValue> values, int figures, Sum sum = Sum::No);

} // namespace springlab
