#include "app/models/build/Choices.h"

#include "app/io/Problem.h"
#include "app/models/build/Adding.h"
#include "app/models/build/Attachments.h"
#include "app/models/build/Moving.h"
#include "app/models/build/Naming.h"
#include "app/models/build/Tracks.h"

namespace springlab::build {
namespace {

int sortOf(const world::Rebound& rebound)
{
    return rebound.kind == world::Rebound::Bounces ? int(rebound.restitution < 1) : rebound.kind + 1;
}

} // namespace

QString Choices::wordFor(const world::Rebound& rebound)
{
    return QStringList{tr("Elastic"), tr("Inelastic"), tr("They stick"), tr("They pass")}.at(sortOf(rebound));
}

void Choices::add(const QString& key, const QString& heading, const QStringList& labels, int current,
                  const std::function<void(World&, int)>& pick)
{
    m_choices.push_back({key, heading, labels, current, [pick, thing = m_thing](World& world, int place) {
                             pick(world, place);
                             return thing;
                         }});
}

void Choices::addArrows(int index)
{
    const world::Body& body = m_world.bodies[index];
    const Vec2 forward = forwardOf(m_world, index);
    const auto reversed = [forward](Vec2 vector) {
        return tidy(std::abs(dot(vector, forward)) < 1e-9 ? -vector
                                                          : vector - 2 * component(vector, forward));
    };
    if (body.velocity != Vec2{}) {
        add("velocity", tr("Velocity"), {tr("Reverse"), tr("Remove")}, none, [=](World& world, int place) {
            world.bodies[index].velocity = place == 0 ? reversed(body.velocity) : Vec2{};
            if (place == 1)
                hide(world, {Given::Speed, body.name});
        });
    }
    if (!body.push.empty()) {
        add("force", tr("Force"), {tr("Reverse"), tr("Remove")}, none, [=](World& world, int place) {
            for (world::PushRow& row : world.bodies[index].push)
                row.force = reversed(row.force);
            world.bodies[index].push.resize(place == 0 ? body.push.size() : 0);
        });
    }
}

void Choices::addGuide(int index)
{
    const world::Body& body = m_world.bodies[index];
    const bool level = body.drive && (body.drive->amplitude.x != 0 || body.drive->acceleration.x != 0);
    const double angle = angleOf(forwardOf(m_world, index));
    add("guide", tr("It moves"), {tr("Freely"), tr("Along a rod"), tr("Driven ↕"), tr("Driven ↔")},
        body.drive ? 2 + int(level) : int(body.rail.has_value()),
        [=, size = m_world.size](World& world, int place) {
            world::Body& own = world.bodies[index];
            own.rail = place == 1 ? std::optional(Rail{tidy(angle)}) : std::nullopt;
            own.look = place == 1 && !own.track        ? world::Look::Ring
                       : own.look == world::Look::Ring ? world::Look::Ball
                                                       : own.look;
            own.velocity = place == 1 ? component(own.velocity, directionOf(angle)) : own.velocity;
            own.drive.reset();
            if (place < 2)
                return;
            const Vec2 axis = place == 2 ? Vec2{0, 1} : Vec2{1, 0};
            const world::Drive was = body.drive.value_or(world::Drive{{size / 2, 0}, 1});
            own.drive = {norm(was.amplitude) * axis, was.frequency,
                         (was.acceleration.x + was.acceleration.y) * axis};
            for (const Given::Kind kind : {Given::Amplitude, Given::Frequency})
                show(world, {kind, own.name});
        });
}

void Choices::addBody(int index)
{
    const world::Body& body = m_world.bodies[index];
    addArrows(index);
    if (!body.track && !body.rail && body.length == 0) {
        add("look", tr("It looks like"), {tr("A ball"), tr("A block")}, static_cast<int>(body.look),
            [index](World& world, int place) { world.bodies[index].look = static_cast<world::Look>(place); });
    }
    addGuide(index);
    if (body.track)
        add("turn", {}, {tr("Turn round")}, none,
            [name = body.name](World& world, int) { turnRound(world, name); });
    m_choices.push_back(
        {"copy", {}, {tr("Copy")}, none, [index](World& world, int) { return copyBody(world, index); }});
    if (std::ranges::any_of(m_world.links, [index](const world::Link& link) {
            return link.endsOn(index) && link.over.empty();
        })) {
        add("rest", {}, {tr("Place at rest")}, none, [](World& world, int) {
            if (!placeAtRest(world))
                throw Problem(
                    [] { return tr("Without friction, these forces balance nowhere within reach."); });
        });
    }
}

void Choices::addEnds(const Stretch& stretch)
{
    add("ends", tr("It is"), {tr("Endless"), tr("Of a set length")}, int(!stretch.isEndless()),
        [=](World& world, int place) {
            const double middle = !stretch.isEndless(0)   ? stretch.from.x + 5 * world.size
                                  : !stretch.isEndless(1) ? stretch.end(1).x - 5 * world.size
                                                          : 0;
            for (const int end : {0, 1}) {
                const Stretch now = *stretchIn(stretchesOf(world), stretch.track, stretch.piece);
                const double x =
                    (end == 1 ? 1 : -1) * (place == 0 ? farAway : 5 * world.size) + place * middle;
                if (place == 0 ? stretch.free.at(end) : stretch.isEndless(end))
                    moveEnd(world, now, end, x - now.from.x);
            }
            if (place == 1)
                show(world, {Given::Length, stretch.track, stretch.piece});
        });
}

void Choices::addPiece(const Stretch& stretch)
{
    const auto pieceIn = [stretch](World& world) -> world::Piece& {
        return trackNamed(world, stretch.track).pieces.at(stretch.piece);
    };
    if (stretch.isBelt()) {
        add("belt", tr("It runs"), {tr("To the left"), tr("To the right")},
            int(stretch.shape.surface.speed * stretch.tangentAt(0).x > 0),
            [=](World& world, int) { pieceIn(world).surface.speed *= -1; });
    }
    if (stretch.isUpright()) {
        add("wall", tr("What strikes it"), {tr("Stops"), tr("Bounces back")},
            int(stretch.shape.restitution > 0),
            [=](World& world, int place) { pieceIn(world).restitution = place; });
    }
    if (stretch.isArc()) {
        add("tube", tr("The track is"), {tr("Open"), tr("A tube")}, int(stretch.tube),
            [=](World& world, int place) { trackNamed(world, stretch.track).tube = place == 1; });
    }
    if (stretch.isFloor() && (stretch.free[0] || stretch.free[1]))
        addEnds(stretch);
    if (!stretch.isEndless(0) || !stretch.isEndless(1)) {
        m_choices.push_back(
            {"turn", {}, {tr("Turn round")}, none, [stretch, thing = m_thing](World& world, int) {
                 turnRound(world, stretch.track);
                 return Thing{Thing::Piece, thing.index,
                              static_cast<int>(world.tracks[thing.index].pieces.size()) - 1 - thing.other};
             }});
    }
}

void Choices::addLink(int index)
{
    const world::Link& link = m_world.links[index];
    const std::vector laws = link.isRigid()
                                 ? std::vector{SpringLaw::String, SpringLaw::Rod}
                                 : std::vector{SpringLaw::Hooke, SpringLaw::PushOnly, SpringLaw::Cord};
    if (link.over.empty()) {
        const auto place = std::ranges::find(laws, link.law);
        add("law", tr("It is"),
            link.isRigid() ? QStringList{tr("A string"), tr("A rod")}
                           : QStringList{tr("Tied on"), tr("Loose"), tr("An elastic cord")},
            place == laws.end() ? none : static_cast<int>(place - laws.begin()),
            [=](World& world, int picked) {
                world::Link& own = world.links[index];
                own.law = laws.at(picked);
                own.restLength = own.isRigid() ? std::nullopt : own.restLength;
            });
    }
}

void Choices::addPair(int one, int other)
{
    const std::array<world::Rebound, 4> rebounds{
        {{}, {world::Rebound::Bounces, 0.5}, {world::Rebound::Sticks, 0}, {world::Rebound::Passes, 0}}};
    QStringList labels;
    for (const world::Rebound& rebound : rebounds)
        labels << wordFor(rebound);
    add("meeting", tr("When they meet"), labels, sortOf(reboundOf(m_world, one, other)),
        [=](World& world, int place) {
            const Given given{Given::Restitution, world.bodies[one].name, none, world.bodies[other].name};
            contactOf(world, given.of, given.to).rebound = rebounds.at(place);
            place == 1 ? show(world, given) : hide(world, given);
        });
}

void Choices::addScene()
{
    add("gravity", tr("Gravity, in m/s²"), {"10", "9.8", "0"},
        static_cast<int>(QList<double>{10, 9.8, 0}.indexOf(m_world.gravity)), [](World& world, int place) {
            world.gravity = std::array{10.0, 9.8, 0.0}.at(place);
        });
    add("angles", tr("37° and 53°"), {tr("sin 37° = 0.6"), tr("Exactly")},
        int(!m_draft.figure().schoolAngles), [](World& world, int place) {
            const std::vector<Measure> measures = Draft(world).measures;
            world.figure.value().schoolAngles = place == 0;
            for (const Measure& each : measures) {
                const double whole = std::round(each.value);
                if (isAngle(each.given.kind) && schoolAngle(whole) != whole &&
                    std::abs(each.value - (place == 0 ? whole : schoolAngle(whole))) < 1e-6)
                    world = retyped(Draft(world), each.given, whole).value_or(world);
            }
        });
}

std::vector<Choice> Choices::of(const Draft& draft, const Thing& thing)
{
    Choices choices(draft, thing);
    if (thing.kind == Thing::Body)
        choices.addBody(thing.index);
    else if (thing.kind == Thing::Piece)
        choices.addPiece(stretchesOf(draft.world.tracks[thing.index]).at(thing.other));
    else if (thing.kind == Thing::Link)
        choices.addLink(thing.index);
    else if (thing.kind == Thing::Pair)
        choices.addPair(thing.index, thing.other);
    else if (thing.kind == Thing::Nothing)
        choices.addScene();
    return choices.m_choices;
}

} // namespace springlab::build
