#pragma once

// A mechanism is one file here, and a row of `parts`. It fills in those members of `Part` that it needs.
//
// One rule serves all that change mode. A mode holds while each of its margins is positive: a gap that is
// open, a force that has the right sign, a slide that goes on. The solver locates the instant at which one
// runs out. There the parts gather the bonds that touch, and `changeModes` decides which of them bear.

#include "physics/world/Dynamics.h"

#include <limits>

namespace springlab::world {

inline constexpr double never = std::numeric_limits<double>::infinity();

struct Margin {
    double size = 0;
    double rate = 0; // per second
};

struct Watch {
    Margin (*measure)(const Now&, const Dynamics&, const Watch&) = nullptr;
    int subject = none; // these three are for `measure` to read
    int object = none;
    int sign = 1;
    double slack = 0;     // it runs out this far below zero, so that a new mode starts inside its margins
    bool isForce = false; // it gives no rate
    double depth = never; // further below zero than this it has been passed, and waits to come up again
    bool (*counts)(const Now&, const Watch&) = nullptr; // asked where it runs out
};

/// One step, as the parts see it when they say what to watch.
struct Outlook {
    const Now& now; // at its start
    const Dynamics& dynamics;
    std::array<double, mostBodies> travel{}; // m, no less than each body goes
    std::vector<Watch>& watches;

    [[nodiscard]] double travelOf(int body) const { return body == none ? 0 : travel[body]; }
};

/// The bonds that touch at a change of mode. Those that bore until then are in `now.modes`.
struct Gathering {
    /// A body goes from one piece of track to another with no loss.
    struct Turn {
        Gradient from;
        Bond to;
    };

    const Now& now;
    double clingingSpeed = 0; // m/s
    unsigned placed =
        0; // a bit for each body that has just been put where it is, to a typed figure's accuracy
    std::vector<Bond> bonds{};
    std::vector<Turn> turns{};

    [[nodiscard]] bool isPlaced(int body) const { return (placed >> body & 1U) != 0; }
};

struct Part {
    void (*load)(const Now&,
                 Loads&) = nullptr; // adds its forces, and its power if that is heat or outside work
    void (*store)(const Now&, Energy&) = nullptr;
    double (*longestStep)(const Now&, const Dynamics&) = nullptr; // s
    void (*watch)(const Outlook&) = nullptr;
    void (*gather)(Gathering&) = nullptr;
    void (*choose)(const Now&, Modes&) = nullptr; // sets modes of its own, before bonds are gathered
    /// Sees each step's end, and may put right what no step can resolve. Returns whether modes are to be
    /// chosen.
    bool (*mend)(const Model&, const Motion& before, State&, const Witness*) = nullptr;
};

/// In rad, of the fastest oscillation in one step.
inline constexpr double widestTurn = 0.15;

extern const Part gravityPart, dragPart, pushPart, drivePart, linkPart, pulleyPart, weldPart, railPart,
    trackPart, meetingPart, coincidencePart, bondPart;
inline constexpr std::array parts{&gravityPart, &dragPart,    &pushPart,        &drivePart,
                                  &linkPart,    &pulleyPart,  &weldPart,        &railPart,
                                  &trackPart,   &meetingPart, &coincidencePart, &bondPart};

Hold weldHold(const Now& now, const Bond& bond);
Hold railHold(const Now& now, const Bond& bond);
Hold trackHold(const Now& now, const Bond& bond);
Hold cornerHold(const Now& now, const Bond& bond);
Hold meetingHold(const Now& now, const Bond& bond);
Hold linkHold(const Now& now, const Bond& bond);
Hold pinHold(const Now& now, const Bond& bond);

inline Hold holdOf(const Now& now, const Bond& bond)
{
    constexpr std::array byKind{weldHold, railHold, trackHold, cornerHold, meetingHold, linkHold, pinHold};
    return byKind[bond.kind](now, bond);
}

/// Where its drive has a body at the motion's time.
Moment::OfBody drivenAt(const Model& model, const Motion& motion, int body);
void followDrives(const Model& model, Motion& motion);

/// Makes one body of two that have met, and of all that are stuck to them.
void weld(const Model& model, State& state, int body, int other);

} // namespace springlab::world
