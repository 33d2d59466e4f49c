#pragma once

// Nothing records what is attached to what. It is read off the geometry, so it holds for any file.

#include "app/models/build/Stretch.h"

namespace springlab::build {

/// A link's nodes are its first end, its pulleys and its last end.
inline int lastNodeOf(const world::Link& link)
{
    return static_cast<int>(link.over.size()) + 1;
}

template <typename SomeLink>
auto& nodeOf(SomeLink& link, int node)
{
    return node == 0 ? link.from : node == lastNodeOf(link) ? link.to : link.over[node - 1].place;
}

inline Vec2 pointOf(const World& world, const world::Place& place)
{
    return place.body == none ? place.at : world.bodies[place.body].position + place.at;
}

/// In m, as it runs at the start.
double lengthOf(const World& world, int link);

/// The node that a body hangs from, or stands over on a spring.
struct Hanger {
    int link = 0;
    int node = 0;
};
std::optional<Hanger> hangerOf(const World& world, const Stretches& all, int body);

/// Turns the velocity and the push of a body, where they lay along the line that has turned.
void turnWith(world::Body& body, Vec2 before, Vec2 after);

/// Moves all that `after` has left in place, so that it stays attached as it was `before`: bodies on their
/// tracks and under their supports, pulleys at their edges, and letters at their points. Taut strings stay
/// taut. Both worlds have the same parts.
void carry(const World& before, World& after);

void moveBody(World& world, int body, Vec2 position);

} // namespace springlab::build
