#include "app/models/plots/PlotModel.h"

#include "app/models/plots/LegendFigures.h"
#include "app/models/plots/MeasuredPlotter.h"
#include "app/models/plots/PoincarePlotter.h"
#include "app/models/plots/Scales.h"
#include "app/models/plots/ShapePlotter.h"
#include "app/models/plots/SpectrumPlotter.h"
#include "app/models/plots/TimePlotter.h"
#include "app/models/text/Words.h"
#include "physics/parts/Rail.h"

#include <cmath>

namespace springlab {
namespace {

QList<double> tickFractions(const Axis& axis)
{
    QList<double> fractions;
    for (const double tick : axis.ticks)
        fractions << axis.fractionOf(tick);
    return fractions;
}

/// In s. The last stands for the whole run.
constexpr std::array<double, 12> roundSpans{1, 2, 3, 5, 10, 20, 30, 60, 120, 300, 600, Run::historyLength};

QStringList forceChartIds()
{
    return {"force-x", "force-y", "force-size", "net-force"};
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
    connect(lab->experiment(), &Experiment::loaded, this, [this] {
        m_upright.reset();
        m_slopeShown = false;
        reopen();
    });
    connect(lab->playback(), &Playback::playingChanged, this, &PlotModel::readValues);
    connect(lab->interval(), &WorkModel::activeChanged, this, &PlotModel::followMarks);
    connect(lab->interval(), &WorkModel::marksChanged, this, &PlotModel::followMarks);
    connect(lab->interval(), &WorkModel::tableChanged, this, &PlotModel::readOff);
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
    m_mostSteps = steps;
    m_plot.y = {};
    m_plot.stack.clear();
    if (!m_plotter)
        return;
    fitAxes(true);
    readLevels();
    emit redrawn();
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

QString PlotModel::letters() const
{
    QStringList lines;
    for (const auto& [ghost, letter] : LegendFigures::runsIn(m_plot, m_spec))
        lines << letter;
    const auto valued = [](const Curve& curve) { return curve.now.has_value(); };
    return m_spec.kind == ChartKind::Distance || std::ranges::any_of(m_plot.curves, valued)
               ? lines.join(u'\n')
               : QString();
}

int PlotModel::runCount() const
{
    return static_cast<int>(LegendFigures::runsIn(m_plot, m_spec).size());
}

int PlotModel::keptCount() const
{
    return static_cast<int>(std::ranges::count(m_plot.series, false, &Series::idle));
}

QStringList PlotModel::modes() const
{
    if (forceChartIds().contains(m_chartId))
        return {"$x$", "$y$", tr("size"), tr("net")};
    return m_spec.fromEquilibrium && m_gauge.hasChoice ? QStringList{"$x$", "$y$"} : QStringList();
}

int PlotModel::mode() const
{
    return m_spec.fromEquilibrium ? static_cast<int>(m_gauge.line.x == 0)
                                  : static_cast<int>(forceChartIds().indexOf(m_chartId));
}

void PlotModel::setMode(int mode)
{
    if (m_spec.fromEquilibrium) {
        m_upright = mode == 1;
        reopen();
    } else if (mode >= 0 && mode < forceChartIds().size()) {
        m_lab->view()->showChart(m_place, forceChartIds().at(mode));
    }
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

void PlotModel::toggle(int index)
{
    Series& series = m_spec.series.at(static_cast<std::size_t>(index));
    series.hidden = !series.hidden;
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
        return std::make_unique<TimePlotter>(experiment, m_spec);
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
                  : Charts::spec(m_chartId, m_cast, m_gauge);
}

/// How far the main run's ball is expected to range in x and y.
Vec2 PlotModel::expectedSwing() const
{
    const Viewpoint viewpoint = Viewpoint::fromEquilibrium(*m_lab->run(), m_cast.subject);
    Range x;
    Range y;
    const auto include = [&](const Moment& moment) {
        const Vec2 position = viewpoint.seen(moment).state.position;
        x.include(position.x);
        y.include(position.y);
    };
    std::ranges::for_each(m_lab->run()->outlook().moments, include);
    include(m_lab->run()->history().at(m_lab->run()->history().undisturbedSince(m_lab->run()->time())));
    return {x.size(), y.size()};
}

Gauge PlotModel::wantedGauge() const
{
    if (!Charts::isOfOscillation(m_chartId))
        return {};
    const Setup& setup = m_lab->run()->setup();
    Gauge gauge;
    if (!Viewpoint::fromEquilibrium(*m_lab->run(), m_cast.subject).hasEquilibrium())
        gauge.origin = Gauge::Start;
    else if (Viewpoint::isRelative(setup))
        gauge.origin = Gauge::OtherEnd;
    if (const std::optional<Rail>& rail = fittingsOf(setup, m_cast.subject).rail) {
        const Vec2 way = railDirection(*rail);
        gauge.line = way.x < 0 || (way.x == 0 && way.y < 0) ? -way : way;
        return gauge;
    }
    const Vec2 swing = expectedSwing();
    gauge.hasChoice = std::min(swing.x, swing.y) > 1e-6 * norm(swing);
    const bool mostlyUpright = swing.y >= swing.x;
    gauge.line =
        (gauge.hasChoice ? m_upright.value_or(mostlyUpright) : mostlyUpright) ? Vec2{0, 1} : Vec2{1, 0};
    return gauge;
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
    if (m_lab &&
        (m_lab->experiment()->cast() != m_cast || (!m_lab->run()->isHeld() && wantedGauge() != m_gauge)))
        reopen();
    else
        rebuild();
}

void PlotModel::reopen()
{
    m_task.forget();
    m_cast = m_lab->experiment()->cast();
    m_chartId = wantedChart();
    m_gauge = wantedGauge();
    m_studied.reset();
    m_spec = wantedSpec();
    m_plot = {};
    m_plotter = makePlotter();
    describe();
}

void PlotModel::describe()
{
    const std::vector<Series> before = std::exchange(m_spec, wantedSpec()).series;
    for (std::size_t index = 0; index < m_spec.series.size(); ++index)
        m_spec.series[index].hidden = index < before.size() && before[index].hidden;
    rebuild();
    emit chartChanged();
}

void PlotModel::describeEntries()
{
    for (std::size_t index = 0; index < m_plot.series.size(); ++index)
        m_entries[static_cast<qsizetype>(index)]->describe(m_plot.series[index]);
    emit legendChanged();
}

void PlotModel::rebuild()
{
    if (!m_plotter)
        return;
    Plot fresh;
    fresh.series = m_spec.series;
    fresh.xTitle = xTitle();
    fresh.x = m_plot.x;
    fresh.y = m_plot.y;
    fresh.stack = m_plot.stack;
    m_plot = std::move(fresh);
    m_viewpoint = m_spec.viewpointOn(*m_lab->run());
    placeMarks();
    m_plotter->rebuild(m_plot);
    leaveOutIdle(m_plot, m_spec);
    placeStudies();
    fitAxes(!m_lab->run()->isHeld());
    describeEntries();
    makeRoomForValues();
    readLevels();
    readValues();
    emit redrawn();
}

void PlotModel::follow()
{
    placeMarks();
    const Plotter::Change change = m_plotter->follow(m_plot);
    if (change == Plotter::Change::None)
        return;
    const bool newCurves = leaveOutIdle(m_plot, m_spec);
    placeStudies();
    const bool newAxes = fitAxes(m_spec.kind == ChartKind::Spectrum);
    if (newCurves || m_spec.kind == ChartKind::Spectrum)
        describeEntries();
    if (newAxes)
        makeRoomForValues();
    readLevels();
    const Playback& playback = *m_lab->playback();
    if (std::exchange(m_beat, playback.beat()) != playback.beat() || !playback.playing())
        readValues();
    if (newCurves || newAxes || change == Plotter::Change::All)
        emit redrawn();
    else
        emit cursorMoved();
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

void PlotModel::makeRoomForValues()
{
    std::vector<qsizetype> digits(m_plot.series.size());
    for (const auto& [ghost, letter] : LegendFigures::runsIn(m_plot, m_spec)) {
        const QStringList texts = LegendFigures(m_plot, m_spec, ghost).widest();
        for (std::size_t index = 0; index < digits.size(); ++index)
            digits[index] = std::max(digits[index], texts[static_cast<qsizetype>(index)].size());
    }
    for (std::size_t index = 0; index < digits.size(); ++index)
        m_entries[static_cast<qsizetype>(index)]->setDigits(static_cast<int>(digits[index]));
}

void PlotModel::readLevels()
{
    for (std::size_t index = 0; index < m_plot.series.size(); ++index) {
        const Curve* curve = mainCurve(index);
        const double value = curve ? curve->now.value_or(QPointF()).y() : 0;
        m_entries[static_cast<qsizetype>(index)]->setLevel(
            std::clamp(m_plot.levelOf(index, value), 0.0, 1.0));
    }
}

void PlotModel::readValues()
{
    QList<QStringList> lines(std::ssize(m_plot.series));
    for (const auto& [ghost, letter] : LegendFigures::runsIn(m_plot, m_spec)) {
        const QStringList texts = LegendFigures(m_plot, m_spec, ghost).now();
        for (qsizetype index = 0; index < texts.size(); ++index) {
            LegendEntry& entry = *m_entries[index];
            entry.setDigits(std::max(entry.digits(), static_cast<int>(texts[index].size())));
            const bool covered = (valuesCovered() || curvesCovered()) && !texts[index].isEmpty();
            lines[index] << (covered ? QStringLiteral("?") : texts[index]);
        }
    }
    for (qsizetype index = 0; index < lines.size(); ++index)
        m_entries[index]->setValue(lines[index].join(u'\n'));
    readOff();
}

const Curve* PlotModel::mainCurve(std::size_t series) const
{
    const auto found = std::ranges::find_if(
        m_plot.curves, [series](const Curve& curve) { return curve.ghost == 0 && curve.series == series; });
    return found == m_plot.curves.end() ? nullptr : &*found;
}

} // namespace springlab
