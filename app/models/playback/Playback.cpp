#include "app/models/playback/Playback.h"

#include "app/io/HaltWords.h"
#include "app/models/text/Names.h"
#include "app/models/text/Numbers.h"

#include <QDeadlineTimer>

#include <algorithm>

namespace springlab {
namespace {

using namespace std::chrono_literals;

constexpr std::array speeds{0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0};
constexpr auto frameInterval = 16ms;
constexpr auto solverBudget = 8ms;       // of each frame
constexpr double longestFrame = 0.25;    // s: anything longer was a stall or a sleep
constexpr double stepAtFullSpeed = 0.05; // s
constexpr double blink = 1e-8;           // s: from a jump in the motion to just before or after it

static_assert(Playback::Impact + 1 == eventIds.size(), "A new Event needs its Landmark");

/// A problem asks for the speed and the forces with which a body arrives, before any impact or change of
/// track.
double onArriving(History& run, double time)
{
    if (!run.world() || time - blink < run.startTime())
        return time;
    run.extendTo(time + blink);
    const auto goesOn = [](const Instant::OfBody& before, const Instant::OfBody& after) {
        return norm(after.velocity - before.velocity) + norm(after.acceleration - before.acceleration) < 1e-3;
    };
    return std::ranges::equal(run.at(time - blink).bodies, run.at(time + blink).bodies, goesOn)
               ? time
               : time - blink;
}

} // namespace

Playback::Playback(Experiment& experiment, Notice& notice) : m_experiment(experiment), m_notice(notice)
{
    m_timer.setParent(this);
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(frameInterval);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        const double seconds = 1e-9 * static_cast<double>(m_sinceFrame.nsecsElapsed());
        m_sinceFrame.start();
        elapse(seconds);
    });
    connect(&experiment, &Experiment::restarted, this, &Playback::pause);
    connect(&experiment, &Experiment::restarted, this, &Playback::suitSpeed);
    connect(&experiment, &Experiment::restored, this, &Playback::pause);
    connect(&experiment, &Experiment::loaded, this, [this] {
        setSpeed(m_suitedSpeed);
        suitSpeed();
        for (const RunModel* run : m_experiment.runs()) {
            if (run->history().haltTime())
                reportHalt(*run);
        }
    });
}

/// What is over in a moment plays slowly, until the teacher picks a speed.
void Playback::suitSpeed()
{
    const double span = m_experiment.run()->outlook().story.span;
    const double suited = span < 0.4 ? 0.1 : span < 1 ? 0.25 : span < 2 ? 0.5 : 1;
    if (std::exchange(m_suitedSpeed, suited) == m_speed)
        setSpeed(suited);
}

int Playback::speedIndex() const
{
    return static_cast<int>(std::ranges::lower_bound(speeds, m_speed) - speeds.begin());
}

QStringList Playback::speedNames()
{
    QStringList names;
    for (const double speed : speeds)
        names << shortest(speed) + u'×';
    return names;
}

qint64 Playback::beat() const
{
    return wholeSteps(m_experiment.run()->time(), 0.1 * m_speed);
}

bool Playback::staysLevel() const
{
    const RunModel& run = *m_experiment.run();
    const int body = m_experiment.subject();
    if (run.instant().bodies.empty())
        return true;
    if (const std::optional<Rail>& rail = run.instant().world->bodies[body].rail)
        return directionOf(rail->angle).y == 0;
    // As on a floor, or with no gravity. A ball that has come to rest may have had its ups and downs.
    const Vec2 start = run.history().at(run.startTime()).body(body).position;
    Vec2 reach;
    for (const Instant& moment : run.outlook().moments) {
        const Vec2 moved = moment.body(body).position - start;
        reach = {std::max(reach.x, std::abs(moved.x)), std::max(reach.y, std::abs(moved.y))};
    }
    return reach.y < 1e-9 * reach.x;
}

void Playback::setSpeed(double speed)
{
    m_speed = std::clamp(speed, speeds.front(), speeds.back());
    emit speedChanged();
}

void Playback::setSpeedIndex(int index)
{
    if (index >= 0 && index < std::ssize(speeds))
        setSpeed(speeds.at(static_cast<std::size_t>(index)));
}

void Playback::play()
{
    if (m_experiment.task()->running()) // it counts on a record that keeps still
        return;
    if (m_experiment.run()->instant().bodies.empty()) {
        m_notice.say([] { return tr("There is nothing to move yet. Put a ball or a block on the stage."); });
        return;
    }
    m_sinceFrame.start();
    m_timer.start();
    emit playingChanged();
}

void Playback::playBetween(double from, double to)
{
    runTo(from);
    m_until = to;
    to > m_experiment.run()->time() ? play() : pause();
}

void Playback::pause()
{
    m_until.reset();
    m_timer.stop();
    countLateFrames(0);
    emit playingChanged();
}

void Playback::elapse(double seconds)
{
    if (seconds > longestFrame)
        seconds = std::chrono::duration<double>(frameInterval).count();
    double reached = m_experiment.run()->time();
    const double wanted = reached + seconds * m_speed;
    // With the usual time span it pauses once all has happened, so the stage and the charts keep the whole of
    // it.
    const bool usual = !m_stopTime && m_experiment.view()->view().timeSpan == 0;
    const std::optional<double> stop = m_until ? m_until
                                       : usual ? m_experiment.run()->outlook().story.stop
                                               : m_stopTime;
    const double target = stop > reached ? std::min(wanted, stop.value_or(wanted)) : wanted;
    const QDeadlineTimer deadline(solverBudget, Qt::PreciseTimer);
    do {
        reached = std::min(target, reached + accurateTick);
        if (const RunModel* failed = m_experiment.solveTo(reached)) {
            pause();
            m_experiment.show(failed->endTime());
            reportHalt(*failed);
            return;
        }
    } while (reached < target && !deadline.hasExpired());
    m_experiment.show(reached);
    noticeForgetting();
    countLateFrames(m_lateFrames + (reached < target ? 2 : -1));
    if (stop == reached)
        pause();
}

void Playback::noticeForgetting()
{
    const RunModel& run = *m_experiment.run();
    const double kept = run.endTime() - run.startTime();
    if (const bool forgets = run.startTime() > 0 && kept < 0.99 * Run::historyLength;
        !std::exchange(m_forgets, forgets) && forgets)
        m_notice.say([minutes = static_cast<int>(kept / 60)] {
            return tr("This scene has so many parts that only its last %1 min are kept.").arg(minutes);
        });
}

void Playback::countLateFrames(int count)
{
    const bool before = lagging();
    m_lateFrames = std::clamp(count, 0, 6 * lateFramesToTell);
    if (lagging() != before)
        emit laggingChanged();
}

void Playback::step(int direction)
{
    const RunModel& run = *m_experiment.run();
    const double time = run.instant().time;
    if (run.isRough()) {
        travelTo(time + direction * run.history().tickAt(time));
        return;
    }
    // Steps land on round times, whatever instant the run was paused at.
    const double length = roundStepBelow(stepAtFullSpeed * std::min(m_speed, 1.0));
    travelTo(direction * static_cast<double>(wholeSteps(direction * time, length) + 1) * length);
}

void Playback::seek(double time)
{
    runTo(std::min(time, m_experiment.run()->endTime()));
}

void Playback::runTo(double time)
{
    pause();
    m_experiment.run()->letGo();
    const RunModel* failed = m_experiment.solveTo(time);
    m_experiment.show(time);
    noticeForgetting();
    if (failed)
        reportHalt(*failed);
}

void Playback::travelTo(double time)
{
    if (time <= m_experiment.run()->endTime()) {
        runTo(time);
        return;
    }
    pause();
    m_experiment.run()->letGo();
    m_experiment.task()->run([this, time, before = m_experiment.records()](const KeepGoing& keepGoing) {
        std::vector<History> records = before;
        solveAll(records, time, keepGoing);
        return [this, time, records] { arriveAt(records, time); };
    });
}

void Playback::arriveAt(const std::vector<History>& records, double time)
{
    const std::vector<const RunModel*> runs = m_experiment.runs();
    const RunModel* failed = nullptr;
    for (std::size_t index = 0; index < runs.size(); ++index)
        failed = records.at(index).haltTime() && !runs[index]->history().haltTime() ? runs[index] : failed;
    m_experiment.grow(records);
    if (failed)
        reportHalt(*failed);
    runTo(time);
}

void Playback::goTo(int direction, const Search& search)
{
    pause();
    m_experiment.run()->letGo();
    m_experiment.task()->run(
        [this, direction, search, from = m_experiment.run()->instant().time,
         ends = m_experiment.run()->outlook().story.stop.has_value(),
         before = m_experiment.records()](const KeepGoing& keepGoing) -> std::function<void()> {
            std::vector<History> records = before;
            auto found = search(records.back(), from, keepGoing);
            if (!found && ends && direction > 0) // it may be over already
                found = search(records.back(), records.back().startTime(), keepGoing);
            if (!found) {
                return [this, direction] {
                    m_notice.say([direction] {
                        return direction > 0 ? tr("The body reaches no such point in the next minute.")
                                             : tr("The body passed no such point in the last minute.");
                    });
                };
            }
            solveAll(records, found->first, keepGoing);
            return [this, records, found = *found] {
                m_notice.say(found.second);
                arriveAt(records, found.first);
            };
        });
}

/// Each has two stops: just before it, and just after.
void Playback::jumpToImpact(int direction)
{
    goTo(direction,
         [direction](History& run, double from, const KeepGoing& keepGoing) -> Search::result_type {
             const auto beyond = [&](double time) {
                 run.extendTo(time);
                 return findEvent(run, Event::Impact, std::max(time, run.startTime()),
                                  static_cast<Direction>(direction), keepGoing);
             };
             std::optional<double> time =
                 beyond(from - 1000 * direction * blink); // a search skips what is very near
             if (time && direction * (*time - from) <= 0)
                 time = beyond(from);
             if (!time)
                 return std::nullopt;
             const int side = std::abs(*time - from) < 2 * blink ? direction : -direction;
             return {{*time + side * blink, [side, when = withDecimals(*time, 3)] {
                          return (side < 0 ? tr("Just before the impact, at %1 s")
                                           : tr("Just after the impact, at %1 s"))
                              .arg(when);
                      }}};
         });
}

void Playback::jump(Landmark landmark, int direction)
{
    if (landmark == Impact)
        return jumpToImpact(direction);
    goTo(direction,
         [=, subject = m_experiment.subject()](History& run, double from,
                                               const KeepGoing& keepGoing) -> Search::result_type {
             const std::optional<double> time =
                 findEvent(run, static_cast<Event>(landmark), from, static_cast<Direction>(direction),
                           keepGoing, subject);
             if (!time)
                 return std::nullopt;
             return {{landmark <= Fastest ? onArriving(run, *time) : *time,
                      [landmark, when = withDecimals(*time, 3)] {
                          const QStringList texts{
                              tr("Lowest point, at %1 s"),   tr("Highest point, at %1 s"),
                              tr("Greatest speed, at %1 s"), tr("Natural length, at %1 s"),
                              tr("Same velocity, at %1 s"),  tr("Leaves contact, at %1 s"),
                              tr("Goes slack, at %1 s"),     tr("Comes to rest, at %1 s")};
                          return texts.at(landmark).arg(when);
                      }}};
         });
}

void Playback::reach(int letter, int direction)
{
    const std::shared_ptr<const world::World> world = m_experiment.run()->instant().world;
    if (!world->figure || letter >= std::ssize(world->figure->letters))
        return;
    const world::Letter point = world->figure->letters[letter];
    goTo(direction,
         [=, subject = m_experiment.subject()](History& run, double from,
                                               const KeepGoing& keepGoing) -> Search::result_type {
             const world::Place place{world::indexOf(world->bodies, point.on), point.at};
             for (int count = 0; count < std::ssize(world->bodies); ++count) {
                 const int body = (subject + count) % static_cast<int>(world->bodies.size());
                 const std::optional<double> time =
                     findArrival(run, place, from, static_cast<Direction>(direction), keepGoing, body);
                 if (!time)
                     continue;
                 const double arrival = onArriving(run, *time);
                 const double speed = norm(run.at(arrival).body(body).velocity);
                 return {{arrival,
                          [name = QString::fromStdString(point.name), when = withDecimals(*time, 3), speed] {
                              return tr("Reaches %1 at %2 s, with a speed of %3 m/s")
                                  .arg(name, when, speed < 1e-4 ? "0" : withFigures(speed));
                          }}};
             }
             return std::nullopt;
         });
}

void Playback::reportHalt(const RunModel& run)
{
    const Run* apparatus = run.history().apparatus();
    m_notice.warn([when = withDecimals(run.history().haltTime().value_or(0), 2),
                   why = wordsForHalt(run.history()),
                   setup = apparatus ? apparatus->setupAt(run.endTime()) : Setup(),
                   letter = m_experiment.letterOf(&run)] {
        const QString head =
            letter.isEmpty() ? tr("Paused at %1 s").arg(when) : tr("Run %1 ends at %2 s").arg(letter, when);
        if (setup.solver == Solver::Accurate) // the clock shows the last tick before that time
            return tr("%1. %2", "two sentences")
                .arg(letter.isEmpty() ? tr("The run cannot go past %1 s").arg(when) : head, why());
        return tr("%1: the %2 solver blew up, because a time step of %3 s is too long for this "
                  "set-up. Choose a shorter step or the accurate solver, then restart.")
            .arg(head, Names::of(setup.solver), withFigures(setup.timeStep));
    });
}

} // namespace springlab
