#include "app/models/plots/Slope.h"

#include <cmath>

namespace springlab {

std::optional<double> slopeOf(const Series& series, const ChartSpec& spec, const RunModel& run,
                              const Vantage& vantage)
{
    if (run.isHeld())
        return std::nullopt;
    const Instant& now = run.instant();
    const double damping = now.world->drag / now.massOf(std::max(spec.subject.in(now), 0));
    const double step = 1e-4 / std::max({run.history().quickestRate(now.time), 0.25 * damping, 1.0});
    const std::vector<Instant> ahead = run.history().ahead(now.time, step, 3, 10'000);
    std::array<QPointF, 3> points;
    for (std::size_t index = 0; index < ahead.size(); ++index) {
        const Instant moment = vantage.seen(ahead[index]);
        points.at(index) = {spec.across ? spec.across(moment) : step * static_cast<double>(index),
                            series.value(moment)};
    }
    if (ahead.size() < points.size())
        return std::nullopt;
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
