#include "app/io/measurements/UsableRows.h"

#include "app/io/measurements/Words.h"
#include "physics/fit/Fit.h"

#include <algorithm>
#include <cmath>

namespace springlab {
namespace {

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

} // namespace

std::vector<ColumnUse> usesIn(const ColumnChoice& choice)
{
    if (choice.signal.isSet())
        return {choice.time, choice.signal};
    return {choice.time, choice.x, choice.y};
}

FileClock::FileClock(const MeasurementTable& table, const ColumnUse& time)
{
    const Unit* unit = findUnit(time.unit);
    factor = unit && unit->kind == UnitKind::Time ? unit->inSi : 1;
    const std::vector<double>& times = table.columns[time.column].values;
    const auto first =
        std::find_if(times.begin(), times.end(), [](double value) { return !std::isnan(value); });
    constexpr double longestReading = 1e5; // s
    origin = first != times.end() && factor * *first > longestReading ? *first : 0;
}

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

} // namespace springlab
