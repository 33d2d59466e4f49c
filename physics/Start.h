#pragma once

#include "physics/Setup.h"

namespace springlab {

/// Why an apparatus cannot start as it is given.
enum class StartFault {
    NoLength, // a string, rod or thread of no length
    BeyondString,
    OffRod,
    BeyondThread,
    UnderFloor,
    BehindWall,
    AcrossRail,     // the velocity
    AlongRod,       // the velocity
    FixedStep,      // such a solver, with a constraint
    LocksOnRail,    // a string or rod at a slant to a rough rail, whose other end moves: sliding may have no
                    // solution
    ForcesLeftOpen, // a taut string or a rod square to the rail or in line with a thread, or parts that jam
};

/// Typed figures are rounded, so a start may miss a part by a thousandth.
std::optional<StartFault> faultOf(const Setup& setup, bool checkVelocity = true);

/// A ball that starts within a thousandth of its string's length is meant to be on a taut string.
Setup tautened(Setup setup);

/// The nearest start that the parts allow, however far that is. One that they allow already keeps every bit.
Setup drawnOntoParts(Setup setup, bool drawVelocity = true);

} // namespace springlab
