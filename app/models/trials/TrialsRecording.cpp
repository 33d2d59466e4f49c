// The part of TrialsModel that goes between the stage and the table: measuring trials, and replaying one.

#include "app/io/trials/TrialColumns.h"
#include "app/io/trials/TrialsCsv.h"
#include "app/io/trials/TrialsJson.h"
#include "app/models/text/Numbers.h"
#include "app/models/trials/StageTrial.h"
#include "app/models/trials/TrialsDigest.h"
#include "app/models/trials/TrialsModel.h"
#include "physics/trials/Measure.h"

#include <cmath>

namespace springlab {
namespace {

/// The table keeps the figures that it shows, so that a class that works by hand gets the same line.
Trial asTableRow(Trial trial)
{
    Readings& readings = trial.readings;
    for (std::optional<double>* value :
         {&readings.period, &readings.amplitude, &readings.extension, &readings.angle, &readings.distance})
        *value = roundedReading(*value, TrialsModel::figures);
    return trial;
}

/// A run repeats itself exactly, so a second copy would only make the errors look smaller.
bool isSameTrial(const Trial& one, const Trial& other)
{
    return one.readings == other.readings && sameParts(one.setup, other.setup) &&
           differingKeys(std::array{one, other}).isEmpty();
}

} // namespace

QStringList TrialsModel::keysToVary() const
{
    if (const std::optional<WorldTrials> trials = world())
        return trials->keys();
    const Setup setup = present();
    QStringList keys = keysInUse(setup);
    if (!setup.fittings.rail && !isLab())
        keys << "start.angle";
    if (hasSpring(setup) && !isLab())
        keys << "start.distance";
    keys.removeAll(table().hiddenKey());
    return keys;
}

std::vector<double> TrialsModel::valuesOf(const TrialPlan& plan)
{
    const int decimals = decimalsFor((plan.to - plan.from) / (plan.count - 1), 3);
    std::vector values{plan.from};
    for (int place = 1; place + 1 < plan.count; ++place)
        values.push_back(
            QString::number(std::lerp(plan.from, plan.to, place / (plan.count - 1.0)), 'f', decimals)
                .toDouble());
    values.push_back(plan.to);
    return values;
}

bool TrialsModel::hasRoomFor(std::size_t rows)
{
    const bool fits = table().rows.size() + rows <= TrialTable::mostRows;
    if (!fits) {
        m_notice.warn([rows, had = count()] {
            return tr("The table holds %1 trials, and has %2, so %3 more do not fit. Delete some, or clear "
                      "it.")
                .arg(TrialTable::mostRows)
                .arg(had)
                .arg(rows);
        });
    }
    return fits;
}

void TrialsModel::record()
{
    if (!canRecord() || isLab() || !hasRoomFor(1))
        return;
    if (world())
        return measureWorld({std::nullopt}, table());
    const RunModel& run = *m_experiment.run();
    m_experiment.task()->run(
        [this, shown = StageTrial(*run.history().apparatus(), run.time())](const KeepGoing& keepGoing) {
            const Setup start = shown.start(keepGoing);
            const Trial trial = asTableRow({start, measureTrial(start, keepGoing)});
            checkIn(keepGoing, 1);
            return [this, trial, disturbed = shown.isDisturbed()] {
                if (!disturbed || !isWithinLimits(trial.setup))
                    return add({trial}, std::nullopt);
                // The stage then shows the run that was measured.
                const Changes::Scope change(m_experiment.changes(), Changes::Kind::Replacement);
                const bool playing = m_playback.playing();
                m_experiment.restartFrom(trial.setup);
                add({trial}, std::nullopt);
                if (playing)
                    m_playback.play();
            };
        });
}

void TrialsModel::vary(const TrialPlan& plan)
{
    if (isLab())
        return varyInLab(plan);
    if (world())
        return vary(plan, {});
    const std::vector<double> values = valuesOf(plan);
    std::vector<StageTrial> shown;
    for (const RunModel* run : m_experiment.runs())
        shown.insert(shown.begin(),
                     StageTrial(*run->history().apparatus(), run->time())); // the main one first
    if (!keysToVary().contains(plan.key) || !hasRoomFor(values.size() * shown.size()))
        return;
    m_experiment.task()->run([this, plan, values, shown](const KeepGoing& keepGoing) {
        const double share = 1.0 / static_cast<double>(values.size() * shown.size());
        std::vector<Trial> trials;
        for (const StageTrial& each : shown) {
            const Setup base = each.start(partOf(keepGoing, 0, 0));
            for (const double value : values) {
                const double done = share * static_cast<double>(trials.size());
                trials.push_back(asTableRow(
                    variedTrial(base, plan.key.toStdString(), value, partOf(keepGoing, done, done + share))));
                checkIn(keepGoing, done + share);
            }
        }
        return [this, plan, trials] { add(trials, plan); };
    });
}

void TrialsModel::add(const std::vector<Trial>& trials, const std::optional<TrialPlan>& plan)
{
    TrialTable grown = table();
    grown.plan = plan.value_or(grown.plan);
    int tooFar = 0;
    std::ptrdiff_t last = -1;
    for (const Trial& trial : trials) {
        if (!isWithinLimits(trial.setup)) {
            ++tooFar;
            continue;
        }
        last =
            std::ranges::find_if(grown.rows, [&trial](const Trial& row) { return isSameTrial(row, trial); }) -
            grown.rows.begin();
        if (last == std::ssize(grown.rows))
            grown.rows.push_back(trial);
    }
    const bool added = grown.rows.size() > table().rows.size();
    m_experiment.setTrials(std::move(grown));
    m_selected = plan ? -1 : static_cast<int>(last);
    emit lookChanged();
    if (tooFar > 0) {
        m_notice.warn([tooFar] {
            return tr("Trials that would start more than %1 m from the anchor were left out: %2.")
                .arg(coordinateLimit)
                .arg(tooFar);
        });
    } else if (!added) {
        m_notice.say([] { return tr("That is in the table already. Change something first."); });
    }
}

void TrialsModel::replay()
{
    if (m_selected < 0 || m_selected >= count() || isLab())
        return;
    const Trial trial = table().rows[m_selected];
    if (world()) {
        replayWorld(trial);
    } else if (const QString key = table().hiddenKey(); !key.isEmpty() && !m_digest->hides(trial, key)) {
        m_notice.warn([] { return tr("That trial would replace the hidden value. Reveal it first."); });
    } else if (trial.readings.lack == Lack::NoStart || faultOf(trial.setup)) {
        m_notice.warn(wordsFor(Lack::NoStart));
    } else {
        m_experiment.restartFrom(drawnOntoParts(trial.setup));
        m_playback.play();
    }
}

} // namespace springlab
