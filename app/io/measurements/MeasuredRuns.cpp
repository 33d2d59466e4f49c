#include "app/io/measurements/MeasuredRuns.h"

#include "app/io/JsonField.h"
#include "app/io/measurements/Headings.h"
#include "app/io/measurements/Units.h"
#include "app/io/measurements/Words.h"
#include "physics/fit/Fit.h"

#include <QSet>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace springlab {
namespace {

bool sameNumber(double first, double second)
{
    return first == second || (std::isnan(first) && std::isnan(second));
}

bool holdsNumbers(const MeasuredColumn& column)
{
    return std::any_of(column.values.begin(), column.values.end(),
                       [](double value) { return !std::isnan(value); });
}

bool holdsTimes(const MeasuredColumn& column)
{
    const Unit* unit = findUnit(column.unit);
    const ColumnMeaning meaning = meaningOf(column.name);
    if (unit && unit->kind != UnitKind::Time) // "Tempo" is a speed in German
        return false;
    const bool unnamed = column.name.toInt() > 0 && unit;
    return (meaning == ColumnMeaning::Time || unnamed) && holdsNumbers(column);
}

/// A label can also name a sensor, but only runs measure the same thing twice.
std::vector<MeasuredRun> labelledRuns(const MeasurementTable& table)
{
    QStringList labels;
    QSet<QString> names;
    bool repeats = table.hasTracks || table.hasSheets;
    for (const MeasuredColumn& column : table.columns) {
        if (column.run.isEmpty() || !holdsNumbers(column))
            continue;
        repeats = repeats || names.contains(column.name);
        names << column.name;
        if (!labels.contains(column.run))
            labels << column.run;
    }
    std::vector<MeasuredRun> runs;
    for (const QString& label : repeats ? labels : QStringList()) {
        MeasuredRun& run = runs.emplace_back(MeasuredRun{[label] { return excerpt(label); }, {}, {}});
        for (int index = 0; index < std::ssize(table.columns); ++index) {
            if (table.columns[index].run.isEmpty() || table.columns[index].run == label)
                run.columns.push_back(index);
        }
    }
    return runs;
}

/// phyphox writes the time again beside each graph of one recording, as "t 2", "t 3" and so on.
bool areOneRecording(const MeasurementTable& table, const std::vector<MeasuredRun>& groups)
{
    const MeasuredColumn& clock = table.columns[groups[0].columns[0]];
    QSet<QString> earlier;
    for (const MeasuredRun& group : groups) {
        if (!holdTheSame(clock, table.columns[group.columns[0]]))
            return false;
        for (std::size_t i = 1; i < group.columns.size(); ++i) {
            const QString& name = table.columns[group.columns[i]].name;
            if (earlier.contains(name))
                return false;
            earlier << name;
        }
    }
    return !clock.name.back().isDigit();
}

std::vector<MeasuredRun> runsByTimeColumns(const MeasurementTable& table)
{
    // A time of day beside the seconds starts no run.
    const bool hasSeconds = std::ranges::any_of(
        table.columns, [](const MeasuredColumn& column) { return !column.isClock && holdsTimes(column); });
    std::vector<MeasuredRun> runs;
    for (int index = 0; index < std::ssize(table.columns); ++index) {
        if (hasSeconds && table.columns[index].isClock)
            continue;
        if (holdsTimes(table.columns[index]))
            runs.push_back({{}, {index}, {}});
        else if (!runs.empty() && holdsNumbers(table.columns[index]))
            runs.back().columns.push_back(index);
    }
    std::erase_if(runs, [](const MeasuredRun& run) { return run.columns.size() < 2; });
    for (MeasuredRun& run : runs) {
        run.name = [first = run.columns.front() + 1, last = run.columns.back() + 1] {
            return MeasurementWords::tr("Columns %1 to %2").arg(first).arg(last);
        };
    }
    return runs.empty() || areOneRecording(table, runs) ? std::vector<MeasuredRun>() : runs;
}

/// Rows over which the time does not go back.
struct TimedRows {
    RowRange rows;
    double from = 0;
    double to = 0;
};

std::vector<TimedRows> risingStretches(const std::vector<double>& times)
{
    std::vector<TimedRows> stretches;
    const auto isShort = [](const TimedRows& each) {
        return each.rows.end - each.rows.first < fewestFitPoints;
    };
    for (std::size_t row = 0; row < times.size(); ++row) {
        if (std::isnan(times[row]))
            continue;
        if (stretches.empty() || times[row] < (stretches.back().from + stretches.back().to) / 2) {
            if (!stretches.empty() && isShort(stretches.back()))
                stretches.pop_back();
            stretches.push_back({{row, row}, times[row], times[row]});
        }
        stretches.back().rows.end = row + 1;
        stretches.back().to = times[row];
    }
    std::erase_if(stretches, isShort);
    return stretches;
}

/// Parts of one recording out of order hardly overlap, and a part pasted twice says the same.
bool areRivals(const MeasurementTable& table, const TimedRows& first, const TimedRows& second)
{
    const double overlap = std::min(first.to, second.to) - std::max(first.from, second.from);
    const auto count = static_cast<std::ptrdiff_t>(
        std::min(first.rows.end - first.rows.first, second.rows.end - second.rows.first));
    const auto repeats = [&](const MeasuredColumn& column) {
        const double* values = column.values.data();
        return std::equal(values + first.rows.first, values + first.rows.first + count,
                          values + second.rows.first, sameNumber);
    };
    return overlap > 0.6 * std::min(first.to - first.from, second.to - second.from) &&
           !std::all_of(table.columns.begin(), table.columns.end(), repeats);
}

} // namespace

bool MeasuredRun::has(int column) const
{
    return std::find(columns.begin(), columns.end(), column) != columns.end();
}

std::vector<MeasuredRun> runsSideBySide(const MeasurementTable& table)
{
    const std::vector<MeasuredRun> labelled = labelledRuns(table);
    const std::vector<MeasuredRun> runs = labelled.size() > 1 ? labelled : runsByTimeColumns(table);
    return runs.size() > 1 ? runs : std::vector<MeasuredRun>();
}

std::vector<MeasuredRun> runsBelowOneAnother(const MeasurementTable& table, int timeColumn)
{
    const std::vector<TimedRows> stretches = risingStretches(table.columns.at(timeColumn).values);
    const auto rivals = [&table](const TimedRows& a, const TimedRows& b) { return areRivals(table, a, b); };
    if (std::adjacent_find(stretches.begin(), stretches.end(), rivals) == stretches.end())
        return {};
    std::vector<int> columns(table.columns.size());
    std::iota(columns.begin(), columns.end(), 0);
    std::vector<MeasuredRun> runs;
    runs.reserve(stretches.size());
    for (const TimedRows& stretch : stretches) {
        runs.push_back({[first = table.lines[stretch.rows.first], last = table.lines[stretch.rows.end - 1]] {
                            return MeasurementWords::tr("Lines %1 to %2").arg(first).arg(last);
                        },
                        columns, stretch.rows});
    }
    return runs;
}

bool holdTheSame(const MeasuredColumn& first, const MeasuredColumn& second)
{
    return std::equal(first.values.begin(), first.values.end(), second.values.begin(), sameNumber);
}

QString runList(const std::vector<MeasuredRun>& runs)
{
    QStringList names;
    for (const MeasuredRun& run : runs)
        names << QString::number(names.size() + 1) + " “" + run.name() + "”";
    return shortList(names);
}

} // namespace springlab
