#include "app/io/measurements/ColumnReader.h"

#include "app/io/JsonField.h"
#include "app/io/measurements/Units.h"
#include "app/io/measurements/Words.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace springlab {
namespace {

/// "mm:ss.0" starts again at each hour, and a time of day at noon or midnight.
void unwindClock(std::vector<double>& times)
{
    constexpr double longestStep = 60; // s
    double previous = std::numeric_limits<double>::quiet_NaN();
    double turns = 0;
    for (double& time : times) {
        if (std::isnan(time))
            continue;
        for (const double cycle : {3600.0, 43200.0, 86400.0}) {
            if (std::abs(previous - time) <= cycle && std::abs(previous - time) > cycle - longestStep)
                turns += std::copysign(cycle, previous - time);
        }
        previous = time;
        time += turns;
    }
}

/// A video's "mm:ss:ff" counts by ones, and carries before it reaches 59.
bool countsFrames(const std::vector<double>& times)
{
    int carries = 0;
    for (std::size_t i = 1; i < times.size(); ++i) {
        const double last = std::fmod(times[i - 1], 60);
        if (last >= 23 && last < 50 && std::fmod(times[i], 60) == 0 && i > 1 &&
            times[i - 1] - times[i - 2] == 1)
            ++carries;
    }
    return carries >= 2;
}

} // namespace

ColumnReader::ColumnReader(MeasuredColumn column, QString rivalUnit)
    : m_column(std::move(column)), m_rivalUnit(std::move(rivalUnit))
{
}

void ColumnReader::add(const CellValue& value, QStringView cell, int line)
{
    const bool isNumber = value.kind == CellValue::Kind::Number;
    if (isNumber) {
        if (value.mayGroup)
            m_doubtful.push_back({m_column.values.size(), value.mark});
        else
            m_marks.add({value.mark == u'.', value.mark == u','});
        m_hasBrackets = m_hasBrackets || value.form == CellValue::Form::Bracketed;
        m_clockIsBare = m_clockIsBare && value.form != CellValue::Form::Clock;
        addToGroup(value, cell, line);
    } else if (value.kind == CellValue::Kind::Text && !m_column.flaw) {
        bar([number = QString::number(line), text = excerpt(cell.toString()), name = m_column.name] {
            return MeasurementWords::tr("Line %1 has “%2” in column “%3”, where a number belongs. Correct "
                                        "it or delete the line.")
                .arg(number, text, name);
        });
    }
    m_column.values.push_back(isNumber ? value.number : std::numeric_limits<double>::quiet_NaN());
}

MeasuredColumn ColumnReader::finish(MarkEvidence fileMarks, const std::vector<int>& lines)
{
    settleMarks(fileMarks, lines);
    std::ranges::stable_sort(m_groups, std::greater{},
                             [](const CellGroup& group) { return group.rows.size(); });
    if (std::ranges::any_of(m_groups, &CellGroup::isClock))
        settleClock();
    else
        settleUnits();
    return std::move(m_column);
}

void ColumnReader::addToGroup(const CellValue& value, QStringView cell, int line)
{
    if (value.number == 0 && value.unit.isEmpty() && !value.isClock()) // the same in any unit
        return;
    auto group = std::ranges::find_if(m_groups, [&value](const CellGroup& each) {
        return each.unit == value.unit && each.isClock == value.isClock();
    });
    if (group == m_groups.end()) {
        const LiveText misfit = [number = QString::number(line), text = excerpt(cell.toString()),
                                 name = m_column.name] {
            return MeasurementWords::tr("Line %1 has “%2” in column “%3”, whose other cells are in another "
                                        "unit or form. Write them all alike.")
                .arg(number, text, name);
        };
        group = m_groups.insert(group, {value.unit, value.isClock(), misfit});
    }
    group->rows.push_back(m_column.values.size());
}

void ColumnReader::settleMarks(MarkEvidence fileMarks, const std::vector<int>& lines)
{
    const MarkEvidence evidence = m_marks.any() ? m_marks : fileMarks;
    for (const auto [row, mark] : m_doubtful) {
        const bool decimal = evidence.any() ? evidence.shows(mark) : mark == u'.';
        if (decimal)
            continue;
        // A column that had decimals and thousands would show both in this cell.
        if (evidence.any() && !m_marks.any()) {
            m_column.values[row] = std::round(1000 * m_column.values[row]);
        } else if (!m_column.flaw) {
            bar([number = QString::number(lines[row]),
                 text = QString::number(m_column.values[row], 'f', 3).replace(u'.', mark)] {
                return MeasurementWords::tr("In “%2” on line %1, the mark could stand for decimals or for "
                                            "thousands. Export with a decimal point and no thousands "
                                            "separators.")
                    .arg(number, text);
            });
        }
    }
}

void ColumnReader::settleClock()
{
    // A stopwatch shows plain seconds until its first minute.
    const std::size_t first = std::ranges::find_if(m_groups, &CellGroup::isClock)->rows.front();
    const auto leadsUp = [&](const CellGroup& group) {
        const double last = m_column.values[group.rows.back()];
        return group.rows.back() < first && last < 60 && std::abs(m_column.values[first] - last) < 5;
    };
    if (!std::ranges::all_of(m_groups,
                             [&](const CellGroup& group) { return group.isClock || leadsUp(group); })) {
        bar(m_groups.back().misfit);
        if (!m_groups.front().isClock)
            return;
    }
    m_column.isClock = true;
    m_column.unit = "s";
    unwindClock(m_column.values);
    if (m_clockIsBare) {
        m_column.unit = "s ≠ min";
        m_column.unitDoubt = [name = m_column.name] {
            return MeasurementWords::tr(
                       "The times in column “%1” may be minutes and seconds, or hours and minutes. "
                       "Choose s or min as their unit, or show them as h:mm:ss.000.")
                .arg(name);
        };
    } else if (!m_marks.any() && countsFrames(m_column.values)) {
        bar([name = m_column.name] {
            return MeasurementWords::tr(
                       "The times in column “%1” seem to end in a count of frames. Export them in seconds.")
                .arg(name);
        });
    }
}

void ColumnReader::settleUnits()
{
    const auto named =
        std::ranges::find_if(m_groups, [](const CellGroup& group) { return !group.unit.isEmpty(); });
    if (named != m_groups.end()) {
        const QString stated = symbolInCell(m_column.unit);
        // A bare number is in the heading's unit.
        const bool headingHolds =
            !stated.isEmpty() && std::ranges::any_of(m_groups, [&](const CellGroup& group) {
                return group.unit.isEmpty() || group.unit == stated;
            });
        const QString common = headingHolds ? stated : named->unit;
        const Unit* target = findUnit(common);
        for (const CellGroup& group : m_groups) {
            if (group.unit == common || (group.unit.isEmpty() && (headingHolds || m_groups.size() == 2)))
                continue;
            const Unit* unit = findUnit(group.unit);
            if (!unit || !target || unit->kind != target->kind) {
                bar(group.misfit);
                continue;
            }
            for (const std::size_t row : group.rows)
                m_column.values[row] *= unit->inSi / target->inSi;
        }
        if (stated.isEmpty() || headingHolds)
            m_column.unit = common;
        else
            m_rivalUnit = common;
    }
    if (m_rivalUnit.isEmpty())
        return;
    m_column.unitDoubt = [name = m_column.name, first = m_column.unit, second = m_rivalUnit] {
        return MeasurementWords::tr("Column “%1” is given in both “%2” and “%3”. Choose its unit.")
            .arg(name, first, second);
    };
    m_column.unit += " ≠ " + m_rivalUnit;
}

void ColumnReader::bar(const LiveText& flaw)
{
    if (!m_column.flaw)
        m_column.flaw = flaw;
}

} // namespace springlab
