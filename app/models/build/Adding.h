#pragma once

// What a part from the tray means where it is put. Its sizes suit the bodies', so they suit the picture.

#include "app/io/world/NamedWorld.h"
#include "app/models/build/Hand.h"

#include <QCoreApplication>

namespace springlab::build {

/// Returns what it has added or changed, or nothing if the part makes no sense there.
Thing add(World& world, Tool tool, const Stroke& stroke);
/// The same for a tap on the tray, which puts it where it is most likely wanted.
Thing addUnasked(World& world, Tool tool, const Stroke& stage, const Thing& chosen);

/// A floor, wall, slope, arc, loop or belt. It grows from an end that is near, or out of a floor, or else
/// stands alone.
Thing addPiece(World& world, Tool tool, const Stroke& stroke);
Thing addBody(World& world, Tool tool, const Stroke& stroke);
/// Where an end has nothing to hold, a body comes with it.
Thing addLink(World& world, SpringLaw law, const Stroke& stroke);
/// It comes with its string, and with the bodies that are not there yet.
Thing addPulley(World& world, const Stroke& stroke);

/// The pushes that a hand can give: steady from the start, for a time or for ever.
struct SteadyPush {
    Vec2 force{};
    double lasts = 0; // s; 0 is for ever

    static std::optional<SteadyPush> of(const world::Body& body);
    [[nodiscard]] std::vector<world::PushRow> rows() const;
};

/// A body of 1 kg, exactly there.
int newBody(World& world, world::Look look, Vec2 position);
/// The one under a finger, or `none`.
int bodyNear(const World& world, Vec2 point, double reach);
/// Puts a body on the surface near a point, or if it `falls`, under it; clear of the others.
void settle(World& world, int body, const Stroke& stroke, bool falls);
/// What a link's end takes hold of at a point, when it comes from `other`.
world::Place holdAt(const World& world, const Stroke& stroke, const world::Place& other);
/// Along the surface, level or upright if it nearly is, and else a multiple of 15°.
Vec2 caughtDirection(const World& world, int body, Vec2 way);
/// The way that a body is free to go, to the right if it can.
Vec2 forwardOf(const World& world, int body);

} // namespace springlab::build
