#include "app/models/scene/Outlook.h"

#include "app/models/build/Stretch.h"
#include "physics/Equilibrium.h"
#include "physics/world/Hand.h"

namespace springlab {
namespace {

constexpr std::int64_t stepsToSettle = 1500;

void stretchTo(Reach& reach, Vec2 place)
{
    if (std::exchange(reach.empty, false))
        reach.low = reach.high = place;
    reach.low = {std::min(reach.low.x, place.x), std::min(reach.low.y, place.y)};
    reach.high = {std::max(reach.high.x, place.x), std::max(reach.high.y, place.y)};
}

void stretchTo(Reach& reach, const Instant& instant)
{
    for (int index = 0; const Instant::OfBody& body : instant.bodies) {
        const Vec2 half{0.5 * instant.world->bodies[index].length, 0};
        stretchTo(reach, body.position - half);
        stretchTo(reach, body.position + half);
        reach.speed = std::max(reach.speed, norm(body.velocity));
        reach.net = std::max(reach.net, norm(instant.netOn(index++)));
    }
}

/// In m, how far the farthest body is outside the box.
double beyond(const Reach& reach, const Instant& instant)
{
    double most = 0;
    for (const Instant::OfBody& body : instant.bodies) {
        const Vec2 under = reach.low - body.position;
        const Vec2 over = body.position - reach.high;
        most = std::max({most, under.x, under.y, over.x, over.y});
    }
    return most;
}

Outlook outlookOfApparatus(const Run& run, double time, const Outlook* earlier)
{
    const Setup setup = run.setupAt(time);
    const Moment now = run.at(time);
    const std::vector<Moment> moments = forecast(setup, now);
    Outlook outlook{
        {}, earlier ? earlier->reach : Reach(), (earlier && earlier->travels) || travels(setup, moments)};
    outlook.reach.followsAnchor = hasDrivenAnchor(setup);
    if (!hasFreeAnchor(setup) && setup.springLaw != SpringLaw::None) {
        if (const std::optional<Setup> rest = placedAtRest(setup, stepsToSettle))
            outlook.equilibrium = rest->position - now.state.anchorPosition;
    }
    const std::shared_ptr<const world::World> world = instantOf(setup, now).world;
    outlook.moments.reserve(moments.size());
    for (const Moment& moment : moments) {
        outlook.reach.include(moment);
        outlook.moments.push_back(instantOf(setup, moment, world));
    }
    return outlook;
}

std::vector<Vec2> restOf(const Instant& instant)
{
    world::World world = *instant.world;
    for (std::size_t body = 0; body < world.bodies.size(); ++body)
        world.bodies[body].position = instant.bodies[body].position;
    bool tied = false;
    for (std::size_t link = 0; link < world.links.size(); ++link) {
        world.links[link].restLength = instant.links[link].restLength;
        world.links[link].law = instant.links[link].tied ? world.links[link].law : SpringLaw::None;
        tied = tied ||
               (instant.links[link].tied && (world.links[link].isSpring() || world.links[link].over.empty()));
    }
    const std::optional<world::PerBody> rest =
        tied ? world::restingPlaces(world, stepsToSettle) : std::nullopt;
    return rest ? std::vector(rest->begin(), rest->begin() + std::ssize(world.bodies)) : std::vector<Vec2>();
}

/// What goes on for good is followed only until it is well out of the scene.
Outlook outlookOfWorld(const History& run, double time, const Outlook* earlier)
{
    constexpr int samples = 900;
    constexpr History::Index pastSamples = 300;
    const Instant now = run.at(time);
    Outlook outlook;
    Reach scene;
    for (const Vec2 place : landmarksOf(now))
        stretchTo(scene, place);
    const double size = std::max(norm(scene.high - scene.low), 20 * now.world->size);
    const auto hasGone = [&](const Instant& instant) { return beyond(scene, instant) > 8 * size; };
    const auto lookAhead = [&](double from) {
        return run.ahead(from, std::min(1.0 / 60, 0.3 / run.quickestRate(from)), samples, 4000, hasGone);
    };
    const std::vector<Instant> ahead = lookAhead(time);
    const auto isAway = [&](const Instant& instant) { return beyond(scene, instant) > 2.5 * size; };
    outlook.travels = isAway(ahead.back());
    if (earlier) {
        outlook.survey = earlier->survey;
        outlook.story = earlier->story;
    } else { // it is told from the last edit on
        const double from = run.undisturbedSince(time);
        outlook.story = Story::of(from == time ? ahead : lookAhead(from), size, isAway);
    }

    const History::Index last = run.indexAt(time);
    for (History::Index index = run.firstIndex(); index < last;
         index += 1 + (last - run.firstIndex()) / pastSamples)
        outlook.moments.push_back(run.momentOf(index));
    outlook.reach = scene;
    // What settles into a steady motion is framed as far as the pause, and followed after that.
    const std::optional<double> stop = outlook.story.stop;
    outlook.travels = outlook.travels || (stop && ahead.back().energy.kinetic > 1e-12);
    bool inScene = true;
    for (const Instant& instant : ahead) {
        const bool isTold = instant.time <= stop.value_or(outlook.story.span) &&
                            (stop || beyond(scene, instant) < 1.2 * size);
        inScene = inScene &&
                  (!outlook.travels || isTold || (!(time < stop) && beyond(scene, instant) <= 0.2 * size));
        if (inScene)
            outlook.moments.push_back(instant);
    }
    for (const Instant& instant : outlook.moments) {
        stretchTo(outlook.reach, instant);
        outlook.survey.include(instant);
    }
    outlook.rest = earlier ? earlier->rest : restOf(now);
    return outlook;
}

} // namespace

bool Survey::include(const Instant& instant)
{
    const world::World& world = *instant.world;
    if (world.make != world::World::Own)
        return false;
    const std::size_t known = felt.size();
    for (const world::Force& force : instant.forces) {
        const std::string& body = world.bodies[force.on].name;
        const auto isIt = [&](const Felt& each) {
            return each.source.exerts(world, force) && each.body == body;
        };
        if (norm(force.vector) > 1e-9 * instant.massOf(force.on) && std::ranges::none_of(felt, isIt))
            felt.push_back({body, world::Source::of(world, force)});
    }
    for (std::size_t body = 0; body < instant.bodies.size(); ++body) {
        const Vec2 velocity = instant.bodies[body].velocity;
        sway.at(body) = sway.at(body) + Vec2{std::abs(velocity.x), std::abs(velocity.y)};
        if (const std::optional<Vec2> way = surfaceUnder(instant, static_cast<int>(body))) {
            const Vec2 known = inclines.at(body).value_or(*way);
            inclines.at(body) =
                norm(known - *way) + std::abs(world::cross(*way, velocity)) < 1e-6 ? known : Vec2{};
        } else {
            flies.at(body) = true;
        }
    }
    return felt.size() > known;
}

Outlook Outlook::of(const History& run, double time, const Outlook* earlier)
{
    return run.apparatus() ? outlookOfApparatus(*run.apparatus(), time, earlier)
                           : outlookOfWorld(run, time, earlier);
}

Outlook Outlook::of(std::vector<Instant> instants)
{
    Outlook outlook{std::move(instants), {}};
    for (const Instant& instant : outlook.moments) {
        stretchTo(outlook.reach, instant);
        if (instant.world->make != world::World::Own)
            stretchTo(outlook.reach, tetherOf(instant, TheBall).other.position);
    }
    return outlook;
}

bool Outlook::covers(const Instant& instant) const
{
    const auto keepsPace = [this](const Instant::OfBody& body) {
        return norm(body.velocity) <= 1.25 * reach.speed + 1e-9;
    };
    return beyond(reach, instant) <= 0.04 * norm(reach.high - reach.low) &&
           std::ranges::all_of(instant.bodies, keepsPace);
}

std::vector<Vec2> landmarksOf(const Instant& instant)
{
    const world::World& world = *instant.world;
    std::vector<Vec2> places;
    const auto addAround = [&places](Vec2 centre, Vec2 half) {
        places.insert(places.end(), {centre - half, centre + half});
    };
    const auto addTrack = [&](const world::Track& track, Vec2 origin, bool whole) {
        const Vec2 half = 0.5 * Vec2{world.size, world.size};
        for (const build::Stretch& each : build::stretchesOf(track, world::none, origin)) {
            const auto isNear = [&](Vec2 end) {
                return whole || !each.isFloor() || each.length() < 20 * world.size ||
                       std::ranges::any_of(world.bodies,
                                           [&](const world::Body& body) {
                                               return norm(body.position - end) < 20 * world.size;
                                           }) ||
                       (world.figure && std::abs(end.x) < 40 * world.size);
            };
            for (const int end : {0, 1}) {
                if (!each.free.at(end) || isNear(each.end(end)))
                    addAround(each.end(end), half);
            }
            for (const Vec2 way : {Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}}) {
                if (each.isArc())
                    addAround(each.at(each.nearestTo(each.centre() + way)), half);
            }
            if (each.isEndless()) // some of it, under the first body
                addAround(each.at(each.nearestTo(instant.body(0).position)), half);
        }
    };
    for (std::size_t index = 0; index < world.bodies.size(); ++index) {
        const world::Body& body = world.bodies[index];
        addAround(instant.bodies[index].position, 0.5 * Vec2{body.length + world.size, world.size});
        if (body.track)
            addTrack(*body.track, instant.bodies[index].position, true);
    }
    for (const world::Track& track : world.tracks)
        addTrack(track, {}, false);
    for (const world::Link& link : world.links) {
        places.insert(places.end(), {instant.at(link.from).position, instant.at(link.to).position});
        for (const world::Pulley& pulley : link.over)
            addAround(instant.at(pulley.place).position, {pulley.radius, pulley.radius});
    }
    return places;
}

double bounceRate(const Instant& instant, int body)
{
    const world::Tether tether = tetherOf(instant, body);
    if (tether.law > SpringLaw::PushOnly)
        return std::sqrt(std::max(instant.world->gravity, 1.0) /
                         (tether.link == world::none ? 1 : std::max(tether.restLength, 0.01)));
    const world::Link& link = instant.world->links[tether.link];
    const int other = link.to.body == body ? link.from.body : link.to.body;
    const bool free = other != world::none && !instant.world->bodies[other].drive;
    return std::sqrt(tether.stiffness * (1 / instant.massOf(body) + (free ? 1 / instant.massOf(other) : 0)));
}

double slowestPeriod(const Instant& instant, int body)
{
    const world::Tether tether = tetherOf(instant, body);
    const double gravity = instant.world->gravity;
    const double sag =
        tether.law <= SpringLaw::PushOnly ? instant.massOf(body) * gravity / tether.stiffness : 0;
    const double swing = gravity > 0 ? std::sqrt((tether.restLength + sag) / gravity) : 0;
    return 2 * std::numbers::pi * std::max(swing, 1 / bounceRate(instant, body));
}

} // namespace springlab
