#include "app/models/plots/PlotModel.h"

#include "app/models/plots/MeasuredPlotter.h"
#include "app/models/plots/PoincarePlotter.h"
#include "app/models/plots/ShapePlotter.h"
#include "app/models/plots/SpectrumPlotter.h"
#include "app/models/plots/TimePlotter.h"
#include "app/models/text/Numbers.h"
#include "app/models/text/Words.h"

namespace springlab {
namespace {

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

Range rangeToShow(const Plot& plot)
{
    Range sure;
    Range doubtful;
    for (const Curve& curve : plot.curves) {
        if (!plot.series[curve.series].hidden && curve.trust != Trust::None)
            (curve.trust == Trust::Full ? sure : doubtful).include(curve.range);
    }
    if (const double spare = 2 * sure.size(); !doubtful.isEmpty() && spare > 0)
        doubtful = {std::max(doubtful.low, sure.low - spare), std::min(doubtful.high, sure.high + spare)};
    sure.include(doubtful);
    return sure;
}

} // namespace

PlotModel::PlotModel(QObject* parent) : QObject(parent)
{
    for (std::size_t count = 0; count < vectorRows().size(); ++count)
        m_entries << new LegendEntry(this);
}

void PlotModel::setLab(Lab* lab)
{
    m_lab = lab;
    if (!lab)
        return;
    connect(lab->view(), &ViewOptions::changed, this, &PlotModel::followView);
    connect(lab->measurement(), &MeasurementModel::fitChanged, this, &PlotModel::reopen);
    connect(lab->run(), &RunModel::rewritten, this, &PlotModel::followCast);
    connect(lab->run(), &RunModel::momentChanged, this, &PlotModel::follow);
    connect(lab->experiment(), &Experiment::runsChanged, this, &PlotModel::followCast);
    connect(lab->experiment(), &Experiment::loaded, this, &PlotModel::reopen);
    connect(lab->experiment(), &Experiment::wordsChanged, this, [this] {
        const auto blownUp = [](const RunModel* run) { return run->history().blewUp(); };
        if (std::ranges::any_of(m_lab->experiment()->runs(), blownUp)) // its curves give their room back
            rebuild();
    });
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

QStringList PlotModel::xLabels() const
{
    return m_covered && !againstTime() ? QStringList() : m_plot.x.labels;
}

QStringList PlotModel::yLabels() const
{
    return m_covered ? QStringList() : m_plot.y.labels; // its range would give the answer away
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
        return std::make_unique<TimePlotter>(experiment, m_spec.kind, m_spec.subject);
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
                  : Charts::spec(m_chartId, m_cast);
}

void PlotModel::followView()
{
    if (m_lab && wantedChart() != m_chartId)
        reopen();
    else
        followCast();
}

void PlotModel::followCast()
{
    if (m_lab && m_lab->experiment()->cast() != m_cast)
        reopen();
    else
        rebuild();
}

void PlotModel::reopen()
{
    m_task.forget();
    m_cast = m_lab->experiment()->cast();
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
    makeRoomForValues();
    readValues();
    emit redrawn();
}

void PlotModel::follow()
{
    const Plotter::Change change = m_plotter->follow(m_plot);
    if (change == Plotter::Change::None)
        return;
    const bool newAxes = fitAxes(m_spec.kind == ChartKind::Spectrum);
    if (newAxes)
        makeRoomForValues();
    readValues();
    if (newAxes || change == Plotter::Change::All)
        emit redrawn();
    else
        emit cursorMoved();
}

bool PlotModel::fitAxes(bool mayShrink)
{
    constexpr int stepsAcross = 6;
    Range needed = rangeToShow(m_plot);
    if (m_chartId == "energy") // its bars stand on zero
        needed.include(0);
    if (needed.low < 0 && -needed.low < 0.002 * needed.high) // a forecast's noise
        needed.low = 0;

    const Axis oldX = m_plot.x;
    const Axis oldY = m_plot.y;
    if (m_plot.cursor && (m_plot.x.range != m_plot.xRange || !m_plot.x.labels.value(0).endsWith(" s"))) {
        const bool longLabels = m_plot.xRange.high >= 1000 || m_plot.xRange.size() < 5;
        m_plot.x = Axis::over(m_plot.xRange, longLabels ? 4 : stepsAcross);
        for (QString& label : m_plot.x.labels)
            label += QStringLiteral(" s");
    } else if (!m_plot.cursor && !stillSuits(m_plot.x, m_plot.xRange, mayShrink)) {
        m_plot.x = Axis::around(m_plot.xRange, stepsAcross - 1);
    }
    if (!stillSuits(m_plot.y, needed, mayShrink))
        m_plot.y = (m_spec.kind == ChartKind::Distance ? Axis::decades : Axis::around)(needed, m_mostSteps);

    const bool newCover = std::exchange(m_covered, curvesCovered()) != curvesCovered();
    const bool changed = std::exchange(m_remark, m_plot.remark) != m_plot.remark || newCover ||
                         m_plot.x != oldX || m_plot.y != oldY;
    if (changed)
        emit axesChanged();
    return changed;
}

std::vector<LiveValue> PlotModel::liveValues() const
{
    std::vector<LiveValue> values(m_plot.series.size(), {qQNaN()});
    const int ghost = m_spec.kind == ChartKind::Distance ? 1 : 0;
    for (const Curve& curve : m_plot.curves) {
        if (curve.ghost != ghost || !curve.now || m_spec.kind == ChartKind::Measured)
            continue;
        const double value = curve.now->y();
        const bool steady = m_plot.series[curve.series].steady;
        values[curve.series] = {value, std::max(steady ? 0 : curve.range.peak(), std::abs(value)), steady};
    }
    // A level total is as large as its parts' rounding allows, and no guide to the decimals.
    if (m_spec.addsUp && values.back().steady && values.back().peak < 1e-3 * values.front().peak)
        values.back().peak = 0;
    return values;
}

QStringList PlotModel::wordValues(const std::vector<LiveValue>& values) const
{
    const auto unknown = [](const LiveValue& each) { return std::isnan(each.value); };
    const bool distance = m_spec.kind == ChartKind::Distance;
    if (!distance && m_spec.kind != ChartKind::Ledger && std::ranges::none_of(values, unknown)) {
        const bool small = std::ranges::all_of(values, [](const LiveValue& each) { return each.peak < 1; });
        return liveFigures(values, small ? 3 : 4,
                           m_spec.addsUp ? Sum::Always : Sum::No); // as wide, with the leading zero
    }
    QStringList texts;
    for (const LiveValue& each : values) {
        if (distance)
            texts << withFigures(unknown(each) ? 0 : std::pow(10.0, each.value));
        else
            texts << (unknown(each) ? QString() : withFigures(each.value));
    }
    return texts;
}

void PlotModel::makeRoomForValues()
{
    std::vector<LiveValue> widest = liveValues();
    for (const Curve& curve : m_plot.curves) {
        if (LiveValue& each = widest[curve.series]; curve.ghost == 0 && !std::isnan(each.value))
            each.value = curve.range.low < -0.01 * each.peak ? -each.peak : each.peak;
    }
    const QStringList texts = wordValues(widest);
    for (qsizetype index = 0; index < texts.size(); ++index)
        m_entries[index]->setDigits(m_spec.series.size() > 3 ? static_cast<int>(texts[index].size()) : 0);
}

void PlotModel::readValues()
{
    const std::vector<LiveValue> values = liveValues();
    const QStringList texts = wordValues(values);
    for (qsizetype index = 0; index < texts.size(); ++index) {
        const double value = values[static_cast<std::size_t>(index)].value;
        const double level = std::isnan(value) ? zeroLevel() : m_plot.y.fractionOf(value);
        m_entries[index]->setLevel(std::clamp(level, 0.0, 1.0));
        if (m_entries[index]->digits() > 0)
            m_entries[index]->setDigits(
                std::max(m_entries[index]->digits(), static_cast<int>(texts[index].size())));
        m_entries[index]->setValue(valuesCovered() ? QStringLiteral("?") : texts[index]);
    }
}

} // namespace springlab
