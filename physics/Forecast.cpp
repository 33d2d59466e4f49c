#include "physics/Forecast.h"

#include "physics/Solvers.h"

#include <algorithm>

namespace springlab {

void Reach::include(const Moment& moment)
{
    const Vec2 position = moment.state.position;
    low = {std::min(low.x, position.x), std::min(low.y, position.y)};
    high = {std::max(high.x, position.x), std::max(high.y, position.y)};
    drag = std::max(drag, norm(moment.forces.drag));
    net = std::max(net, norm(moment.forces.net));
    force = std::max({force, drag, net, norm(moment.forces.gravity), norm(moment.forces.spring)});
    speed = std::max(speed, norm(moment.state.velocity));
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

    const double fastestRate = std::max({bounceRate(setup), setup.drag / setup.mass / 4, 1.0});
    const double dt = std::min(0.005, 0.25 / fastestRate);
    const auto stepsPerSample = static_cast<int>(std::ceil(std::min(horizon / dt, mostSteps) / samples));
    const Books books{now.energy.total() - now.outsideWork - now.ledgerError, now.outsideWork};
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
