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
    ComesToRest,
    Impact
};
/// In the order of `Event`.
inline constexpr std::array<std::string_view, 9> eventIds{"lowest",         "highest",       "fastest",
                                                          "natural-length", "same-velocity", "leaves-contact",
                                                          "goes-slack",     "comes-to-rest", "impact"};

enum class Direction { Back = -1, Forward = 1 };

/// The time of the nearest event after or before `from`, looking a minute ahead or back at most. The
/// accurate solver locates it between ticks; a fixed-step solver gives the nearest
/// tick. The run grows as far as the event found, and no further.
std::optional<double> findEvent(Run& run, Event event, double from, Direction direction,
                                const KeepGoing& keepGoing = {}, Ball subject = TheBall);
/// The same for any body of any run.
std::optional<double> findEvent(History& run, Event event, double from, Direction direction,
                                const KeepGoing& keepGoing = {}, int body = 0);
/// The same for a body's centre reaching a place.
std::optional<double> findArrival(History& run, const world::Place& place, double from, Direction direction,
                                  const KeepGoing& keepGoing, int body);

} // namespace springlab
