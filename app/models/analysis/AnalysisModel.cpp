#include "app/models/analysis/AnalysisModel.h"

#include "app/models/analysis/Resolution.h"
#include "app/models/analysis/System.h"
#include "app/models/text/Derivation.h"
#include "app/models/text/GivenWords.h"
#include "app/models/text/Numbers.h"
#include "app/models/text/Words.h"

#include <algorithm>

namespace springlab {

AnalysisModel::AnalysisModel(Experiment& experiment, Playback& playback)
    : m_experiment(experiment), m_playback(playback)
{
    connect(this, &AnalysisModel::stepChanged, this, &AnalysisModel::word);
    connect(experiment.run(), &RunModel::momentChanged, this, &AnalysisModel::word);
    connect(experiment.view(), &ViewOptions::changed, this, &AnalysisModel::word);
    connect(&playback, &Playback::playingChanged, this, &AnalysisModel::word);
    connect(LanguageNews::instance(), &LanguageNews::changed, this, &AnalysisModel::word);
    connect(&experiment, &Experiment::loaded, this, [this] { setActive(false); });
    connect(&experiment, &Experiment::restored, this,
            [this](bool anotherScene) { setActive(m_active && !anotherScene); });
}

FreeBody AnalysisModel::body() const
{
    const Instant seen = m_experiment.seen();
    const int subject = m_experiment.subject();
    const RunModel& run = *m_experiment.run();
    const bool whole = m_experiment.system() != 0;
    FreeBody now(seen, whole ? castAt(seen, subject) : run.castOf(subject), axesKind(), m_form);
    if (whole)
        now.massSymbol = tr("$m_{total}$").remove(u'$');
    else if (run.draft())
        now.massSymbol =
            GivenWords::symbol(*run.draft(), {world::Given::Mass, now.world().bodies[now.body].name})
                .remove(u'$');
    return now;
}

AxesKind AnalysisModel::axesKind() const
{
    const AxesKind usual = usualAxes(m_experiment.seen(), m_experiment.subject());
    return m_axes.value_or(vectorForm() && usual == AxesKind::Spring ? AxesKind::Cartesian : usual);
}

int AnalysisModel::stepsOfForm() const
{
    return static_cast<int>(body().steps().size());
}

AnalysisStep AnalysisModel::topic() const
{
    const std::vector<AnalysisStep> steps = body().steps();
    return steps.at(std::min<std::size_t>(m_step, steps.size() - 1));
}

void AnalysisModel::setVectorForm(bool vectors)
{
    if (vectors == vectorForm())
        return;
    m_form = vectors ? AnalysisForm::Vectors : AnalysisForm::School;
    setStep(std::min(m_step, body().steps().at(1) == AnalysisStep::Spring
                                 ? 3
                                 : 2)); // the forms part ways once the forces are found
}

std::optional<double> AnalysisModel::findBetterInstant(const FreeBody& now) const
{
    if (m_playback.playing() || figureQuality(now) > 0 || m_experiment.run()->isHeld() ||
        m_experiment.system() != 0)
        return std::nullopt;
    const double period = slowestPeriod(now.moment, now.body);
    const double step = roundStepBelow(period / 60);
    const auto qualityOf = [&](const Instant& moment) {
        return figureQuality({moment, now.cast, usualAxes(moment, std::max(now.cast.in(moment), 0))});
    };
    const std::vector<Instant>& moments = m_experiment.run()->outlook().moments;
    std::optional<double> best;
    double highest = 0.5;
    for (std::size_t index = 1; index < moments.size(); ++index) {
        // A round time lies between these two, and the figure must be good on both sides of it.
        const double time = step * std::floor(moments[index].time / step);
        const double ahead = time - now.moment.time;
        if (time <= moments[index - 1].time || ahead <= 0 || ahead > 1.5 * period)
            continue;
        const double quality =
            std::min(qualityOf(moments[index - 1]), qualityOf(moments[index])) - 0.2 * ahead / period;
        if (quality > highest) {
            highest = quality;
            best = time;
        }
    }
    return best;
}

QString AnalysisModel::betterInstant() const
{
    return m_better ? shortest(*m_better) : QString();
}

void AnalysisModel::goToBetterInstant()
{
    if (m_better)
        m_playback.runTo(*m_better);
}

void AnalysisModel::setActive(bool active)
{
    active = active && !m_experiment.run()->instant().bodies.empty();
    if (std::exchange(m_active, active) == active)
        return;
    if (active) {
        m_playback.pause();
        m_step = 0;
        m_axes.reset();
    }
    emit stepChanged();
}

void AnalysisModel::setStep(int step)
{
    m_step = std::clamp(step, 0, stepsOfForm() - 1);
    emit stepChanged();
}

void AnalysisModel::setAxes(int axes)
{
    m_axes = static_cast<AxesKind>(axes);
    emit stepChanged();
}

void AnalysisModel::word()
{
    if (!m_active)
        return;
    const FreeBody now = body();
    const std::vector<AnalysisStep> steps = now.steps();
    if (std::exchange(m_stepsWorded, steps.size()) != steps.size()) { // another body may have fewer
        setStep(m_step);
        return;
    }
    const Derivation derivation(now, topic());
    m_better = findBetterInstant(now);
    const bool covered = m_experiment.view()->valuesCovered();
    m_title = derivation.title();
    m_remark = derivation.remark();
    const Instant& apart = m_experiment.run()->instant();
    for (int member = 0; member < std::ssize(apart.bodies) && topic() > AnalysisStep::Parallelogram &&
                         topic() != AnalysisStep::Resolve;
         ++member) {
        if ((m_experiment.system() >> member & 1U) != 0 &&
            !now.vanishes(now.mass * (apart.body(member).acceleration - now.motion.acceleration)))
            m_remark = tr("These bodies have different accelerations, and this is that of their centre of "
                          "mass. For their own, take them apart.");
    }
    m_lines.clear();
    for (const Derivation::Line& line : derivation.lines())
        m_lines << (line.working.isEmpty()
                        ? line.formula
                        : line.formula + u' ' + (covered ? QStringLiteral("= ?") : line.working));

    // A force's row is filled in at the step that finds it.
    const auto foundAt = [&now](const Vector& force) {
        return force == Vector::Net       ? AnalysisStep::Net
               : force == Vector::Gravity ? AnalysisStep::Gravity
               : force == now.link        ? AnalysisStep::Spring
                                          : AnalysisStep::Drag;
    };
    constexpr qsizetype columns = 4;
    m_table = Derivation::table(now);
    for (qsizetype cell = columns; cell < m_table.size(); ++cell) {
        const bool found =
            steps.at(m_step) >= foundAt(now.cast.forces.at(static_cast<std::size_t>(cell / columns - 1)));
        if (cell % columns != 0 && (covered || !found))
            m_table[cell] = found ? QStringLiteral("?") : QString();
    }

    wordAxes(now);
    emit worded();
}

void AnalysisModel::wordAxes(const FreeBody& now)
{
    m_axesRemark.clear();
    m_onRail = surfaceUnder(now.moment, now.body).has_value();
    const bool railed = m_onRail && now.world().bodies[now.body].rail.has_value();
    m_axesNames = QStringList{"$x$ / $y$",
                              now.tether.link == world::none && m_axes != AxesKind::Spring ? QString()
                              : now.hasSpring()                     ? tr("Along spring")
                              : now.tether.law == SpringLaw::String ? tr("Along string")
                                                                    : tr("Along link"),
                              railed     ? tr("Along rail")
                              : m_onRail ? tr("Along surface")
                                         : tr("Along path")};
    if (now.axes.kind != axesKind() && m_axes != AxesKind::Rail) {
        m_axesRemark = m_axes == AxesKind::Path
                           ? tr("The body is at rest, so its path has no tangent here. Using $x$ and $y$.")
                       : now.tether.link == world::none
                           ? tr("No link is tied to this body. Using $x$ and $y$.")
                           : tr("On the anchor the spring has no direction. Using $x$ and $y$.");
    }
}

} // namespace springlab
