#include "physics/world/Moment.h"

#include "physics/world/parts/Strands.h"

namespace springlab::world {

const std::string& agentOf(const World& world, const Force& force)
{
    static const std::string nobody;
    if (force.by == none)
        return nobody;
    if (force.kind == Force::Tension || force.kind == Force::Thread)
        return world.links[force.by].name;
    return force.byBody ? world.bodies[force.by].name : world.tracks[force.by].name;
}

std::shared_ptr<const World> Moment::nothing()
{
    static const World empty;
    return {std::shared_ptr<const World>(), &empty}; // it owns nothing, so copies count nothing
}

Moment::OfBody Moment::at(const Place& place) const
{
    OfBody motion = body(place.body);
    motion.position = motion.position + place.at;
    return motion;
}

Vec2 Moment::netOn(int index) const
{
    Vec2 net;
    for (const Force& force : forces)
        net = force.on == index ? net + force.vector : net;
    return net;
}

Moment::OfBody Moment::centre() const
{
    OfBody mean;
    double mass = 0;
    for (int index = 0; index < std::ssize(bodies); ++index) {
        mass += massOf(index);
        for (const auto part : {&OfBody::position, &OfBody::velocity, &OfBody::acceleration})
            mean.*part = mean.*part + massOf(index) / mass * (bodies[index].*part - mean.*part);
    }
    return mean;
}

Tether tetherOf(const Moment& moment, int body)
{
    const World& world = *moment.world;
    for (int index = 0; index < std::ssize(moment.links) && body != none; ++index) {
        const Link& link = world.links[index];
        if (!link.endsOn(body) || (!moment.links[index].tied && world.make == World::Own))
            continue;
        const bool last = link.to.body == body;
        const Place& other = link.over.empty() ? last ? link.from : link.to
                                               : (last ? link.over.back() : link.over.front()).place;
        Tether tether{moment.links[index], index, link.law, link.stiffness, moment.at(other)};
        tether.reach = moment.at(last ? link.to : link.from).position - tether.other.position;
        tether.fixed = link.over.empty() && other.body == none;
        if (!link.over.empty()) {
            const std::vector<std::pair<Vec2, Vec2>> strands = strandEnds(moment, index);
            tether.reach = last ? strands.back().second - strands.back().first
                                : strands.front().first - strands.front().second;
            tether.other.position = last ? strands.back().first : strands.front().second;
        }
        return tether;
    }
    return {};
}

std::vector<std::pair<Vec2, Vec2>> strandEnds(const Moment& moment, int link)
{
    const Link& given = moment.world->links[link];
    std::vector<std::pair<Vec2, Vec2>> ends;
    for (std::size_t place = 0; place <= given.over.size(); ++place) {
        const Pulley from = nodeOf(given, place);
        const Pulley to = nodeOf(given, place + 1);
        const Vec2 first = moment.at(from.place).position;
        const Vec2 second = moment.at(to.place).position;
        const Vec2 aside = perpendicular(strandBetween(from, to, second - first).way);
        ends.emplace_back(first - from.signedRadius() * aside, second - to.signedRadius() * aside);
    }
    return ends;
}

std::optional<Vec2> surfaceUnder(const Moment& moment, int body)
{
    if (body == none || body >= std::ssize(moment.bodies))
        return std::nullopt;
    const std::optional<Rail>& rail = moment.world->bodies[body].rail;
    Vec2 way = rail ? directionOf(rail->angle) : Vec2{};
    for (const Force& force : moment.forces) {
        if (way == Vec2{} && force.on == body && force.kind == Force::Normal && !force.carries &&
            moment.world->make == World::Own)
            way = perpendicular(unit(force.vector));
    }
    if (way == Vec2{})
        return std::nullopt;
    return way.x < 0 || (way.x == 0 && way.y < 0) ? -way : way;
}

double quickestRate(const World& world)
{
    const auto lightness = [&world](const Place& end) {
        return end.body == none || world.bodies[end.body].drive ? 0 : 1 / world.bodies[end.body].mass;
    };
    double rate = 0;
    for (const Link& link : world.links)
        rate = std::max(rate, link.isSpring()
                                  ? std::sqrt(link.stiffness * (lightness(link.from) + lightness(link.to)))
                                  : 0);
    for (const Body& body : world.bodies)
        rate = std::max(rate, body.drive ? 2 * std::numbers::pi * body.drive->frequency : 0);
    return rate > 0 ? rate : std::sqrt(std::max(world.gravity, 1.0));
}

int bodyCount(const World& world)
{
    return static_cast<int>(
        std::ranges::count_if(world.bodies, [](const Body& body) { return body.mass > 0; }));
}

} // namespace springlab::world
