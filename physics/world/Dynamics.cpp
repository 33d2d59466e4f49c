#include "physics/world/Dynamics.h"

#include "physics/world/parts/Parts.h"

namespace springlab::world {
namespace {

/// Friction along the track for each newton of λ, unless the body is stuck.
double frictionPerNormal(const Hold& hold)
{
    const Bond& bond = hold.bond;
    const double coefficient = bond.grip == Bond::Sliding     ? hold.surface.friction
                               : bond.grip == Bond::Straining ? hold.surface.staticFriction
                                                              : 0;
    return -bond.way * bond.side * coefficient;
}

Force forceOf(const Model& model, const Hold& hold, int body, bool friction)
{
    const Bond& bond = hold.bond;
    const Vec2 way = hold.gradient.of(body);
    Force force{Force::Touch, body, friction ? -hold.friction * perpendicular(way) : hold.normal * way};
    const unsigned others = hold.gradient.bodies() & ~(1U << body);
    force.byBody = bond.link() == none && others != 0;
    force.by = force.byBody ? std::countr_zero(others) : none;
    force.slides = friction && bond.grip == Bond::Sliding;
    force.coefficient = !friction ? 0 : force.slides ? hold.surface.friction : hold.surface.staticFriction;
    if (bond.link() != none) {
        force.kind = Force::Tension;
        force.by = bond.link();
    } else if (bond.kind == Bond::Rail) {
        force.kind = friction ? Force::RailFriction : Force::RailNormal;
    } else if (bond.kind == Bond::Track || bond.kind == Bond::Corner) {
        force.kind = friction ? Force::Friction : Force::Normal;
        force.by = force.byBody ? force.by : model.segments[bond.other].course;
        force.carries = body != bond.body;
    }
    return force;
}

void addForcesOf(const Now& now, const Hold& hold, Loads& loads)
{
    hold.gradient.forEach([&](int body, Vec2 way) {
        loads.net[body] = loads.net[body] + hold.normal * way - hold.friction * perpendicular(way);
        if (!loads.records)
            return;
        loads.records->push_back(forceOf(now.model, hold, body, false));
        if (hold.bond.grip != Bond::Smooth)
            loads.records->push_back(forceOf(now.model, hold, body, true));
    });
    if (hold.bond.kind == Bond::Link)
        loads.tensions[hold.bond.other] = hold.normal;
    if (hold.bond.kind == Bond::Pin)
        loads.tensions[hold.bond.link()] = std::hypot(loads.tensions[hold.bond.link()], hold.normal);
    if (hold.bond.grip == Bond::Sliding)
        loads.heatPower -= hold.friction * hold.slip(now.motion.velocity);
    loads.outsidePower += hold.friction * hold.surface.speed;
}

} // namespace

Loads loadsAt(const Now& now, PerBody& acceleration, std::vector<Force>* records)
{
    Loads loads;
    loads.records = records;
    for (const Part* part : parts) {
        if (part->load)
            part->load(now, loads);
    }
    for (int body = 0; body < now.model.bodyCount(); ++body) {
        loads.scales[body] += now.model.world.bodies[body].mass; // as at 1 m/s², where nothing else acts
        acceleration[body] = now.model.isDriven(body) ? drivenAt(now.model, now.motion, body).acceleration
                                                      : now.model.lightness[body] * loads.net[body];
    }
    return loads;
}

bool shareOut(const Model& model, std::vector<Hold>& holds, PerBody& vectors, Scales& scales, System& system)
{
    system.clear();
    for (const Hold& hold : holds) {
        if (!hold.bond.bears())
            continue;
        System::Demand& demand = system.add(hold.gradient, hold.curving);
        if (hold.bond.grip >= Bond::Straining)
            demand.effect.add(frictionPerNormal(hold), hold.gradient.tangent());
        if (hold.bond.grips())
            system.add(hold.gradient.tangent(), 0);
    }
    if (!system.factor(model))
        return false;
    system.meet(vectors);

    std::size_t next = 0;
    for (Hold& hold : holds) {
        hold.normal = hold.bond.bears() ? system[next++].size : 0;
        hold.friction = hold.bond.grips() ? system[next++].size : hold.normal * frictionPerNormal(hold);
        hold.gradient.forEach([&](int body, Vec2 way) {
            scales[body] += (std::abs(hold.normal) + std::abs(hold.friction)) * Now::roughSize(way);
        });
    }
    return true;
}

void reportBlows(const Model& model, const Witness* witness, const std::vector<Hold>& holds,
                 const PerBody& before, const PerBody& after)
{
    for (const Hold& hold : witness ? std::span(holds) : std::span<const Hold>()) {
        hold.gradient.forEach([&](int body, Vec2) {
            for (const bool friction : {false, true}) {
                if ((friction ? hold.friction : hold.normal) != 0)
                    witness->blow(forceOf(model, hold, body, friction), 0.5 * (before[body] + after[body]));
            }
        });
    }
}

double forceSlack(const Model& model, const Hold& hold, const Scales& scales)
{
    double least = never;
    hold.gradient.forEach([&](int body, Vec2) {
        if (!model.isDriven(body))
            least = std::min(least, scales[body]);
    });
    return least == never ? 0 : 1e-10 * least;
}

bool Dynamics::solve(const Now& now, std::vector<Force>* records)
{
    loads = loadsAt(now, acceleration, records);
    holds.clear();
    for (const Bond& bond : now.modes.bonds)
        holds.push_back(holdOf(now, bond));
    if (!holds.empty() && !shareOut(now.model, holds, acceleration, loads.scales, system))
        return false;
    for (const Hold& hold : holds)
        addForcesOf(now, hold, loads);

    for (int body = 0; body < now.model.bodyCount(); ++body) {
        Vec2& own = acceleration[body];
        if (now.model.isDriven(body)) {
            const Vec2 hand = now.model.world.bodies[body].mass * own - loads.net[body];
            loads.add({Force::Hand, body, hand});
            loads.outsidePower += dot(hand, now.motion.velocity[body]);
        }
        // Forces that balance leave rounding behind, which would keep a body at rest from staying put.
        const double noise = std::min(1e-15 * loads.scales[body] * now.model.lightness[body], 1e-12);
        own = {std::abs(own.x) <= noise ? 0 : own.x, std::abs(own.y) <= noise ? 0 : own.y};
    }
    return true;
}

Energy energyOf(const Now& now)
{
    Energy energy;
    for (int body = 0; body < now.model.bodyCount(); ++body)
        energy.kinetic +=
            0.5 * now.model.world.bodies[body].mass * dot(now.velocityOf(body), now.velocityOf(body));
    for (const Part* part : parts) {
        if (part->store)
            part->store(now, energy);
    }
    return energy;
}

} // namespace springlab::world
