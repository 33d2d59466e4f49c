#include "physics/phases/Incidents.h"

#include "physics/phases/Landmarks.h"
#include "physics/phases/Traits.h"
#include "physics/world/Solver.h"
#include "physics/world/Start.h"
#include "physics/world/parts/Strands.h"

namespace springlab::world {
namespace {

constexpr double leastJolt = 1e-7; // m/s: a smaller blow only takes out a rounding error

class Follower {
public:
    explicit Follower(const std::function<bool(const Incident&)>& hear) : m_hear(hear) {}

    void follow(const World& world, std::span<const Edit> edits, double duration, const KeepGoing& keepGoing)
    {
        std::optional<Halt> halt = begin(world);
        State state = m_last.state;
        for (std::int64_t ticks = 1; !halt && m_wanted;) {
            const Model& model = *m_last.model;
            const double end = edits.empty() ? duration : std::min(duration, edits.front().time);
            const double left = end - model.startTime - state.motion.clock;
            const bool arrives = left <= tick + 1e-11;
            halt = Solver(model).advance(state, arrives ? left : tick, &m_witness);
            if (halt || (arrives && end == duration))
                break;
            if (arrives) {
                halt = edit(state, edits.front());
                edits = edits.subspan(1);
                ticks = 1;
                continue;
            }
            state.motion.clock = static_cast<double>(ticks++) * tick;
            state.motion.since = 0;
            m_wanted = m_wanted && (!keepGoing || keepGoing(timeOf(model, state) / duration));
        }
        closeChange(m_last.state);
        tell({halt ? timeOf(*m_last.model, m_last.state) : duration,
              halt ? std::vector<Happening>{{Happening::Halts}} : std::vector<Happening>(),
              m_last,
              m_last,
              {},
              halt});
    }

private:
    std::optional<Halt> begin(const World& world)
    {
        Start start(world);
        m_last = {std::make_shared<const Model>(std::move(start.model)), start.state};
        Incident opening{0, {}, m_last, m_last};
        if (!start.halt) {
            // Only a start that is made again, as an edit, tells of its blows.
            Edit again{0, world};
            again.gives.fill({true, true, true, true});
            std::ignore = Start(*m_last.model, start.state, again, &m_witness);
            opening.blows = std::exchange(m_blows, {});
        }
        for (int body = 0; body < m_last.model->bodyCount() && !opening.blows.empty(); ++body) {
            if (!m_last.model->isDriven(body))
                opening.before.state.motion.velocity[body] = world.bodies[body].velocity;
        }
        Modes& unstruck = opening.before.state.modes;
        opening.before.state.heat = 0;
        unstruck.leaders = Modes().leaders;
        unstruck.snapped = opening.blows.empty() ? unstruck.snapped : Modes().snapped;
        std::erase_if(unstruck.bonds, [](const Bond& bond) { return bond.kind == Bond::Weld; });
        for (Bond& bond : unstruck.bonds)
            bond.grip = std::min(bond.grip, Bond::Stuck);
        opening.happenings = happeningsAt(opening);
        std::erase_if(opening.happenings, [&world](const Happening& each) {
            return each.kind == Happening::Snaps && world.links[each.other].law == SpringLaw::None;
        });
        tell(opening);
        return start.halt;
    }

    std::optional<Halt> edit(State& state, const Edit& made)
    {
        closeChange(state);
        Incident incident{made.time, {}, {m_last.model, state}};
        Start start(*m_last.model, state, made);
        if (start.halt)
            return start.halt;
        const Now before = incident.before.now();
        for (int link = 0; link < before.model.linkCount(); ++link) {
            const int kept = indexOf(start.model.world.links, before.model.world.links[link].name);
            if (isTied(before, link) &&
                (kept == none || start.model.world.links[kept].law == SpringLaw::None))
                incident.happenings.push_back({Happening::Cut, none, link});
        }
        if (incident.happenings.empty())
            incident.happenings = {{Happening::Edited}};
        state = start.state;
        incident.after = m_last = {std::make_shared<const Model>(std::move(start.model)), state};
        m_blows.clear();
        m_landmarks.beginPhase();
        tell(incident);
        return std::nullopt;
    }

    void closeChange(const State& after)
    {
        if (!m_change)
            return;
        m_change->after = {m_last.model, after};
        m_change->blows = std::exchange(m_blows, {});
        m_change->happenings = happeningsAt(*m_change);
        if (!m_change->happenings.empty()) {
            m_landmarks.beginPhase();
            tell(*m_change);
        }
        m_change.reset();
    }

    void glide(const State& from, const State& to, double /*duration*/)
    {
        if (!m_change && (!m_blows.empty() || from.modes != m_last.state.modes))
            m_change = {timeOf(*m_last.model, from), {}, m_last};
        if (m_change && timeOf(*m_last.model, to) > m_change->time + sameInstant)
            closeChange(from);
        for (const Incident& landmark : m_landmarks.within({m_last.model, from, to}))
            tell(landmark);
        m_last.state = to;
    }

    void blow(const Force& impulse, Vec2 /*meanVelocity*/)
    {
        if (norm(impulse.vector) * m_last.model->lightness[impulse.on] > leastJolt)
            m_blows.push_back(impulse);
    }

    void tell(const Incident& incident) { m_wanted = m_wanted && m_hear(incident); }

    const std::function<bool(const Incident&)>& m_hear;
    bool m_wanted = true;
    Run::Frame m_last; // as the last smooth step left it
    std::optional<Incident> m_change;
    std::vector<Force> m_blows;
    Landmarks m_landmarks;
    Witness m_witness{std::bind_front(&Follower::glide, this), std::bind_front(&Follower::blow, this)};
};

} // namespace

void followMotion(const World& world, std::span<const Edit> edits, double duration,
                  const std::function<bool(const Incident&)>& hear, const KeepGoing& keepGoing)
{
    Follower(hear).follow(world, edits, duration, keepGoing);
}

} // namespace springlab::world
