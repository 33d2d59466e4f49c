#pragma once

#include "physics/History.h"

namespace springlab {

/// The first three are turning points: each swing or bounce has its own, and a ripple on one has none.
enum class Event {
    Lowest,
    Highest,
    Fastest,
    NaturalLength,
    SameVelocity,
    LeavesContact,
    GoesSlack,
    ComesToRest
};
/// In the order of `Event`.
inline constexpr std::array<std::string_view, 8> eventIds{"lowest",         "highest",       "fastest",
                                                          "natural-length", "same-velocity", "leaves-contact",
                                                          "goes-slack",     "comes-to-rest"};

enum class Direction { Back = -1, Forward = 1 };

/// The time of the nearest event after or before `from`, looking a minute ahead or back at most. The
/// accurate solver locates it between ticks; a fixed-step solver gives the nearest
/// tick. The run grows as far as the event found, and no further.
std::optional<double> findEvent(Run& run, Event event, double from, Direction direction,
                                const KeepGoing& keepGoing = {}, Ball subject = TheBall);
/// The same for any body of any run.
std::optional<double> findEvent(History& run, Event event, double from, Direction direction,
                                const KeepGoing& keepGoing = {}, int body = 0);

} // namespace springlab
