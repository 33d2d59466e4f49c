// Two bodies are smooth to each other. Round ones touch when their centres are `size` apart:
//   g = |r| − size,    curving = (v across r)² / |r|.
// A long body's end touches what is level with it, and there g is the distance in x.

#include "physics/world/parts/Parts.h"

namespace springlab::world {
namespace {

bool meetsByAnEnd(const Model& model, int body, int other)
{
    return model.world.bodies[body].length > 0 || model.world.bodies[other].length > 0;
}

/// Whether a long body's own track comes down at that end, so that others ride up it.
bool isOpenAt(const Model& model, int body, int side)
{
    const auto course = std::ranges::find(model.courses, body, &Course::carrier);
    if (model.world.bodies[body].length == 0 || course == model.courses.end())
        return false;
    return std::ranges::any_of(bothEnds, [&](int sign) {
        const Segment::End& end = model.segments[sign > 0 ? course->last : course->first].end(sign);
        return end.next == none && side * end.point.x > 0 && std::abs(end.point.y) < 0.499 * model.world.size;
    });
}

/// The bond that two bodies would have, if they can meet at all.
std::optional<Bond> meetingOf(const Now& now, int body, int other)
{
    const Model& model = now.model;
    const int leader = now.modes.leaders[body];
    const int otherLeader = now.modes.leaders[other];
    if (model.rebounds[body][other].kind == Rebound::Passes || leader == otherLeader ||
        (model.isDriven(leader) && model.isDriven(otherLeader)))
        return std::nullopt;
    Bond bond{Bond::Meeting, body, other};
    if (!meetsByAnEnd(model, body, other))
        return model.world.bodies[body].track || model.world.bodies[other].track ? std::nullopt
                                                                                 : std::optional(bond);
    bond.side = now.positionOf(body).x > now.positionOf(other).x ? 1 : -1;
    return isOpenAt(model, body, -bond.side) || isOpenAt(model, other, bond.side) ? std::nullopt
                                                                                  : std::optional(bond);
}

/// How much further one could rise, or sink, and still be level with the other.
Margin levelMargin(const Now& now, int body, int other, int sign)
{
    return {0.5 * now.model.world.size + passedSlacks * now.gapSlack(body, other) -
                sign * (now.positionOf(body).y - now.positionOf(other).y),
            -sign * (now.velocityOf(body).y - now.velocityOf(other).y)};
}

bool faceEachOther(const Now& now, int body, int other)
{
    return !meetsByAnEnd(now.model, body, other) || std::ranges::all_of(bothEnds, [&](int sign) {
        return levelMargin(now, body, other, sign).size > 0.5 * passedSlacks * now.gapSlack(body, other);
    });
}

/// For round bodies it goes by |r|², which a cubic follows exactly as one flies past the other.
Margin meetingGap(const Now& now, const Dynamics& /*dynamics*/, const Watch& watch)
{
    const Hold hold = meetingHold(now, {Bond::Meeting, watch.subject, watch.object, false, watch.sign});
    const double apart =
        meetsByAnEnd(now.model, watch.subject, watch.object) ? 0 : hold.gap / now.model.world.size;
    return {watch.sign * hold.gap * (1 + 0.5 * apart), hold.opening(now.motion.velocity) * (1 + apart)};
}

void watchMeeting(const Outlook& step, const Bond& bond)
{
    const Now& now = step.now;
    const double slack = now.gapSlack(bond.body, bond.other);
    if (std::ranges::none_of(now.modes.bonds, [&bond](const Bond& held) { return held.joins(bond); })) {
        const auto counts = [](const Now& then, const Watch& watch) {
            return faceEachOther(then, watch.subject, watch.object);
        };
        step.watches.push_back(
            {meetingGap, bond.body, bond.other, bond.side, slack, false, passedSlacks * slack, counts});
    } else if (meetsByAnEnd(now.model, bond.body, bond.other)) {
        const auto measure = [](const Now& then, const Dynamics&, const Watch& watch) {
            return levelMargin(then, watch.subject, watch.object, watch.sign);
        };
        for (const int sign : bothEnds)
            step.watches.push_back({measure, bond.body, bond.other, sign, slack});
    }
}

void watchMeetings(const Outlook& step)
{
    const Now& now = step.now;
    const World& world = now.model.world;
    for (int body = 0; body < now.model.bodyCount(); ++body) {
        for (int other = 0; other < body; ++other) {
            const double reach = 1.01 * world.size + step.travel[body] + step.travel[other];
            const Vec2 apart = now.positionOf(body) - now.positionOf(other);
            if (std::abs(apart.y) > reach ||
                std::abs(apart.x) > reach + 0.5 * (world.bodies[body].length + world.bodies[other].length))
                continue;
            if (const std::optional<Bond> bond = meetingOf(now, body, other))
                watchMeeting(step, *bond);
        }
    }
}

void gatherMeetings(Gathering& found)
{
    const Now& now = found.now;
    for (int body = 0; body < now.model.bodyCount(); ++body) {
        for (int other = 0; other < body; ++other) {
            const std::optional<Bond> bond = meetingOf(now, body, other);
            if (!bond || !faceEachOther(now, body, other))
                continue;
            const Hold hold = meetingHold(now, *bond);
            // Long bodies may overlap, and pass until they are clear. Round ones cannot be put so.
            const double deepest = meetsByAnEnd(now.model, body, other) ? now.model.joinGap() : never;
            const double overlap = -bond->side * hold.gap;
            if (touches(hold, now.motion) ||
                ((found.isPlaced(body) || found.isPlaced(other)) && overlap > 0 && overlap <= deepest))
                found.bonds.push_back(*bond);
        }
    }
}

} // namespace

Hold meetingHold(const Now& now, const Bond& bond)
{
    const World& world = now.model.world;
    const Vec2 apart = now.positionOf(bond.body) - now.positionOf(bond.other);
    const double lengths = world.bodies[bond.body].length + world.bodies[bond.other].length;
    const double distance = norm(apart);
    Hold hold = lengths > 0 ? Hold::between(now, bond, bond.other, {1, 0},
                                            apart.x - bond.side * (0.5 * lengths + world.size))
                            : Hold::between(now, bond, bond.other, unit(apart), distance - world.size);
    if (lengths == 0 && distance > 0) {
        const double across = hold.sideways(now.motion.velocity);
        hold.curving = across * across / distance;
    }
    hold.rebound = now.model.rebounds[bond.body][bond.other];
    return hold;
}

const Part meetingPart{.watch = watchMeetings, .gather = gatherMeetings};

} // namespace springlab::world
