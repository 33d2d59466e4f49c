// The part of TrialsModel that fills the table of a lab.

#include "app/models/text/Numbers.h"
#include "app/models/trials/LabRows.h"
#include "app/models/trials/StageTrial.h"
#include "app/models/trials/TrialsModel.h"
#include "physics/trials/Variation.h"

namespace springlab {

bool TrialsModel::addLabRows(const std::vector<Trial>& rows, const std::optional<TrialPlan>& plan)
{
    if (!hasRoomFor(rows.size()))
        return false;
    TrialTable grown = table();
    grown.plan = plan.value_or(grown.plan);
    for (const Trial& row : rows) {
        if (std::ranges::count(grown.rows, row) == 0)
            grown.rows.push_back(row);
    }
    const bool added = grown.rows.size() > table().rows.size();
    m_experiment.setTrials(std::move(grown));
    m_selected = -1;
    emit lookChanged();
    added ? m_notice.dismiss()
          : m_notice.say([] { return tr("That is in the table already. Change something first."); });
    return added;
}

void TrialsModel::varyInLab(const TrialPlan& plan)
{
    const std::vector<double> values = valuesOf(plan);
    if (!keysToVary().contains(plan.key) || !hasRoomFor(values.size()))
        return;
    const Run* apparatus = m_experiment.run()->history().apparatus();
    m_experiment.task()->run([this, plan, values, lab = table(), trials = world(),
                              shown = apparatus
                                          ? std::optional(StageTrial(*apparatus, m_experiment.run()->time()))
                                          : std::nullopt](const KeepGoing& keepGoing) {
        const auto startWith = [&](double value) -> std::optional<History> {
            if (trials) {
                const std::optional<world::World> start = trials->with(plan.key, value);
                return start ? std::optional(History(world::Run(*start))) : std::nullopt;
            }
            const std::optional<Setup> start = varied(shown->start({}), plan.key.toStdString(), value);
            return start && isWithinLimits(*start) ? std::optional(History(Run(tautened(*start))))
                                                   : std::nullopt;
        };
        std::vector<Trial> rows;
        QStringList refused;
        const double share = 1.0 / static_cast<double>(values.size());
        for (double done = 0; const double value : values) {
            if (const std::optional<History> start = startWith(value))
                rows.push_back(measuredByInstruments(*start, lab, partOf(keepGoing, done, done + share)));
            else
                refused << shortest(value);
            done += share;
        }
        return [this, plan, rows, refused] {
            addLabRows(rows, plan);
            if (!refused.isEmpty())
                m_notice.warn([refused] {
                    return tr("The figure has no room for these values, so they were left out: %1.")
                        .arg(refused.join(", "));
                });
        };
    });
}

} // namespace springlab
