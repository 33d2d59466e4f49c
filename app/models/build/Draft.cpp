#include "app/models/build/Draft.h"

#include "app/models/build/Attachments.h"
#include "app/models/build/Naming.h"

namespace springlab::build {
namespace {

bool isUsuallyGiven(const Measure& measure, const World& world)
{
    const Given& given = measure.given;
    const bool ofBody = world::indexOf(world.bodies, given.of) != none;
    switch (given.kind) {
    case Given::Length:
        return ofBody && !measure.minor;
    case Given::Gap:
        return measure.value > 1e-9 && world::indexOf(world.links, given.to) != none;
    case Given::Restitution:
        return measure.value > 0 && measure.value < 1;
    case Given::Reach:
    case Given::Strain:
        return !measure.minor;
    case Given::Height:
    case Given::FromStart:
    case Given::FromEnd:
    case Given::Bearing:
    case Given::NaturalLength:
    case Given::Rise:
    case Given::Turn:
        return false;
    default:
        return !given.isLive() && (!measure.minor || given.kind == Given::Friction) &&
               std::abs(measure.value) > 1e-9;
    }
}

bool agree(double one, double other)
{
    return std::abs(one - other) <= 1e-8 * (1 + std::abs(other));
}

/// Returns whether it has come to be that.
bool impose(World& world, const Given& given, double value)
{
    for (const bool again : {false, true}) {
        const Draft draft(world);
        const Measure* measure = draft.find(given);
        if (!measure || !measure->set || agree(measure->value, value) || again)
            return measure ? agree(measure->value, value) : given.kind != Given::Angle; // a slope stays one
        measure->set(world, value);
    }
    return false;
}

void keepGivens(const Draft& draft, World& world, const Given& except)
{
    for (const Given& given : draft.figure().givens) {
        if (const Measure* measure = draft.find(given);
            measure && !given.names(except) && isOfStart(given.kind))
            impose(world, given, measure->value);
    }
}

/// In m, across all that the figure has, a floor's far ends aside.
double extentOf(const Draft& draft)
{
    std::vector<Vec2> points;
    for (const Stretch& each : draft.stretches) {
        for (const int end : {0, 1}) {
            if (!each.isEndless(end))
                points.insert(points.end(),
                              {each.end(end), each.isArc() ? each.at(each.length() / 2) : each.end(end)});
        }
    }
    for (const world::Body& body : draft.world.bodies)
        points.push_back(body.position);
    for (const world::Link& link : draft.world.links)
        points.insert(points.end(), {pointOf(draft.world, link.from), pointOf(draft.world, link.to)});
    double extent = 0;
    for (const Vec2 point : points) {
        for (const Vec2 other : points)
            extent = std::max({extent, point.x - other.x, 1.5 * (point.y - other.y)});
    }
    return extent;
}

} // namespace

Draft::Draft(World start) : world(std::move(start)), stretches(stretchesOf(world))
{
    const bool usual = !world.figure;
    if (usual)
        world.figure.emplace();
    for (int body = 0; body < std::ssize(world.bodies); ++body)
        measureBody(body);
    for (const Stretch& stretch : stretches)
        measurePiece(stretch);
    for (int body = 0; body < std::ssize(world.bodies); ++body)
        measureContacts(body);
    for (int link = 0; link < std::ssize(world.links); ++link)
        measureLink(link);
    measurePairs();
    for (const Measure& measure : usual ? std::span(measures) : std::span<Measure>()) {
        if (isUsuallyGiven(measure, world))
            show(world, measure.given);
    }
}

Measure& Draft::add(Given given, double value, Thing owner, std::function<void(World&, double)> set,
                    Mark mark)
{
    return measures.emplace_back(Measure{std::move(given), tidy(value), mark, {owner}, std::move(set)});
}

const Measure* Draft::find(const Given& given) const
{
    const auto found =
        std::ranges::find_if(measures, [&given](const Measure& each) { return each.given.names(given); });
    return found == measures.end() ? nullptr : &*found;
}

const Given* Draft::shown(const Given& given) const
{
    const auto found =
        std::ranges::find_if(figure().givens, [&given](const Given& each) { return each.names(given); });
    return found == figure().givens.end() ? nullptr : &*found;
}

bool isAngle(Given::Kind kind)
{
    return kind == Given::Direction || kind == Given::ForceAngle || kind == Given::Bearing ||
           kind == Given::Swing || kind == Given::Angle || kind == Given::Turn;
}

bool isOfStart(Given::Kind kind)
{
    constexpr std::array lasting{Given::Mass,      Given::Force,      Given::ForceAngle,
                                 Given::Amplitude, Given::Frequency,  Given::Acceleration,
                                 Given::Stiffness, Given::Friction,   Given::StaticFriction,
                                 Given::BeltSpeed, Given::Restitution};
    return std::ranges::count(lasting, kind) == 0;
}

double schoolAngle(double degrees)
{
    const double smaller = std::atan2(3, 4) / degree;
    const double within = std::fmod(std::abs(degrees), 90);
    const double meant = within == 37 ? smaller : within == 53 ? 90 - smaller : within;
    return std::copysign(std::abs(degrees) - within + meant, degrees);
}

std::optional<World> retyped(const Draft& draft, const Given& given, double value)
{
    if (isAngle(given.kind) && draft.figure().schoolAngles)
        value = schoolAngle(value);
    World world = draft.world;
    const Measure* measure = draft.find(given);
    if (!measure || !measure->set)
        return std::nullopt;
    measure->set(world, value);
    if (isOfStart(given.kind))
        keepGivens(draft, world, given);
    return impose(world, given, value) ? std::optional(world) : std::nullopt;
}

World resized(const Draft& draft)
{
    const double old = draft.world.size;
    const double extent = extentOf(draft);
    const auto touches = [](const Measure& each) {
        return each.given.kind == Given::Gap && each.value < 1e-6;
    };
    const auto hasPulleys = [](const world::Link& link) { return !link.over.empty(); };
    const auto isSwung = [](const world::Link& link) { return link.isRigid(); };
    const bool isCramped = extent < 7 * old && std::ranges::any_of(draft.stretches, [](const Stretch& each) {
                               return each.carrier == none && each.isArc();
                           });
    if ((extent < 36 * old && !isCramped) || std::ranges::any_of(draft.world.links, hasPulleys) ||
        (draft.world.bodies.size() > 1 &&
         (std::ranges::any_of(draft.measures, touches) || std::ranges::any_of(draft.world.links, isSwung))))
        return draft.world;
    const double decade = std::pow(10.0, std::floor(std::log10(extent / 18)));
    const double size = std::clamp(tidy(decade * (extent / 18 < 2 * decade   ? 1
                                                  : extent / 18 < 5 * decade ? 2
                                                                             : 5)),
                                   0.01, 20.0);
    World world = draft.world;
    world.size = size;
    for (world::Body& body : world.bodies) {
        if (body.track && std::abs(body.track->from.y - old) < 1e-9)
            body.track->from.y = size;
        if (body.length > 0)
            body.length = std::max(tidy(body.length + old - size), 0.01 * size);
    }
    carry(draft.world, world);
    keepGivens(draft, world, {});
    return world;
}

} // namespace springlab::build
