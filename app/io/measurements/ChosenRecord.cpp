#include "app/io/measurements/ChosenRecord.h"

#include "app/io/JsonField.h"
#include "app/io/measurements/Headings.h"
#include "app/io/measurements/UsableRows.h"
#include "app/io/measurements/Words.h"
#include "physics/fit/Fit.h"
#include "physics/fit/Strays.h"

#include <algorithm>
#include <cmath>

namespace springlab {
namespace {

/// One run's times serve another's only where they are the same.
void refuseMixedRuns(const MeasurementTable& table, const std::vector<ColumnUse>& uses)
{
    const std::vector<MeasuredRun> runs = runsSideBySide(table);
    const auto holdsAll = [&](const MeasuredRun& run) {
        const auto isItsTime = [&](int column) {
            return holdTheSame(table.columns[column], table.columns[uses[0].column]);
        };
        return run.has(uses[1].column) && run.has(uses.back().column) &&
               std::any_of(run.columns.begin(), run.columns.end(), isItsTime);
    };
    if (!runs.empty() && std::none_of(runs.begin(), runs.end(), holdsAll)) {
        const LiveText cause = [runs] {
            return MeasurementWords::tr("These columns are from different runs. Choose one run: %1.")
                .arg(runList(runs));
        };
        throw Unsettled(table.source, cause, {"--run"});
    }
}

std::vector<ColumnUse> checkedUses(const MeasurementTable& table, const ColumnChoice& choice)
{
    std::vector<ColumnUse> uses = usesIn(choice);
    for (const ColumnUse& use : uses) {
        const auto same = [&use](const ColumnUse& other) { return other.column == use.column; };
        if (!useOf(table, use.column).isSet() || std::count_if(uses.begin(), uses.end(), same) > 1) {
            const LiveText cause = [] {
                return MeasurementWords::tr(
                    "Choose different columns for the time and for x and y, or for the "
                    "time and one signal.");
            };
            throw Unsettled(table.source, cause, {"--time", "--column"});
        }
        const MeasuredColumn& column = table.columns[use.column];
        if (column.flaw)
            throw problemIn(table.source, column.flaw);
        if (column.unitDoubt && use.unit == column.unit)
            throw Unsettled(table.source, column.unitDoubt,
                            {use.column == choice.time.column ? "--time-unit" : "--unit"});
    }
    refuseMixedRuns(table, uses);
    return uses;
}

double factorToSi(const MeasurementTable& table, const ColumnUse& use, UnitKind kind)
{
    const Unit* unit = findUnit(use.unit);
    if (unit && unit->kind == kind)
        return unit->inSi;
    const LiveText cause = [name = table.columns[use.column].name, text = excerpt(use.unit), kind] {
        const QString advice =
            kind == UnitKind::Time
                ? MeasurementWords::tr("Column “%1” is in “%2”, but a time must be in one of: %3.")
                : MeasurementWords::tr(
                      "Column “%1” is in “%2”, but a position must be in one of: %3. In Tracker, "
                      "add a calibration stick and export again.");
        return advice.arg(name, text, unitSymbols(kind).join(", "));
    };
    throw Unsettled(table.source, cause,
                    kind == UnitKind::Time ? QStringList{"--time", "--time-unit"}
                                           : QStringList{"--column", "--unit"});
}

/// A lone signal's scale does not affect its period, so any unit will do.
double describeSignal(const MeasuredColumn& column, const QString& unitText, ChosenRecord& chosen)
{
    const Unit* unit = findUnit(unitText);
    const ColumnMeaning meaning = meaningOf(column.name);
    if (unit)
        chosen.kind = unit->kind;
    else if (unitText.isEmpty() && ((meaning >= ColumnMeaning::X && meaning <= ColumnMeaning::Height) ||
                                    meaning == ColumnMeaning::Position))
        chosen.kind = UnitKind::Length;
    chosen.unit = chosen.kind ? unitSymbols(*chosen.kind).constFirst() : unitText;
    return unit ? unit->inSi : 1;
}

std::vector<double> factorsToSi(const MeasurementTable& table, std::vector<ColumnUse> uses,
                                ChosenRecord& chosen)
{
    QStringList assumed;
    const auto assume = [&](ColumnUse& use, const QString& unit) {
        if (use.unit.isEmpty()) {
            use.unit = unit;
            assumed << table.columns[use.column].name + " (" + unit + ')';
        }
    };
    assume(uses[0], "s");
    std::vector<double> factors{factorToSi(table, uses[0], UnitKind::Time)};
    if (uses.size() == 2) {
        factors.push_back(describeSignal(table.columns[uses[1].column], uses[1].unit, chosen));
    } else {
        assume(uses[1], uses[2].unit.isEmpty() ? "m" : uses[2].unit);
        assume(uses[2], uses[1].unit);
        factors.push_back(factorToSi(table, uses[1], UnitKind::Length));
        factors.push_back(factorToSi(table, uses[2], UnitKind::Length));
        chosen.kind = UnitKind::Length;
        chosen.unit = "m";
    }
    if (!assumed.isEmpty()) {
        chosen.notes << [list = assumed.join(", ")] {
            return MeasurementWords::tr("Units assumed where the file gives none: %1.").arg(list);
        };
    }
    return factors;
}

/// A sensor stamps two readings alike now and then. Many such pairs are two recordings, or rounded times.
void checkTimes(const MeasurementTable& table, const std::vector<std::size_t>& rows, const TimeSeries& record)
{
    std::size_t ties = 0;
    std::size_t firstTie = 0;
    std::size_t widest = 1;
    const auto step = [&record](std::size_t i) { return record.times[i] - record.times[i - 1]; };
    for (std::size_t i = 1; i < record.size(); ++i) {
        if (step(i) == 0 && ties++ == 0)
            firstTie = i;
        if (step(i) > step(widest))
            widest = i;
    }
    const auto lineOf = [&](std::size_t i) { return QString::number(table.lines[rows[i]]); };
    if (ties > record.size() / 20) {
        const LiveText cause = [first = lineOf(firstTie - 1), second = lineOf(firstTie)] {
            return MeasurementWords::tr(
                       "Lines %1 and %2 have the same time, and so do others. Export one recording, "
                       "with enough decimals in the time.")
                .arg(first, second);
        };
        throw Unsettled(table.source, cause, {"--time", "--from", "--to"});
    }
    // The model is solved across every gap, so the gaps must not dwarf the record.
    constexpr double shortestStep = 1e-9; // s
    const double usual = record.usualStep();
    if (usual < shortestStep || record.duration() > 10 * usual * static_cast<double>(record.size())) {
        const LiveText cause = [first = lineOf(widest - 1), second = lineOf(widest)] {
            return MeasurementWords::tr(
                       "The times are too uneven to fit; the largest jump is between lines %1 and "
                       "%2. Correct them, or export one unbroken recording.")
                .arg(first, second);
        };
        throw Unsettled(table.source, cause, {"--from", "--to"});
    }
}

void dropStrays(const MeasurementTable& table, const std::vector<std::size_t>& rows, ChosenRecord& chosen)
{
    const std::vector<std::size_t> strays = strayPoints(chosen.record);
    if (strays.empty() ||
        strays.size() > rows.size() / 13) // so many are no slips, and too few points might be left
        return;
    chosen.record = withoutPoints(chosen.record, strays);
    chosen.warnings <<
        [count = QString::number(strays.size()), line = QString::number(table.lines[rows[strays.front()]])] {
            return MeasurementWords::tr("Points left out for leaping far from their neighbours: %1, the "
                                        "first at line %2. Check the tracking there.")
                .arg(count, line);
        };
}

} // namespace

ChosenRecord chosenRecord(const MeasurementTable& table, const ColumnChoice& choice)
{
    ChosenRecord chosen;
    const std::vector<ColumnUse> uses = checkedUses(table, choice);
    const std::vector<double> factors = factorsToSi(table, uses, chosen);
    const std::vector<std::size_t> rows = usableRows(table, choice, chosen);
    if (rows.size() < fewestFitPoints) {
        throw problemIn(table.source, [count = QString::number(rows.size())] {
            return MeasurementWords::tr(
                       "Too few complete rows: %1, and a fit needs %2. Export a recording of "
                       "several oscillations.")
                .arg(count, QString::number(fewestFitPoints));
        });
    }

    for (std::size_t i = 0; i < uses.size(); ++i) {
        const MeasuredColumn& column = table.columns[uses[i].column];
        std::vector<double>& values = i == 0 ? chosen.record.times : chosen.record.channels.emplace_back();
        const double origin = i == 0 ? column.values[rows.front()] : 0;
        values.reserve(rows.size());
        for (const std::size_t row : rows)
            values.push_back(factors[i] * (column.values[row] - origin));
        if (i > 0)
            chosen.names << column.name;
    }
    chosen.start =
        FileClock(table, choice.time).seconds(table.columns[choice.time.column].values[rows.front()]);
    checkTimes(table, rows, chosen.record);
    dropStrays(table, rows, chosen);
    constexpr double leastMotion = 1e-12;
    if (chosen.record.spread() < leastMotion) {
        const LiveText cause = [names = chosen.names.join(", ")] {
            return MeasurementWords::tr(
                       "Nothing moves in “%1”. Choose another column, or check that the ball was "
                       "tracked.")
                .arg(names);
        };
        throw Unsettled(table.source, cause, {"--column"});
    }
    return chosen;
}

TimeSeries pointsToShow(const MeasurementTable& table, const ColumnChoice& choice)
{
    if (!choice.isComplete())
        return {};
    const std::vector<ColumnUse> uses = usesIn(choice);
    const std::vector<double>& times = table.columns[choice.time.column].values;
    std::vector<std::size_t> rows = completeRows(table, uses, choice.rows);
    std::ranges::stable_sort(rows, {}, [&times](std::size_t row) { return times[row]; });
    const FileClock clock(table, choice.time);
    TimeSeries points{{}, std::vector<std::vector<double>>(uses.size() - 1)};
    for (const std::size_t row : rows) {
        points.times.push_back(clock.seconds(times[row]));
        for (std::size_t i = 1; i < uses.size(); ++i)
            points.channels[i - 1].push_back(table.columns[uses[i].column].values[row]);
    }
    return rows.empty() || points.duration() == 0 ? TimeSeries() : points;
}

} // namespace springlab
