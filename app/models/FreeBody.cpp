#include "app/models/FreeBody.h"

#include "app/models/text/Numbers.h"

#include <algorithm>

namespace springlab {

namespace {

/// Turned as school turns them: y towards the anchor or up from the surface, and x the way the ball speeds
/// up.
Axes schoolAxes(const Axes& axes, const Moment& moment)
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

} // namespace

AxesKind usualAxes(const Setup& setup, const Moment& moment)
{
    if (setup.fittings.rail)
        return AxesKind::Rail;
    const bool swings = !setup.anchor && !setup.fittings.thread && norm(moment.forces.normal) == 0 &&
                        setup.springLaw != SpringLaw::None;
    const Vec2 link = unit(moment.state.link());
    return swings && std::abs(link.x * link.y) > 1e-9 && norm(moment.forces.spring) > 0 ? AxesKind::Spring
                                                                                        : AxesKind::Cartesian;
}

FreeBody::FreeBody(const Setup& system, const Moment& instant, AxesKind kind, AnalysisForm manner)
    : setup(system), moment(instant), cast(system), form(manner),
      axes(axesAt(kind, instant, system.fittings.rail)),
      decimals(decimalsFor(std::max(largest(), 1e-3), 3) + 1),
      smallStep(roundStepBelow(std::min(0.1, 0.4 / std::max(bounceRate(system), system.drag / system.mass)))),
      next(instant.state)
{
    if (form == AnalysisForm::School)
        axes = schoolAxes(axes, moment);
    next.velocity = next.velocity + smallStep * (instant.forces.net / system.mass);
    next.position = next.position + smallStep * next.velocity;
    // Just below a power of ten, as the weight of 10 kg is, three figures and a spare are plenty.
    if (const double weight = norm(instant.forces.gravity); weight > 0)
        decimals = std::min(decimals, decimalsFor(1.25 * weight, 4));
    // Forces that nearly balance must not seem to. What is left below a millionth is rounding.
    if (const double net = norm(instant.forces.net); net > 1e-6 * largest() && net > 1e-9)
        decimals = std::max(decimals, decimalsFor(1.001 * net, 2));
}

double FreeBody::largest() const
{
    double size = 0;
    for (const Vector force : cast.singleForces())
        size = std::max(size, norm(valueOf(force, moment)));
    return size;
}

std::vector<Vector> FreeBody::otherForces() const
{
    std::vector<Vector> others;
    std::ranges::copy_if(cast.singleForces(), std::back_inserter(others),
                         [](Vector force) { return force >= Vector::Drag; });
    return others;
}

Vec2 FreeBody::printed(Vector force, const Axes& on) const
{
    const double quantum = std::pow(10.0, -decimals);
    std::vector<Vec2> parts(cast.singleForces().size());
    std::vector<std::size_t> slanting;
    std::vector<double> firsts;
    std::vector<double> seconds;
    for (std::size_t index = 0; index < parts.size(); ++index) {
        const Vec2 exact = on.resolve(valueOf(cast.forces.at(index), moment));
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
        sum = force == Vector::Net || force == cast.forces[index] ? sum + parts[index] : sum;
    return sum;
}

QString FreeBody::sizeText(Vector force) const
{
    const Vec2 parts = printed(force, axes);
    const double larger = std::max(std::abs(parts.x), std::abs(parts.y));
    const bool onAxis = vanishes({parts.x, 0}) || vanishes({0, parts.y});
    return forceText(onAxis && (force == Vector::Drag || force == Vector::Net)
                         ? larger
                         : std::max(norm(valueOf(force, moment)), larger));
}

QString FreeBody::forceText(double newtons) const
{
    return withDecimals(newtons, decimals);
}

QString FreeBody::accelerationText(double newtons) const
{
    const double scale = std::max(norm(moment.acceleration), 0.01);
    const int known = std::max(0, decimals + qRound(std::log10(setup.mass))); // no more than the force gives
    return known < decimalsFor(scale, 3) ? withDecimals(newtons / setup.mass, known)
                                         : atScale(newtons / setup.mass, scale);
}

int FreeBody::lengthDecimals() const
{
    return std::clamp(decimals + static_cast<int>(std::ceil(std::log10(setup.stiffness))), 2, 8);
}

bool FreeBody::vanishes(Vec2 force) const
{
    return norm(force) < 0.5 * std::pow(10.0, -decimals);
}

} // namespace springlab
