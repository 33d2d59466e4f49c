#include "app/models/plots/MeasuredPlotter.h"

#include "app/models/measurement/MeasurementModel.h"

namespace springlab {

MeasuredPlotter::MeasuredPlotter(std::shared_ptr<const FitReport> report, const RunModel& run, ChartKind kind)
    : m_report(std::move(report)), m_run(run), m_kind(kind)
{
}

ChartSpec MeasuredPlotter::spec(const FitReport& report, ChartKind kind)
{
    if (kind == ChartKind::Measured) {
        return {kind,
                Charts::tr("Measured and fitted"),
                report.unit,
                {{Charts::tr("Measured"), {}, Hue::Text, Stroke::Dots},
                 {Charts::tr("Fitted model"), {}, Hue::Spring}}};
    }
    ChartSpec spec{kind, Charts::tr("Residuals"), report.unit, {}};
    for (const QString& name : report.columns)
        spec.series.push_back({name, {}, spec.series.empty() ? Hue::Text : Hue::Drag, Stroke::Dots});
    return spec;
}

Range MeasuredPlotter::page() const
{
    return pageAt(std::min(m_run.time(), m_report->fit.measured.duration()), spanToShow(*m_report), m_page);
}

Curve MeasuredPlotter::curveOf(const TimeSeries& record, std::size_t channel, std::size_t series) const
{
    constexpr std::size_t mostPoints = 2000;
    const std::vector<double>& values = record.channels.at(channel);
    const std::size_t first = std::max<std::size_t>(record.countWithin(m_page.low), 1) - 1;
    const std::size_t last = std::min(record.countWithin(m_page.high) + 1, record.size());
    Curve curve;
    curve.series = series;
    for (std::size_t index = first; index < last; index += 1 + (last - first) / mostPoints)
        curve.points.emplace_back(record.times[index], values[index]);
    for (const double value : values)
        curve.range.include(value);
    return curve;
}

void MeasuredPlotter::rebuild(Plot& plot)
{
    plot.xRange = m_page = page();
    const std::size_t channels = m_report->fit.measured.channels.size();
    for (std::size_t channel = 0; channel < channels; ++channel) {
        if (m_kind == ChartKind::Residuals) {
            plot.curves.push_back(curveOf(m_report->residuals, channel, channel));
            continue;
        }
        plot.curves.push_back(curveOf(m_report->fit.measured, channel, 0));
        plot.curves.push_back(curveOf(m_report->fit.curve, channel, 1));
        if (channels > 1)
            plot.curves.back().letter = channel == 0 ? "$x$" : "$y$";
    }
    follow(plot);
}

Plotter::Change MeasuredPlotter::follow(Plot& plot)
{
    if (page() != m_page) {
        plot.curves.clear();
        rebuild(plot);
        return Change::All;
    }
    const double time = std::min(m_run.time(), m_page.high);
    plot.cursor = time;
    for (Curve& curve : plot.curves) {
        const auto next = std::ranges::lower_bound(curve.points, time, {}, &QPointF::x);
        if (plot.series[curve.series].stroke != Stroke::Dots && next != curve.points.end())
            curve.now = *next;
    }
    return Change::NearCursor;
}

} // namespace springlab
