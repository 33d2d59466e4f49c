// A body that cannot take a tube's corner at speed is caught in it, as by a stop across the end of its piece.
// It goes on along whichever piece the forces push it into.

#include "physics/world/parts/Track.h"

namespace springlab::world {

Hold cornerHold(const Now& now, const Bond& bond)
{
    const Footing foot(now, bond.body, bond.other);
    const Segment::End& end = foot.segment.end(-bond.side);
    Hold hold =
        Hold::between(now, bond, foot.course.carrier, end.tangent, dot(end.tangent, foot.point - end.point));
    hold.rebound = now.model.reboundFrom(bond.body, end.next);
    return hold;
}

double cornerMargin(const Now& now, const std::vector<Hold>& holds, const Bond& corner)
{
    Vec2 load; // on the tube
    for (const Hold& hold : holds) {
        if (hold.bond.joins(corner) || hold.bond.joins({Bond::Track, corner.body, corner.other})) {
            const Vec2 way = hold.gradient.of(corner.body);
            load = load - hold.normal * way + hold.friction * perpendicular(way);
        }
    }
    const int next = now.model.segments[corner.other].end(-corner.side).next;
    const Vec2 onward = -corner.side * now.model.segments[next].end(corner.side).tangent;
    return now.model.surfaceFor(corner.body, next).staticFriction * std::abs(cross(onward, load)) -
           dot(onward, load);
}

void crossCorner(const Model& model, std::vector<Bond>& bonds, Bond corner)
{
    const int next = model.segments[corner.other].end(-corner.side).next;
    for (Bond& bond : bonds) {
        if (bond.joins(corner))
            bond = {Bond::Corner, corner.body, next, false, -corner.side};
        else if (bond.joins({Bond::Track, corner.body, corner.other}))
            bond = {Bond::Track, corner.body, next, true};
    }
}

} // namespace springlab::world
