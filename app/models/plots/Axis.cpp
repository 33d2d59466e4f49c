#include "app/models/plots/Axis.h"

#include "app/models/text/Numbers.h"

#include <cmath>

namespace springlab {
namespace {

constexpr double tickSlack = 1e-6; // of a step

template <typename Label>
Axis tickedAxis(Range range, double step, Label label)
{
    Axis axis{range, {}, {}};
    const auto last = static_cast<qint64>(std::floor(range.high / step + tickSlack));
    for (auto count = static_cast<qint64>(std::ceil(range.low / step - tickSlack)); count <= last; ++count) {
        axis.ticks << static_cast<double>(count) * step;
        axis.labels << label(axis.ticks.last());
    }
    return axis;
}

Axis linearAxis(Range range, double step)
{
    return tickedAxis(range, step, [step](double tick) {
        return step < 1e-4 || step > 1e5 ? shortest(tick) : withDecimals(tick, decimalsFor(1.01 * step, 1));
    });
}

Range outToSteps(Range range, double step)
{
    return {std::floor(range.low / step) * step, std::ceil(range.high / step) * step};
}

} // namespace

Range pageAt(double time, double span, const Range& current)
{
    if (std::abs(current.size() - span) < 1e-6 && current.holds({time, time}))
        return current;
    const double turn = 0.6 * span;
    const double start = std::max(0.0, std::ceil((time - span) / turn)) * turn;
    return {start, start + span};
}

Axis Axis::over(Range range, int mostSteps)
{
    return linearAxis(range, roundStepAbove(range.size() / mostSteps));
}

Axis Axis::around(Range range, int mostSteps)
{
    if (range.isEmpty() || range.peak() < 1e-12)
        range = {-1, 1};
    else if (range.size() < 1e-3 * range.peak()) // a constant
        range.include({range.low - 0.1 * range.peak(), range.high + 0.1 * range.peak()});
    const double step = roundStepAbove(range.size() / mostSteps);
    return linearAxis(outToSteps(range, step / 2), step);
}

Axis Axis::decades(Range range, int mostSteps)
{
    if (range.isEmpty())
        range = {-3, 0};
    range.low = std::min(range.low, range.high - 2);
    const double step = std::ceil(outToSteps(range, 1).size() / mostSteps);
    return tickedAxis(outToSteps(range, 1), step, [](double tick) {
        return tick >= -2 && tick <= 2 ? shortest(std::pow(10.0, tick)) : powerOfTen(static_cast<int>(tick));
    });
}

} // namespace springlab
