#include "physics/world/Solver.h"

#include "physics/world/ModeChange.h"
#include "physics/world/parts/Strands.h"

namespace springlab::world {
namespace {

constexpr std::int64_t effortToGiveUp = 40'000; // steps tried in one tick
constexpr double shortestStep = 1e-17;          // s
constexpr double farthestPlace = 1e9;           // m

/// The ledger at one end of a step.
struct Account {
    Account(const Model& model, const State& state)
    {
        const Energy energy = energyOf({model, state.modes, state.motion});
        surplus = energy.mechanical() + state.heat - state.work;
        // A share of the energy that is changing hands, and the rounding of the sums and of the places.
        double rounding = std::abs(energy.gravitational) + state.heat + std::abs(state.work);
        double reach = model.extent;
        for (int body = 0; body < model.bodyCount(); ++body) {
            const double place = model.extent + Now::roughSize(state.motion.position[body]);
            rounding += place * model.world.bodies[body].mass * (1 + model.world.gravity);
            reach = std::max(reach, place);
        }
        for (const Link& link : model.world.links)
            rounding += link.isSpring() ? reach * link.stiffness : 0;
        slack = 1e-7 * (energy.kinetic + std::abs(energy.elastic)) + 1e-11 * rounding;
    }

    double surplus = 0; // J
    double slack = 0;
};

/// With drag, even elastic bounces get ever quicker, and millions come before the usual clinging speed. When
/// a tick has had hundreds, they are too small to see, and it rises until they stop.
double clingingSpeedAfter(int changes)
{
    const double crowding = std::max(1.0, changes / 200.0);
    return std::min(usualClingingSpeed * std::pow(crowding, 4), 1e-2);
}

} // namespace

/// The largest force of a bond, as a multiple of the largest that is given.
double Solver::strain(const State& state) const
{
    PerBody unheld{};
    const double usual = std::ranges::max(loadsAt({m_model, state.modes, state.motion}, unheld).scales);
    double most = 0;
    for (const Hold& hold : m_stride.opening().holds)
        most = std::max(most, std::abs(hold.normal) / usual);
    return most;
}

/// Steps shrink to nothing where a force grows without bound, which is the better thing to say.
Halt Solver::strained(Halt::Cause cause, const State& state) const
{
    if (const std::optional<Halt> halt = pulleyHalt({m_model, state.modes, state.motion}, m_model.joinGap()))
        return *halt;
    const std::vector<Hold>& holds = m_stride.opening().holds;
    if (strain(state) > 1e4) {
        const double most = std::abs(
            std::ranges::max(holds, {}, [](const Hold& hold) { return std::abs(hold.normal); }).normal);
        const bool slides = std::ranges::any_of(holds, [most](const Hold& hold) {
            return hold.bond.grip == Bond::Sliding && std::abs(hold.friction) > 1e-4 * most;
        });
        return haltOf(slides ? Halt::Wedged : Halt::Jammed, m_model, holds);
    }
    Halt halt = haltOf(cause, m_model, holds);
    for (int link = 0; link < m_model.linkCount(); ++link) {
        if (m_model.world.links[link].isSpring() && !state.modes.snapped[link])
            halt.names.push_back(m_model.world.links[link].name);
    }
    return halt;
}

std::optional<Halt> Solver::changeIfDue(bool due, const Motion& before, State& state)
{
    for (const Part* part : parts)
        due = (part->mend && part->mend(m_model, before, state, m_witness)) || due;
    return due ? changeModes(m_model, state, clingingSpeedAfter(m_changes++), m_witness) : std::nullopt;
}

std::optional<Halt> Solver::step(State& state, double until, double& wish)
{
    const double left = until - state.motion.since;
    if (!m_stride.begin(state))
        return haltOf(Halt::Jammed, m_model, m_stride.opening().holds);
    const Motion before = state.motion;
    const std::optional<State> from = m_witness ? std::optional(state) : std::nullopt;
    if (m_stride.isAtRest()) { // a belt may run on under it
        state.heat += left * m_stride.opening().loads.heatPower;
        state.work += left * m_stride.opening().loads.outsidePower;
        state.motion.since = until;
        m_stride.countRest();
        if (from)
            m_witness->glide(*from, state, left);
        return std::nullopt;
    }
    double length = std::min({wish, left, m_stride.longest()});
    double error = m_stride.tryStep(length);
    while (error > 1 && length > shortestStep)
        error = m_stride.tryStep(length *= 0.5);
    if (error > 1 || m_stride.effort() > m_mostEffort || (length < 2e-8 && strain(state) > 1e12))
        return strained(Halt::TooQuick, state);
    wish = error < 1.0 / 512 ? 2 * length : length; // the error goes as the eighth power

    const Account opening(m_model, state);
    const bool changes = m_stride.stopAtChange(length);
    m_stride.finish(state);
    if (length == left)
        state.motion.since = until;
    if (from)
        m_witness->glide(*from, state, length);
    followWraps(m_model, state);
    Dynamics& closing = m_stride.closing();
    if (std::ranges::any_of(closing.holds,
                            [](const Hold& hold) { return !(std::abs(hold.gap) < 1e5 * hold.slack); }))
        return haltOf(Halt::Jammed, m_model, closing.holds);
    keepToModes(m_model, state, closing.holds, closing.system, m_witness);
    if (std::optional<Halt> halt = changeIfDue(changes, before, state))
        return halt;
    if (const Account now(m_model, state);
        !(std::abs(now.surplus - opening.surplus) <= now.slack + opening.slack))
        return strained(Halt::OpenLedger, state);
    return std::nullopt;
}

std::optional<Halt> Solver::advance(State& state, double since, const Witness* witness)
{
    m_witness = witness;
    m_changes = 0;
    m_mostEffort = m_stride.effort() + effortToGiveUp;
    followDrives(m_model, state.motion);
    std::optional<Halt> halt =
        since > state.motion.since ? changeIfDue(false, Motion(state.motion), state) : std::nullopt;
    for (double wish = never; !halt && state.motion.since < since;)
        halt = step(state, since, wish);
    // A dying motion would otherwise reach denormal numbers, which old processors handle very slowly.
    const auto flushed = [](Vec2 vector) {
        return Vec2{std::abs(vector.x) < 1e-100 ? 0 : vector.x, std::abs(vector.y) < 1e-100 ? 0 : vector.y};
    };
    for (int body = 0; body < m_model.bodyCount() && !halt; ++body) {
        state.motion.position[body] = flushed(state.motion.position[body]);
        state.motion.velocity[body] = flushed(state.motion.velocity[body]);
        if (!(Now::roughSize(state.motion.position[body]) < farthestPlace))
            halt = {Halt::TooFar, {m_model.world.bodies[body].name}};
    }
    if (halt)
        halt->time = m_model.startTime + state.motion.clock + state.motion.since;
    return halt;
}

} // namespace springlab::world
