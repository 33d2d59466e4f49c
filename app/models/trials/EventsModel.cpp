#include "app/models/trials/EventsModel.h"

#include "app/io/phases/PhaseWords.h"
#include "app/models/text/Markup.h"
#include "app/models/text/Numbers.h"

namespace springlab {
namespace {

constexpr int surveyedValues = 7;

/// What a problem is likelier to ask comes first.
std::vector<world::Occasion> occasionsAcross(const WorldTrials& trials, const TrialPlan& plan, bool seeks,
                                             const KeepGoing& keepGoing)
{
    std::vector<world::Occasion> all;
    std::map<world::Occasion, int> counts;
    int tried = 0;
    for (int step = 0; step < surveyedValues; ++step) {
        const double share = step / (surveyedValues - 1.0);
        const std::optional<world::World> world =
            trials.with(plan.key, std::lerp(plan.from, plan.to, share * share));
        tried += int(world.has_value());
        for (const world::Occasion& occasion :
             world ? occasionsIn(*world, partOf(keepGoing, share, share)) : std::vector<world::Occasion>()) {
            if (counts[occasion]++ == 0)
                all.push_back(occasion);
        }
        checkIn(keepGoing, share);
    }
    const auto rankOf = [&](const world::Occasion& each) {
        return std::pair((counts[each] == tried) == seeks,
                         occasionKindIds().indexOf(idOf(each).section(u':', 0, 0)));
    };
    std::ranges::stable_sort(all, {}, rankOf);
    if (!seeks)
        all.emplace_back();
    return all;
}

} // namespace

void EventsModel::setPlan(VaryModel* plan)
{
    m_plan = plan;
    if (!plan)
        return;
    m_task.setPatience(std::chrono::milliseconds(40));
    connect(plan, &VaryModel::changed, this, &EventsModel::listEvents);
    listEvents();
}

void EventsModel::listEvents()
{
    if (!m_plan->lab() || m_plan->plan() == m_listed)
        return;
    if (!m_trials) {
        m_trials = m_plan->lab()->trials()->world();
        m_body = m_plan->lab()->experiment()->subject();
    }
    m_listed = m_plan->plan();
    m_occasions.clear();
    conclude({.tried = -1});
    if (!m_trials)
        return;
    m_task.run(
        [this, trials = *m_trials, plan = m_listed, seeks = m_plan->seeks()](const KeepGoing& keepGoing) {
            return [this, found = occasionsAcross(trials, plan, seeks, keepGoing)] {
                m_occasions = found;
                if (!m_picked || event() == std::ssize(found))
                    m_chosen = found.empty() ? std::nullopt : std::optional(found.front());
                emit changed();
            };
        });
}

QStringList EventsModel::events() const
{
    QStringList clauses;
    for (const world::Occasion& occasion : m_occasions)
        clauses << PhaseWords::sentence(PhaseWords::clause(occasion, m_trials->draft().world));
    return clauses;
}

void EventsModel::setEvent(int place)
{
    m_chosen = m_occasions.at(static_cast<std::size_t>(place));
    m_picked = true;
    conclude({.tried = -1});
}

QString EventsModel::reading() const
{
    if (!m_trials || !m_chosen || m_occasions.empty())
        return {};
    return EventReading{m_trials->draft().world.bodies.at(m_body).name,
                        static_cast<EventReading::Quantity>(m_quantity), *m_chosen, m_after}
        .id();
}

void EventsModel::seek()
{
    if (!m_trials || !m_chosen || m_occasions.empty())
        return;
    m_task.run([this, trials = *m_trials, plan = m_listed, occasion = *m_chosen](const KeepGoing& keepGoing) {
        const world::CriticalValues found =
            findCriticalValues([&](double value) { return trials.with(plan.key, value); }, occasion,
                               std::min(plan.from, plan.to), std::max(plan.from, plan.to), keepGoing);
        checkIn(keepGoing, 1);
        return [this, found] { conclude(found); };
    });
}

QString EventsModel::chosenClause() const
{
    return m_trials && m_chosen ? PhaseWords::clause(*m_chosen, m_trials->draft().world) : QString();
}

QString EventsModel::sentenceOf(const world::Threshold& threshold) const
{
    const QString value =
        TrialWords({}, m_trials).symbol({m_listed.key}) + " = " +
        TrialWords::withUnit(withFigures(threshold.value, 4), TrialWords(Setup()).unit({m_listed.key}));
    return PhaseWords::sentence((threshold.happensAbove
                                     ? tr("%1. Just above that, %2; just below, it does not.")
                                     : tr("%1. Just below that, %2; just above, it does not."))
                                    .arg(value, asMarkup(chosenClause())));
}

/// With a negative count of trials, nothing has been sought yet.
void EventsModel::conclude(const world::CriticalValues& found)
{
    const QString clause = asMarkup(chosenClause());
    m_thresholds = found.thresholds;
    m_values.clear();
    for (const world::Threshold& threshold : m_thresholds)
        m_values << sentenceOf(threshold);
    m_finding = found.tried < 0 || m_values.size() == 1 ? QString()
                : !m_values.isEmpty() ? tr("There are %1 such values in this range.").arg(m_values.size())
                : found.tried == 0    ? tr("The figure has no room for any value in this range.")
                : found.happened > 0
                    ? tr("There is none in this range: %1 at every value that was tried.").arg(clause)
                    : tr("There is none in this range: at no value that was tried does it happen that %1.")
                          .arg(clause);
    m_finding = PhaseWords::sentence(m_finding);
    emit changed();
}

void EventsModel::show(int place)
{
    if (!m_trials || place >= std::ssize(m_thresholds))
        return;
    const world::Threshold threshold = m_thresholds[place];
    // Far enough to see the difference, and short of the next such value.
    double reach = std::max(0.03 * std::abs(threshold.value), 1e-3 * std::abs(m_listed.to - m_listed.from));
    for (const world::Threshold& other : m_thresholds)
        reach = other.value == threshold.value
                    ? reach
                    : std::min(reach, 0.4 * std::abs(other.value - threshold.value));
    const double step = roundStepBelow(reach / 2);
    const auto runOn = [&](int side) {
        return m_trials->with(m_listed.key,
                              roundToFigures(step * std::round((threshold.value + side * reach) / step), 9));
    };
    const int side = threshold.happensAbove ? 1 : -1;
    Lab& lab = *m_plan->lab();
    if (const auto [without, with] = std::pair(runOn(-side), runOn(side)); without && with)
        lab.experiment()->compare(*without, *with);
    lab.notice()->say([words = toPlainText(sentenceOf(threshold))] {
        return tr("%1 Undo brings your own value back.").arg(words);
    });
}

} // namespace springlab
