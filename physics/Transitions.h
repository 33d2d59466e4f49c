#pragma once

#include "physics/Events.h"

namespace springlab {

/// For the events from `SameVelocity` on, which are changes of condition rather than peaks. Gives the instant
/// at which it happens between two close times of the record, if it does. A jump at an edit is no event.
std::optional<double> transitionBetween(const Run& run, Event event, double earlier, double later,
                                        Ball subject);
std::optional<double> transitionBetween(const History& run, Event event, double earlier, double later,
                                        int body);

} // namespace springlab
