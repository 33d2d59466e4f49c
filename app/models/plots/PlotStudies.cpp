// The part of PlotModel that reads a graph as a textbook does: its slope at the cursor, and its area between
// the two marks.

#include "app/models/plots/PlotModel.h"
#include "app/models/plots/Slope.h"
#include "app/models/text/Numbers.h"
#include "app/models/work/WorkTables.h"

#include <cmath>

namespace springlab {

bool PlotModel::hasSlope() const
{
    return m_spec.kind == ChartKind::Time || m_spec.kind == ChartKind::Shape ||
           m_spec.kind == ChartKind::SpringLaw;
}

bool PlotModel::hasArea() const
{
    const auto has = [](const Series& series) { return series.area != nullptr; };
    return m_spec.kind == ChartKind::SpringLaw || (againstTime() && std::ranges::any_of(m_spec.series, has));
}

void PlotModel::showSlope(bool shown)
{
    m_slopeShown = shown;
    rebuild();
}

std::vector<std::size_t> PlotModel::shownSeries() const
{
    std::vector<std::size_t> shown;
    for (std::size_t index = 0; index < m_plot.series.size() && hasSlope(); ++index) {
        if (m_plot.series[index].shown())
            shown.push_back(index);
    }
    return shown;
}

/// Every pane of a stack. Otherwise the one chosen, or else the likeliest: the net force, the kinetic energy,
/// the vertical component, or the ball that is being looked at.
std::vector<std::size_t> PlotModel::studiedSeries() const
{
    std::vector<std::size_t> shown = shownSeries();
    if (stacked() || shown.empty())
        return shown;
    if (const auto chosen = std::ranges::find(shown, m_studied.value_or(m_plot.series.size()));
        chosen != shown.end())
        return {*chosen};
    if (m_chartId == "velocities" && m_plot.series.at(m_cast.subject).shown())
        return {static_cast<std::size_t>(m_cast.subject)};
    if (shown.size() > 1 && m_plot.series[shown.back()].stroke == Stroke::Dotted)
        shown.pop_back();
    return {m_spec.unit == "J" ? shown.front() : shown.back()};
}

QStringList PlotModel::studyChoices() const
{
    QStringList symbols;
    for (const std::size_t index : stacked() ? std::vector<std::size_t>() : shownSeries())
        symbols << m_plot.series[index].symbol;
    return symbols;
}

int PlotModel::studied() const
{
    const std::vector<std::size_t> shown = shownSeries();
    return shown.empty()
               ? 0
               : static_cast<int>(std::ranges::find(shown, studiedSeries().front()) - shown.begin());
}

void PlotModel::study(int choice)
{
    if (const std::vector<std::size_t> shown = shownSeries(); choice >= 0 && choice < std::ssize(shown))
        m_studied = shown[static_cast<std::size_t>(choice)];
    rebuild();
}

/// Returns whether anything but the playhead has moved them.
bool PlotModel::placeMarks()
{
    const WorkModel& work = *m_lab->work();
    const bool marked = work.marking() && !m_lab->measurement()->fitted();
    const std::optional<Range> marks =
        marked ? std::optional(Range{work.first(), work.second()}) : std::nullopt;
    const std::optional<Range> before = std::exchange(m_plot.marks, marks);
    const bool followed = std::exchange(m_plot.marksFollow, work.follows());
    if (!before || !marks)
        return before != marks;
    return followed != work.follows() || before->low != marks->low ||
           (!followed && before->high != marks->high);
}

void PlotModel::followMarks()
{
    const bool had = m_plot.marks.has_value();
    if (!placeMarks())
        return;
    if (had != m_plot.marks.has_value() || !m_plot.cursor)
        rebuild();
    else
        emit redrawn();
}

void PlotModel::placePhases()
{
    m_plot.divisions = m_lab->solution()->divisions();
    m_plot.slips.clear();
    for (const WorkedPhase& phase : m_lab->solution()->solution().phases) {
        for (const WorkedPhase::Slip& slip : phase.slips) {
            const int body = world::indexOf(m_cast.bodies, slip.body);
            const int other = world::indexOf(m_cast.bodies, slip.on);
            if (m_chartId != "velocities" || body == world::none ||
                (other != world::none && m_cast.bodies[body].line != m_cast.bodies[other].line))
                continue;
            m_plot.slips.push_back({{phase.phase.start, phase.phase.end()},
                                    static_cast<std::size_t>(body),
                                    other == world::none ? std::nullopt : std::optional<std::size_t>(other),
                                    dot(slip.beltVelocity, m_cast.bodies[body].line)});
        }
    }
}

void PlotModel::placeStudies()
{
    m_plot.shaded.clear();
    m_plot.tangents.clear();
    if (!m_slopeShown && !m_plot.marks)
        return;
    for (const std::size_t index : studiedSeries()) {
        const Series& series = m_plot.series[index];
        if (m_plot.marks && againstTime() && series.area)
            m_plot.shaded.push_back(index);
        const Curve* curve = mainCurve(index);
        if (!m_slopeShown || !curve || !curve->now)
            continue;
        if (const std::optional<double> slope = slopeOf(series, m_spec, *m_lab->run(), m_vantage))
            m_plot.tangents.push_back({index, *curve->now, *slope});
    }
}

void PlotModel::readOff()
{
    QStringList slopes(static_cast<qsizetype>(m_plot.paneCount()));
    QStringList areas = slopes;
    const auto paneOf = [this](std::size_t series) { return stacked() ? series : 0; };
    const auto figure = [this](double value, double usual) {
        return valuesCovered() ? QStringLiteral("?") : atScale(value, std::max(std::abs(value), usual));
    };
    const bool several = !stacked() && shownSeries().size() > 1;
    for (const Tangent& tangent : m_plot.tangents) {
        const double usual = m_plot.axisOf(tangent.series).range.size() / m_plot.x.range.size();
        const QString value = figure(tangent.slope, usual) + u' ' +
                              m_spec.upward.at(paneOf(tangent.series)).slopeUnit(againstTime());
        slopes[static_cast<qsizetype>(paneOf(tangent.series))] =
            several ? tr("slope of %1 = %2").arg(m_plot.series[tangent.series].symbol, value)
                    : tr("slope = %1").arg(value);
    }
    const Interval* interval = m_lab->work()->interval();
    for (const std::size_t index : interval ? m_plot.shaded : std::vector<std::size_t>()) {
        const Series& series = m_plot.series[index];
        const double usual = 0.01 * m_plot.axisOf(index).range.size() * std::min(m_plot.x.range.size(), 10.0);
        const QString value = figure(series.area(m_vantage.seen(interval->accounts)), usual) + u' ' +
                              m_spec.upward.at(paneOf(index)).areaUnit();
        areas[static_cast<qsizetype>(paneOf(index))] =
            several ? tr("area under %1 = %2").arg(series.symbol, value) : tr("area = %1").arg(value);
    }
    if (curvesCovered()) {
        slopes.fill({});
        areas.fill({});
    }
    if (std::tie(slopes, areas) != std::tie(m_slopes, m_areas)) {
        m_slopes = slopes;
        m_areas = areas;
        emit readingsChanged();
    }
}

} // namespace springlab
