#include "physics/analysis/Bookkeeper.h"

#include "physics/Apparatus.h"
#include "physics/analysis/Quintic.h"
#include "physics/world/Start.h"

namespace springlab {
namespace {

using world::Force;

constexpr History::Index ticksInBook = 128;

Accounts listed(const Account& account)
{
    constexpr std::array<std::pair<Force::Kind, Vec2 Forces::*>, 7> slots{
        {{Force::Gravity, &Forces::gravity},
         {Force::Tension, &Forces::spring},
         {Force::Drag, &Forces::drag},
         {Force::Normal, &Forces::normal},
         {Force::Friction, &Forces::friction},
         {Force::Thread, &Forces::thread},
         {Force::Push, &Forces::push}}};
    Accounts accounts;
    for (const Ball ball : bothBalls) {
        const BallAccount& own = account.at(ball);
        accounts.bodies.push_back({ballNames.at(ball),
                                   {},
                                   own.handWork,
                                   own.handImpulse,
                                   own.displacement,
                                   own.velocityGain,
                                   own.distance,
                                   own.mostKinetic,
                                   own.mostMomentum});
        for (const auto& [kind, slot] : slots)
            accounts.bodies.back().entries.push_back(
                {{kind}, joulesOf(own.work.*slot), own.impulse.*slot, own.blows.*slot});
    }
    return accounts;
}

/// Adds up a world's motion, which it solves again exactly as the run did.
class WorldTally {
public:
    WorldTally(const world::Run& run, Accounts& accounts) : m_run(run), m_accounts(accounts) {}

    /// From the state `index` until `since` seconds later, or through the edit that follows it.
    void follow(History::Index index, double since, const world::Edit* edit = nullptr)
    {
        world::Run::Frame frame = m_run.frameOf(index);
        m_model = frame.model.get();
        world::Solver(*m_model).advance(frame.state, since, &m_witness);
        if (edit)
            jump(frame, *edit, m_run.frameOf(index + 1));
    }

private:
    BodyAccount& accountOf(int body) { return m_accounts.open(m_model->world.bodies[body].name); }
    BodyAccount::Entry& entryOf(const Force& force)
    {
        return accountOf(force.on).entryFor(world::Source::of(m_model->world, force));
    }

    world::PerBody accelerationsAt(const world::State& state, std::vector<Force>* forces = nullptr)
    {
        m_dynamics.solve({*m_model, state.modes, state.motion}, forces);
        return m_dynamics.acceleration;
    }

    void glide(const world::State& from, const world::State& to, double h)
    {
        if (!(h > 0))
            return;
        const world::PerBody first = accelerationsAt(from);
        const world::PerBody last = accelerationsAt(to);
        world::State state = from;
        world::Motion& motion = state.motion;
        for (const auto& [s, weight] : gaussPoints) {
            motion.since = from.motion.since + s * h;
            for (int body = 0; body < m_model->bodyCount(); ++body) {
                std::tie(motion.position[body], motion.velocity[body]) =
                    onQuintic({from.motion.position[body], from.motion.velocity[body], first[body]},
                              {to.motion.position[body], to.motion.velocity[body], last[body]}, h, s);
            }
            m_forces.clear();
            const world::PerBody acceleration = accelerationsAt(state, &m_forces);
            for (const Force& force : m_forces) {
                BodyAccount::Entry& entry = entryOf(force);
                entry.impulse = entry.impulse + weight * h * force.vector;
                entry.work += weight * h * dot(force.vector, motion.velocity[force.on]);
            }
            for (int body = 0; body < m_model->bodyCount(); ++body) {
                BodyAccount& own = accountOf(body);
                const double speed = norm(motion.velocity[body]);
                const double mass = m_model->world.bodies[body].mass;
                own.displacement = own.displacement + weight * h * motion.velocity[body];
                own.distance += weight * h * speed;
                own.velocityGain = own.velocityGain + weight * h * acceleration[body];
                own.mostMomentum = std::max(own.mostMomentum, mass * speed);
                own.mostKinetic = std::max(own.mostKinetic, 0.5 * mass * speed * speed);
            }
        }
    }

    /// The velocity changes in step with the impulse, so ∫ v · dI is the impulse times the mean velocity.
    void blow(const Force& impulse, Vec2 meanVelocity)
    {
        for (const Force& force : {impulse, Force{Force::Hand, impulse.on, -impulse.vector}}) {
            if (force.kind == Force::Hand && !m_model->isDriven(force.on))
                continue;
            BodyAccount::Entry& entry = entryOf(force);
            entry.blows = entry.blows + force.vector;
            entry.work += dot(force.vector, meanVelocity);
            entry.struck += force.kind == Force::Hand ? 0 : dot(force.vector, meanVelocity);
        }
    }

    /// An edit takes no time. Gravity does its work as a body is carried, and the hand does what else the
    /// jump in speed needs, apart from any impact that follows.
    void jump(const world::Run::Frame& before, const world::Edit& edit, const world::Run::Frame& after)
    {
        Accounts impact;
        WorldTally struck(m_run, impact);
        struck.m_model = after.model.get();
        std::ignore = world::Start(*before.model, before.state, edit, &struck.m_witness);
        m_accounts.add(impact);
        for (const auto& [frame, sign] : {std::pair{&before, -1}, {&after, 1}}) {
            m_model = frame->model.get();
            for (int body = 0; body < m_model->bodyCount(); ++body) {
                const Vec2 velocity = frame->state.motion.velocity[body];
                const Vec2 momentum = sign * m_model->world.bodies[body].mass * velocity;
                accountOf(body).handImpulse = accountOf(body).handImpulse + momentum;
                accountOf(body).handWork += 0.5 * dot(momentum, velocity);
            }
        }
        for (int body = 0; body < m_model->bodyCount(); ++body) {
            const world::Body& given = m_model->world.bodies[body];
            const int old = world::indexOf(before.model->world.bodies, given.name);
            const double rise = old == world::none ? 0
                                                   : after.state.motion.position[body].y -
                                                         before.state.motion.position[old].y;
            entryOf({Force::Gravity, body}).work -= given.mass * m_model->world.gravity * rise;
            BodyAccount& own = accountOf(body);
            own.handWork += given.mass * m_model->world.gravity * rise;
            for (const BodyAccount::Entry& entry : impact.of(given.name).entries) {
                own.handWork -= entry.work;
                own.handImpulse = own.handImpulse - entry.blows;
            }
        }
    }

    const world::Run& m_run;
    Accounts& m_accounts;
    const world::Model* m_model = nullptr;
    world::Dynamics m_dynamics;
    std::vector<Force> m_forces;
    world::Witness m_witness{std::bind_front(&WorldTally::glide, this),
                             std::bind_front(&WorldTally::blow, this)};
};

/// From the last tick before `time`, and on through an event that is due just then.
Accounts sinceTick(const world::Run& run, double time)
{
    Accounts accounts;
    WorldTally(run, accounts).follow(run.indexAt(time), run.frameAt(time).state.motion.since);
    return accounts;
}

} // namespace

BodyAccount::Entry& BodyAccount::entryFor(const world::Source& source)
{
    const auto found = std::ranges::find(entries, source, &Entry::source);
    return found == entries.end() ? entries.emplace_back(Entry{source}) : *found;
}

void BodyAccount::add(const BodyAccount& other, double sign)
{
    for (const Entry& given : other.entries) {
        Entry& entry = entryFor(given.source);
        entry.work += sign * given.work;
        entry.struck += sign * given.struck;
        entry.impulse = entry.impulse + sign * given.impulse;
        entry.blows = entry.blows + sign * given.blows;
    }
    handWork += sign * other.handWork;
    handImpulse = handImpulse + sign * other.handImpulse;
    displacement = displacement + sign * other.displacement;
    velocityGain = velocityGain + sign * other.velocityGain;
    distance += sign * other.distance;
    mostKinetic = std::max(mostKinetic, other.mostKinetic);
    mostMomentum = std::max(mostMomentum, other.mostMomentum);
}

BodyAccount Accounts::of(const std::string& body) const
{
    const auto found = std::ranges::find(bodies, body, &BodyAccount::body);
    return found == bodies.end() ? BodyAccount{body} : *found;
}

BodyAccount& Accounts::open(const std::string& body)
{
    const auto found = std::ranges::find(bodies, body, &BodyAccount::body);
    return found == bodies.end() ? bodies.emplace_back(BodyAccount{body}) : *found;
}

void Accounts::add(const Accounts& other, double sign)
{
    for (const BodyAccount& account : other.bodies)
        open(account.body).add(account, sign);
}

std::optional<Accounts> Bookkeeper::between(const History& history, double from, double to,
                                            const KeepGoing& keepGoing)
{
    if (history.apparatus()) {
        const std::optional<Account> account =
            m_accountant.between(*history.apparatus(), from, to, keepGoing);
        return account ? std::optional(listed(*account)) : std::nullopt;
    }
    const world::Run& run = *history.world();
    to = std::max(from, to);
    m_blocks.erase(m_blocks.begin(), m_blocks.lower_bound(run.firstIndex()));
    const History::Index first = run.indexAt(from);
    const History::Index last = run.indexAt(to);
    Accounts sum = sinceTick(run, to);
    for (History::Index index = first, end = 0; index < last; index = end) {
        end = std::min(last, (index / ticksInBook + 1) * ticksInBook);
        const bool whole = end - index == ticksInBook;
        if (const auto known = m_blocks.find(index); whole && known != m_blocks.end()) {
            sum.add(known->second);
            continue;
        }
        Accounts block;
        WorldTally tally(run, block);
        for (History::Index each = index; each < end; ++each) {
            if (keepGoing &&
                !keepGoing(static_cast<double>(each - first) / static_cast<double>(last - first)))
                return std::nullopt;
            const world::Edit* edit = run.editAt(each + 1);
            tally.follow(each, edit ? edit->time - run.timeOf(each) : world::tick, edit);
        }
        sum.add(whole ? m_blocks[index] = block : block);
    }
    sum.add(sinceTick(run, from), -1);
    return sum;
}

} // namespace springlab
