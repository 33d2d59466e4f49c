#include "physics/phases/Traits.h"

#include "physics/world/parts/Strands.h"
#include "physics/world/parts/Track.h"

namespace springlab::world {
namespace {

constexpr double leastApproach = 1e-6; // m/s

class ChangeReader {
public:
    explicit ChangeReader(const Incident& incident)
        : m_incident(incident), m_before(incident.before.now()), m_model(m_before.model),
          m_old(traitsOf(m_model, m_before.modes)), m_new(traitsOf(m_model, incident.after.state.modes))
    {
    }

    std::vector<Happening> read()
    {
        for (const Trait& trait : m_old)
            follow(trait);
        for (const Trait& trait : m_new) {
            if (!among(m_old, trait))
                begin(trait);
        }
        for (const Force& blow : m_incident.blows)
            hear(blow);
        for (int link = 0; link < m_model.linkCount(); ++link) {
            if (m_incident.after.state.modes.snapped[link] && !m_before.modes.snapped[link])
                m_found.push_back({Happening::Snaps, none, link});
        }
        std::ranges::sort(m_found);
        m_found.erase(std::unique(m_found.begin(), m_found.end()), m_found.end());
        return m_found;
    }

private:
    static const Trait* among(const std::vector<Trait>& traits, const Trait& trait)
    {
        const auto found =
            std::ranges::find_if(traits, [&trait](const Trait& each) { return each.joins(trait); });
        return found == traits.end() ? nullptr : &*found;
    }

    /// Whether a body goes straight from one piece of track to another, with no impact.
    [[nodiscard]] bool passesOn(int body) const
    {
        const auto onlyIn = [body](const std::vector<Trait>& some, const std::vector<Trait>& others) {
            return std::ranges::any_of(some, [&](const Trait& trait) {
                return trait.kind == Trait::Track && trait.body == body && !among(others, trait);
            });
        };
        const double lost = m_incident.after.state.heat - m_incident.before.state.heat;
        return onlyIn(m_old, m_new) && onlyIn(m_new, m_old) &&
               (m_incident.blows.empty() || lost <= 1e-5 * energyOf(m_before).kinetic);
    }

    [[nodiscard]] bool isAtEdge(const Trait& trait) const
    {
        return std::ranges::any_of(m_before.modes.bonds, [&](const Bond& bond) {
            if (bond.kind != Bond::Track || bond.body != trait.body ||
                headOfPiece(m_model, bond.other) != trait.other)
                return false;
            const Footing foot(m_before, bond.body, bond.other);
            return std::ranges::any_of(bothEnds, [&foot](int sign) {
                return foot.isEdge(sign) && foot.inside(sign).size < 1e-9 && foot.inside(sign).rate < 0;
            });
        });
    }

    void follow(const Trait& trait)
    {
        if (const Trait* kept = among(m_new, trait)) {
            if (kept->slide != trait.slide) {
                m_found.push_back({trait.slide == 0   ? Happening::Slips
                                   : kept->slide == 0 ? Happening::Grips
                                                      : Happening::Reverses,
                                   trait.body, trait.other});
            }
        } else if (trait.kind == Trait::Track && !passesOn(trait.body) &&
                   m_incident.after.state.modes.leaders[trait.body] == trait.body) {
            m_found.push_back(
                {isAtEdge(trait) ? Happening::RunsOff : Happening::Leaves, trait.body, trait.other});
        } else if (trait.kind == Trait::Meeting) {
            m_found.push_back({Happening::Parts, trait.body, trait.other});
        } else if (trait.kind == Trait::Link && !m_incident.after.state.modes.snapped[trait.other]) {
            m_found.push_back({Happening::Slackens, none, trait.other});
        }
    }

    void begin(const Trait& trait)
    {
        constexpr std::array kinds{Happening::Lands,  Happening::Edited,   Happening::Touches,
                                   Happening::Sticks, Happening::Tightens, Happening::PushChanges};
        if (trait.kind == Trait::Track && passesOn(trait.body))
            m_found.push_back({Happening::Enters, trait.body, trait.other});
        else if (trait.kind != Trait::Rail &&
                 (trait.kind != Trait::Weld || m_before.modes.leaders[trait.body] == trait.body))
            m_found.push_back(
                {kinds.at(trait.kind), trait.body, trait.kind == Trait::Push ? none : trait.other});
    }

    [[nodiscard]] int struckSegment(const Force& blow) const
    {
        const int carrier = blow.byBody ? blow.by : none;
        const Course& course = blow.byBody ? *std::ranges::find(m_model.courses, carrier, &Course::carrier)
                                           : m_model.courses[blow.by];
        const auto missOf = [&](int segment) {
            const Footing foot(m_before, blow.on, segment);
            return std::abs(foot.gap) + std::max({0.0, -foot.inside(-1).size, -foot.inside(1).size}) +
                   std::abs(cross(foot.normal, unit(blow.vector)));
        };
        int nearest = course.first;
        for (int segment = course.first; segment <= course.last; ++segment)
            nearest = missOf(segment) < missOf(nearest) ? segment : nearest;
        return headOfPiece(m_model, nearest);
    }

    void hear(const Force& blow)
    {
        const auto towards = [&](int body) { return -dot(m_before.velocityOf(body), unit(blow.vector)); };
        const double theirs = blow.byBody ? towards(blow.by) : 0;
        const auto& leaders = m_incident.after.state.modes.leaders;
        if (blow.kind == Force::Touch && leaders[blow.on] != leaders[blow.by]) {
            // The faster one strikes, or in a tie the first listed. In a chain, the blow passes on.
            const double lead = towards(blow.on) + theirs;
            const Vec2 gain = m_incident.after.state.motion.velocity[blow.by] - m_before.velocityOf(blow.by);
            const bool meets = towards(blow.on) - theirs > leastApproach;
            const bool firstStrikes = std::abs(lead) > leastApproach ? lead > 0 : blow.on < blow.by;
            if (meets ? firstStrikes : -dot(gain, unit(blow.vector)) > leastApproach && !isMet(blow))
                m_found.push_back({Happening::Strikes, blow.on, blow.by});
        } else if (blow.kind == Force::Tension && !among(m_old, {Trait::Link, none, blow.by}) &&
                   strandsOf(m_before, blow.by).pull.along(m_before.motion.velocity) < -leastApproach) {
            m_found.push_back({Happening::Jerks, none, blow.by});
        } else if (blow.kind == Force::Normal && !blow.carries && towards(blow.on) - theirs > leastApproach &&
                   !passesOn(blow.on)) {
            const int segment = struckSegment(blow);
            m_found.push_back(
                {among(m_new, {Trait::Track, blow.on, segment}) ? Happening::Lands : Happening::Bounces,
                 blow.on, segment});
        }
    }

    /// Whether the other body of the pair has been found to strike this one.
    [[nodiscard]] bool isMet(const Force& blow) const
    {
        return std::ranges::count(m_found, Happening{Happening::Strikes, blow.by, blow.on}) > 0;
    }

    const Incident& m_incident;
    Now m_before;
    const Model& m_model;
    std::vector<Trait> m_old;
    std::vector<Trait> m_new;
    std::vector<Happening> m_found;
};

} // namespace

int headOfPiece(const Model& model, int segment)
{
    const int first = model.courseOf(segment).first;
    while (segment > first && model.segments[segment - 1].piece == model.segments[segment].piece)
        --segment;
    return segment;
}

int carrierOf(const Now& now, int body)
{
    for (const Bond& bond : now.modes.bonds) {
        if (bond.kind == Bond::Track && bond.body == now.modes.leaders[body] &&
            now.model.courseOf(bond.other).carrier != none)
            return now.model.courseOf(bond.other).carrier;
    }
    return none;
}

std::vector<Trait> traitsOf(const Model& model, const Modes& modes)
{
    std::vector<Trait> traits;
    for (const Bond& bond : modes.bonds) {
        const int slide = bond.grip == Bond::Sliding ? bond.way : 0;
        if (bond.kind == Bond::Track)
            traits.push_back({Trait::Track, bond.body, headOfPiece(model, bond.other), slide});
        else if (bond.kind == Bond::Rail)
            traits.push_back({Trait::Rail, bond.body, none, slide});
        else if (bond.kind == Bond::Meeting)
            traits.push_back({Trait::Meeting, bond.body, bond.other});
        else if (bond.kind == Bond::Link)
            traits.push_back({Trait::Link, none, bond.other});
    }
    for (int link = 0; link < model.linkCount(); ++link) {
        const SpringLaw law = model.world.links[link].law;
        if (!modes.snapped[link] && law == (modes.stretch[link] > 0 ? SpringLaw::Cord : SpringLaw::PushOnly))
            traits.push_back({Trait::Link, none, link});
    }
    for (int body = 0; body < model.bodyCount(); ++body) {
        if (modes.leaders[body] != body)
            traits.push_back({Trait::Weld, body, modes.leaders[body]});
        if (model.world.bodies[body].push.size() > 1)
            traits.push_back({Trait::Push, body, modes.pushRows[body]});
    }
    std::ranges::sort(traits);
    traits.erase(std::unique(traits.begin(), traits.end()), traits.end());
    return traits;
}

std::vector<Happening> happeningsAt(const Incident& incident)
{
    return ChangeReader(incident).read();
}

} // namespace springlab::world
