#include "app/models/analysis/System.h"

#include "app/models/text/Names.h"

#include <numeric>

namespace springlab {
namespace {

using world::Force;

bool isMember(int body, unsigned members)
{
    return body != world::none && (members >> body & 1U) != 0;
}

/// Friction is μN only if one surface explains both.
void doubtCoefficients(Instant& whole, int lead)
{
    for (Force& friction : whole.forces) {
        if (friction.on != lead || kindOf(friction.kind) != Vector::Friction)
            continue;
        for (const Force& other : whole.forces) {
            const bool beside = other.on == lead && other.by == friction.by &&
                                other.byBody == friction.byBody && &other != &friction;
            const auto isOfKind = [&](const Force& each) {
                return each.on == lead && each.by == friction.by && each.kind == other.kind;
            };
            const auto isFriction = [&](const Force& each) {
                return each.on == lead && each.by == friction.by && each.kind == friction.kind;
            };
            const bool differs =
                other.kind == friction.kind
                    ? other.coefficient != friction.coefficient || other.slides != friction.slides
                    : kindOf(other.kind) == Vector::Normal &&
                          std::ranges::count_if(whole.forces, isOfKind) !=
                              std::ranges::count_if(whole.forces, isFriction);
            friction.coefficient = beside && differs ? -1 : friction.coefficient;
        }
    }
}

QString nameOfForce(const Instant& instant, const Force& force)
{
    const bool tied = force.kind == Force::Tension || force.kind == Force::Thread;
    return Names::of({kindOf(force.kind), tied ? instant.world->links[force.by].law : SpringLaw::Hooke})
        .toLower();
}

/// The names of the forces whose shares, kind by kind, do not cancel at some instant.
QStringList uncancelled(std::span<const Instant> instants, unsigned members,
                        const std::function<Vec2(const Instant&, const Force&)>& shareOf)
{
    QStringList names;
    for (const Instant& instant : instants) {
        QMap<QString, Vec2> sums;
        Vec2 total;
        double size = 1e-6;
        for (const Force& force : instant.forces) {
            const Vec2 share = isMember(force.on, members) ? shareOf(instant, force) : Vec2{};
            sums[nameOfForce(instant, force)] = sums.value(nameOfForce(instant, force)) + share;
            total = total + share;
            size += norm(force.vector) * (1 + norm(instant.body(force.on).velocity));
        }
        for (auto sum = sums.begin(); sum != sums.end() && norm(total) > 1e-8 * size; ++sum)
            names << (norm(*sum) > 1e-8 * size ? QStringList{sum.key()} : QStringList());
    }
    names.removeDuplicates();
    return names;
}

/// A spring that touches only members stores their energy.
bool isOwnSpring(const world::World& world, const Force& force, unsigned members)
{
    const auto isOwn = [members](const world::Place& end) {
        return end.body == world::none || isMember(end.body, members);
    };
    return force.kind == Force::Tension && world.links[force.by].isSpring() &&
           isOwn(world.links[force.by].from) && isOwn(world.links[force.by].to);
}

} // namespace

bool isInner(const world::World& world, const world::Source& source, unsigned members)
{
    if (source.kind != Force::Tension && source.kind != Force::Thread)
        return isMember(world::indexOf(world.bodies, source.agent), members);
    const bool ofTwoBalls =
        source.agent.empty() && source.kind == Force::Tension; // their account names no link
    const int index = ofTwoBalls ? 0 : world::indexOf(world.links, source.agent);
    const auto isOwn = [members](const world::Place& place) { return isMember(place.body, members); };
    return index != world::none && isOwn(world.links[index].from) && isOwn(world.links[index].to) &&
           std::ranges::all_of(world.links[index].over, isOwn, &world::Pulley::place);
}

Instant asOne(Instant instant, unsigned members, int lead)
{
    const auto world = std::make_shared<world::World>(*instant.world);
    Instant only = instant;
    for (int body = 0; body < std::ssize(world->bodies); ++body)
        world->bodies[body].mass *= isMember(body, members) ? 1 : 1e-30;
    only.world = world;
    const Instant::OfBody centre = only.centre();
    const double mass = std::accumulate(world->bodies.begin(), world->bodies.end(), 0.0,
                                        [](double sum, const world::Body& body) { return sum + body.mass; });
    for (std::size_t index = 0; index < world->links.size(); ++index) {
        world::Link& link = world->links[index];
        instant.links[index].tied = instant.links[index].tied && link.law != SpringLaw::None &&
                                    !isInner(*instant.world, {Force::Tension, link.name}, members);
        // With both ends inside, all that is left is its pulley's pull.
        const bool loops = isMember(link.from.body, members) && isMember(link.to.body, members);
        for (world::Place* end : {&link.from, &link.to}) {
            if (isMember(end->body, members))
                *end = {loops ? world::none : lead,
                        instant.at(*end).position - (loops ? Vec2{} : centre.position)};
        }
    }
    std::erase_if(instant.forces, [&](const Force& force) {
        return isMember(force.on, members) &&
               isInner(*instant.world, world::Source::of(*instant.world, force), members);
    });
    for (Force& force : instant.forces)
        force.on = isMember(force.on, members) ? lead : force.on;
    world->bodies = instant.world->bodies;
    world->bodies[lead] = {.name = world->bodies[lead].name, .mass = mass, .rail = world->bodies[lead].rail};
    world->make = world::World::Own;
    instant.world = world;
    instant.bodies[lead] = centre;
    doubtCoefficients(instant, lead);
    return instant;
}

Cast castAt(const Instant& instant, int body)
{
    Survey survey;
    survey.include(instant);
    return {{instant.world}, body, survey};
}

QString Conservation::ofMomentum(std::span<const Instant> instants, unsigned members)
{
    const auto along = [&](Vec2 axis) {
        return uncancelled(instants, members, [&](const Instant& instant, const Force& force) {
            return isInner(*instant.world, world::Source::of(*instant.world, force), members)
                       ? Vec2{}
                       : component(force.vector, axis);
        });
    };
    const QStringList across = along({1, 0});
    const QStringList upright = along({0, 1});
    QStringList all = upright + across;
    all.removeDuplicates();
    if (!across.isEmpty())
        return tr("Momentum is not conserved: the outer forces do not add up to zero (%1).")
            .arg(all.join(tr(", ")));
    return upright.isEmpty() ? tr("Momentum is conserved: the outer forces add up to zero.")
                             : tr("Momentum is conserved horizontally, where the net outer force is zero, "
                                  "but not vertically (%1).")
                                   .arg(upright.join(tr(", ")));
}

QString Conservation::ofEnergy(std::span<const Instant> instants, unsigned members)
{
    bool springs = false;
    const QStringList working =
        uncancelled(instants, members, [&](const Instant& instant, const Force& force) {
            const bool stores = isOwnSpring(*instant.world, force, members);
            springs = springs || (stores && force.vector != Vec2{});
            return Vec2{stores || force.kind == Force::Gravity
                            ? 0
                            : dot(force.vector, instant.body(force.on).velocity),
                        0};
        });
    if (!working.isEmpty())
        return tr("Mechanical energy is not conserved: other forces than gravity and springs do net work "
                  "(%1).")
            .arg(working.join(tr(", ")));
    return springs ? tr("With the spring’s, mechanical energy is conserved: only gravity and the spring do "
                        "net work.")
                   : tr("Mechanical energy is conserved: no force but gravity does net work.");
}

QString Conservation::ofImpact(const world::Incident& incident, unsigned members)
{
    const world::World& world = incident.before.model->world;
    Vec2 gain;
    double jolt = 0;
    double lost = 0;
    double energy = 0;
    for (int body = 0; body < std::ssize(world.bodies) && incident.before.model == incident.after.model;
         ++body) {
        const double mass = isMember(body, members) ? world.bodies[body].mass : 0;
        const Vec2 before = incident.before.now().velocityOf(body);
        const Vec2 after = incident.after.now().velocityOf(body);
        gain = gain + mass * (after - before);
        jolt += mass * norm(after - before);
        lost += 0.5 * mass * (dot(before, before) - dot(after, after));
        energy += 0.5 * mass * (dot(before, before) + dot(after, after));
    }
    if (jolt < 1e-7 || std::ranges::none_of(incident.happenings, &world::Happening::isImpact))
        return {};
    const QString momentum =
        norm(gain) < 1e-6 * jolt         ? tr("its momentum is conserved, as the blow is an inner one")
        : std::abs(gain.x) < 1e-6 * jolt ? tr("only its horizontal momentum is conserved")
                                         : tr("an outer blow changes its momentum");
    return (std::abs(lost) < 1e-7 * energy
                ? tr("In the impact that ends this phase, %1, and it keeps its mechanical energy.")
            : lost > 0 ? tr("In the impact that ends this phase, %1, and it loses mechanical energy.")
                       : tr("In the impact that ends this phase, %1, and it gains mechanical energy."))
        .arg(momentum);
}

} // namespace springlab
