#include "app/models/plots/Slope.h"

#include "physics/AccurateSolver.h"

#include <cmath>

namespace springlab {

std::optional<double> slopeOf(const Series& series, const ChartSpec& spec, const RunModel& run,
                              const Viewpoint& viewpoint)
{
    if (run.isHeld())
        return std::nullopt;
    const Setup& setup = run.setup();
    State state = run.moment().state;
    state.clock = state.heat = 0; // the set-up goes on from now
    const double step = 1e-4 / std::max(fastestRate(setup, state), 1.0);
    std::array<QPointF, 3> points;
    double time = 0;
    for (QPointF& point : points) {
        const Moment moment = viewpoint.seen(observe(setup, state, time, {}));
        point = {spec.across ? spec.across(moment) : time, series.value(moment)};
        state = accurateStep(setup, state, step);
        time += step;
    }
    // The parabola through the three. It serves at a turning point too, where x moves as the square of time.
    const QPointF first = points[1] - points[0];
    const QPointF second = points[2] - points[0];
    if (!(std::min(std::abs(first.x()), std::abs(second.x() - first.x())) > 1e-13))
        return std::nullopt;
    const double slope =
        (first.y() / first.x() * second.x() - second.y() / second.x() * first.x()) / (second.x() - first.x());
    return std::isfinite(slope) ? std::optional(slope) : std::nullopt;
}

} // namespace springlab
