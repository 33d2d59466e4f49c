#pragma once

#include "physics/Setup.h"

namespace springlab {

/// Why a run cannot go on.
struct Halt {
    enum Cause {
        BlewUp,     // a fixed-step solver has run away
        Jammed,     // the parts cannot all hold, or could only with an unbounded force
        TooQuick,   // the motion needs more steps than a run may take
        TooFar,     // the ball has gone a million kilometres
        OpenLedger, // energy has appeared or vanished
    };

    Cause cause = BlewUp;
    unsigned parts = 0; // those to blame, as bits of `Modes::holding`; the link's stands for a spring too
    double time = 0;    // s
};

/// The parts that are pulling on, or pressing against, either ball.
unsigned partsInPlay(const Setup& setup, const State& state);

/// The energies at one end of a step of the plain spring.
class Balance {
public:
    Balance(const Setup& setup, const State& state);

    /// Whether what the step gained since `earlier` is the outside work done on it.
    [[nodiscard]] bool follows(const Balance& earlier) const;

private:
    double m_surplus = 0; // J, the total less the outside work
    double m_slack = 0;   // J
};

} // namespace springlab
