#include "app/models/plots/Scales.h"

namespace springlab {
namespace {

bool stillSuits(const Axis& axis, const Range& needed, bool mayShrink)
{
    const double slack = 0.004 * axis.range.size();
    return !axis.ticks.isEmpty() && Range{axis.range.low - slack, axis.range.high + slack}.holds(needed) &&
           (!mayShrink || needed.size() > 0.55 * axis.range.size());
}

Range rangeToShow(const Plot& plot, std::size_t pane)
{
    Range sure;
    Range doubtful;
    for (const Curve& curve : plot.curves) {
        const bool belongs = plot.stack.empty() ? plot.series[curve.series].shown() : curve.series == pane;
        if (belongs && curve.trust != Trust::None)
            (curve.trust == Trust::Full ? sure : doubtful).include(curve.range);
    }
    if (const double spare = 2 * sure.size(); !doubtful.isEmpty() && spare > 0)
        doubtful = {std::max(doubtful.low, sure.low - spare), std::min(doubtful.high, sure.high + spare)};
    sure.include(doubtful);
    return sure;
}

} // namespace

bool leaveOutIdle(Plot& plot, const ChartSpec& spec)
{
    if (spec.isStacked() || plot.curves.empty() || spec.kind == ChartKind::Measured ||
        spec.kind == ChartKind::Residuals)
        return false;
    std::vector<double> peaks(plot.series.size());
    double noise = 1e-11;
    for (const Curve& curve : plot.curves) {
        peaks[curve.series] = std::max(peaks[curve.series], curve.range.peak());
        if (curve.trust == Trust::Full)
            noise = std::max(noise, 1e-9 * curve.range.peak());
    }
    bool changed = false;
    bool anyKept = false;
    bool sumIsSaid = false;
    for (std::size_t index = 0; index < peaks.size(); ++index) {
        Series& series = plot.series[index];
        bool idle = peaks[index] <= noise && !series.subtotal;
        if (index + 1 == peaks.size())
            idle = spec.addsUp ? sumIsSaid : idle && anyKept;
        sumIsSaid = series.subtotal || (sumIsSaid && idle);
        anyKept = anyKept || !idle;
        changed = std::exchange(series.idle, idle) != idle || changed;
    }
    return changed;
}

void fitScales(Plot& plot, const ChartSpec& spec, int mostSteps, bool mayShrink)
{
    constexpr int stepsAcross = 6;
    if (plot.cursor && (plot.x.range != plot.xRange || plot.x.ticks.isEmpty()))
        plot.x = Axis::over(plot.xRange, plot.xRange.high >= 100 ? stepsAcross - 2 : stepsAcross);
    else if (!plot.cursor && !stillSuits(plot.x, plot.xRange, mayShrink))
        plot.x = Axis::around(plot.xRange, stepsAcross - 1);

    plot.stack.resize(spec.isStacked() ? plot.series.size() : 0);
    const int steps = spec.isStacked() ? std::clamp(mostSteps / 3, 2, 5) : std::clamp(mostSteps, 3, 8);
    for (std::size_t pane = 0; pane < plot.paneCount(); ++pane) {
        Range needed = rangeToShow(plot, pane);
        // Energies' bars stand on zero, and forces are compared by their heights.
        const bool fromZero = spec.kind == ChartKind::Time && (spec.unit == "J" || spec.unit == "N");
        if (fromZero || spec.fromEquilibrium || !plot.shaded.empty())
            needed.include(0);
        if (needed.low < 0 && -needed.low < 0.002 * needed.high) // a forecast's noise
            needed.low = 0;
        if (spec.fromEquilibrium && needed.peak() < 1e-8) // an equilibrium that was searched for is no closer
            needed = {0, 0};
        Axis& axis = plot.stack.empty() ? plot.y : plot.stack[pane];
        if (!stillSuits(axis, needed, mayShrink))
            axis = (spec.kind == ChartKind::Distance ? Axis::decades : Axis::around)(needed, steps);
    }
}

} // namespace springlab
