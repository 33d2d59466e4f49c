#pragma once

// What a finger does to a thing that is there already.

#include "app/models/build/Draft.h"

namespace springlab::build {

/// Where a thing has been taken hold of.
struct Grip {
    enum Kind { Whole, End, Velocity, Force };

    Thing thing;
    Kind kind = Whole;
    int end = 0; // of a piece
};

/// The places at which the thing can be reshaped.
std::vector<std::pair<Grip, Mark::Point>> gripsOf(const Draft& draft, const Thing& thing);
/// Lengths and angles catch on round values. Returns the thing, which may have joined another.
Thing drag(const Draft& draft, World& world, const Grip& grip, const Stroke& stroke);
/// A body takes its links with it.
void remove(World& world, const Thing& thing);
/// A pendulum's copy hangs beside it, touching.
Thing copyBody(World& world, int index);
/// Where the forces balance. A level string stays level.
bool placeAtRest(World& world);

} // namespace springlab::build
