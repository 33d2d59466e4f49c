#include "app/models/solution/SolutionModel.h"

#include "app/io/world/NamedWorld.h"
#include "app/models/analysis/System.h"
#include "app/models/text/Numbers.h"
#include "app/models/text/Words.h"

namespace springlab {
namespace {

/// In s. A phase stops this short of its end, so the stage still has its forces and the speeds before an
/// impact.
constexpr double phaseMargin = 2e-8;
constexpr int verdictInstants = 17;

static_assert(int(SolutionModel::FromRun) == int(WorkedLine::FromRun));

} // namespace

SolutionModel::SolutionModel(Experiment& experiment, Playback& playback)
    : m_experiment(experiment), m_playback(playback)
{
    m_task.setPatience(std::chrono::milliseconds(40));
    connect(experiment.run(), &RunModel::rewritten, this, [this] {
        m_shown.clear();
        refresh();
    });
    connect(experiment.run(), &RunModel::momentChanged, this, &SolutionModel::followPlayhead);
    connect(experiment.view(), &ViewOptions::changed, this, &SolutionModel::judge);
    connect(&experiment, &Experiment::trialsChanged, this, &SolutionModel::shownChanged);
    connect(LanguageNews::instance(), &LanguageNews::changed, this, &SolutionModel::refresh);
    connect(&experiment, &Experiment::loaded, this, [this] {
        m_uncovered = false;
        setActive(false);
    });
    connect(&experiment, &Experiment::restored, this,
            [this](bool anotherScene) { setActive(m_active && !anotherScene); });
}

double SolutionModel::durationOf(const RunModel& run)
{
    const Story& story = run.outlook().story;
    const double edited = run.history().remembersAll() ? run.history().undisturbedSince(run.endTime()) : 0;
    return std::min(edited + std::min(std::max(10.0, 2 * story.span), 20 * story.span),
                    world::Run::historyLength);
}

/// A last phase that nothing ends is only watched for a while.
double SolutionModel::stopOf(const world::Phase& phase) const
{
    const Story& story = m_experiment.run()->outlook().story;
    const double enough = std::max(story.stop.value_or(story.span), phase.start + 0.25 * story.span);
    return (phase.ending.happenings.empty() ? std::min(phase.end(), enough) : phase.end()) - phaseMargin;
}

void SolutionModel::setActive(bool active)
{
    active = active && !m_experiment.run()->instant().bodies.empty();
    if (std::exchange(m_active, active) != active)
        emit activeChanged();
}

void SolutionModel::setWanted(bool wanted)
{
    if (std::exchange(m_wanted, wanted) != wanted)
        refresh();
}

void SolutionModel::refresh()
{
    m_task.forget();
    const RunModel& run = *m_experiment.run();
    if (m_wanted && !run.isHeld()) {
        m_task.run([this, history = run.history(), duration = durationOf(run)](const KeepGoing& keepGoing) {
            const WorldScene scene = worldSceneOf(history);
            return [this, made = std::make_shared<const Solution>(
                              Solution::of(scene.world, scene.edits, duration, keepGoing))] { take(made); };
        });
    }
    if ((!m_wanted || run.isHeld() || m_task.running()) && count() > 0)
        take(std::make_shared<Solution>());
}

void SolutionModel::take(std::shared_ptr<const Solution> solution)
{
    m_solution = std::move(solution);
    m_phase = 0;
    m_played = false;
    emit solved();
    turnTo(0);
    followPlayhead();
}

void SolutionModel::turnTo(int phase)
{
    m_phase = phase;
    emit turned();
    emit shownChanged();
    emit playedChanged();
    judge();
}

void SolutionModel::followPlayhead()
{
    const double time = m_experiment.run()->time();
    const auto holds = [time](const WorkedPhase& each) {
        return time >= each.phase.start && time <= each.phase.end();
    };
    if (!current())
        return;
    if (!holds(*current())) {
        const auto found =
            static_cast<int>(std::ranges::find_if(m_solution->phases, holds) - m_solution->phases.begin());
        if (std::min(found, count() - 1) != m_phase)
            turnTo(std::min(found, count() - 1));
    }
    const bool played = current()->phase.end() > 0 ? time >= std::min(stopOf(current()->phase),
                                                                      m_experiment.run()->history().haltTime()
                                                                          ? m_experiment.run()->endTime()
                                                                          : 1e9) -
                                                                 phaseMargin
                                                   : m_played;
    if (std::exchange(m_played, played) != played)
        emit playedChanged();
}

QList<double> SolutionModel::divisions() const
{
    QList<double> times;
    for (int index = 1; index < count(); ++index)
        times << m_solution->phases[index].phase.start;
    return times;
}

QString SolutionModel::ending() const
{
    if (!current())
        return {};
    return asMarkup(current()->phase.ending.happenings.empty() ? current()->ending
                                                               : tr("Ends when: %1").arg(current()->ending));
}

QString SolutionModel::span() const
{
    if (!current() || shown() < std::ssize(current()->lines))
        return {};
    const auto clock = [](double time) { return shortest(roundToFigures(time, 4)); };
    const world::Phase& own = current()->phase;
    return own.ending.happenings.empty() ? tr("From $t$ = %1 s on").arg(clock(own.start))
           : own.end() == 0              ? tr("At $t$ = 0")
                            : tr("From $t$ = %1 s to %2 s").arg(clock(own.start), clock(own.end()));
}

QStringList SolutionModel::lines() const
{
    QStringList texts;
    for (const WorkedLine& line : current() ? std::span(current()->lines) : std::span<const WorkedLine>())
        texts << line.text;
    return texts;
}

QList<int> SolutionModel::kinds() const
{
    QList<int> all;
    for (const WorkedLine& line : current() ? std::span(current()->lines) : std::span<const WorkedLine>())
        all << line.kind;
    return all;
}

int SolutionModel::shown() const
{
    if (!current() || !m_experiment.hiddenKey().isEmpty())
        return 0;
    return m_uncovered ? static_cast<int>(current()->lines.size()) : m_shown.value(m_phase);
}

void SolutionModel::reveal()
{
    const QList<int> all = kinds();
    int next = shown();
    const bool results = all.value(next) >= Result;
    while (next < all.size() && (all[next] >= Result) == results && (next == shown() || all[next] != Heading))
        ++next;
    // A heading alone would tell nothing.
    m_shown[m_phase] = next < all.size() && next > 0 && all[next - 1] == Heading ? next + 1 : next;
    emit shownChanged();
}

void SolutionModel::play(int phase)
{
    if (phase < 0 || phase >= count())
        return;
    const std::shared_ptr<const Solution> kept = m_solution;
    const world::Phase& own = kept->phases[phase].phase;
    m_played = own.end() == 0;
    turnTo(phase);
    m_playback.playBetween(own.start > 0 ? own.start + phaseMargin : 0, stopOf(own));
}

bool SolutionModel::forward()
{
    const bool hurries = m_playback.playing() && !m_played && current();
    const int next = m_phase + int(m_played);
    hurries ? m_playback.runTo(stopOf(current()->phase)) : play(next);
    return next < count() || m_task.running();
}

bool SolutionModel::back()
{
    const bool has = m_phase > 0;
    has ? play(m_phase - 1) : m_playback.runTo(0);
    return has;
}

void SolutionModel::judge()
{
    const unsigned members = m_experiment.system();
    QStringList sentences;
    if (members != 0 && current() && current()->phase.start <= m_experiment.run()->endTime() + phaseMargin) {
        const world::Phase& own = current()->phase;
        const double step = (own.end() - own.start) / verdictInstants;
        History run = m_experiment.run()->history();
        run.extendTo(own.start + 0.1 * step);
        const std::vector<Instant> instants =
            step > 0 ? run.ahead(own.start + 0.1 * step, step, verdictInstants, 20000)
                     : std::vector<Instant>();
        if (!instants.empty() && own.repeats == 0)
            sentences << Conservation::ofMomentum(instants, members)
                      << Conservation::ofEnergy(instants, members);
        sentences << (own.repeats == 0 ? Conservation::ofImpact(own.ending, members)
                                       : tr("This phase repeats earlier ones. Go back to one of those."));
        sentences.removeAll(QString());
    }
    m_verdict = sentences.join(u'\n');
    emit judged();
}

} // namespace springlab
