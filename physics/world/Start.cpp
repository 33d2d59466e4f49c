#include "physics/world/Start.h"

#include "physics/world/ModeChange.h"
#include "physics/world/parts/Strands.h"

namespace springlab::world {
namespace {

constexpr unsigned everyBody = (1U << mostBodies) - 1;
constexpr double shortestLink = 1e-3; // m

/// Its start if a part forbids it by more than a typed figure's error.
std::optional<Halt> misfitOf(const Model& model, const Hold& hold)
{
    const Bond& bond = hold.bond;
    if (bond.kind == Bond::Meeting && -bond.side * hold.gap > model.joinGap())
        return haltOf(Halt::Overlap, model, {hold});
    if (bond.kind != Bond::Link)
        return std::nullopt;
    const double length = model.restLengths[bond.other];
    if ((bond.twoSided ? std::abs(hold.gap) : -hold.gap) > typedShare * length + hold.slack)
        return haltOf(bond.twoSided ? Halt::OffRod : Halt::BeyondString, model, {hold});
    return std::nullopt;
}

/// The world as the edit has it, with the bodies where they have got to.
World carriedOn(const Model& before, const State& until, const Edit& edit)
{
    World world = edit.world;
    for (std::size_t index = 0; index < world.bodies.size(); ++index) {
        Body& body = world.bodies[index];
        const int old = indexOf(before.world.bodies, body.name);
        if (old == none)
            continue;
        const Body& was = before.world.bodies[old];
        const Vec2 position = until.motion.position[old];
        const Vec2 velocity = body.drive && was.drive
                                  ? was.velocity + (edit.time - before.startTime) * was.drive->acceleration
                                  : until.motion.velocity[old];
        const Edit::Gives& gives = edit.gives[index];
        body.position = {gives[0] ? body.position.x : position.x, gives[1] ? body.position.y : position.y};
        body.velocity = {gives[2] ? body.velocity.x : velocity.x, gives[3] ? body.velocity.y : velocity.y};
    }
    return world;
}

/// A track that has been neither moved nor reshaped keeps its riders.
int sameSegment(const Model& before, const Model& model, int segment)
{
    const Course& old = before.courseOf(segment);
    const int index = indexOf(model.courses, old.name);
    if (index == none)
        return none;
    const Course& course = model.courses[index];
    const int same = course.first + segment - old.first;
    const auto isAlike = [&](int sign) {
        return model.segments[same].end(sign).point == before.segments[segment].end(sign).point &&
               model.segments[same].end(sign).tangent == before.segments[segment].end(sign).tangent;
    };
    return same <= course.last && course.tube == old.tube && std::ranges::all_of(bothEnds, isAlike) ? same
                                                                                                    : none;
}

/// Carries over what is stuck to what, and who rides which track. Returns the bodies that are put anew.
unsigned carryBonds(const Model& before, const State& until, const Edit& edit, const Model& model,
                    Modes& modes)
{
    const auto oldOf = [&](int body) { return indexOf(before.world.bodies, model.world.bodies[body].name); };
    const auto isMoved = [&](int body) {
        return body != none && (oldOf(body) == none || edit.gives[body][0] || edit.gives[body][1]);
    };
    unsigned placed = 0;
    for (int body = 0; body < model.bodyCount(); ++body) {
        if (isMoved(body)) {
            placed |= 1U << body;
            continue;
        }
        const int old = oldOf(body);
        const int leader = indexOf(model.world.bodies, before.world.bodies[until.modes.leaders[old]].name);
        if (leader != none && !isMoved(leader) && !model.isDriven(body)) {
            modes.leaders[body] = leader;
            modes.offsets[body] = until.modes.offsets[old];
        }
        for (const Bond& bond : until.modes.bonds) {
            if (bond.body != old || (bond.kind != Bond::Track && bond.kind != Bond::Corner))
                continue;
            const int segment = sameSegment(before, model, bond.other);
            if (segment == none || isMoved(model.courseOf(segment).carrier) ||
                model.world.bodies[body].length != before.world.bodies[old].length)
                placed |= 1U << body;
            else
                modes.bonds.push_back({bond.kind, body, segment, bond.twoSided, bond.side});
        }
    }
    return placed;
}

} // namespace

bool isWithinLimits(const World& world)
{
    std::ptrdiff_t pulleys = 0;
    std::ptrdiff_t pieces = 0;
    for (const Link& link : world.links)
        pulleys += std::ssize(link.over);
    for (const Track& track : world.tracks)
        pieces += std::ssize(track.pieces);
    for (const Body& body : world.bodies)
        pieces += body.track ? std::ssize(body.track->pieces) : 0;
    return std::ssize(world.bodies) <= mostBodies && std::ssize(world.links) <= mostLinks &&
           pulleys <= mostPulleys && pieces <= mostPieces;
}

Start::Start(const World& world) : model(isWithinLimits(world) ? world : World())
{
    if (isWithinLimits(world))
        begin(everyBody, everyBody, {});
    else
        halt = {Halt::TooMany};
}

Start::Start(const Model& before, const State& until, const Edit& edit, const Witness* witness)
    : model(isWithinLimits(edit.world) ? carriedOn(before, until, edit) : World())
{
    model.startTime = edit.time;
    if (!isWithinLimits(edit.world)) {
        halt = {Halt::TooMany, {}, edit.time};
        return;
    }
    unsigned placed = carryBonds(before, until, edit, model, state.modes);
    unsigned launched = placed;
    for (int body = 0; body < model.bodyCount(); ++body) {
        launched |= edit.gives[body][2] || edit.gives[body][3] ? 1U << body : 0;
        const int old = indexOf(before.world.bodies, model.world.bodies[body].name);
        if (const std::optional<Drive> drive = old == none ? std::nullopt : before.world.bodies[old].drive)
            model.drivePhases[body] = before.drivePhases[old] + 2 * std::numbers::pi * drive->frequency *
                                                                    (edit.time - before.startTime);
    }
    std::array<bool, mostLinks> tied{};
    for (int link = 0; link < model.linkCount(); ++link) {
        const Link& given = model.world.links[link];
        const int old = indexOf(before.world.links, given.name);
        if (old == none || before.world.links[old].law == SpringLaw::None ||
            before.world.links[old].over.size() != given.over.size())
            continue;
        tied[link] = true;
        model.restLengths[link] = given.restLength.value_or(before.restLengths[old]);
        state.modes.snapped[link] = until.modes.snapped[old];
        std::copy_n(until.motion.wraps.begin() + before.firstPulleys[old], given.over.size(),
                    state.motion.wraps.begin() + model.firstPulleys[link]);
    }
    begin(placed, launched, tied, witness);
    state.heat += until.heat;
    state.work += until.work + openingEnergy - energyOf({before, until.modes, until.motion}).mechanical();
}

void Start::begin(unsigned placed, unsigned launched, const std::array<bool, mostLinks>& tied,
                  const Witness* witness)
{
    for (int body = 0; body < model.bodyCount(); ++body) {
        state.motion.position[body] = model.world.bodies[body].position;
        state.motion.velocity[body] = model.world.bodies[body].velocity;
    }
    followDrives(model, state.motion);
    halt = drawPositions(placed, tied);
    if (!halt)
        halt = drawVelocities(launched);
    openingEnergy = energyOf({model, state.modes, state.motion}).mechanical();
    if (!halt)
        halt = changeModes(model, state, usualClingingSpeed, witness);
    if (halt)
        halt->time = model.startTime;
}

std::optional<Halt> Start::drawPositions(unsigned placed, const std::array<bool, mostLinks>& tied)
{
    const Now now{model, state.modes, state.motion};
    const auto fits = [&](int link) { return !tied[link] && !model.world.links[link].restLength; };
    for (int link = 0; link < model.linkCount(); ++link) {
        const Link& given = model.world.links[link];
        if (!tied[link]) {
            wrapAnew(model, state, link);
            model.restLengths[link] = given.restLength.value_or(strandsOf(now, link).length);
        }
        if (given.isRigid() && model.restLengths[link] < shortestLink)
            return Halt{Halt::NoLength, {given.name}};
    }
    if (std::optional<Halt> inside = pulleyHalt(now))
        return Halt{Halt::InsidePulley, inside->names};

    state.modes.bonds = gatherBonds(now, usualClingingSpeed, placed).bonds;
    std::erase_if(state.modes.bonds,
                  [&](const Bond& bond) { return bond.kind == Bond::Link && fits(bond.other); });
    std::vector<Hold> strayed;
    for (const Bond& bond : state.modes.bonds) {
        const Hold hold = holdOf(now, bond);
        if (std::optional<Halt> misfit = misfitOf(model, hold))
            return misfit;
        if (std::abs(hold.gap) > hold.slack)
            strayed.push_back(hold);
    }
    // A start that the parts allow keeps every bit.
    if (!strayed.empty() && closeGaps(model, state) > passedSlacks)
        return haltOf(Halt::Overlap, model, strayed);
    for (int link = 0; link < model.linkCount(); ++link) {
        if (fits(link))
            model.restLengths[link] = strandsOf(now, link).length;
    }
    std::erase_if(state.modes.bonds, [&now](const Bond& bond) {
        return !bond.twoSided && !touches(holdOf(now, bond), now.motion);
    });
    return std::nullopt;
}

/// A rail or a rod takes no blow at the start, unless a drive gives it. On a track, only a typed error is
/// drawn.
std::optional<Halt> Start::drawVelocities(unsigned launched)
{
    const Now now{model, state.modes, state.motion};
    System system;
    bool strays = false;
    std::vector<Bond> bonds = state.modes.bonds;
    for (const Bond& bond : gatherBonds(now, usualClingingSpeed).bonds) {
        if (bond.kind == Bond::Link && std::ranges::find(bonds, bond) == bonds.end())
            bonds.push_back(bond);
    }
    for (const Bond& bond : bonds) {
        const Hold hold = holdOf(now, bond);
        double speed = 0;
        bool driven = false;
        hold.gradient.forEach([&](int body, Vec2) {
            speed = std::max(speed, norm(now.velocityOf(body)));
            driven = driven || model.isDriven(body);
        });
        const double opening = std::abs(hold.opening(state.motion.velocity));
        const bool given = (hold.gradient.bodies() & launched) != 0;
        if (opening <= (given ? typedShare * speed : 0) + 1e-12 && bond.kind != Bond::Meeting) {
            system.add(hold.gradient, 0);
            strays = strays || opening > 1e-12 * (1 + speed);
        } else if (given && !driven && bond.twoSided &&
                   (bond.kind == Bond::Rail || bond.kind == Bond::Link)) {
            return haltOf(bond.kind == Bond::Rail ? Halt::AcrossRail : Halt::AlongRod, model, {hold});
        }
    }
    if (strays) {
        system.factorEvenly(model, 1e-4);
        system.meet(state.motion.velocity);
    }
    return std::nullopt;
}

} // namespace springlab::world
