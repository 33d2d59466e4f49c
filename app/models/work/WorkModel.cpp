#include "app/models/work/WorkModel.h"

#include "app/models/analysis/System.h"
#include "app/models/text/Numbers.h"
#include "app/models/text/Words.h"
#include "app/models/work/WorkRows.h"
#include "physics/analysis/Bookkeeper.h"

namespace springlab {
namespace {

QString markClock(double time)
{
    return withDecimals(time, time < 100 ? 3 : time < 1000 ? 2 : 1);
}

/// The forces that have acted on a body of the main run. One that was always switched off has no row.
Cast castOfRun(const RunModel& run, int body, const Interval* interval)
{
    Worlds worlds = run.history().worlds();
    if (run.history().world())
        worlds.insert(worlds.begin(), run.instant().world);
    Cast cast(worlds, body, run.outlook().survey);
    std::erase_if(cast.forces, [&](const Vector& force) {
        return std::ranges::none_of(worlds, [&](const auto& world) { return isAtWork(force, *world, body); });
    });
    if (!interval || cast.make != world::World::Own)
        return cast;
    for (const BodyAccount::Entry& entry : interval->accounts.of(cast.bodies[body].name).entries) {
        if (norm(entry.impulse) + norm(entry.blows) >
            1e-9 * run.instant().massOf(body)) // one may act only in an impact
            cast.add(entry.source, worlds);
    }
    return cast;
}

} // namespace

WorkModel::WorkModel(Experiment& experiment, Playback& playback)
    : m_experiment(experiment), m_playback(playback), m_bookkeeper(std::make_shared<Bookkeeper>()),
      m_rows(std::make_unique<WorkRows>())
{
    m_task.setPatience(std::chrono::milliseconds(40));
    connect(experiment.run(), &RunModel::momentChanged, this, &WorkModel::followMoment);
    connect(experiment.run(), &RunModel::rewritten, this, [this] {
        m_bookkeeper = std::make_shared<Bookkeeper>();
        followMarks();
    });
    connect(&experiment, &Experiment::notesChanged, this, &WorkModel::followMarks);
    connect(&playback, &Playback::playingChanged, this, &WorkModel::followMoment);
    connect(&experiment, &Experiment::loaded, this, [this] {
        setMarking(false);
        setMarking(m_experiment.notes().marks != Marks());
    });
    connect(experiment.view(), &ViewOptions::changed, this, &WorkModel::word);
    connect(LanguageNews::instance(), &LanguageNews::changed, this, &WorkModel::word);
}

WorkModel::~WorkModel() = default;

Marks WorkModel::reached() const
{
    return m_experiment.notes().marks.within(m_experiment.run()->endTime());
}

double WorkModel::first() const
{
    return std::max(reached().first, m_experiment.run()->startTime());
}

double WorkModel::second() const
{
    return std::max(first(), reached().second.value_or(m_experiment.run()->instant().time));
}

QString WorkModel::firstClock() const
{
    return markClock(first());
}

QString WorkModel::secondClock() const
{
    return markClock(m_interval ? m_interval->last.time : second());
}

const WorkTable& WorkModel::table() const
{
    return m_rows->table();
}

QString WorkModel::law() const
{
    return table().law;
}

QStringList WorkModel::columns() const
{
    return table().columns;
}

QAbstractItemModel* WorkModel::rows() const
{
    return m_rows.get();
}

void WorkModel::setActive(bool active)
{
    if (std::exchange(m_active, active) == active)
        return;
    m_mostRows = 0;
    refresh();
    emit activeChanged();
}

void WorkModel::setMarking(bool marking)
{
    m_marksAlone = marking;
    m_active = m_active && marking;
    refresh();
    emit activeChanged();
}

void WorkModel::setPage(int page)
{
    m_page = std::clamp<int>(page, WorkPage, ImpulsePage);
    word();
}

void WorkModel::markNow(int which)
{
    const double now = m_experiment.run()->instant().time;
    if (which == 0)
        place(now, reached().second > now ? reached().second : std::nullopt);
    else
        place(std::min(first(), now), std::max(first(), now));
}

void WorkModel::drag(int which, double time)
{
    const RunModel& run = *m_experiment.run();
    time = run.history().at(time).time; // within the record, and on a fixed-step solver's tick
    time = which == 0 ? std::min(time, second()) : std::max(time, first());
    // The playhead is about to move, so a second mark that went with it stays behind.
    place(which == 0 ? time : first(), which == 0 ? second() : time);
    m_playback.seek(time);
}

void WorkModel::followPlayhead()
{
    place(first(), std::nullopt);
}

void WorkModel::place(double first, std::optional<double> second)
{
    m_experiment.annotate({m_experiment.notes().ink, {first, second}});
}

void WorkModel::followMarks()
{
    refresh();
    emit marksChanged();
}

void WorkModel::followMoment()
{
    if (!marking())
        return;
    emit marksChanged();
    const bool newBeat = std::exchange(m_beat, m_playback.beat()) != m_playback.beat();
    const bool stale = !m_interval || m_interval->last.time != second() || m_interval->first.time != first();
    if (stale && !m_task.cancelled() && (!m_playback.playing() || (newBeat && !m_task.running())))
        refresh();
}

void WorkModel::refresh()
{
    if (!marking()) {
        m_task.forget();
        m_interval.reset();
        return;
    }
    m_task.run([this, bookkeeper = m_bookkeeper, run = m_experiment.run()->history(), from = first(),
                to = second()](const KeepGoing& keepGoing) -> std::function<void()> {
        const std::optional<Accounts> account = bookkeeper->between(run, from, to, keepGoing);
        if (!account)
            return [] {};
        return
            [this, found = std::make_shared<const Interval>(Interval{run.at(from), run.at(to), *account})] {
                m_interval = found;
                word();
            };
    });
    if (m_task.running()) { // the last figures are of other marks
        m_interval.reset();
        word();
    }
}

void WorkModel::word()
{
    const world::World& world = *m_experiment.run()->instant().world;
    if (m_active && bodyCount(world) > 0) {
        const unsigned system = m_page == EnergyPage ? ~0U : m_experiment.system();
        std::vector<Cast> casts;
        for (int body = 0; body < bodyCount(world); ++body) {
            if (body == m_experiment.subject() || (system >> body & 1U) != 0)
                casts.push_back(castOfRun(*m_experiment.run(), body, m_interval.get()));
        }
        const WorkTables tables(m_interval ? *m_interval : Interval(), casts,
                                [&](const world::Source& source) {
                                    return m_page != EnergyPage && isInner(world, source, system);
                                });
        const std::array pages{tables.work(), tables.energy(), tables.impulse()};
        for (const WorkTable& each : pages)
            m_mostRows = std::max(m_mostRows, static_cast<int>(each.rows.size()));
        m_rows->show(pages.at(static_cast<std::size_t>(m_page)),
                     !m_interval || m_experiment.view()->valuesCovered());
    }
    emit tableChanged();
}

} // namespace springlab
