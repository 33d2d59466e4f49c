#include "physics/world/ModeChange.h"

#include "physics/world/Friction.h"
#include "physics/world/Impact.h"
#include "physics/world/parts/Strands.h"
#include "physics/world/parts/Track.h"

namespace springlab::world {
namespace {

/// So static friction takes the load first, as textbooks assume, and strings carry the least that they can.
std::pair<int, double> rankOf(const Now& now, const Bond& bond)
{
    if (bond.kind != Bond::Track)
        return {std::array{0, 1, 0, 5, 6, bond.twoSided ? 5 : 7, 8}[bond.kind], 0};
    const Hold hold = trackHold(now, bond);
    const double upward = std::round(1e3 * hold.gradient.of(bond.body).y);
    return {bond.twoSided ? 2 : hold.surface.staticFriction > 0 ? 3 : 4, -upward};
}

double strayedSlacks(const std::vector<Hold>& holds)
{
    double most = 0;
    for (const Hold& hold : holds)
        most = std::max(most,
                        (hold.bond.twoSided ? std::abs(hold.gap) : -hold.bond.side * hold.gap) / hold.slack);
    return most;
}

/// Two tracks that are joined may miss by a typed figure's error. A body keeps its speed over that step, so
/// the energy that it takes is outside work.
bool drawOntoBonds(const Model& model, State& state)
{
    const std::vector<Hold> holds = holdsOf(model, state);
    const bool steps =
        std::ranges::any_of(holds, [](const Hold& hold) { return std::abs(hold.gap) > 10 * hold.slack; });
    if (!steps && strayedSlacks(holds) <= 0.5)
        return true;
    const auto stored = [&] { return energyOf({model, state.modes, state.motion}).mechanical(); };
    const double before = stored();
    const double left = closeGaps(model, state);
    state.work += steps ? stored() - before : 0;
    return left < passedSlacks;
}

/// A body that is caught in a tube's corner tries the piece ahead first.
void tryOnward(const Model& model, State& state, const std::vector<Bond>& before, double clingingSpeed)
{
    for (const Hold& hold : holdsOf(model, state)) {
        const auto isOld = [&hold](const Bond& bond) { return bond.joins(hold.bond); };
        if (hold.bond.kind == Bond::Corner && std::ranges::none_of(before, isOld) &&
            hold.opening(state.motion.velocity) < clingingSpeed)
            crossCorner(model, state.modes.bonds, hold.bond);
    }
}

/// What the forces that have been chosen bring about at once. Returns whether there is anything.
bool actOnForces(const Model& model, State& state, const Dynamics& dynamics)
{
    const Now now{model, state.modes, state.motion};
    if (const int link = overloadedLink(now, dynamics); link != none) {
        snap(model, state, link);
        return true;
    }
    for (const Hold& hold : dynamics.holds) {
        const double slack = 0.5 * forceSlack(model, hold, dynamics.loads.scales);
        if (hold.bond.kind == Bond::Pin && sparePull(now, dynamics, hold.bond.link()) < -slack) {
            state.modes.stretch[hold.bond.link()] = -1;
            return true;
        }
        if (hold.rebound.kind == Rebound::Sticks && hold.bond.side * hold.normal > slack) {
            weld(model, state, hold.bond.body, hold.bond.other);
            return true;
        }
        if (hold.bond.kind == Bond::Corner && cornerMargin(now, dynamics.holds, hold.bond) < -slack) {
            crossCorner(model, state.modes.bonds, hold.bond);
            return true;
        }
    }
    return false;
}

/// With the bonds that have been gathered.
Outcome chooseForces(const Model& model, State& state, double clingingSpeed, const Witness* witness)
{
    const Now now{model, state.modes, state.motion};
    Trial free{holdsOf(model, state)};
    std::erase_if(free.holds, [&](const Hold& hold) {
        return !hold.bond.twoSided && hold.opening(state.motion.velocity) >= clingingSpeed;
    });
    free.scales = loadsAt(now, free.vectors).scales;
    const std::optional<Trial> chosen = chooseGrips(model, state.motion, free);
    if (!chosen)
        return Outcome::Failed;
    state.modes.bonds.clear();
    for (const Hold& hold : chosen->holds) {
        if (hold.bond.twoSided || hold.bond.bears())
            state.modes.bonds.push_back(hold.bond);
    }
    Dynamics dynamics;
    keepToModes(model, state, holdsOf(model, state), dynamics.system, witness);
    if (!dynamics.solve(now))
        return Outcome::Failed;
    return actOnForces(model, state, dynamics) ? Outcome::Changed : Outcome::Done;
}

std::vector<Hold> withSizes(std::vector<Hold> holds, System& system)
{
    std::size_t next = 0;
    for (Hold& hold : holds) {
        hold.normal = hold.bond.bears() ? system[next++].size : 0;
        hold.friction = hold.bond.grips() ? system[next++].size : 0;
    }
    return holds;
}

Halt jamOf(const Model& model, const State& state)
{
    const std::vector<Hold> holds = holdsOf(model, state);
    const bool rough = std::ranges::any_of(holds, [](const Hold& hold) { return hold.surface.friction > 0; });
    Trial smooth{holds};
    smooth.scales = loadsAt({model, state.modes, state.motion}, smooth.vectors).scales;
    return haltOf(rough && Pivoting(model, 1e-10).choose(smooth) ? Halt::Wedged : Halt::Jammed, model, holds);
}

} // namespace

std::vector<Hold> holdsOf(const Model& model, const State& state)
{
    std::vector<Hold> holds;
    for (const Bond& bond : state.modes.bonds)
        holds.push_back(holdOf({model, state.modes, state.motion}, bond));
    return holds;
}

Gathering gatherBonds(const Now& now, double clingingSpeed, unsigned placed)
{
    Gathering found{now, clingingSpeed, placed};
    for (const Part* part : parts) {
        if (part->gather)
            part->gather(found);
    }
    std::ranges::stable_sort(found.bonds, {}, [&now](const Bond& bond) { return rankOf(now, bond); });
    return found;
}

double closeGaps(const Model& model, State& state)
{
    System system;
    for (int round = 0; round < 8; ++round) {
        const std::vector<Hold> holds = holdsOf(model, state);
        if (round > 0 && strayedSlacks(holds) < 0.1)
            break;
        // Bonds that all but repeat each other would close a tiny gap by a long move.
        system.clear();
        for (const Hold& hold : holds)
            system.add(hold.gradient, hold.gap);
        system.factorEvenly(model, 1e-6);
        PerBody shift{};
        system.meet(shift);
        for (int body = 0; body < model.bodyCount(); ++body)
            state.motion.position[body] = state.motion.position[body] + shift[body];
    }
    return strayedSlacks(holdsOf(model, state));
}

void keepToModes(const Model& model, State& state, const std::vector<Hold>& holds, System& system,
                 const Witness* witness)
{
    Motion& motion = state.motion;
    const auto hasDrifted = [&motion](const Hold& hold) {
        return hold.bond.bears() &&
               (std::abs(hold.gap) > 0.05 * hold.slack || std::abs(hold.opening(motion.velocity)) > 1e-14 ||
                (hold.bond.grips() && hold.slip(motion.velocity) != 0));
    };
    if (std::ranges::none_of(holds, hasDrifted))
        return;
    system.clear();
    for (const Hold& hold : holds) {
        if (hold.bond.bears())
            system.add(hold.gradient, hold.gap);
        if (hold.bond.grips())
            system.add(hold.gradient.tangent(), 0);
    }
    system.factor(model);
    PerBody shift{};
    system.meet(shift);
    std::size_t count = 0;
    for (const Hold& hold : holds) {
        if (hold.bond.bears())
            system[count++].offset = 0;
        if (hold.bond.grips())
            system[count++].offset = -hold.surface.speed;
    }
    const PerBody before = motion.velocity;
    system.meet(motion.velocity);

    double heat = 0;
    double work = 0;
    for (std::size_t place = 0; place < count; ++place) {
        const System::Demand& demand = system[place];
        heat -= 0.5 * demand.size * (demand.gradient.along(before) + demand.offset);
        work += demand.size * (drivenWork(model, motion, demand.gradient) - demand.offset);
    }
    if (witness)
        reportBlows(model, witness, withSizes(holds, system), before, motion.velocity);
    state.heat += heat > 1e-20 ? heat : 0;
    state.work += work;
    const auto settled = [](double speed) { return std::abs(speed) < 1e-15 ? 0 : speed; };
    for (int body = 0; body < model.bodyCount(); ++body) {
        motion.position[body] = motion.position[body] + shift[body];
        motion.velocity[body] = {settled(motion.velocity[body].x), settled(motion.velocity[body].y)};
    }
}

std::optional<Halt> changeModes(const Model& model, State& state, double clingingSpeed,
                                const Witness* witness)
{
    const Now now{model, state.modes, state.motion};
    if (std::optional<Halt> halt = pulleyHalt(now))
        return halt;
    const std::vector<Bond> before = state.modes.bonds;
    for (int round = 0; round < mostLinks + 2 * mostBodies; ++round) {
        for (const Part* part : parts) {
            if (part->choose)
                part->choose(now, state.modes);
        }
        const Gathering found = gatherBonds(now, clingingSpeed);
        state.modes.bonds = found.bonds;
        if (!drawOntoBonds(model, state))
            break;
        for (const Gathering::Turn& turn : found.turns)
            takeTurn(model, state, turn, witness);
        std::erase_if(state.modes.bonds, [&now](const Bond& bond) {
            return bond.link() != none && now.modes.snapped[bond.link()];
        });
        Outcome outcome = strike(model, state, clingingSpeed, witness);
        if (outcome == Outcome::Failed)
            break;
        if (outcome == Outcome::Changed)
            continue;
        if (round == 0)
            tryOnward(model, state, before, clingingSpeed);
        outcome = chooseForces(model, state, clingingSpeed, witness);
        if (outcome != Outcome::Changed)
            return outcome == Outcome::Done ? std::nullopt : std::optional(jamOf(model, state));
    }
    return haltOf(Halt::Jammed, model, holdsOf(model, state));
}

Halt haltOf(Halt::Cause cause, const Model& model, const std::vector<Hold>& holds)
{
    double most = 0;
    for (const Hold& hold : holds)
        most = std::max(most, std::abs(hold.normal));
    Halt halt{cause};
    const auto blame = [&halt](const std::string& name) {
        if (std::ranges::find(halt.names, name) == halt.names.end())
            halt.names.push_back(name);
    };
    for (const Hold& hold : holds) {
        const Bond& bond = hold.bond;
        if (std::abs(hold.normal) < 1e-3 * most)
            continue;
        if (bond.link() != none)
            blame(model.world.links[bond.link()].name);
        else
            hold.gradient.forEach([&](int body, Vec2) { blame(model.world.bodies[body].name); });
        if (bond.kind == Bond::Track || bond.kind == Bond::Corner)
            blame(model.courseOf(bond.other).name);
    }
    return halt;
}

} // namespace springlab::world
