#include "app/models/plots/PlotModel.h"

#include "app/models/plots/MeasuredPlotter.h"
#include "app/models/plots/PoincarePlotter.h"
#include "app/models/plots/Scales.h"
#include "app/models/plots/ShapePlotter.h"
#include "app/models/plots/SpectrumPlotter.h"
#include "app/models/plots/TimePlotter.h"
#include "app/models/text/Words.h"

namespace springlab {
namespace {

QStringList forceChartIds()
{
    return {"force-x", "force-y", "force-size", "net-force"};
}

} // namespace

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
    connect(lab->experiment(), &Experiment::outlookChanged, this, [this] {
        if (m_cast.make == world::World::Own && m_lab->experiment()->cast() != m_cast) // a force has come in
            reopen();
    });
    connect(lab->experiment(), &Experiment::loaded, this, [this] {
        m_upright.reset();
        m_slopeShown = false;
        reopen();
    });
    connect(lab->playback(), &Playback::playingChanged, this, &PlotModel::readValues);
    connect(lab->work(), &WorkModel::activeChanged, this, &PlotModel::followMarks);
    connect(lab->work(), &WorkModel::marksChanged, this, &PlotModel::followMarks);
    connect(lab->solution(), &SolutionModel::solved, this, [this] {
        placePhases();
        emit redrawn();
    });
    connect(lab->work(), &WorkModel::tableChanged, this, &PlotModel::readOff);
    connect(lab->experiment(), &Experiment::wordsChanged, this, [this] {
        const auto blownUp = [](const RunModel* run) { return run->history().haltTime().has_value(); };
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

QString PlotModel::title() const
{
    return m_spec.unit.isEmpty() ? m_spec.name : tr("%1 (%2)").arg(m_spec.name, m_spec.unit);
}

QStringList PlotModel::modes() const
{
    if (forceChartIds().contains(m_chartId))
        return {m_cast.isOnSlope() ? "$x′$" : "$x$", m_cast.isOnSlope() ? "$y′$" : "$y$", tr("size"),
                tr("net")};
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

Gauge PlotModel::wantedGauge() const
{
    return Charts::isOfOscillation(m_chartId)
               ? gaugeFor(*m_lab->run(), m_cast.bodies[m_cast.subject], m_upright)
               : Gauge();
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
    while (m_entries.size() < std::max(std::ssize(m_spec.series), std::ssize(vectorRows())))
        m_entries << new LegendEntry(this);
    rebuild();
    emit chartChanged();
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
    m_vantage = m_spec.vantageOn(*m_lab->run());
    placeMarks();
    placePhases();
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

const Curve* PlotModel::mainCurve(std::size_t series) const
{
    const auto found = std::ranges::find_if(
        m_plot.curves, [series](const Curve& curve) { return curve.ghost == 0 && curve.series == series; });
    return found == m_plot.curves.end() ? nullptr : &*found;
}

} // namespace springlab
