#include "physics/world/parts/Track.h"

namespace springlab::world {
namespace {

bool isWallFor(const Model& model, int body, int segment)
{
    return model.world.bodies[body].length > 0 && model.segments[segment].isUpright() &&
           !model.courseOf(segment).tube;
}

/// Whether an end of the track that a body is on lies along the other segment.
bool isJoinedTo(const Footing& on, const Footing& other)
{
    return std::ranges::any_of(on.segment.ends, [&](const Segment::End& end) {
        const Vec2 point = end.point - on.point + other.point;
        return end.next == none && std::abs(other.segment.gapAt(point)) <= on.model.joinGap() &&
               std::abs(dot(end.tangent, other.segment.normalAt(point))) <= joinAngle;
    });
}

/// On an arc it goes by the square of the distance, which a cubic follows as a body flies past.
Margin heightOver(const Now& now, const Dynamics& /*dynamics*/, const Watch& watch)
{
    const Footing foot(now, watch.subject, watch.object);
    const double bend = foot.gap * foot.segment.curvature();
    return {foot.gap * (1 - 0.5 * bend), dot(foot.normal, foot.velocity) * (1 - bend)};
}

Margin wayToEnd(const Now& now, const Dynamics& /*dynamics*/, const Watch& watch)
{
    const Footing foot(now, watch.subject, watch.object);
    const Margin inside = foot.inside(watch.sign);
    return {inside.size + (foot.isEdge(watch.sign) ? foot.overhang() : 0), inside.rate};
}

Margin wayToMouth(const Now& now, const Dynamics& /*dynamics*/, const Watch& watch)
{
    const Margin inside = Footing(now, watch.subject, watch.object).inside(watch.sign);
    return {-inside.size, -inside.rate};
}

/// Watches a segment that the body is not on, if it comes within reach.
void watchApproach(const Outlook& step, int body, int segment)
{
    const auto lands = [](const Now& now, const Watch& watch) {
        return Footing(now, watch.subject, watch.object).isOver() &&
               !isHidden(now, now.modes.bonds, watch.subject, watch.object);
    };
    const auto enters = [](const Now& now, const Watch& watch) {
        return Footing(now, watch.subject, watch.object).fitsMouth(watch.sign);
    };
    const Footing foot(step.now, body, segment);
    const double reach = step.travel[body] + step.travelOf(foot.course.carrier) + 2 * foot.model.joinGap();
    if (std::abs(foot.gap) > reach || foot.inside(-1).size < -reach || foot.inside(1).size < -reach)
        return;
    if (!foot.course.tube)
        step.watches.push_back({heightOver, body, segment, 1, foot.slack, false, foot.overhang(), lands});
    for (const int sign : bothEnds) {
        if (foot.segment.end(sign).next == none && !foot.isWall && foot.inside(sign).size < reach)
            step.watches.push_back(
                {wayToMouth, body, segment, sign, foot.slack, false, 1.5 * foot.slack, enters});
    }
}

void watchCourse(const Outlook& step, int body, const Course& course)
{
    const Now& now = step.now;
    const std::vector<Bond>& bonds = now.modes.bonds;
    // A body follows its track in order, so that a loop may cross itself. Only a long one's ends reach ahead.
    const bool rides =
        std::ranges::any_of(bonds, [&](const Bond& bond) { return ridesOn(now.model, bond, body, course); });
    if (rides && now.model.world.bodies[body].length == 0)
        return;
    for (int segment = course.first; segment <= course.last; ++segment) {
        const auto isThis = [&](const Bond& bond) { return bond.joins({Bond::Track, body, segment}); };
        if ((!rides || isWallFor(now.model, body, segment)) && std::ranges::none_of(bonds, isThis))
            watchApproach(step, body, segment);
    }
}

void watchTracks(const Outlook& step)
{
    const auto caught = [](const Now& now, const Dynamics& dynamics, const Watch& watch) {
        return Margin{cornerMargin(now, dynamics.holds, now.modes.bonds[watch.subject])};
    };
    const Now& now = step.now;
    for (int place = 0; place < std::ssize(now.modes.bonds); ++place) {
        const Hold& hold = step.dynamics.holds[place];
        if (hold.bond.kind == Bond::Corner)
            step.watches.push_back(
                {caught, place, none, 1, forceSlack(now.model, hold, step.dynamics.loads.scales), true});
        if (hold.bond.kind != Bond::Track)
            continue;
        const Footing foot(now, hold.bond.body, hold.bond.other);
        const double reach = step.travel[foot.body] + step.travelOf(foot.course.carrier);
        for (const int sign : bothEnds) {
            if (foot.inside(sign).size < reach)
                step.watches.push_back({wayToEnd, foot.body, hold.bond.other, sign, foot.slack});
        }
    }
    for (int body = 0; body < now.model.bodyCount(); ++body) {
        for (const Course& course : now.model.courses) {
            if (feels(now, body, course))
                watchCourse(step, body, course);
        }
    }
}

} // namespace

Footing::Footing(const Now& now, int whose, int index)
    : model(now.model), segment(model.segments[index]), course(model.courseOf(index)), body(whose),
      isWall(isWallFor(model, body, index)), point(now.positionOf(body) - now.positionOf(course.carrier)),
      velocity(now.velocityOf(body) - now.velocityOf(course.carrier)), normal(segment.normalAt(point)),
      gap(segment.gapAt(point) - (isWall ? 0.5 * model.world.bodies[body].length : 0)),
      slack(now.gapSlack(body, course.carrier))
{
}

bool Footing::isEdge(int sign) const
{
    const Segment::End& end = segment.end(sign);
    return end.next == none || isWall || isWallFor(model, body, end.next) ||
           (!course.tube && end.turn < -0.1);
}

bool Footing::isOver() const
{
    return std::ranges::all_of(bothEnds, [this](int sign) {
        const Margin margin = inside(sign);
        if (margin.rate > -1e-9 || margin.size > 0.5 * overhang())
            return margin.size >= -model.joinGap();
        // On its way out at the very end, it still strikes the foot of a wall, but not what it is sliding
        // off.
        const Segment::End& end = segment.end(sign);
        const bool slidesOff = std::abs(dot(normal, velocity)) < -joinAngle * margin.rate;
        return margin.size >= -0.5 * overhang() && !slidesOff && (end.next == none || end.turn > 0.1);
    });
}

bool Footing::fitsMouth(int sign) const
{
    const double inward = inside(sign).rate;
    return inward > 0 && std::abs(gap) <= model.joinGap() &&
           (course.tube || std::abs(dot(normal, velocity)) <= joinAngle * norm(velocity));
}

bool feels(const Now& now, int body, const Course& course)
{
    return !now.model.isDriven(body) && now.modes.leaders[body] == body && course.first <= course.last &&
           (course.carrier == none ? now.model.reboundFrom(body, course.first).kind != Rebound::Passes
                                   : now.modes.leaders[course.carrier] != body);
}

bool ridesOn(const Model& model, const Bond& bond, int body, const Course& course)
{
    return bond.kind == Bond::Track && bond.body == body && &model.courseOf(bond.other) == &course &&
           !isWallFor(model, body, bond.other);
}

bool isHidden(const Now& now, const std::vector<Bond>& bonds, int body, int segment)
{
    const Footing other(now, body, segment);
    return std::ranges::any_of(bonds, [&](const Bond& bond) {
        if (bond.kind != Bond::Track || bond.body != body || &now.model.courseOf(bond.other) == &other.course)
            return false;
        const Footing on(now, body, bond.other);
        const double slant = std::abs(cross(on.normal, other.normal));
        if (slant > 0.05 || on.isWall != other.isWall ||
            (!on.course.tube && dot(on.normal, other.normal) < 0))
            return false;
        const bool same = slant < 1e-9 && on.segment.radius == other.segment.radius &&
                          on.course.carrier == other.course.carrier;
        const bool risesFrom = on.course.tube || on.segment.curvature() >= other.segment.curvature();
        return same || (risesFrom && isJoinedTo(on, other));
    });
}

Hold trackHold(const Now& now, const Bond& bond)
{
    const Footing foot(now, bond.body, bond.other);
    Hold hold = Hold::between(now, bond, foot.course.carrier, foot.normal, foot.gap);
    if (const double radius = foot.segment.radius; radius != 0) {
        const double along = cross(foot.velocity, foot.normal);
        hold.curving = -along * along / (radius - foot.gap);
    }
    hold.surface = now.model.surfaceFor(bond.body, bond.other);
    if (!foot.course.tube)
        hold.rebound = now.model.reboundFrom(bond.body, bond.other);
    return hold;
}

const Part trackPart{.watch = watchTracks, .gather = gatherTracks};

} // namespace springlab::world
