#include "physics/Apparatus.h"

#include "physics/parts/Spring.h"
#include "physics/parts/String.h"
#include "physics/world/ModeChange.h"
#include "physics/world/Pivoting.h"

#include <mutex>

namespace springlab {
namespace {

using world::Bond;

constexpr double endlessReach = 4e9; // m, of a floor or a wall: further than a run follows a ball

struct Shelf {
    static constexpr std::size_t room = 12;

    std::mutex mutex;
    std::vector<std::unique_ptr<Apparatus>> kept; // the latest last
};

Shelf& shelf()
{
    static Shelf one;
    return one;
}

world::Body freeBodyOf(const Setup& setup, Ball ball, Vec2 velocity)
{
    const Fittings& fittings = fittingsOf(setup, ball);
    world::Body body{ballNames.at(ball), massOf(setup, ball), startOf(setup, ball), velocity};
    body.rail = fittings.rail;
    if (fittings.push)
        body.push = {{0, *fittings.push}};
    return body;
}

Modes::Grip gripOf(const Bond& bond)
{
    return bond.grip == Bond::Sliding     ? Modes::Sliding
           : bond.grip == Bond::Straining ? Modes::Straining
                                          : Modes::Stuck;
}

/// `Modes` has no room for which of a grip and a pin is idle, so that is found again.
void findIdleBonds(const world::Model& model, world::State& state)
{
    std::vector<world::Hold> holds = world::holdsOf(model, state);
    std::ranges::stable_sort(holds, {}, [](const world::Hold& hold) {
        return hold.bond.idle ? 3 : hold.bond.kind == Bond::Pin ? 2 : hold.bond.grip == Bond::Stuck ? 1 : 0;
    });
    world::Pivoting(model, 0).markIdle(holds);
    std::ranges::transform(holds, state.modes.bonds.begin(), &world::Hold::bond);
}

} // namespace

world::World worldOf(const Setup& setup)
{
    world::World made{setup.gravity, setup.drag, setup.quadraticDrag, setup.zeroHeight};
    made.make = isPlain(setup) ? world::World::Pendulum : world::World::Apparatus;
    made.rebound.kind = world::Rebound::Passes;
    made.bodies = {freeBodyOf(setup, TheBall, setup.velocity)};
    const Anchor anchor = setup.anchor.value_or(Anchor());
    const Vec2 origin = setup.carried.anchorPosition;
    if (hasFreeAnchor(setup)) {
        made.bodies.push_back(freeBodyOf(setup, TheAnchor, anchor.velocity));
    } else if (setup.anchor) { // with no mass it stays out of the ledger
        made.bodies.push_back({ballNames[TheAnchor], 0, origin, anchor.velocity});
        made.bodies.back().drive = {anchor.amplitude, anchor.frequency, anchor.acceleration};
    }
    made.links = {{"link",
                   setup.springLaw,
                   setup.anchor ? world::Place{TheAnchor} : world::Place{world::none, origin},
                   {TheBall},
                   setup.stiffness,
                   setup.restLength}};
    for (const Ball ball : freeBalls(setup)) {
        if (const std::optional<Vec2>& thread = fittingsOf(setup, ball).thread) {
            made.links.push_back({std::string(ballNames.at(ball)) + " thread",
                                  SpringLaw::String,
                                  {world::none, *thread},
                                  {static_cast<int>(ball)}});
            made.links.back().restLength = threadLength(setup, ball);
        }
    }
    if (setup.floor)
        made.tracks.push_back({"floor", {-endlessReach, *setup.floor}, {{.length = 2 * endlessReach}}});
    if (setup.wall)
        made.tracks.push_back(
            {"wall", {*setup.wall, endlessReach}, {{.length = 2 * endlessReach, .angle = -90}}});
    return made;
}

void Apparatus::GiveBack::operator()(Apparatus* apparatus) const
{
    auto& [mutex, kept] = shelf();
    const std::scoped_lock lock(mutex);
    if (kept.size() == Shelf::room)
        kept.erase(kept.begin());
    kept.emplace_back(apparatus);
}

Apparatus::Loan Apparatus::borrow(const Setup& setup)
{
    {
        auto& [mutex, kept] = shelf();
        const std::scoped_lock lock(mutex);
        const auto found = std::find_if(kept.rbegin(), kept.rend(),
                                        [&setup](const auto& each) { return each->setup == setup; });
        if (found != kept.rend()) {
            Loan loan(found->release());
            kept.erase(std::prev(found.base()));
            return loan;
        }
    }
    return Loan(std::make_unique<Apparatus>(setup).release());
}

Apparatus::Apparatus(const Setup& given) : setup(given), model(worldOf(given)), solver(model)
{
    for (int link = 0; link < model.linkCount(); ++link)
        model.restLengths[link] = model.world.links[link].restLength.value_or(0);
    model.drivePhases[TheAnchor] = setup.carried.drivePhase;
    for (int body = 0; body < model.bodyCount(); ++body)
        state.modes.pushRows[body] = static_cast<int>(model.world.bodies[body].push.size());
}

Bond Apparatus::bondOf(Constraint::Kind kind, Ball ball) const
{
    const int body = static_cast<int>(ball);
    if (kind == Constraint::Link)
        return {Bond::Link, world::none, 0, setup.springLaw == SpringLaw::Rod};
    if (kind == Constraint::Thread)
        return {Bond::Link, world::none, ball == TheBall ? 1 : model.linkCount() - 1};
    if (kind == Constraint::OnRail)
        return {Bond::Rail, body, world::none, true};
    return {Bond::Track, body, kind == Constraint::Wall && setup.floor ? 1 : 0};
}

unsigned Apparatus::bitOf(const Bond& bond) const
{
    if (bond.kind == Bond::Pin)
        return 0;
    if (bond.kind == Bond::Link)
        return Constraint::bitOf(bond.other == 0 ? Constraint::Link : Constraint::Thread,
                                 static_cast<Ball>(model.world.links[bond.other].to.body));
    const Constraint::Kind stop = bond.other == 0 && setup.floor ? Constraint::Floor : Constraint::Wall;
    return Constraint::bitOf(bond.kind == Bond::Rail ? Constraint::OnRail : stop,
                             static_cast<Ball>(bond.body));
}

void Apparatus::takeBonds(const State& given)
{
    const Modes& modes = given.modes;
    std::vector<Bond>& bonds = state.modes.bonds;
    bool grips = false;
    for (const Constraint& each : constraintsOf(setup, given)) {
        Bond bond = bondOf(each.kind, each.ball);
        // Whatever lies behind a floor or a wall is put back on it when the modes are chosen.
        const bool holds =
            (modes.holding & each.bit()) != 0 || (!modes.chosen && !each.twoSided && each.gap < 0);
        bond.idle = !holds;
        if (const std::optional<Rail>& rail = fittingsOf(setup, each.ball).rail;
            each.kind == Constraint::OnRail && rail && rail->isRough()) {
            const int grip = modes.grip.at(each.ball);
            bond.grip = grip == 0                          ? Bond::Stuck
                        : std::abs(grip) == Modes::Sliding ? Bond::Sliding
                                                           : Bond::Straining;
            bond.way = std::clamp(grip, -1, 1);
            bond.side = modes.side.at(each.ball) < 0 ? -1 : 1;
            grips = grips || grip == 0;
        }
        if (holds || each.twoSided)
            bonds.push_back(bond);
    }
    for (int axis = 0; axis < 2 && modes.stretch == Modes::onAnchor; ++axis)
        bonds.push_back({Bond::Pin, world::none, axis, true});
    if (bonds.size() > 1 && (grips || modes.stretch == Modes::onAnchor))
        findIdleBonds(model, state);
}

world::Now Apparatus::take(const State& given)
{
    state.motion = {
        given.clock, 0, {given.position, given.anchorPosition}, {given.velocity, given.anchorVelocity}};
    if (!setup.anchor)
        state.motion.position[TheAnchor] = state.motion.velocity[TheAnchor] = {};
    world::followDrives(model, state.motion);
    state.heat = given.heat;
    state.work = given.work;
    const std::int8_t stretch = given.modes.stretch;
    state.modes.stretch.fill(1);
    if (stretch != 0 || (springHasKink(setup) && norm(given.link()) < setup.restLength))
        state.modes.stretch[0] = stretch == 0 ? std::int8_t{-1} : stretch;
    state.modes.bonds.clear();
    takeBonds(given);
    return {model, state.modes, state.motion};
}

State Apparatus::give(const world::State& found) const
{
    const world::Motion& motion = found.motion;
    State given{motion.position[TheBall],
                motion.velocity[TheBall],
                found.heat,
                setup.anchor ? motion.position[TheAnchor] : setup.carried.anchorPosition,
                motion.velocity[TheAnchor],
                found.work,
                motion.clock + (hasDrivenAnchor(setup) ? motion.since : 0)};
    Modes& modes = given.modes;
    modes.chosen = true;
    modes.stretch = springHasKink(setup) ? found.modes.stretch[0] : std::int8_t{0};
    for (const Bond& bond : found.modes.bonds) {
        modes.holding |= bond.bears() ? bitOf(bond) : 0;
        if (bond.grip != Bond::Smooth) {
            modes.grip.at(bond.body) = static_cast<std::int8_t>(bond.way * gripOf(bond));
            modes.side.at(bond.body) = static_cast<std::int8_t>(bond.side);
        }
    }
    return given;
}

Vec2 Forces::*Apparatus::slotOf(const world::Force& force) const
{
    using world::Force;
    if (model.isDriven(force.on))
        return nullptr;
    switch (force.kind) {
    case Force::Gravity:
        return &Forces::gravity;
    case Force::Drag:
        return &Forces::drag;
    case Force::Push:
        return &Forces::push;
    case Force::Tension:
        return force.by == 0 ? &Forces::spring : &Forces::thread;
    case Force::RailFriction:
        return &Forces::friction;
    default:
        return &Forces::normal;
    }
}

const world::Witness* Apparatus::relayTo(const Witness* witness)
{
    if (!witness)
        return nullptr;
    m_relay.glide = [this, witness](const world::State& from, const world::State& to, double duration) {
        witness->glide(give(from), give(to), duration);
    };
    m_relay.blow = [this, witness](const world::Force& impulse, Vec2 meanVelocity) {
        if (Vec2 Forces::*slot = slotOf(impulse))
            witness->blow(static_cast<Ball>(impulse.on), slot, impulse.vector, meanVelocity);
    };
    return &m_relay;
}

} // namespace springlab
