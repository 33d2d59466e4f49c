#include "physics/analysis/Accountant.h"

#include "physics/AccurateSolver.h"
#include "physics/AnchorTrap.h"
#include "physics/GeneralStep.h"
#include "physics/ModeChoice.h"
#include "physics/analysis/Quintic.h"

#include <iterator>

namespace springlab {
namespace {

constexpr Run::Index ticksInBlock = 128;
constexpr int mostHalvings = 18; // of a tick, around a kink in the force

/// A poor solver's velocities do not match its positions, and the path between its states winds.
constexpr std::array<GaussPoint, 5> finerGaussPoints{{{0.04691007703066800, 0.11846344252809454},
                                                      {0.23076534494715845, 0.23931433524968323},
                                                      {0.5, 64.0 / 225},
                                                      {0.76923465505284155, 0.23931433524968323},
                                                      {0.95308992296933200, 0.11846344252809454}}};

/// The forces and accelerations of both balls.
struct Felt {
    std::array<Forces, 2> forces{};
    PerBall acceleration{};
};

/// Adds up the motion under one set-up.
class Tally {
public:
    Tally(const Setup& setup, Account& account) : m_setup(setup), m_plain(isPlain(setup)), m_account(account)
    {
    }

    /// Solves it again exactly as the run did, so that each impact falls on the same side of a mark.
    void follow(const State& start, double duration)
    {
        if (m_setup.solver != Solver::Accurate) {
            followSteps(start, duration);
        } else if (m_plain) {
            followPlain(start, accurateStep(m_setup, start, duration), duration);
        } else {
            std::int64_t steps = 0;
            const Witness listener = witness();
            generalStep(m_setup, start, duration, steps, &listener);
        }
    }

    /// The hand balances the other forces.
    void hold(State state, double duration)
    {
        const Moment moment = observe(m_setup, state, 0, {});
        for (const Ball ball : freeBalls(m_setup)) {
            const Forces& forces = ball == TheBall ? moment.forces : moment.anchorForces;
            m_account.at(ball).addPull(forces, duration, {});
            m_account.at(ball).handImpulse = m_account.at(ball).handImpulse - duration * forces.net;
        }
    }

    /// An edit takes no time, and its path is unknown. So gravity and the spring, whose work is the same on
    /// any path, do theirs as the ball is carried, and the hand does what else the jump in speed needs.
    void jump(const State& before, const Setup& next, const State& after)
    {
        State carried = before;
        carried.position = after.position;
        const Energy was = energyOf(m_setup, before);
        const Energy is = energyOf(m_setup, carried);
        BallAccount& own = m_account[TheBall];
        own.addWork(&Forces::gravity, {0, was.gravitational - is.gravitational});
        own.addWork(&Forces::spring, {0, was.elastic - is.elastic});
        own.handWork += is.mechanical() - was.mechanical();
        for (const auto& [setup, state, sign] : {std::tuple{&m_setup, &before, -1}, {&next, &after, 1}}) {
            for (const Ball ball : freeBalls(*setup)) {
                const Vec2 momentum = sign * massOf(*setup, ball) * state->velocityOf(ball);
                m_account.at(ball).handImpulse = m_account.at(ball).handImpulse + momentum;
                m_account.at(ball).handWork += 0.5 * dot(momentum, state->velocityOf(ball));
            }
        }
    }

    /// As `startState`, with any impact that the start brings.
    State begin()
    {
        State state = givenState(m_setup);
        const Witness listener = witness();
        if (hasConstraints(m_setup))
            chooseModes(m_setup, state, &listener);
        return state;
    }

private:
    Witness witness()
    {
        return {[this](const State& from, const State& to, double time) { glide(m_account, from, to, time); },
                [this](Ball ball, Vec2 Forces::*slot, Vec2 impulse, Vec2 meanVelocity) {
                    m_account.at(ball).addBlow(slot, impulse, meanVelocity);
                }};
    }

    [[nodiscard]] Felt feltAt(State state) const
    {
        if (m_plain) {
            const Forces forces = loadOn<PlainParts>(m_setup, {m_setup, state, TheBall}).forces;
            return {{forces, Forces{}}, {forces.net / m_setup.mass, Vec2{}}};
        }
        const Reactions now = reactionsAt(m_setup, state);
        return {now.forces, now.acceleration};
    }

    void glide(Account& account, const State& from, const State& to, double h) const
    {
        if (!(h > 0))
            return;
        const PerBall first = feltAt(from).acceleration;
        const PerBall last = feltAt(to).acceleration;
        const std::span<const Ball> moving = std::span(bothBalls).first(m_setup.anchor ? 2 : 1);
        using Rule = std::span<const GaussPoint>;
        for (const auto& [s, weight] :
             m_setup.solver == Solver::Accurate ? Rule(gaussPoints) : Rule(finerGaussPoints)) {
            State state = from;
            state.clock += s * (to.clock - from.clock);
            for (const Ball ball : moving) {
                std::tie(state.positionOf(ball), state.velocityOf(ball)) =
                    onQuintic({from.positionOf(ball), from.velocityOf(ball), first.at(ball)},
                              {to.positionOf(ball), to.velocityOf(ball), last.at(ball)}, h, s);
            }
            const Felt felt = feltAt(state);
            for (const Ball ball : moving) {
                BallAccount& own = account.at(ball);
                const Vec2 way = weight * h * state.velocityOf(ball);
                own.addPull(felt.forces.at(ball), weight * h, way);
                own.displacement = own.displacement + way;
                own.distance += norm(way);
                own.velocityGain = own.velocityGain + weight * h * felt.acceleration.at(ball);
            }
        }
        for (const Ball ball : freeBalls(m_setup)) {
            BallAccount& own = account.at(ball);
            const double speed = std::max(norm(from.velocityOf(ball)), norm(to.velocityOf(ball)));
            own.mostMomentum = std::max(own.mostMomentum, massOf(m_setup, ball) * speed);
            own.mostKinetic = std::max(own.mostKinetic, 0.5 * massOf(m_setup, ball) * speed * speed);
        }
    }

    /// Along the path that a fixed-step solver took, right or wrong.
    void followSteps(State state, double duration)
    {
        const Stepper stepper(m_setup);
        for (std::int64_t left = wholeSteps(duration, m_setup.timeStep); left > 0; --left) {
            const State next = stepper.advance(state, 1).value_or(state);
            glide(m_account, state, next, m_setup.timeStep);
            state = next;
        }
    }

    /// The plain apparatus has a faster solver, which tells nothing of its steps. So a tick is halved until
    /// the quintic follows the motion, as it does when the impulse on it gives the change in momentum.
    void followPlain(State from, const State& end, double duration)
    {
        struct Goal {
            State state;
            int halvings;
        };
        std::vector<Goal> goals{{end, 0}};
        while (!goals.empty()) {
            Goal& goal = goals.back();
            const double h = std::ldexp(duration, -goal.halvings);
            Account piece;
            if (stepInAnchorTrap(m_setup, from, h))
                rattle(piece[TheBall], from, goal.state, h);
            else
                glide(piece, from, goal.state, h);
            if (goal.halvings < mostHalvings && misses(piece[TheBall], from, goal.state, h)) {
                const int halvings = ++goal.halvings;
                goals.push_back({accurateStep(m_setup, from, h / 2), halvings});
            } else {
                m_account[TheBall].add(piece[TheBall]);
                from = goal.state;
                goals.pop_back();
            }
        }
    }

    [[nodiscard]] bool misses(const BallAccount& piece, const State& from, const State& to, double h) const
    {
        const Forces& impulse = piece.impulse;
        const double noise = 1e-11 * (m_setup.mass * (1 + norm(from.velocity)) + m_setup.drag +
                                      h * m_setup.stiffness * (m_setup.restLength + norm(from.position)));
        return norm(impulse.net - m_setup.mass * (to.velocity - from.velocity)) >
               noise + 1e-9 * (norm(impulse.gravity) + norm(impulse.spring) + norm(impulse.drag));
    }

    /// Trapped at the anchor, the ball has no path that is traced: the model follows only its energy.
    void rattle(BallAccount& piece, const State& from, const State& to, double h) const
    {
        const Energy was = energyOf(m_setup, from);
        const Energy is = energyOf(m_setup, to);
        piece.addWork(&Forces::gravity, {0, was.gravitational - is.gravitational});
        piece.addWork(&Forces::spring, {0, was.elastic - is.elastic});
        piece.addWork(&Forces::drag, {0, was.heat - is.heat});
        piece.impulse.gravity = h * feltAt(from).forces[TheBall].gravity;
        piece.impulse.net = m_setup.mass * (to.velocity - from.velocity);
        piece.impulse.spring = piece.impulse.net - piece.impulse.gravity;
    }

    const Setup& m_setup;
    bool m_plain;
    Account& m_account;
};

/// A run, a tick at a time.
class TickReader {
public:
    explicit TickReader(const Run& run) : m_run(run), m_stages(run.stages())
    {
        for (const Edit& stage : m_stages)
            m_firsts.push_back(run.indexAt(stage.time));
    }

    /// From the state `index` until `time`, which comes before the next.
    void addPart(Account& account, Run::Index index, double time) const
    {
        addMotion(account, index, time - m_run.timeOf(index));
    }

    /// From the state `index` to the next, through the edit that lies between them, if one does.
    void addWhole(Account& account, Run::Index index) const
    {
        const Edit& stage = stageOf(index);
        const Edit& next = stageOf(index + 1);
        if (&stage == &next) {
            addMotion(account, index, m_run.tickAt(stage.time));
            return;
        }
        addPart(account, index, next.time);
        Tally(stage.setup, account)
            .jump(m_run.justBefore(next.time).state, next.setup, givenState(next.setup));
        Tally after(next.setup, account);
        const State begun = after.begin();
        if (next.held)
            after.jump(begun, next.setup, m_run.stateOf(index + 1));
    }

private:
    [[nodiscard]] const Edit& stageOf(Run::Index index) const
    {
        const auto later = std::ranges::upper_bound(m_firsts, index);
        return m_stages.at(static_cast<std::size_t>(std::distance(m_firsts.begin(), later) - 1));
    }

    void addMotion(Account& account, Run::Index index, double duration) const
    {
        const Edit& stage = stageOf(index);
        if (wholeSteps(-duration, accurateTick) >= 0) // the run takes so little for no time at all
            return;
        Tally tally(stage.setup, account);
        const State start = m_run.stateOf(index);
        if (!stage.held) {
            tally.follow(start, duration);
            return;
        }
        if (index == 0) // at t = 0 a held ball still has its launch
            tally.jump(m_run.at(0).state, stage.setup, start);
        tally.hold(start, duration);
    }

    const Run& m_run;
    std::vector<Edit> m_stages;
    std::vector<Run::Index> m_firsts; // each stage's first state
};

} // namespace

std::optional<Account> Accountant::between(const Run& run, double from, double to, const KeepGoing& keepGoing)
{
    from = run.at(from).time;
    to = std::max(from, run.at(to).time);
    m_blocks.erase(m_blocks.begin(), m_blocks.lower_bound(run.firstIndex()));
    const TickReader reader(run);
    const Run::Index first = run.indexAt(from);
    const Run::Index last = run.indexAt(to);

    Account sum;
    for (Run::Index index = first; index < last;) {
        const Run::Index end = std::min(last, (index / ticksInBlock + 1) * ticksInBlock);
        const bool whole = end - index == ticksInBlock;
        if (const auto known = m_blocks.find(index); whole && known != m_blocks.end()) {
            addTo(sum, known->second);
            index = end;
            continue;
        }
        Account block;
        for (; index < end; ++index) {
            if (keepGoing &&
                !keepGoing(static_cast<double>(index - first) / static_cast<double>(last - first)))
                return std::nullopt;
            reader.addWhole(block, index);
        }
        if (whole)
            m_blocks.emplace(end - ticksInBlock, block);
        addTo(sum, block);
    }
    Account early;
    reader.addPart(early, first, from);
    reader.addPart(sum, last, to);
    addTo(sum, early, -1);
    return sum;
}

} // namespace springlab
