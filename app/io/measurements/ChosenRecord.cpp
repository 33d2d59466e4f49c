#include "app/io/measurements/ChosenRecord.h"

#include "app/io/JsonField.h"
#include "app/io/measurements/Headings.h"
#include "app/io/measurements/Words.h"
#include "physics/fit/Fit.h"
#include "physics/fit/Strays.h"

#include <algorithm>

namespace springlab {
namespace {

/// The time, then the channels.
std::vector<ColumnUse> checkedUses(const MeasurementTable& table, const ColumnChoice& choice)
{
    std::vector<ColumnUse> uses{choice.time, choice.x, choice.y};
    if (choice.signal.isSet())
        uses = {choice.time, choice.signal};
    for (const ColumnUse& use : uses) {
        const auto same = [&use](const ColumnUse& other) { return other.column == use.column; };
        if (!useOf(table, use.column).isSet() || std::count_if(uses.begin(), uses.end(), same) > 1) {
            throw problemIn(table.source, [] {
                return MeasurementWords::tr(
                    "Choose different columns for the time and for x and y, or for the "
                    "time and one signal.");
            });
        }
        if (const LiveText& flaw = table.columns[use.column].flaw)
            throw problemIn(table.source, flaw);
    }
    return uses;
}

double factorToSi(const MeasurementTable& table, const ColumnUse& use, UnitKind kind)
{
    const Unit* unit = findUnit(use.unit);
    if (unit && unit->kind == kind)
        return unit->inSi;
    throw problemIn(table.source, [name = table.columns[use.column].name, text = excerpt(use.unit), kind] {
        const QString advice =
            kind == UnitKind::Time
                ? MeasurementWords::tr("Column “%1” is in “%2”, but a time must be in one of: %3.")
                : MeasurementWords::tr(
                      "Column “%1” is in “%2”, but a position must be in one of: %3. In Tracker, "
                      "add a calibration stick and export again.");
        return advice.arg(name, text, unitSymbols(kind).join(", "));
    });
}

/// A lone signal's scale does not affect its period, so any unit will do.
double describeSignal(const MeasuredColumn& column, const QString& unitText, ChosenRecord& chosen)
{
    const Unit* unit = findUnit(unitText);
    const ColumnMeaning meaning = meaningOf(column.name);
    if (unit)
        chosen.kind = unit->kind;
    else if (unitText.isEmpty() && meaning >= ColumnMeaning::X && meaning <= ColumnMeaning::Height)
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

/// The rows with every value, in order of time and without repeats.
std::vector<std::size_t> usableRows(const MeasurementTable& table, const std::vector<ColumnUse>& uses,
                                    ChosenRecord& chosen)
{
    const auto everyColumn = [&](const auto& test) {
        return std::all_of(uses.begin(), uses.end(),
                           [&](const ColumnUse& use) { return test(table.columns[use.column].values); });
    };
    std::vector<std::size_t> rows;
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        if (everyColumn([row](const auto& values) { return !std::isnan(values[row]); }))
            rows.push_back(row);
    }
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
    rows.erase(std::unique(rows.begin(), rows.end(), repeats), rows.end());
    if (rows.size() < table.rowCount()) {
        chosen.notes << [count = QString::number(table.rowCount() - rows.size())] {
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
        throw problemIn(table.source, [first = lineOf(firstTie - 1), second = lineOf(firstTie)] {
            return MeasurementWords::tr(
                       "Lines %1 and %2 have the same time, and so do others. Export one recording, "
                       "with enough decimals in the time.")
                .arg(first, second);
        });
    }
    // The model is solved across every gap, so the gaps must not dwarf the record.
    constexpr double shortestStep = 1e-9; // s
    const double usual = record.usualStep();
    if (usual < shortestStep || record.duration() > 10 * usual * static_cast<double>(record.size())) {
        throw problemIn(table.source, [first = lineOf(widest - 1), second = lineOf(widest)] {
            return MeasurementWords::tr(
                       "The times are too uneven to fit; the largest jump is between lines %1 and "
                       "%2. Correct them, or export one unbroken recording.")
                .arg(first, second);
        });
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
    const std::vector<std::size_t> rows = usableRows(table, uses, chosen);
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
    checkTimes(table, rows, chosen.record);
    dropStrays(table, rows, chosen);
    constexpr double leastMotion = 1e-12;
    if (chosen.record.spread() < leastMotion) {
        throw problemIn(table.source, [names = chosen.names.join(", ")] {
            return MeasurementWords::tr(
                       "Nothing moves in “%1”. Choose another column, or check that the ball was "
                       "tracked.")
                .arg(names);
        });
    }
    return chosen;
}

} // namespace springlab
