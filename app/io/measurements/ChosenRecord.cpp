#include "app/io/measurements/ChosenRecord.h"

#include "app/io/JsonField.h"
#include "app/io/measurements/Headings.h"
#include "app/io/measurements/Words.h"
#include "physics/fit/Fit.h"
#include "physics/fit/Strays.h"

#include <algorithm>
#include <cmath>

namespace springlab {
namespace {

/// The time, then the channels.
std::vector<ColumnUse> usesIn(const ColumnChoice& choice)
{
    if (choice.signal.isSet())
        return {choice.time, choice.signal};
    return {choice.time, choice.x, choice.y};
}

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
        if (const LiveText& flaw = table.columns[use.column].flaw)
            throw problemIn(table.source, flaw);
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

/// Turns a time as written into seconds. A calendar's seconds are too long to read, so they count from the
/// first.
struct FileClock {
    double factor = 1;
    double origin = 0;

    FileClock(const MeasurementTable& table, const ColumnUse& time)
    {
        const Unit* unit = findUnit(time.unit);
        factor = unit && unit->kind == UnitKind::Time ? unit->inSi : 1;
        const std::vector<double>& times = table.columns[time.column].values;
        const auto first =
            std::find_if(times.begin(), times.end(), [](double value) { return !std::isnan(value); });
        constexpr double longestReading = 1e5; // s
        origin = first != times.end() && factor * *first > longestReading ? *first : 0;
    }
    [[nodiscard]] double seconds(double written) const { return factor * (written - origin); }
};

std::vector<std::size_t> completeRows(const MeasurementTable& table, const std::vector<ColumnUse>& uses,
                                      RowRange range)
{
    std::vector<std::size_t> rows;
    for (std::size_t row = range.first; row < std::min(range.end, table.rowCount()); ++row) {
        const auto lacks = [&](const ColumnUse& use) {
            return std::isnan(table.columns[use.column].values[row]);
        };
        if (std::none_of(uses.begin(), uses.end(), lacks))
            rows.push_back(row);
    }
    return rows;
}

void keepToSpan(const MeasurementTable& table, const ColumnChoice& choice, std::vector<std::size_t>& rows)
{
    if ((!choice.from && !choice.to) || rows.size() < fewestFitPoints)
        return;
    const FileClock clock(table, choice.time);
    const auto timeOf = [&](std::size_t row) {
        return clock.seconds(table.columns[choice.time.column].values[row]);
    };
    const auto [first, last] = std::ranges::minmax(rows, {}, timeOf);
    constexpr double rounding = 1e-9; // s
    std::erase_if(rows, [&](std::size_t row) {
        return (choice.from && timeOf(row) < *choice.from - rounding) ||
               (choice.to && timeOf(row) > *choice.to + rounding);
    });
    if (rows.size() < fewestFitPoints) {
        const LiveText cause = [count = rows.size(), from = timeOf(first), to = timeOf(last)] {
            return MeasurementWords::tr(
                       "Points in the span: %1, and a fit needs %2. The record runs from %3 s to %4 s.")
                .arg(count)
                .arg(fewestFitPoints)
                .arg(from)
                .arg(to);
        };
        throw Unsettled(table.source, cause, {"--from", "--to"});
    }
}

/// Leaves out the rows over which a clock that otherwise runs stands still. Unless it has caught up
/// afterwards, the rows before and after are out of step, and only the longer part is kept.
void dropStoppedClock(const MeasurementTable& table, const ColumnChoice& choice,
                      std::vector<std::size_t>& rows, ChosenRecord& chosen)
{
    const std::vector<double>& times = table.columns[choice.time.column].values;
    std::size_t ticks = 0;
    RowRange stop{0, 0};
    for (std::size_t first = 0, end = 0; first < rows.size(); first = end, ++ticks) {
        while (end < rows.size() && times[rows[end]] == times[rows[first]])
            ++end;
        if (end - first > stop.end - stop.first)
            stop = {first, end};
    }
    const std::size_t stuck = stop.end - stop.first;
    constexpr std::size_t shortestStop = 5;
    if (ticks < fewestFitPoints || stuck < shortestStop * ((rows.size() - stuck) / (ticks - 1)))
        return;
    const double stoppedAt = times[rows[stop.first]];
    chosen.warnings <<
        [time = FileClock(table, choice.time).seconds(stoppedAt), line = table.lines[rows[stop.first]]] {
            return MeasurementWords::tr(
                       "The clock stops at %1 s (line %2), so the rows that it did not time are left out.")
                .arg(time)
                .arg(line);
        };
    const double step = std::abs(times[rows.back()] - times[rows.front()]) / static_cast<double>(rows.size());
    const bool caughtUp = stop.end < rows.size() && std::abs(times[rows[stop.end]] - stoppedAt) >
                                                        0.8 * step * static_cast<double>(stuck);
    const auto at = [&rows](std::size_t place) { return rows.begin() + static_cast<std::ptrdiff_t>(place); };
    if (caughtUp)
        rows.erase(at(stop.first + 1), at(stop.end));
    else if (stop.first >= rows.size() - stop.end)
        rows.erase(at(stop.first + 1), rows.end());
    else
        rows.erase(rows.begin(), at(stop.end));
}

/// The rows of the span with every value, in order of time and without repeats.
std::vector<std::size_t> usableRows(const MeasurementTable& table, const ColumnChoice& choice,
                                    ChosenRecord& chosen)
{
    const std::vector<ColumnUse> uses = usesIn(choice);
    const auto everyColumn = [&](const auto& test) {
        return std::all_of(uses.begin(), uses.end(),
                           [&](const ColumnUse& use) { return test(table.columns[use.column].values); });
    };
    std::vector<std::size_t> rows = completeRows(table, uses, choice.rows);
    std::size_t leftOut = std::min(choice.rows.end, table.rowCount()) - choice.rows.first - rows.size();
    keepToSpan(table, choice, rows);
    dropStoppedClock(table, choice, rows, chosen);
    const std::vector<double>& times = table.columns[uses[0].column].values;
    const auto earlier = [&times](std::size_t a, std::size_t b) { return times[a] < times[b]; };
    if (!std::is_sorted(rows.begin(), rows.end(), earlier) &&
        !std::is_sorted(rows.rbegin(), rows.rend(), earlier)) {
        const std::size_t back = *std::is_sorted_until(rows.begin(), rows.end(), earlier);
        chosen.warnings << [line = QString::number(table.lines[back])] {
            return MeasurementWords::tr(
                       "The time goes back at line %1, so the rows were sorted. Check that the file "
                       "holds only one recording.")
                .arg(line);
        };
    }
    std::stable_sort(rows.begin(), rows.end(), earlier);
    const auto repeats = [&](std::size_t a, std::size_t b) {
        return everyColumn([=](const auto& values) { return values[a] == values[b]; });
    };
    leftOut += rows.size();
    rows.erase(std::unique(rows.begin(), rows.end(), repeats), rows.end());
    leftOut -= rows.size();
    if (leftOut > 0) {
        chosen.notes << [count = QString::number(leftOut)] {
            return MeasurementWords::tr("Rows left out for an empty cell or as repeats: %1.").arg(count);
        };
    }
    return rows;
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
