// The part of TrialsModel that measures the trials of a world, and replays one.

#include "app/models/build/Rebuilding.h"
#include "app/models/text/Numbers.h"
#include "app/models/trials/TrialsModel.h"

namespace springlab {
namespace {

Trial trialOfWorld(const world::World& world, const TrialTable& table, const KeepGoing& keepGoing)
{
    const Trial trial = WorldTrials(std::make_shared<build::Draft>(world)).measured(table, keepGoing);
    checkIn(keepGoing, 1);
    return trial;
}

} // namespace

void TrialsModel::vary(const TrialPlan& plan, const QString& reading)
{
    if (isLab())
        return varyInLab(plan);
    TrialTable grown = table();
    const std::vector<double> values = valuesOf(plan);
    if (!reading.isEmpty() && !grown.readings.contains(reading)) {
        grown.readings << reading;
        grown.y = {};
    }
    if (grown.readings.size() > TrialTable::mostReadings)
        return m_notice.warn([] {
            return tr("A table takes up to %1 readings. Clear it to take others.")
                .arg(TrialTable::mostReadings);
        });
    grown.plan = plan;
    if (keysToVary().contains(plan.key) && !grown.readings.isEmpty() && hasRoomFor(values.size()))
        measureWorld({values.begin(), values.end()}, std::move(grown));
}

/// With no value, a trial is the world as it stands.
void TrialsModel::measureWorld(const std::vector<std::optional<double>>& values, TrialTable grown)
{
    const bool rereads = grown.readings != table().readings;
    m_experiment.task()->run([this, values, rereads, before = std::move(grown),
                              trials = WorldTrials(m_experiment.run()->draft())](const KeepGoing& keepGoing) {
        TrialTable after = before;
        const double share = 1.0 / static_cast<double>(values.size() + (rereads ? before.rows.size() : 0));
        double done = 0;
        const auto measure = [&](const world::World& world) {
            done += share;
            return trialOfWorld(world, before, partOf(keepGoing, done - share, done));
        };
        for (Trial& row : after.rows) {
            if (const std::optional<world::World> world = rereads ? trials.asIn(row) : std::nullopt)
                row.numbers.merge(measure(*world).numbers);
        }
        QStringList refused;
        std::ptrdiff_t last = -1;
        for (const std::optional<double> value : values) {
            const std::optional<world::World> world =
                value ? trials.with(before.plan.key, *value) : trials.draft().world;
            if (!world) {
                refused << shortest(value.value_or(0));
                continue;
            }
            const Trial row = measure(*world);
            last = std::ranges::find(after.rows, row) - after.rows.begin();
            if (last == std::ssize(after.rows))
                after.rows.push_back(row);
        }
        return [this, after, refused, last, single = !values.front()] {
            const bool changes = after != table();
            m_experiment.setTrials(after);
            m_selected = single ? static_cast<int>(last) : -1;
            setActive(true);
            emit lookChanged();
            if (!refused.isEmpty())
                m_notice.warn([refused] {
                    return tr("The figure has no room for these values, so they were left out: %1.")
                        .arg(refused.join(", "));
                });
            else if (!changes)
                m_notice.say([] { return tr("That is in the table already. Change something first."); });
        };
    });
}

void TrialsModel::replayWorld(const Trial& row)
{
    const std::shared_ptr<const build::Draft> draft = m_experiment.run()->draft();
    const std::optional<world::World> world = WorldTrials(draft).asIn(row);
    if (!world)
        return m_notice.warn(
            [] { return tr("The scene has changed too much since that trial to set it up again."); });
    m_notice.attempt([&] { build::commit(m_experiment, *draft, *world); });
    m_playback.play();
}

} // namespace springlab
