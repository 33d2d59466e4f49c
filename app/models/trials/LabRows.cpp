#include "app/models/trials/LabRows.h"

#include "app/io/JsonField.h"
#include "app/io/TypedNumber.h"
#include "app/io/lessons/Formula.h"
#include "app/io/trials/TrialColumns.h"
#include "app/io/trials/TrialsCsv.h"
#include "app/models/text/Numbers.h"
#include "app/models/trials/WorldTrials.h"

namespace springlab {
namespace {

constexpr double longestLabRun = 60; // s
constexpr double settlingTime = 30;  // s, of a driven motion

/// Each group begins with the column that is read.
std::vector<std::vector<LabColumn>> usualColumns(const Instruments& all)
{
    std::vector<std::vector<LabColumn>> groups;
    if (all.ruler)
        groups.push_back({{"x", "x", "cm", "ruler"}});
    if (all.stopwatch)
        groups.push_back({{"t", "t", "s", "stopwatch"}});
    if (const QString cycles = QString::number(all.stopwatch.value_or(0)); all.stopwatch > 1)
        groups.back().push_back({"period", "T", "s", {}, "t / " + cycles, "$T$ = $t$/" + cycles, {}, 4});
    for (std::size_t gate = 1; gate <= all.gates.size(); ++gate) {
        const QString number = QString::number(gate);
        groups.push_back(
            {{"dt" + number, "Δt_" + number, "ms", "gate." + number},
             {"v" + number,
              "v_" + number,
              "m/s",
              {},
              exactNumber(1000 * all.flag) + " / dt" + number,
              QStringLiteral("$v_%1$ = %2\u00a0cm/$Δt_%1$").arg(number, shortest(100 * all.flag))}});
    }
    return groups;
}

std::optional<double> valueOfLabFormula(const QString& formula, const Trial& row)
{
    try {
        return evaluateFormula(formula, [&row](const QString& name, const std::vector<double>&) {
            const std::optional<double> own = cellOf(row, u'@' + name);
            return own ? own : cellOf(row, name);
        });
    } catch (const Problem&) { // a reading is missing, or is zero
        return std::nullopt;
    }
}

} // namespace

void suitColumns(TrialTable& table)
{
    if (!table.isLab() && !table.rows.empty())
        return;
    QStringList sources;
    for (const std::vector<LabColumn>& group : usualColumns(table.instruments)) {
        sources << group.front().reads;
        const auto isTaken = [&table](const LabColumn& column) {
            return std::ranges::any_of(table.columns, [&column](const LabColumn& other) {
                return foldedName(other.name) == foldedName(column.name);
            });
        };
        if (std::ranges::count(table.columns, group.front().reads, &LabColumn::reads) == 0 &&
            std::ranges::none_of(group, isTaken) &&
            table.columns.size() + group.size() <= TrialTable::mostColumns)
            table.columns.insert(table.columns.end(), group.begin(), group.end());
    }
    if (!table.rows.empty())
        return;
    QStringList gone;
    std::erase_if(table.columns, [&](const LabColumn& column) {
        const auto isUsed = [&column](const QString& name) {
            return column.formula.contains(QRegularExpression("\\b" + name + "\\b"));
        };
        const bool goes = sources.isEmpty() || std::ranges::any_of(gone, isUsed) ||
                          (!column.reads.isEmpty() && !sources.contains(column.reads.section(u'.', 0, 1)));
        gone << (goes ? QStringList{column.name} : QStringList());
        return goes;
    });
    for (TrialAxis* axis : {&table.x, &table.y}) {
        if (axis->column.startsWith(u'@') && !table.column(axis->column))
            *axis = {};
    }
    if (table.isLab())
        table.readings.clear();
}

Trial numbersOfStart(const History& start, const TrialTable& table)
{
    if (const world::Run* run = start.world())
        return WorldTrials(std::make_shared<build::Draft>(run->origin()))
            .numbers(keysInUse(table.rows) << table.plan.key);
    const Trial whole{start.apparatus()->origin()};
    Trial row;
    for (const QString& key : keysInUse(whole.setup))
        row.numbers[key.toStdString()] = cellOf(whole, key).value_or(0);
    return row;
}

Trial withReadings(Trial row, const TrialTable& table,
                   const std::function<std::optional<double>(const LabColumn&)>& read)
{
    for (const LabColumn& column : table.columns) {
        const std::optional<double> value =
            column.reads.isEmpty() ? roundedReading(valueOfLabFormula(column.formula, row), column.figures)
                                   : read(column);
        if (value && std::abs(*value) < 1e15)
            row.numbers[column.id().toStdString()] = *value;
    }
    return row;
}

Trial measuredByInstruments(History start, const TrialTable& table, const KeepGoing& keepGoing)
{
    const Trial numbers = numbersOfStart(start, table);
    const Instruments& instruments = table.instruments;
    Readout readout(instruments);
    Dials dials;
    const auto isRead = [&dials](const LabColumn& column) {
        return column.reads.isEmpty() || dials.reading(column.reads);
    };
    for (int quarter = 1; quarter <= 4 * longestLabRun; ++quarter) {
        const bool goesOn = start.extendTo(0.25 * quarter, partOf(keepGoing, 0, 0));
        checkIn(keepGoing, 0.25 * quarter / longestLabRun);
        dials = readout.at(start, start.endTime());
        const Instant::OfBody body = start.at(start.endTime()).body(instruments.body);
        const Ruler::Reads reads = instruments.ruler.value_or(Ruler{.reads = Ruler::Start}).reads;
        // A pointer that still moves gives no reading.
        if (reads == Ruler::Now ? norm(body.velocity) + 0.1 * norm(body.acceleration) > 1e-4
                                : reads == Ruler::Farthest && start.endTime() < settlingTime)
            dials.pointer.reset();
        if (!goesOn || std::ranges::all_of(table.columns, isRead))
            break;
    }
    return withReadings(numbers, table,
                        [&dials](const LabColumn& column) { return dials.reading(column.reads); });
}

} // namespace springlab
