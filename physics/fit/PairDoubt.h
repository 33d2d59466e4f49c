#pragma once

#include "physics/fit/Fit.h"

namespace springlab {

/// Why a curve that passes through x and y may still be no pendulum's. A spring with no natural length
/// follows any two signals of one frequency, and a soft one makes up for a wrong scale or a tilted camera.
enum class PairDoubt {
    None,
    InStep,         // they show one oscillation twice, as a position and its velocity do
    OnePath,        // the ball keeps to one curve, so nothing bounces
    Unrelated,      // nothing shows that one has to do with the other
    NegativeLength, // the natural length is impossible
};

/// Columns that are not `named` as x and y must show that they belong together.
PairDoubt doubtAbout(const MotionFit& fit, double gravity, bool named);

} // namespace springlab
