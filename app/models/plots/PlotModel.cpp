#include "app/models/plots/PlotModel.h"

#include "app/models/plots/MeasuredPlotter.h"
#include "app/models/plots/PoincarePlotter.h"
#include "app/models/plots/ShapePlotter.h"
#include "app/models/plots/SpectrumPlotter.h"
#include "app/models/plots/TimePlotter.h"
#include "app/models/text/Numbers.h"
#include "app/models/text/Words.h"

#include <numeric>

namespace springlab {
namespace {

constexpr int mostSeries = 5;

QList<double> tickFractions(const Axis& axis)
{
    QList<double> fractions;
    for (const double tick : axis.ticks)
        fractions << axis.fractionOf(tick);
    return fractions;
}

/// An axis stays as it is while the curves fit on it and are not lost on it.
bool stillSuits(const Axis& axis, const Range& needed, bool mayShrink)
{
    const double slack = 0.004 * axis.range.size();
    return !axis.ticks.isEmpty() && Range{axis.range.low - slack, axis.range.high + slack}.holds(needed) &&
           (!mayShrink || needed.size() > 0.55 * axis.range.size());
}

} // namespace

PlotModel::PlotModel(QObject* parent) : QObject(parent)
{
    for (int count = 0; count < mostSeries; ++count)
        m_entries << new LegendEntry(this);
}

void PlotModel::setLab(Lab* lab)
{
    m_lab = lab;
    if (!lab)
        return;
    connect(lab->view(), &ViewOptions::changed, this, &PlotModel::followView);
    connect(lab->measurement(), &MeasurementModel::fitChanged, this, &PlotModel::reopen);
    connect(lab->run(), &RunModel::rewritten, this, &PlotModel::rebuild);
    connect(lab->run(), &RunModel::momentChanged, this, &PlotModel::follow);
    connect(lab->experiment(), &Experiment::runsChanged, this, &PlotModel::rebuild);
    connect(lab->experiment(), &Experiment::loaded, this, &PlotModel::reopen);
    connect(LanguageNews::instance(), &LanguageNews::changed, this, &PlotModel::describe);
    followView();
}

void PlotModel::setPlace(int place)
{
    m_place = place;
    followView();
}

void PlotModel::setMostSteps(int steps)
{
    m_mostSteps = std::clamp(steps, 3, 8);
    m_plot.y = {};
    rebuild();
}

QString PlotModel::title() const
{
    return m_spec.unit.isEmpty() ? m_spec.name : tr("%1 (%2)").arg(m_spec.name, m_spec.unit);
}

QList<double> PlotModel::xTicks() const
{
    return tickFractions(m_plot.x);
}

QList<double> PlotModel::yTicks() const
{
    return tickFractions(m_plot.y);
}

void PlotModel::toggle(int index)
{
    Series& series = m_spec.series.at(static_cast<std::size_t>(index));
    series.hidden = !series.hidden;
    m_entries[index]->describe(series);
    rebuild();
}

void PlotModel::seek(double fraction)
{
    if (m_plot.cursor)
        m_lab->playback()->seek(m_plot.x.range.low + std::clamp(fraction, 0.0, 1.0) * m_plot.x.range.size());
}

std::unique_ptr<Plotter> PlotModel::makePlotter()
{
    const Experiment& experiment = *m_lab->experiment();
    switch (m_spec.kind) {
    case ChartKind::Shape:
    case ChartKind::SpringLaw:
        return std::make_unique<ShapePlotter>(experiment, m_spec);
    case ChartKind::Spectrum:
        return std::make_unique<SpectrumPlotter>(experiment);
    case ChartKind::Poincare:
        return std::make_unique<PoincarePlotter>(*experiment.run(), m_task, [this] { rebuild(); });
    case ChartKind::Measured:
    case ChartKind::Residuals:
        return std::make_unique<MeasuredPlotter>(m_lab->measurement()->report(), *experiment.run(),
                                                 m_spec.kind);
    default:
        return std::make_unique<TimePlotter>(experiment, m_spec.kind);
    }
}

QString PlotModel::wantedChart() const
{
    if (m_lab->measurement()->fitted())
        return m_place == 0 ? QStringLiteral("measured") : QStringLiteral("residuals");
    return m_lab->view()->charts().at(m_place);
}

ChartSpec PlotModel::wantedSpec() const
{
    const auto report = m_lab->measurement()->report();
    return report ? MeasuredPlotter::spec(*report, m_place == 0 ? ChartKind::Measured : ChartKind::Residuals)
                  : Charts::spec(m_chartId);
}

void PlotModel::followView()
{
    if (m_lab && wantedChart() != m_chartId)
        reopen();
    else
        rebuild();
}

void PlotModel::reopen()
{
    m_task.forget();
    m_chartId = wantedChart();
    m_spec = wantedSpec();
    m_plot = {};
    m_plotter = makePlotter();
    describe();
}

void PlotModel::describe()
{
    const std::vector<Series> before = std::exchange(m_spec, wantedSpec()).series;
    for (std::size_t index = 0; index < m_spec.series.size(); ++index) {
        m_spec.series[index].hidden = index < before.size() && before[index].hidden;
        m_entries[static_cast<qsizetype>(index)]->describe(m_spec.series[index]);
    }
    rebuild();
    emit chartChanged();
}

void PlotModel::rebuild()
{
    if (!m_plotter)
        return;
    Plot fresh;
    fresh.series = m_spec.series;
    fresh.xTitle = m_spec.xTitle;
    fresh.x = m_plot.x;
    fresh.y = m_plot.y;
    m_plot = std::move(fresh);
    m_plotter->rebuild(m_plot);
    fitAxes(!m_lab->run()->isHeld());
    readValues();
    emit redrawn();
}

void PlotModel::follow()
{
    const Plotter::Change change = m_plotter->follow(m_plot);
    if (change == Plotter::Change::None)
        return;
    const bool newAxes = fitAxes(m_spec.kind == ChartKind::Spectrum);
    readValues();
    if (newAxes || change == Plotter::Change::All)
        emit redrawn();
    else
        emit cursorMoved();
}

bool PlotModel::fitAxes(bool mayShrink)
{
    constexpr int stepsAcross = 6;
    Range needed;
    for (const Curve& curve : m_plot.curves) {
        if (!m_plot.series[curve.series].hidden)
            needed.include(curve.range);
    }
    if (m_chartId == "energy") // its bars stand on zero
        needed.include(0);
    if (needed.low < 0 && -needed.low < 0.002 * needed.high) // a forecast's noise
        needed.low = 0;

    const Axis oldX = m_plot.x;
    const Axis oldY = m_plot.y;
    if (m_plot.cursor && m_plot.x.range != m_plot.xRange) {
        const bool longLabels = m_plot.xRange.high >= 1000 || m_plot.xRange.size() < 5;
        m_plot.x = Axis::over(m_plot.xRange, longLabels ? 4 : stepsAcross);
        for (QString& label : m_plot.x.labels)
            label += QStringLiteral(" s");
    } else if (!m_plot.cursor && !stillSuits(m_plot.x, m_plot.xRange, mayShrink)) {
        m_plot.x = Axis::around(m_plot.xRange, stepsAcross - 1);
    }
    if (!stillSuits(m_plot.y, needed, mayShrink))
        m_plot.y = (m_spec.kind == ChartKind::Distance ? Axis::decades : Axis::around)(needed, m_mostSteps);

    const bool changed =
        std::exchange(m_remark, m_plot.remark) != m_plot.remark || m_plot.x != oldX || m_plot.y != oldY;
    if (changed)
        emit axesChanged();
    return changed;
}

void PlotModel::readValues()
{
    std::vector<double> values(m_plot.series.size(), qQNaN());
    Range whole;
    for (const Curve& curve : m_plot.curves) {
        if (curve.ghost == (m_spec.kind == ChartKind::Distance ? 1 : 0) && curve.now &&
            m_spec.kind != ChartKind::Measured)
            values[curve.series] = curve.now->y();
        if (curve.ghost == 0)
            whole.include(curve.range);
    }
    for (std::size_t index = 0; index < values.size(); ++index) {
        const double level = std::isnan(values[index]) ? zeroLevel() : m_plot.y.fractionOf(values[index]);
        m_entries[static_cast<qsizetype>(index)]->setLevel(std::clamp(level, 0.0, 1.0));
    }
    const double peak = whole.peak() > 1e-9 ? whole.peak() : 1;
    const int figures = peak < 1 ? 3 : 4; // as wide, with the leading zero
    if (m_spec.addsUp) {
        const std::span parts = std::span(values).first(values.size() - 1);
        roundToAddUp(parts, std::pow(10.0, -decimalsFor(peak, figures)));
        values.back() = std::accumulate(parts.begin(), parts.end(), 0.0);
    }
    for (std::size_t index = 0; index < values.size(); ++index) {
        const double value = values[index];
        QString text;
        if (valuesCovered())
            text = QStringLiteral("?");
        else if (m_spec.kind == ChartKind::Distance)
            text = withFigures(std::isnan(value) ? 0 : std::pow(10.0, value));
        else if (!std::isnan(value))
            text = m_spec.kind == ChartKind::Ledger ? withFigures(value) : atScale(value, peak, figures);
        m_entries[static_cast<qsizetype>(index)]->setValue(text);
    }
}

} // namespace springlab
