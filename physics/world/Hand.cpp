#include "physics/world/Hand.h"

#include "physics/world/ModeChange.h"
#include "physics/world/Solver.h"
#include "physics/world/Start.h"
#include "physics/world/parts/Strands.h"
#include "physics/world/parts/Track.h"

namespace springlab::world {
namespace {

/// The piece that the body stood on, if the hand presses it into that. Else the nearest one that it is over,
/// or a little way behind.
std::optional<Bond> footingNear(const Now& now, int body, double within, const std::vector<Bond>& before)
{
    for (const Bond& bond : before) {
        if (bond.kind != Bond::Track || bond.body != body)
            continue;
        const Footing foot(now, body, bond.other);
        if (!foot.course.tube && foot.gap < 0 && foot.inside(-1).size >= 0 && foot.inside(1).size >= 0)
            return Bond{Bond::Track, body, bond.other};
    }
    std::optional<Bond> nearest;
    double least = 3 * within;
    for (int segment = 0; segment < std::ssize(now.model.segments); ++segment) {
        const Footing foot(now, body, segment);
        if (feels(now, body, foot.course) && foot.gap < within && std::abs(foot.gap) < least &&
            foot.inside(-1).size >= 0 && foot.inside(1).size >= 0) {
            least = std::abs(foot.gap);
            nearest = Bond{Bond::Track, body, segment};
        }
    }
    return nearest;
}

/// A rod, a string that would be too short, and a taut one that has another body to keep it so.
bool holdsBack(const Now& now, int link, double within, bool wasTaut)
{
    const Link& given = now.model.world.links[link];
    if (!given.isRigid() || !isTied(now, link))
        return false;
    const Hold hold = linkHold(now, {Bond::Link, none, link});
    return given.law == SpringLaw::Rod || hold.gap < (wasTaut ? within : 0) ||
           (wasTaut && !given.over.empty() && std::popcount(hold.gradient.bodies()) > 1);
}

} // namespace

Edit dragged(const Run& run, double time, int body, Vec2 target, double within)
{
    const Run::Frame was = run.frameAt(time);
    const Model& model = *was.model;
    State state = was.state;
    const Now now{model, state.modes, state.motion};
    PerBody& places = state.motion.position;
    for (const Bond& bond : was.state.modes.bonds) { // what it carries comes along
        if (bond.kind == Bond::Track && model.courseOf(bond.other).carrier == body)
            places[bond.body].x = was.state.motion.position[bond.body].x + target.x - places[body].x;
    }
    places[body] = target;
    std::vector<Bond>& bonds = state.modes.bonds;
    std::erase_if(bonds, [body](const Bond& bond) {
        return bond.kind == Bond::Meeting || bond.link() != none ||
               (bond.body == body && bond.kind != Bond::Rail);
    });
    if (const std::optional<Bond> footing = footingNear(now, body, within, was.state.modes.bonds))
        bonds.push_back(*footing);
    for (int link = 0; link < model.linkCount(); ++link) {
        const Bond bond{Bond::Link, none, link, true};
        const auto isThis = [&bond](const Bond& each) { return each.joins(bond); };
        if (holdsBack(now, link, within, std::ranges::any_of(was.state.modes.bonds, isThis)))
            bonds.push_back(bond);
    }
    for (Bond& bond : bonds)
        bond.twoSided = true;
    for (int round = 0; round < 40; ++round) {
        places[body] = target;
        closeGaps(model, state);
    }

    Edit edit{time, model.world};
    for (int link = 0; link < model.linkCount() && time == 0; ++link) // or it would be tied anew
        edit.world.links[link].restLength = model.restLengths[link];
    for (int each = 0; each < model.bodyCount(); ++each) {
        if (norm(places[each] - was.state.motion.position[each]) < 1e-9 && each != body)
            continue;
        edit.world.bodies[each].position = places[each];
        if (time > 0) // before the start, a launch that has been set is kept
            edit.world.bodies[each].velocity = {};
        edit.gives[each].fill(true);
    }
    return edit;
}

/// It lets the bodies go, and stops them whenever they are fastest, which is close to where the forces
/// balance.
std::optional<PerBody> restingPlaces(const World& world, std::int64_t mostSteps)
{
    World smooth = world;
    const auto polish = [](Track& track) {
        for (Piece& piece : track.pieces)
            piece.surface = {};
    };
    std::ranges::for_each(smooth.tracks, polish);
    for (Contact& contact : smooth.contacts)
        contact.friction = contact.staticFriction = 0;
    for (Body& body : smooth.bodies) {
        body.velocity = {};
        body.drive = body.drive ? std::optional(Drive()) : std::nullopt;
        body.rail = body.rail ? std::optional(Rail{body.rail->angle}) : std::nullopt;
        body.push.resize(std::min<std::size_t>(body.push.size(), 1));
        if (body.track)
            polish(*body.track);
    }
    Start start(smooth);
    State& state = start.state;
    const Now now{start.model, state.modes, state.motion};
    Solver solver(start.model);
    Dynamics dynamics;
    for (double kinetic = 0; !start.halt && solver.effort() < mostSteps && dynamics.solve(now);) {
        if (kinetic == 0 && norm(std::ranges::max(dynamics.acceleration, {}, norm)) < 1e-9)
            return state.motion.position;
        start.halt = solver.advance(state, state.motion.since + 0.1 / quickestRate(smooth));
        if (const double reached = energyOf(now).kinetic; std::exchange(kinetic, reached) >= reached) {
            state.motion.velocity = {};
            start.halt = changeModes(start.model, state);
            kinetic = 0;
        }
    }
    return std::nullopt;
}

} // namespace springlab::world
