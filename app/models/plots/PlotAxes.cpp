// The part of PlotModel that keeps its axes: their ranges, ticks and titles, and the time span.

#include "app/models/plots/PlotModel.h"
#include "app/models/plots/Scales.h"

#include <cmath>

namespace springlab {
namespace {

/// In s. The last stands for the whole run.
constexpr std::array<double, 15> roundSpans{
    0.1, 0.2, 0.5, 1, 2, 3, 5, 10, 20, 30, 60, 120, 300, 600, Run::historyLength};

QList<double> tickFractions(const Axis& axis)
{
    QList<double> fractions;
    for (const double tick : axis.ticks)
        fractions << axis.fractionOf(tick);
    return fractions;
}

} // namespace

void PlotModel::setMostSteps(int steps)
{
    m_mostSteps = steps;
    m_plot.y = {};
    m_plot.stack.clear();
    if (!m_plotter)
        return;
    fitAxes(true);
    readLevels();
    emit redrawn();
}

QList<double> PlotModel::xTicks() const
{
    return tickFractions(m_plot.x);
}

QList<double> PlotModel::yTicks() const
{
    QList<double> levels;
    for (std::size_t pane = m_plot.paneCount(); pane-- > 0;) {
        for (const double tick : m_plot.axisOf(pane).ticks)
            levels << m_plot.levelOf(pane, tick);
    }
    return levels;
}

QList<double> PlotModel::zeroLevels() const
{
    QList<double> levels;
    for (std::size_t pane = 0; pane < m_plot.paneCount(); ++pane) {
        if (m_plot.axisOf(pane).range.holds({0, 0}) && m_spec.kind != ChartKind::Distance)
            levels << m_plot.levelOf(pane, 0);
    }
    return levels;
}

QList<double> PlotModel::paneTops() const
{
    QList<double> levels;
    for (std::size_t pane = 0; pane < m_plot.paneCount(); ++pane)
        levels << m_plot.paneOf(pane).high;
    return levels;
}

QStringList PlotModel::yTitles() const
{
    QStringList titles;
    for (const AxisQuantity& quantity : m_spec.upward)
        titles << quantity.axisTitle();
    if (const std::vector<std::size_t> shown = shownSeries(); shown.size() == 1 && titles.size() == 1)
        return {AxisQuantity{m_plot.series[shown.front()].symbol, m_spec.unit}.axisTitle()};
    return titles;
}

QStringList PlotModel::xLabels() const
{
    return m_covered && !againstTime() ? QStringList() : m_plot.x.labels;
}

QStringList PlotModel::yLabels() const
{
    QStringList labels;
    for (std::size_t pane = m_plot.paneCount(); pane-- > 0;)
        labels << m_plot.axisOf(pane).labels;
    return m_covered ? QStringList() : labels; // its range would give the answer away
}

void PlotModel::spanAbout(double seconds)
{
    const auto remoteness = [seconds](double span) { return std::abs(std::log(span / seconds)); };
    m_lab->view()->setTimeSpan(std::ranges::min(roundSpans, {}, remoteness));
}

void PlotModel::stepSpan(int direction)
{
    const double shown = m_plot.x.range.size() * (1 + 1e-6 * direction);
    const auto place =
        std::ranges::lower_bound(roundSpans, shown) - roundSpans.begin() - (direction < 0 ? 1 : 0);
    if (place >= 0 && place < std::ssize(roundSpans) && (direction < 0 || m_lab->view()->timeSpan() < shown))
        m_lab->view()->setTimeSpan(roundSpans.at(static_cast<std::size_t>(place)));
}

bool PlotModel::fitAxes(bool mayShrink)
{
    const auto before = std::tuple(m_plot.x, m_plot.y, m_plot.stack);
    fitScales(m_plot, m_spec, m_mostSteps, mayShrink);
    const bool newCover = std::exchange(m_covered, curvesCovered()) != curvesCovered();
    const bool changed = std::exchange(m_remark, m_plot.remark) != m_plot.remark || newCover ||
                         std::tie(m_plot.x, m_plot.y, m_plot.stack) != before;
    if (changed)
        emit axesChanged();
    return changed;
}

} // namespace springlab
