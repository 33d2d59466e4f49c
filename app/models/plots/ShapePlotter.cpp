#include "app/models/plots/ShapePlotter.h"

#include "app/models/RecentPast.h"
#include "app/models/text/Numbers.h"

namespace springlab {

ShapePlotter::ShapePlotter(const Experiment& experiment, ChartSpec spec)
    : m_experiment(experiment), m_spec(std::move(spec)), m_showsLaw(m_spec.kind == ChartKind::SpringLaw)
{
}

void ShapePlotter::rebuild(Plot& plot)
{
    if (m_showsLaw && !hasSpring(m_experiment.run()->setup()))
        plot.remark = Charts::tr("This apparatus has no spring.");
    int count = 0;
    m_viewpoints.clear();
    for (const RunModel* run : m_experiment.runs()) {
        const int ghost = run == m_experiment.run() ? 0 : ++count;
        m_viewpoints.push_back(m_spec.viewpointOn(*run));
        for (std::size_t index = 0; index < plot.series.size(); ++index) {
            Curve curve{index, m_experiment.letterOf(run), ghost, {}, {}, {}};
            curve.trust = trustIn(*run, ghost);
            for (const Moment& each : run->outlook().moments) {
                const Moment moment = m_viewpoints.back().seen(each);
                curve.range.include(plot.series[index].value(moment));
                if (curve.trust == Trust::Full)
                    plot.xRange.include(m_spec.across(moment));
            }
            if (m_showsLaw) {
                curve.range.include(0);
                plot.xRange.include(0);
            }
            plot.curves.push_back(curve);
        }
    }
    follow(plot);
}

Plotter::Change ShapePlotter::follow(Plot& plot)
{
    std::size_t firstCurve = 0;
    for (const RunModel* run : m_experiment.runs()) {
        const Viewpoint& viewpoint = m_viewpoints.at(firstCurve / plot.series.size());
        const Moment now = viewpoint.seen(run->moment());
        if (plot.curves[firstCurve].trust == Trust::Full)
            plot.xRange.include(m_spec.across(now));
        for (std::size_t index = 0; index < plot.series.size(); ++index) {
            Curve& curve = plot.curves[firstCurve + index];
            const QPointF point(m_spec.across(now), plot.series[index].value(now));
            curve.over = run->isOver();
            curve.now = curve.over ? std::nullopt : std::optional(point);
            curve.range.include(point.y());
            curve.points.clear();
        }
        if (m_showsLaw)
            traceLaw(plot, *run, plot.curves[firstCurve]);
        else
            tracePast(plot, *run, viewpoint, firstCurve);
        firstCurve += plot.series.size();
    }
    return Change::All;
}

void ShapePlotter::tracePast(Plot& plot, const RunModel& run, const Viewpoint& viewpoint,
                             std::size_t firstCurve) const
{
    const int mostPoints = plot.series.size() > 1 ? 450 : 1200;
    // Points much further apart than this would cut across the bounce, and draw a figure that it lacks.
    const double spacing = std::min(1 / 30.0, 0.25 / bounceRate(run.setup()));
    const double span = std::min(m_experiment.view()->timeSpan(), mostPoints * spacing);
    const auto append = [&](const Moment& each) {
        const Moment moment = viewpoint.seen(each);
        for (std::size_t index = 0; index < plot.series.size(); ++index)
            plot.curves[firstCurve + index].points.emplace_back(m_spec.across(moment),
                                                                plot.series[index].value(moment));
    };
    const double since = run.history().undisturbedSince(run.time());
    for (const Run::Index index : recentPast(run, std::min(span, run.moment().time - since), mostPoints)) {
        append(run.history().momentOf(index));
        for (const Moment& between : run.history().withinTick(index)) {
            if (between.time < run.moment().time)
                append(between);
        }
    }
    append(run.moment());
}

void ShapePlotter::traceLaw(Plot& plot, const RunModel& run, Curve& curve)
{
    const auto law = [&run](double extension) { return QPointF(extension, tension(run.setup(), extension)); };
    curve.points = {law(plot.xRange.low), law(0), law(plot.xRange.high)};
    if (curve.ghost != 0)
        return;
    const double from = plot.marks ? run.history().at(plot.marks->low).extension : 0;
    const double to = (plot.marks ? run.history().at(plot.marks->high) : run.moment()).extension;
    plot.area = {{from, 0}, law(from), law(from * to < 0 ? 0 : from), law(to), {to, 0}};
    const QString joules = atScale(elasticEnergy(run.setup(), to) - elasticEnergy(run.setup(), from),
                                   std::abs(elasticEnergy(run.setup(), plot.xRange.peak())));
    plot.notes = {{{plot.xRange.low, curve.range.high},
                   plot.marks ? Charts::tr("area = $ΔE_s$ = %1 J").arg(joules)
                              : Charts::tr("area = elastic energy = %1 J").arg(joules)}};
}

} // namespace springlab
