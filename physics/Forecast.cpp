#include "physics/Forecast.h"

#include "physics/GeneralStep.h"
#include "physics/Solvers.h"
#include "physics/parts/Drive.h"

#include <algorithm>
#include <utility>

namespace springlab {

namespace {

void widen(Vec2& low, Vec2& high, Vec2 place)
{
    low = {std::min(low.x, place.x), std::min(low.y, place.y)};
    high = {std::max(high.x, place.x), std::max(high.y, place.y)};
}

/// Whether it has moved a few times its own size, with nothing to bring it back.
bool hasGoneOff(const Setup& setup, const Moment& from, const Moment& now)
{
    const bool moored =
        !setup.anchor && setup.springLaw != SpringLaw::None && setup.springLaw != SpringLaw::PushOnly;
    const bool driven = hasDrivenAnchor(setup);
    const Vec2 moved = focusOf(now, driven) - focusOf(from, driven);
    const Vec2 velocity = driven ? now.state.anchorVelocity : now.momentum;
    const double size =
        std::max(setup.restLength, 0.2) + (driven ? 2 * norm(setup.anchor.value_or(Anchor()).amplitude) : 0);
    if (!moored && norm(moved) > 12 * size)
        return true;
    const bool lands = setup.floor && !driven && std::abs(moved.x) < size;
    return !moored && !lands && norm(moved) > (setup.anchor ? 3 : 5) * size && dot(moved, velocity) > 0 &&
           (setup.anchor || dot(now.state.link(), velocity) > 0) &&
           (driven || dot(now.forces.net + now.anchorForces.net, moved) > -1e-6);
}

/// A constraint or a second ball needs the accurate solver, so this one counts its work.
std::vector<Moment> forecastApparatus(const Setup& setup, const Moment& now, const Books& books)
{
    constexpr int samples = 1500;
    constexpr std::int64_t mostSteps = 4000;
    const double dt = std::min(0.02, 0.3 / quickestRate(setup));
    std::vector<Moment> moments{now};
    moments.reserve(samples + 1);
    State state = now.state;
    state.clock = 0; // the set-up goes on from now
    std::int64_t steps = 0;
    for (int sample = 1; sample <= samples && steps < mostSteps && !hasGoneOff(setup, now, moments.back());
         ++sample) {
        state = generalStep(setup, state, dt, steps);
        if (!std::isfinite(state.position.x))
            break;
        moments.push_back(observe(setup, state, now.time + sample * dt, books));
    }
    return moments;
}

} // namespace

bool travels(const Setup& setup, const std::vector<Moment>& moments)
{
    return hasGoneOff(setup, moments.front(), moments.back());
}

void Reach::include(const Moment& moment)
{
    if (std::exchange(empty, false))
        low = high = moment.state.anchorPosition;
    for (const Ball ball : bothBalls) {
        widen(low, high, moment.state.positionOf(ball));
        if (ball == TheBall || followsAnchor || moment.centre != moment.state.position)
            widen(lowNear, highNear, moment.state.positionOf(ball) - focusOf(moment, followsAnchor));
    }
    drag = std::max(drag, norm(moment.forces.drag));
    net = std::max({net, norm(moment.forces.net), norm(moment.anchorForces.net)});
    force = std::max({force, drag, net, norm(moment.forces.gravity), norm(moment.forces.spring)});
    speed = std::max({speed, norm(moment.state.velocity), norm(moment.state.anchorVelocity)});
    acceleration = std::max(acceleration, norm(moment.acceleration));
}

bool Reach::covers(const Moment& moment) const
{
    // A forecast is rough, and views leave this much to spare.
    const double spare = 0.04 * norm(high - low);
    const auto within = [](double value, double limit) { return value <= 1.25 * limit + 1e-9; };
    const Vec2 position = moment.state.position;
    return position.x >= low.x - spare && position.x <= high.x + spare && position.y >= low.y - spare &&
           position.y <= high.y + spare && within(norm(moment.forces.spring), force) &&
           within(norm(moment.forces.net), net) && within(norm(moment.state.velocity), speed);
}

std::vector<Moment> forecast(const Setup& setup, const Moment& now)
{
    constexpr double horizon = 60; // s
    constexpr double mostSteps = 60'000;
    constexpr int samples = 3000;

    const Books books{now.energy.total() - now.outsideWork - now.ledgerError,
                      now.outsideWork - now.state.work};
    if (!isPlain(setup))
        return forecastApparatus(setup, now, books);
    const double dt = std::min(0.005, 0.25 / std::max(fastestRate(setup, now.state), 1.0));
    const auto stepsPerSample = static_cast<int>(std::ceil(std::min(horizon / dt, mostSteps) / samples));
    const auto step = solverInfo(Solver::Verlet).step;

    std::vector<Moment> moments{now};
    moments.reserve(samples + 1);
    State state = now.state;
    double peakKinetic = now.energy.kinetic;
    for (int sample = 1; sample <= samples; ++sample) {
        for (int count = 0; count < stepsPerSample; ++count)
            state = step(setup, state, dt);
        const Moment moment = observe(setup, state, now.time + sample * stepsPerSample * dt, books);
        peakKinetic = std::max(peakKinetic, moment.energy.kinetic);
        // Kinks in the force make this solver invent energy; what follows that is no guide.
        const double invented = moment.ledgerError - now.ledgerError;
        if (invented > (sample > samples / 20 ? 0.1 : 0.5) * peakKinetic)
            break;
        moments.push_back(moment);
    }
    return moments;
}

} // namespace springlab
