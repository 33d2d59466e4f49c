#include "app/models/trials/WorldTrials.h"

#include "app/io/trials/EventReading.h"
#include "app/io/trials/TrialColumns.h"
#include "app/io/trials/TrialsCsv.h"
#include "app/models/build/Naming.h"
#include "app/models/build/Rebuilding.h"
#include "app/models/text/GivenWords.h"
#include "app/models/text/Numbers.h"
#include "app/models/trials/TrialsModel.h"
#include "physics/trials/Variation.h"

namespace springlab {

QStringList WorldTrials::keys() const
{
    QStringList shown;
    QStringList others;
    for (const build::Measure& measure : m_draft->measures) {
        if (measure.set)
            (m_draft->shown(measure.given) ? shown : others) << GivenWords::keyOf(measure.given);
    }
    return shown + others + QStringList{"gravity", "drag"};
}

const build::Measure* WorldTrials::measureOf(const QString& key) const
{
    const auto found = std::ranges::find_if(m_draft->measures, [&key](const build::Measure& each) {
        return each.set && GivenWords::keyOf(each.given) == key;
    });
    return found == m_draft->measures.end() ? nullptr : &*found;
}

std::optional<double> WorldTrials::valueOf(const QString& key) const
{
    if (const build::Measure* measure = measureOf(key))
        return std::abs(measure->value) < 1e-9 ? 0 : roundToFigures(GivenWords::typed(*measure), 9);
    return key == "gravity" ? std::optional(m_draft->world.gravity)
           : key == "drag"  ? std::optional(m_draft->world.drag)
                            : std::nullopt;
}

Parameter WorldTrials::rangeOf(const QString& key)
{
    const std::optional<world::Given::Kind> kind = givenKindOf(key);
    if (!kind)
        return *rangeOfKey(key.toStdString());
    const GivenWords::Row& row = GivenWords::rowOf(*kind);
    return {{}, row.unit, row.least, row.most, nullptr};
}

std::optional<world::World> WorldTrials::with(const QString& key, double value) const
{
    if (!valueOf(key) || !rangeOf(key).allows(value))
        return std::nullopt;
    const build::Measure* measure = measureOf(key);
    std::optional<world::World> world = measure ? retyped(*m_draft, measure->given, value) : m_draft->world;
    if (!world)
        return std::nullopt;
    if (!measure)
        (key == "gravity" ? world->gravity : world->drag) = value;
    else if (!m_draft->shown(measure->given))
        build::show(*world, measure->given);
    try {
        build::checkStart(*world);
    } catch (const Problem&) {
        return std::nullopt;
    }
    return world;
}

std::optional<world::World> WorldTrials::asIn(const Trial& row) const
{
    WorldTrials trials = *this;
    for (const QString& key : keysInUse({&row, 1})) {
        if (trials.valueOf(key) == cellOf(row, key))
            continue;
        const std::optional<world::World> world = trials.with(key, cellOf(row, key).value_or(0));
        if (!world)
            return std::nullopt;
        trials.m_draft = std::make_shared<build::Draft>(*world);
    }
    return trials.m_draft->world;
}

Trial WorldTrials::numbers(const QStringList& more) const
{
    Trial row;
    for (const QString& key : keys()) {
        const build::Measure* measure = measureOf(key);
        if (more.contains(key) ||
            (measure ? m_draft->shown(measure->given) != nullptr : key == "gravity" || valueOf(key) != 0))
            row.numbers[key.toStdString()] = valueOf(key).value_or(0);
    }
    return row;
}

Trial WorldTrials::measured(const TrialTable& table, const KeepGoing& keepGoing) const
{
    Trial row = numbers(keysInUse(table.rows) << table.plan.key);
    std::vector<EventReading> readings;
    for (const QString& id : table.readings)
        readings.push_back(EventReading::fromId(id).value_or(EventReading()));
    const std::vector<std::optional<double>> values = takeReadings(m_draft->world, readings, keepGoing);
    for (std::size_t index = 0; const QString& id : table.readings) {
        if (const std::optional<double> value = roundedReading(values[index++], TrialsModel::figures))
            row.numbers[id.toStdString()] = *value;
    }
    return row;
}

} // namespace springlab
