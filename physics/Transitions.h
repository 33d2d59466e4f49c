#pragma once

#include "physics/Events.h"

namespace springlab {

/// For the events from `SameVelocity` on, which are changes of condition rather than peaks. Gives the instant
/// at which it happens between two close times of the record, if it does. A jump at an edit is no event.
std::optional<double> transitionBetween(const Run& run, Event event, double earlier, double later,
                                        Ball subject);
std::optional<double> transitionBetween(const History& run, Event event, double earlier, double later,
                                        int body);
/// The same for a body's centre reaching a place.
std::optional<double> arrivalBetween(const History& run, const world::Place& place, double earlier,
                                     double later, int body);
/// The first instant between two times at which something has happened. It has by the later one.
double firstTime(const History& run, double earlier, double later,
                 const std::function<bool(const Instant&)>& hasHappened);

} // namespace springlab
