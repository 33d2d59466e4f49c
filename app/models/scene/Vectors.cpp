#include "app/models/scene/Vectors.h"

#include "physics/Apparatus.h"

namespace springlab {
namespace {

using world::Force;
using world::World;

constexpr int huesOfNoVector = 3;

template <Force::Kind... Kinds>
constexpr unsigned anyOf = ((1U << Kinds) | ...);

// clang-format off
constexpr std::array<VectorRow, 10> vectorTable{{
    {"gravity", QT_TRANSLATE_NOOP("Vectors", "Gravity"), u'G', "", "N", {0x0072B2, 0x56B4E9},
     anyOf<Force::Gravity>, [](const World& w, int) { return w.gravity > 0; }},
    {"spring", QT_TRANSLATE_NOOP("Vectors", "Spring force"), u'F', QT_TRANSLATE_NOOP("Vectors", "s"), "N", {0x009E73, 0x2BC79A},
     anyOf<Force::Tension>, [](const World& w, int) { return w.links[0].law != SpringLaw::None; }},
    {"drag", QT_TRANSLATE_NOOP("Vectors", "Air drag"), u'f', "", "N", {0xD55E00, 0xFF8A45},
     anyOf<Force::Drag>, [](const World& w, int) { return w.drag + w.quadraticDrag > 0; }},
    {"net", QT_TRANSLATE_NOOP("Vectors", "Net force"), u'F', "", "N", {0x17212E, 0xEAEFF6}, 0, nullptr},
    {"velocity", QT_TRANSLATE_NOOP("Vectors", "Velocity"), u'v', "", "m/s", {0xA8508A, 0xDE8FC4}, 0, nullptr},
    {"acceleration", QT_TRANSLATE_NOOP("Vectors", "Acceleration"), u'a', "", "m/s²", {0xB87A00, 0xE6B037}, 0, nullptr},
    {"normal", QT_TRANSLATE_NOOP("Vectors", "Normal force"), u'N', "", "N", {0x7440B8, 0xC3A2FF},
     anyOf<Force::Normal, Force::RailNormal, Force::Touch>, [](const World& w, int b) { return w.bodies[b].rail || !w.tracks.empty(); }},
    {"friction", QT_TRANSLATE_NOOP("Vectors", "Friction"), u'F', "f", "N", {0xC21F3A, 0xFF7D8C},
     anyOf<Force::Friction, Force::RailFriction>, [](const World& w, int b) { return w.bodies[b].rail.value_or(Rail()).isRough(); }},
    {"thread", QT_TRANSLATE_NOOP("Vectors", "Thread’s pull"), u'T', QT_TRANSLATE_NOOP("Vectors", "th"), "N", {0x687500, 0xC3D34A},
     anyOf<Force::Thread>, [](const World& w, int b) { return w.links.size() > 1 && (w.links[1].endsOn(b) || w.links.back().endsOn(b)); }},
    {"push", QT_TRANSLATE_NOOP("Vectors", "Push"), u'F', QT_TRANSLATE_NOOP("Vectors", "p"), "N", {0x8A5A2B, 0xE0B48A},
     anyOf<Force::Push, Force::Hand>, [](const World& w, int b) { return !w.bodies[b].push.empty(); }},
}};
// clang-format on

/// Along its rail or its slope, or else the way that it moves most.
Vec2 lineOf(const World& world, std::size_t index, const Survey& survey)
{
    const world::Body& body = world.bodies[world.make == World::Own ? index : 0];
    if (body.rail) {
        const Vec2 way = directionOf(body.rail->angle);
        return way.x < 0 || (way.x == 0 && way.y < 0) ? -way : way;
    }
    if (const std::optional<Vec2> incline = survey.inclineOf(index))
        return *incline;
    const bool upright = world.make == World::Own ? survey.sway.at(index).y > 4 * survey.sway.at(index).x
                                                  : body.position.x == 0 && body.velocity.x == 0;
    return upright ? Vec2{0, 1} : Vec2{1, 0};
}

} // namespace

std::span<const VectorRow> vectorRows()
{
    return vectorTable;
}

const VectorRow& rowOf(const Vector& vector)
{
    return vectorTable.at(vector.kind);
}

Vector::Kind kindOf(Force::Kind kind)
{
    const auto takes = [kind](const VectorRow& row) { return (row.takes >> kind & 1U) != 0; };
    return static_cast<Vector::Kind>(std::ranges::find_if(vectorTable, takes) - vectorTable.begin());
}

bool Vector::takes(const World& world, const Force& force) const
{
    return source ? source->exerts(world, force)
                  : kind == Net || (vectorTable[kind].takes >> force.kind & 1U) != 0;
}

bool Vector::takes(const world::Source& given) const
{
    return source ? source == given : kind == Net || kindOf(given.kind) == kind;
}

Vec2 valueOf(const Vector& vector, const Instant& instant, int body)
{
    if (!isForce(vector))
        return vector == Vector::Velocity ? instant.body(body).velocity : instant.body(body).acceleration;
    Vec2 sum;
    for (const Force& force : instant.forces)
        sum = force.on == body && vector.takes(*instant.world, force) ? sum + force.vector : sum;
    return sum;
}

const Force* recordOf(const Vector& vector, const Instant& instant, int body)
{
    const auto found = std::ranges::find_if(instant.forces, [&](const Force& force) {
        return force.on == body && vector.takes(*instant.world, force);
    });
    return found == instant.forces.end() ? nullptr : &*found;
}

bool isForce(const Vector& vector)
{
    return vector != Vector::Velocity && vector != Vector::Acceleration;
}

bool isAtWork(const Vector& vector, const World& world, int body)
{
    return world.make == World::Own || !rowOf(vector).acts ||
           (body < std::ssize(world.bodies) && rowOf(vector).acts(world, body));
}

Hue hueOf(const Vector& vector)
{
    return static_cast<Hue>(vector.kind + (vector.kind > Vector::Acceleration ? huesOfNoVector : 0));
}

std::optional<Vector> vectorOf(Hue hue)
{
    if (hue >= Hue::Muted && hue <= Hue::SecondGhost)
        return std::nullopt;
    return static_cast<Vector::Kind>(static_cast<int>(hue) - (hue > Hue::Acceleration ? huesOfNoVector : 0));
}

Hue hueOfGhost(int ghost)
{
    return ghost == 1 ? Hue::FirstGhost : Hue::SecondGhost;
}

QString unitOf(const Vector& vector)
{
    return QString::fromUtf8(rowOf(vector).unit);
}

QString layerOf(const Vector& vector)
{
    return QString::fromLatin1(rowOf(vector).layer);
}

Cast::Cast() : bodies{{ballNames[TheBall]}} {}

Cast::Cast(const Worlds& worlds, int body, const Survey& survey) : spring(false)
{
    for (const auto& world : worlds) {
        make = std::min(make, world->make);
        spring = spring || std::ranges::any_of(world->links, &world::Link::isSpring);
        for (std::size_t index = 0; index < world->bodies.size(); ++index) {
            const world::Body& each = world->bodies[index];
            if (const int known = world::indexOf(bodies, each.name); known != world::none)
                bodies[known].free = bodies[known].free || each.mass > 0;
            else
                bodies.push_back({each.name,
                                  lineOf(world->make == World::Own ? *world : *worlds.front(), index, survey),
                                  each.mass > 0});
        }
    }
    if (bodies.empty()) // a scene that is being built
        bodies.emplace_back();
    subject = body < std::ssize(bodies) && bodies[body].free ? body : 0;
    if (make == World::Pendulum) { // its three forces stay, so that a slider at zero moves nothing about
        bodies.front().line = {1, 0};
        return;
    }
    forces = {Vector::Net};
    if (make == World::Apparatus)
        listApparatus(worlds);
    for (const Survey::Felt& felt : survey.felt) {
        if (felt.body == bodies[subject].name)
            add(felt.source, worlds);
    }
}

void Cast::listApparatus(const Worlds& worlds)
{
    const auto sortOf = [](SpringLaw law) {
        return law == SpringLaw::String || law == SpringLaw::Rod ? law : SpringLaw::Hooke;
    };
    std::optional<SpringLaw> link;
    for (const auto& world : worlds) {
        const SpringLaw law = world->links.front().law;
        if (law != SpringLaw::None && !link)
            link = law;
        else if (law != SpringLaw::None && sortOf(law) != sortOf(*link))
            otherLink = law;
    }
    for (std::size_t row = 0; row < vectorTable.size(); ++row) {
        const auto kind = static_cast<Vector::Kind>(row);
        const auto acts = [&](const auto& world) {
            return isAtWork(kind, *world, subject < bodyCount(*world) ? subject : 0);
        };
        if (vectorTable.at(row).acts && std::ranges::any_of(worlds, acts))
            forces.insert(forces.end() - 1,
                          {kind, kind == Vector::Spring ? link.value_or(SpringLaw::None) : SpringLaw::Hooke});
    }
}

void Cast::add(const world::Source& source, const Worlds& worlds)
{
    if (std::ranges::any_of(singleForces(), [&source](const Vector& force) { return force.takes(source); }))
        return;
    Vector force(kindOf(source.kind));
    force.source = source;
    for (const auto& world : worlds) {
        const int link =
            source.kind == Force::Tension ? world::indexOf(world->links, source.agent) : world::none;
        if (link != world::none && world->links[link].law != SpringLaw::None) {
            force.law = world->links[link].law;
            force.throughPulley =
                !world->links[link].endsOn(world::indexOf(world->bodies, bodies[subject].name));
        }
    }
    const auto orderOf = [](const Vector& each) {
        return std::tuple(each == Vector::Net, each.kind, each.source.value_or(world::Source()).carries);
    };
    forces.insert(std::ranges::upper_bound(forces, orderOf(force), {}, orderOf), force);
    const auto isAlike = [&force](const Vector& each) {
        return each.kind == force.kind &&
               (each.law > SpringLaw::PushOnly) == (force.law > SpringLaw::PushOnly);
    };
    const bool several = std::ranges::count_if(forces, isAlike) > 1;
    for (int number = 0; Vector & each : forces)
        each.number = several && isAlike(each) ? ++number : each.number;
}

} // namespace springlab
