#pragma once

// What a hand does to tracks. A track is one chain of pieces, since only there a corner loses no speed.

#include "app/models/build/Hand.h"

#include <functional>

namespace springlab::build {

/// Goes on from an end with pieces that have their headings away from it.
void growTrack(World& world, const Stretch& at, int end, std::vector<world::Piece> outward);
/// Into a straight piece, in place of as much of it.
void insertPiece(World& world, const Spot& spot, const world::Piece& piece);
/// It joins another track that its end comes near.
Thing moveTrack(World& world, const Stretch& stretch, Vec2 by, double reach);
void removePiece(World& world, const Stretch& stretch);
/// Left for right, with all that is on it.
void turnRound(World& world, const std::string& name);

/// The end of a piece that stays put when its shape changes.
int pivotOf(const Stretch& stretch);
/// Changes a piece about one of its ends. An arc beside it stays tangent, and what is on the track stays on.
void reshape(World& world, const Stretch& stretch, int pivot,
             const std::function<void(world::Piece&)>& change);
/// Moves a free end of a straight piece to `along`, and nothing else.
void moveEnd(World& world, const Stretch& stretch, int end, double along);
/// Gives a long floor an edge near a point, on the side that has no bodies. Returns that end.
std::optional<int> cutFloor(World& world, const Stretch& floor, const Stroke& stroke, double inset = 0);

} // namespace springlab::build
