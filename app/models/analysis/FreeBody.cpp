#include "app/models/analysis/FreeBody.h"

#include "app/models/text/Numbers.h"

#include <algorithm>

namespace springlab {

namespace {

/// Turned as school turns them: y towards the anchor or up from the surface, and x the way the ball speeds
/// up.
Axes schoolAxes(const Axes& axes, const Instant::OfBody& moment)
{
    if (axes.kind == AxesKind::Cartesian || axes.kind == AxesKind::Path)
        return axes;
    const bool link = axes.kind == AxesKind::Spring;
    const Vec2 first = link ? axes.second : axes.first;
    const Vec2 second = link ? -axes.first : axes.second;
    const auto towards = [](Vec2 axis, std::initializer_list<Vec2> wishes) {
        for (const Vec2 wish : wishes) {
            if (std::abs(dot(axis, wish)) > 1e-7)
                return dot(axis, wish) > 0 ? axis : -axis;
        }
        return axis;
    };
    return {axes.kind, towards(first, {link ? Vec2{} : moment.acceleration, {0, -1}, {1, 0}}),
            link ? second : towards(second, {{0, 1}, {1, 0}})};
}

Cast actingAt(const Instant& instant, Cast cast)
{
    const int body = cast.in(instant);
    std::erase_if(cast.forces, [&](const Vector& force) {
        if (!force.source || force != Vector::Spring)
            return force.source && !recordOf(force, instant, body);
        const int link =
            world::indexOf(instant.world->links, force.source->agent); // a slack one is still there
        return link == world::none || !instant.links[link].tied;
    });
    return cast;
}

Vector linkForceOf(const Cast& cast, const Instant& instant, const world::Tether& tether)
{
    Vector force(Vector::Spring, tether.law);
    if (cast.make == world::World::Own)
        force.source = {world::Force::Tension,
                        tether.link == world::none ? "" : instant.world->links[tether.link].name};
    const auto known = std::ranges::find_if(cast.forces, [&force](const Vector& each) {
        return each == Vector::Spring && each.source == force.source;
    });
    return known == cast.forces.end() ? force : *known;
}

} // namespace

AxesKind usualAxes(const Instant& instant, int body)
{
    const std::optional<Vec2> surface = surfaceUnder(instant, body);
    if (surface && (instant.world->bodies[body].rail || std::abs(surface->x * surface->y) > 1e-9))
        return AxesKind::Rail;
    const world::Tether tether = tetherOf(instant, body);
    const auto isOther = [&](const world::Force& force) {
        return force.on == body && kindOf(force.kind) >= Vector::Normal && kindOf(force.kind) != Vector::Push;
    };
    const bool swings = tether.fixed && std::ranges::none_of(instant.forces, isOther) &&
                        std::ranges::count_if(instant.world->links, [body](const world::Link& link) {
                            return link.endsOn(body);
                        }) == 1;
    const Vec2 link = unit(tether.reach);
    return swings && std::abs(link.x * link.y) > 1e-9 && tether.tension != 0 ? AxesKind::Spring
                                                                             : AxesKind::Cartesian;
}

FreeBody::FreeBody(const Instant& instant, Cast forces, AxesKind kind, AnalysisForm manner)
    : moment(instant), cast(actingAt(instant, std::move(forces))), body(std::max(cast.in(instant), 0)),
      motion(instant.body(body)), mass(instant.massOf(body)), tether(tetherOf(instant, body)),
      link(linkForceOf(cast, instant, tether)), form(manner), axes(axesAt(kind, instant, body)),
      decimals(decimalsFor(std::max(largest(), 1e-3), 3) + 1),
      smallStep(roundStepBelow(
          std::min(0.1, 0.4 / std::max(bounceRate(instant, body), instant.world->drag / mass)))),
      next(motion)
{
    if (form == AnalysisForm::School)
        axes = schoolAxes(axes, motion);
    next.velocity = next.velocity + smallStep * (of(Vector::Net) / mass);
    next.position = next.position + smallStep * next.velocity;
    // Just below a power of ten, as the weight of 10 kg is, three figures and a spare are plenty.
    if (const double weight = norm(of(Vector::Gravity)); weight > 0)
        decimals = std::min(decimals, decimalsFor(1.25 * weight, 4));
    // Forces that nearly balance must not seem to. What is left below a millionth is rounding.
    if (const double net = norm(of(Vector::Net)); net > 1e-6 * largest() && net > 1e-9)
        decimals = std::max(decimals, decimalsFor(1.001 * net, 2));
    // The acceleration is a problem's answer, so the rounded forces must give its last figure.
    const auto misleads = [this](double net) {
        return accelerationText(net) != accelerationText(norm(of(Vector::Net)));
    };
    if (cast.make == world::World::Own &&
        (misleads(norm(printed(Vector::Net, axes))) || misleads(sizeText(Vector::Net).toDouble())))
        ++decimals;
}

std::vector<AnalysisStep> FreeBody::steps() const
{
    using enum AnalysisStep;
    std::vector all =
        form == AnalysisForm::School
            ? std::vector{Gravity, Spring, Drag, Resolve, Newton, Result}
            : std::vector{Gravity, Spring, Drag, Parallelogram, Net, Components, Acceleration, Advance};
    if (cast.make == world::World::Own && !isLinked())
        std::erase_if(all, [](AnalysisStep step) { return step == Spring || step == Parallelogram; });
    return all;
}

double FreeBody::largest() const
{
    double size = 0;
    for (const Vector& force : cast.singleForces())
        size = std::max(size, norm(of(force)));
    return size;
}

std::vector<Vector> FreeBody::otherForces() const
{
    std::vector<Vector> others;
    std::ranges::copy_if(cast.singleForces(), std::back_inserter(others),
                         [this](const Vector& force) { return force != Vector::Gravity && force != link; });
    return others;
}

Vec2 FreeBody::printed(const Vector& force, const Axes& on) const
{
    const double quantum = std::pow(10.0, -decimals);
    std::vector<Vec2> parts(cast.singleForces().size());
    std::vector<std::size_t> slanting;
    std::vector<double> firsts;
    std::vector<double> seconds;
    for (std::size_t index = 0; index < parts.size(); ++index) {
        const Vec2 exact = on.resolve(of(cast.forces.at(index)));
        parts.at(index) = quantum * Vec2{std::round(exact.x / quantum), std::round(exact.y / quantum)};
        // A force along an axis keeps its own rounding, or its component would differ from its size.
        if (parts.at(index).x != 0 && parts.at(index).y != 0) {
            slanting.push_back(index);
            firsts.push_back(exact.x);
            seconds.push_back(exact.y);
        }
    }
    roundToAddUp(firsts, quantum);
    roundToAddUp(seconds, quantum);
    for (std::size_t place = 0; place < slanting.size(); ++place)
        parts.at(slanting[place]) = {firsts[place], seconds[place]};
    Vec2 sum;
    for (std::size_t index = 0; index < parts.size(); ++index)
        sum = force == Vector::Net || force == cast.forces[index] ||
                      (!force.source && force.kind == cast.forces[index].kind)
                  ? sum + parts[index]
                  : sum;
    return sum;
}

QString FreeBody::sizeText(const Vector& force) const
{
    const Vec2 parts = printed(force, axes);
    const double larger = std::max(std::abs(parts.x), std::abs(parts.y));
    const bool onAxis = vanishes({std::min(std::abs(parts.x), std::abs(parts.y)), 0});
    return forceText(onAxis && (force.kind == Vector::Drag || force.kind == Vector::Net)
                         ? larger
                         : std::max(norm(of(force)), larger));
}

QString FreeBody::forceText(double newtons) const
{
    return withDecimals(newtons, decimals);
}

QString FreeBody::accelerationText(double newtons) const
{
    const double scale = std::max(norm(motion.acceleration), 0.01);
    const int known = std::max(0, decimals + qRound(std::log10(mass))); // no more than the force gives
    return known < decimalsFor(scale, 3) ? withDecimals(newtons / mass, known)
                                         : atScale(newtons / mass, scale);
}

int FreeBody::lengthDecimals() const
{
    return std::clamp(decimals + static_cast<int>(std::ceil(std::log10(std::max(tether.stiffness, 1e-3)))), 2,
                      8);
}

bool FreeBody::vanishes(Vec2 force) const
{
    return norm(force) < 0.5 * std::pow(10.0, -decimals);
}

} // namespace springlab
