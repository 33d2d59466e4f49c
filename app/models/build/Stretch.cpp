#include "app/models/build/Stretch.h"

#include "physics/world/Model.h"

namespace springlab::build {

double tidy(double value)
{
    const double round = std::round(value * 1e6) / 1e6;
    return std::abs(round - value) < 1e-10 ? round + 0.0 : value;
}

Vec2 Stretch::at(double along) const
{
    return tidy(isArc() ? centre() - std::copysign(shape.radius, shape.turn) * normalAt(along)
                        : from + along * tangentAt(0));
}

double Stretch::nearestTo(Vec2 point) const
{
    if (!isArc())
        return std::clamp(dot(point - from, tangentAt(0)), 0.0, length());
    const double half = std::abs(shape.turn) / 2;
    const double swept =
        std::copysign(1.0, shape.turn) * (angleOf(point - centre()) - angleOf(from - centre()));
    return (half + std::clamp(std::remainder(swept - half, 360), -half, half)) * degree * shape.radius;
}

double Stretch::lowest() const
{
    return std::min({end(0).y, end(1).y, isArc() ? at(nearestTo(centre() - Vec2{0, 1})).y : end(0).y});
}

Stretches stretchesOf(const world::Track& track, int carrier, Vec2 origin)
{
    Stretches all;
    Stretch next{track.name, carrier, 0, track.tube, origin + track.from};
    for (const world::Piece& piece : track.pieces) {
        const double corner = std::remainder(piece.angle.value_or(next.heading) - next.heading, 360);
        next.heading = piece.angle.value_or(next.heading);
        next.shape = piece;
        if (!all.empty())
            all.back().corner[1] = next.corner[0] = corner;
        all.push_back(next);
        next.from = next.end(1);
        next.heading += piece.turn;
        ++next.piece;
    }
    if (!all.empty() && norm(next.from - all.front().from) > 1e-6)
        all.front().free[0] = all.back().free[1] = true;
    return all;
}

Stretches stretchesOf(const World& world)
{
    Stretches all;
    for (const world::Track& track : world.tracks)
        std::ranges::move(stretchesOf(track), std::back_inserter(all));
    for (int body = 0; body < std::ssize(world.bodies); ++body) {
        if (const std::optional<world::Track>& track = world.bodies[body].track)
            std::ranges::move(stretchesOf(*track, body, world.bodies[body].position),
                              std::back_inserter(all));
    }
    return all;
}

const Stretch* stretchIn(const Stretches& all, const std::string& track, int piece)
{
    const auto found = std::ranges::find_if(
        all, [&](const Stretch& each) { return each.piece == piece && each.track == track; });
    return found == all.end() ? nullptr : &*found;
}

world::Track& trackNamed(World& world, const std::string& name)
{
    const int fixed = world::indexOf(world.tracks, name);
    return fixed != none ? world.tracks[fixed]
                         : world.bodies.at(world::indexOf(world.bodies, name)).track.value();
}

std::optional<Spot> spotNear(const Stretches& all, Vec2 point, double within, int rider)
{
    std::optional<Spot> nearest;
    for (const Stretch& stretch : all) {
        const double along = stretch.nearestTo(point);
        // At a joint, a body is about to go down the slope rather than along the floor.
        const double distance = norm(stretch.at(along) - point) + (stretch.isUpright() ? 2e-8
                                                                   : stretch.isLevel() ? 1e-8
                                                                                       : 0);
        if (distance < within - 1e-9 && (rider == none || stretch.carrier != rider)) {
            within = distance;
            nearest = {stretch, along};
        }
    }
    return nearest;
}

std::optional<Spot> seatOf(const World& world, const Stretches& all, int body)
{
    if (world.bodies[body].rail)
        return std::nullopt;
    const std::optional<Spot> spot =
        spotNear(all, world.bodies[body].position, world::typedShare * world.size, body);
    return spot && spot->on.isUpright() ? std::nullopt : spot;
}

std::optional<double> floorUnder(const Stretches& all, Vec2 point)
{
    std::optional<double> top;
    for (const Stretch& each : all) {
        if (each.isLevel() && each.carrier == none && each.from.y < point.y - 1e-6 &&
            each.from.x <= point.x && point.x <= each.end(1).x)
            top = std::max(top.value_or(each.from.y), each.from.y);
    }
    return top;
}

double footOf(const Stretches& all, const std::string& track)
{
    double foot = farAway;
    for (const Stretch& each : all)
        foot = each.track == track ? std::min(foot, each.lowest()) : foot;
    return foot;
}

double groundOf(const World& world)
{
    std::vector<double> heights;
    const Stretches all = stretchesOf(world);
    for (const world::Track& track : world.tracks)
        heights.push_back(footOf(all, track.name));
    if (!heights.empty())
        return tidy(std::ranges::min(heights));
    for (const world::Body& body : world.bodies)
        heights.push_back(body.position.y);
    for (const world::Link& link : world.links) {
        const auto& [pivot, bob] =
            link.from.body == none ? std::tie(link.from, link.to) : std::tie(link.to, link.from);
        if (link.isRigid() && link.over.empty() && pivot.body == none)
            heights.push_back(pivot.at.y -
                              link.restLength.value_or(norm(world.bodies[bob.body].position - pivot.at)));
    }
    return heights.empty() ? 0 : tidy(std::ranges::min(heights));
}

} // namespace springlab::build
