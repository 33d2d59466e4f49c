#include "app/models/plots/TimePlotter.h"

namespace springlab {
namespace {

constexpr double columnsOnPage = 400;
constexpr double leastDistance = 1e-9; // m

/// With this much drag a spring does not bounce, once the jolt of a start or an edit has passed.
bool hasDiedDown(const History& history, double time)
{
    constexpr double jolt = 0.1; // s
    const Setup setup =
        history.apparatus() ? history.apparatus()->setupOf(history.indexAt(time)) : Setup{.drag = 0};
    return isPlain(setup) && setup.springLaw == SpringLaw::Hooke && setup.solver == Solver::Accurate &&
           setup.drag * setup.drag >= 4 * setup.stiffness * setup.mass &&
           time > history.undisturbedSince(time) + jolt;
}

} // namespace

TimePlotter::TimePlotter(const Experiment& experiment, ChartSpec spec)
    : m_experiment(experiment), m_spec(std::move(spec))
{
}

Range TimePlotter::page() const
{
    const RunModel& run = *m_experiment.run();
    const double span = m_experiment.view()->timeSpan();
    if (span >= Run::historyLength) {
        const double start = 600 * std::floor(run.startTime() / 600);
        for (const double length : {10, 20, 50, 100, 200, 500, 1000, 2000, 3000, 3600}) {
            if (run.endTime() <= start + length)
                return {start, start + length};
        }
        return {start, start + Run::historyLength + 600};
    }
    return pageAt(run.time(), span, m_page);
}

void TimePlotter::rebuild(Plot& plot)
{
    plot.xRange = m_page = page();
    m_tracks.clear();
    const std::vector<const RunModel*> runs = m_experiment.runs();
    for (std::size_t index = 0; index + 1 < runs.size(); ++index)
        addTrack(plot, *runs[index], static_cast<int>(index) + 1);
    if (m_spec.kind != ChartKind::Distance)
        addTrack(plot, *runs.back(), 0);
    else if (m_tracks.empty())
        plot.remark = Charts::tr("Pin a run with Compare to see how far two runs drift apart.");
    m_columns.assign(plot.curves.size(), {});
    plot.edits = m_experiment.run()->history().editTimes(m_page.low, m_page.high);
    follow(plot);
}

void TimePlotter::addTrack(Plot& plot, const RunModel& run, int ghost)
{
    Track track{&run, nullptr, plot.curves.size(), 0, m_spec.vantageOn(run)};
    const Reach& reach = run.outlook().reach;
    if (m_spec.kind == ChartKind::Distance) {
        // A fixed-step run has no states between its ticks, so the coarser run sets the times.
        track.other = m_experiment.run();
        if (track.other->history().tickAt(run.time()) > run.history().tickAt(run.time()))
            std::swap(track.run, track.other);
    }
    track.next = track.run->history().indexAt(m_page.low);
    m_tracks.push_back(track);

    for (std::size_t index = 0; index < plot.series.size(); ++index) {
        Curve curve{index, m_experiment.letterOf(&run), ghost, {}, {}, {}};
        if (const auto& symbolFor = plot.series[index].symbolFor)
            curve.symbol = symbolFor(run.history().at(0));
        if (m_spec.kind == ChartKind::Distance) {
            curve.letter += m_experiment.letterOf(m_experiment.run());
            const double widest = std::log10(std::max(norm(reach.high - reach.low), 1e-3));
            curve.range = {widest - 3, widest};
        } else if (m_spec.kind == ChartKind::Ledger) {
            // Rounding noise would look like an error if it filled the chart.
            const double noticeable = 0.005 * run.instant().massOf(0) * reach.speed * reach.speed;
            curve.range = {-noticeable, noticeable};
        } else {
            for (const Instant& moment : run.outlook().moments)
                curve.range.include(measure(plot.series[index], track, moment));
            curve.trust = trustIn(run, ghost);
        }
        plot.curves.push_back(curve);
    }
}

Plotter::Change TimePlotter::follow(Plot& plot)
{
    const bool turns = page() != m_page;
    if (turns && !turnPage(plot)) {
        plot.curves.clear();
        rebuild(plot);
        return Change::All;
    }
    plot.cursor = m_experiment.run()->instant().time;
    bool ends = false;
    for (Track& track : m_tracks) {
        extend(plot, track);
        const Instant& now = track.run->instant();
        const bool over = track.run->isOver() || (track.other && track.other->isOver());
        for (std::size_t index = 0; index < plot.series.size(); ++index) {
            Curve& curve = plot.curves[track.firstCurve + index];
            const double value = over ? qQNaN() : measure(plot.series[index], track, now);
            curve.now = std::isnan(value) ? std::nullopt : std::optional(QPointF(now.time, value));
            ends = std::exchange(curve.over, over) != over || ends;
        }
    }
    return turns || ends ? Change::All : Change::NearCursor;
}

bool TimePlotter::turnPage(Plot& plot)
{
    const Range next = page();
    if (next.low <= m_page.low || next.low >= m_page.high || std::abs(next.size() / m_page.size() - 1) > 1e-9)
        return false;
    plot.xRange = m_page = next;
    plot.edits = m_experiment.run()->history().editTimes(m_page.low, m_page.high);
    for (const Track& track : m_tracks) {
        const History& history = track.run->history();
        const double from = history.momentOf(history.indexAt(m_page.low)).time; // as a fresh page begins
        for (std::size_t index = track.firstCurve; index < track.firstCurve + plot.series.size(); ++index) {
            std::vector<QPointF>& points = plot.curves[index].points;
            const auto finished = points.begin() + static_cast<std::ptrdiff_t>(m_columns[index].pointsBefore);
            const auto kept = std::ranges::lower_bound(points.begin(), finished, from, {}, &QPointF::x);
            m_columns[index].pointsBefore -= static_cast<std::size_t>(kept - points.begin());
            points.erase(points.begin(), kept);
        }
    }
    return true;
}

void TimePlotter::extend(Plot& plot, Track& track)
{
    const History& history = track.run->history();
    const double end = std::min(m_experiment.run()->endTime(), m_page.high + history.tickAt(m_page.high));
    const Run::Index last = history.indexAt(end);
    for (track.next = std::max(track.next, history.firstIndex()); track.next <= last; ++track.next) {
        const Instant moment = history.momentOf(track.next);
        if (track.next > history.firstIndex() && needsCloseLook(track, moment.time)) {
            for (const Instant& between : history.withinTick(track.next - 1))
                addMoment(plot, track, between, false);
        }
        addMoment(plot, track, moment, history.followsEdit(track.next));
    }
}

/// One whole bounce gives a column its band. A cord is taut only now and then, so each rebound counts too.
bool TimePlotter::needsCloseLook(Track& track, double time) const
{
    const History& history = track.run->history();
    if (track.other || !history.outrunsTicks(track.next - 1) || hasDiedDown(history, time))
        return false;
    if (std::exchange(track.column, columnAt(time)) != columnAt(time))
        track.closeLooks = 0;
    constexpr int ticksInBounce = 16; // at most, or it would not outrun them
    const double turn = history.quickestRate(track.run->time()) * history.tickAt(time);
    const int wanted =
        1 + static_cast<int>(std::min(std::ceil(2 * std::numbers::pi / turn), 1.0 * ticksInBounce));
    const auto outward = [run = history.apparatus()](Run::Index index) {
        const State state = run ? run->stateOf(index) : State();
        return dot(state.link(), state.velocity - state.anchorVelocity) > 0;
    };
    const bool rebounds = outward(track.next - 1) && !outward(track.next) && track.closeLooks < wanted + 4;
    if (track.closeLooks >= wanted && !rebounds)
        return false;
    ++track.closeLooks;
    return true;
}

qint64 TimePlotter::columnAt(double time) const
{
    return static_cast<qint64>(time * columnsOnPage / m_page.size());
}

void TimePlotter::addMoment(Plot& plot, const Track& track, const Instant& moment, bool breaks)
{
    const qint64 number = columnAt(moment.time);
    for (std::size_t index = 0; index < plot.series.size(); ++index) {
        Curve& curve = plot.curves[track.firstCurve + index];
        Column& column = m_columns[track.firstCurve + index];
        if (breaks) {
            curve.points.emplace_back(moment.time, qQNaN());
            column = {};
        }
        add(curve, column, number, {moment.time, measure(plot.series[index], track, moment)});
    }
}

void TimePlotter::add(Curve& curve, Column& column, qint64 number, QPointF point)
{
    if (number != column.number)
        column = {number, point, point, curve.points.size()};
    else if (point.y() < column.low.y())
        column.low = point;
    else if (point.y() >= column.high.y())
        column.high = point;
    else
        return;
    const bool rising = column.low.x() < column.high.x();
    curve.points.resize(column.pointsBefore + 2);
    curve.points[column.pointsBefore] = rising ? column.low : column.high;
    curve.points.back() = rising ? column.high : column.low;
    curve.range.include(point.y());
}

double TimePlotter::measure(const Series& series, const Track& track, const Instant& moment) const
{
    if (!track.other)
        return track.vantage.changesNothing() ? series.value(moment)
                                              : series.value(track.vantage.seen(moment));
    if (track.other->history().haltTime() && moment.time > track.other->endTime())
        return qQNaN();
    const Instant other = track.other->history().at(moment.time);
    const double distance =
        norm(moment.body(m_spec.subject.in(moment)).position - other.body(m_spec.subject.in(other)).position);
    return distance < leastDistance ? qQNaN() : std::log10(distance);
}

} // namespace springlab
