#pragma once

#include "physics/Sampler.h"

#include <algorithm>
#include <numbers>
#include <vector>

namespace springlab::motions {

inline constexpr double pi = std::numbers::pi;

/// Ends early if the solver blows up.
inline std::vector<Moment> sample(const Setup& setup, double duration, double interval)
{
    Sampler sampler(setup, interval);
    std::vector<Moment> moments;
    for (std::int64_t row = 0; row <= wholeSteps(duration, sampler.interval()); ++row) {
        const std::optional<Moment> moment = sampler.next();
        if (!moment)
            break;
        moments.push_back(*moment);
    }
    return moments;
}

/// Throws if the solver blows up.
inline Moment momentAfter(const Setup& setup, double duration)
{
    return sample(setup, duration, duration).at(1);
}

/// The largest ledger error, as a fraction of the peak kinetic energy.
inline double relativeLedgerError(const std::vector<Moment>& moments)
{
    double error = 0;
    double peakKinetic = 0;
    for (const Moment& moment : moments) {
        error = std::max(error, std::abs(moment.ledgerError));
        peakKinetic = std::max(peakKinetic, moment.energy.kinetic);
    }
    return error / peakKinetic;
}

/// Let go at the natural length straight below the anchor, with no drag: y = −2 − 0.98 (1 − cos √10 t).
inline Setup straightDrop()
{
    Setup setup;
    setup.drag = 0;
    setup.position = {0, -2};
    return setup;
}

} // namespace springlab::motions
