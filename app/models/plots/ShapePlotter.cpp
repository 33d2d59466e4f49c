#include "app/models/plots/ShapePlotter.h"

#include "app/models/scene/RecentPast.h"
#include "app/models/text/Numbers.h"

namespace springlab {

ShapePlotter::ShapePlotter(const Experiment& experiment, ChartSpec spec)
    : m_experiment(experiment), m_spec(std::move(spec)), m_showsLaw(m_spec.kind == ChartKind::SpringLaw)
{
}

void ShapePlotter::rebuild(Plot& plot)
{
    if (const Instant& now = m_experiment.run()->instant();
        m_showsLaw && tetherOf(now, m_spec.subject.in(now)).law > SpringLaw::PushOnly)
        plot.remark = Charts::tr("This body has no spring.");
    int count = 0;
    m_vantages.clear();
    for (const RunModel* run : m_experiment.runs()) {
        const int ghost = run == m_experiment.run() ? 0 : ++count;
        m_vantages.push_back(m_spec.vantageOn(*run));
        for (std::size_t index = 0; index < plot.series.size(); ++index) {
            Curve curve{index, m_experiment.letterOf(run), ghost, {}, {}, {}};
            curve.trust = trustIn(*run, ghost);
            for (const Instant& each : run->outlook().moments) {
                const Instant moment = m_vantages.back().seen(each);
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
        const Vantage& vantage = m_vantages.at(firstCurve / plot.series.size());
        const Instant now = vantage.seen(run->instant());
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
            tracePast(plot, *run, vantage, firstCurve);
        firstCurve += plot.series.size();
    }
    return Change::All;
}

void ShapePlotter::tracePast(Plot& plot, const RunModel& run, const Vantage& vantage,
                             std::size_t firstCurve) const
{
    const int mostPoints = plot.series.size() > 1 ? 450 : 1200;
    // Points much further apart than this would cut across the bounce, and draw a figure that it lacks.
    const double spacing =
        std::min(1 / 30.0, 0.25 / bounceRate(run.instant(), m_spec.subject.in(run.instant())));
    const double span = std::min(m_experiment.view()->timeSpan(), mostPoints * spacing);
    const auto append = [&](const Instant& each) {
        const Instant moment = vantage.seen(each);
        for (std::size_t index = 0; index < plot.series.size(); ++index)
            plot.curves[firstCurve + index].points.emplace_back(m_spec.across(moment),
                                                                plot.series[index].value(moment));
    };
    const double since = run.history().undisturbedSince(run.time());
    for (const Run::Index index : recentPast(run, std::min(span, run.instant().time - since), mostPoints)) {
        append(run.history().momentOf(index));
        for (const Instant& between : run.history().withinTick(index)) {
            if (between.time < run.instant().time)
                append(between);
        }
    }
    append(run.instant());
}

void ShapePlotter::traceLaw(Plot& plot, const RunModel& run, Curve& curve) const
{
    const world::Tether tether = tetherOf(run.instant(), m_spec.subject.in(run.instant()));
    const Setup spring{.stiffness = tether.stiffness, .springLaw = tether.law};
    const auto law = [&spring](double extension) { return QPointF(extension, tension(spring, extension)); };
    curve.points = {law(plot.xRange.low), law(0), law(plot.xRange.high)};
    if (curve.ghost != 0)
        return;
    const double from = plot.marks ? m_spec.across(run.history().at(plot.marks->low)) : 0;
    const double to = m_spec.across(plot.marks ? run.history().at(plot.marks->high) : run.instant());
    plot.area = {{from, 0}, law(from), law(from * to < 0 ? 0 : from), law(to), {to, 0}};
    const QString joules = atScale(elasticEnergy(spring, to) - elasticEnergy(spring, from),
                                   std::abs(elasticEnergy(spring, plot.xRange.peak())));
    plot.notes = {{{plot.xRange.low, curve.range.high},
                   plot.marks ? Charts::tr("area = $ΔE_s$ = %1 J").arg(joules)
                              : Charts::tr("area = elastic energy = %1 J").arg(joules)}};
}

} // namespace springlab
