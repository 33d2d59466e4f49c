#include "app/models/FreeBody.h"

#include "app/models/text/Numbers.h"
#include "physics/Solvers.h"

#include <algorithm>

namespace springlab {

FreeBody::FreeBody(const Setup& system, const Moment& instant, AxesKind kind)
    : setup(system), moment(instant), axes(axesAt(kind, instant)),
      decimals(decimalsFor(std::max({norm(instant.forces.gravity), norm(instant.forces.spring),
                                     norm(instant.forces.drag), 1e-3}),
                           3) +
               1),
      smallStep(roundStepBelow(std::min(0.1, 0.4 / std::max(bounceRate(system), system.drag / system.mass)))),
      next(solverInfo(Solver::SemiImplicitEuler).step(system, instant.state, smallStep))
{
    // Just below a power of ten, as the weight of 10 kg is, three figures and a spare are plenty.
    if (const double weight = norm(instant.forces.gravity); weight > 0)
        decimals = std::min(decimals, decimalsFor(1.25 * weight, 4));
}

Vec2 FreeBody::printed(Vector force, const Axes& on) const
{
    std::array<double, 3> firsts{};
    std::array<double, 3> seconds{};
    for (std::size_t index = 0; index < firsts.size(); ++index) {
        const Vec2 parts = on.resolve(valueOf(forceVectors.at(index), moment));
        firsts.at(index) = parts.x;
        seconds.at(index) = parts.y;
    }
    roundToAddUp(firsts, std::pow(10.0, -decimals));
    roundToAddUp(seconds, std::pow(10.0, -decimals));
    if (force == Vector::Net)
        return {firsts[0] + firsts[1] + firsts[2], seconds[0] + seconds[1] + seconds[2]};
    return {firsts.at(static_cast<std::size_t>(force)), seconds.at(static_cast<std::size_t>(force))};
}

QString FreeBody::forceText(double newtons) const
{
    return withDecimals(newtons, decimals);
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
