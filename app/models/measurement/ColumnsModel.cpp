#include "app/models/measurement/ColumnsModel.h"

#include "app/io/TextDecoding.h"
#include "app/io/measurements/ChosenRecord.h"
#include "app/models/text/Numbers.h"
#include "app/models/text/Words.h"

#include <algorithm>
#include <cmath>

namespace springlab {

QString paragraphs(const QList<LiveText>& texts)
{
    QStringList lines;
    for (const LiveText& text : texts)
        lines << "• " + text();
    lines.removeDuplicates();
    return lines.join(u'\n');
}

ColumnsModel::ColumnsModel()
{
    connect(LanguageNews::instance(), &LanguageNews::changed, this, &ColumnsModel::changed);
}

ColumnsModel::Reading::Reading(MeasurementTable read)
    : table(std::make_shared<MeasurementTable>(std::move(read))), guess(guessColumns(*table)),
      obstacle(guess.question ? guess.question : obstacleTo(*table, guess.choice)),
      points(std::make_shared<TimeSeries>(pointsToShow(*table, guess.choice)))
{
}

void ColumnsModel::setReading(const Reading& reading)
{
    m_reading = reading;
    m_table = reading.table;
    takeGuess(reading.guess);
    m_obstacle = reading.obstacle;
    m_points = reading.points;
    emit changed();
}

void ColumnsModel::takeGuess(const ColumnGuess& guess)
{
    m_choice = guess.choice;
    m_runs = guess.runs;
    m_single = m_choice.signal.isSet() || !(m_choice.x.isSet() || m_choice.y.isSet());
    m_assumptions = guess.notes;
}

QList<ColumnUse ColumnChoice::*> ColumnsModel::rows() const
{
    if (m_single)
        return {&ColumnChoice::time, &ColumnChoice::signal};
    return {&ColumnChoice::time, &ColumnChoice::x, &ColumnChoice::y};
}

QString ColumnsModel::summary() const
{
    const QString text = m_table->decimalMark == u',' ? tr("%1 rows of %2 columns, with decimal commas")
                                                      : tr("%1 rows of %2 columns");
    return text.arg(m_table->rowCount()).arg(m_table->columns.size());
}

QStringList ColumnsModel::names() const
{
    QStringList all;
    for (const MeasuredColumn& column : m_table->columns) {
        const bool unnamed = column.name == QString::number(all.size() + 1);
        all << (unnamed ? tr("Column %1").arg(column.name) : column.name);
        if (!m_runs.empty() && !column.run.isEmpty() && m_choice.run >= 0 &&
            !m_runs.at(m_choice.run).has(static_cast<int>(all.size()) - 1))
            all.last() += " · " + column.run;
    }
    return all;
}

QList<int> ColumnsModel::columns() const
{
    QList<int> all;
    for (const auto row : rows())
        all << (m_choice.*row).column;
    return all;
}

QStringList ColumnsModel::units() const
{
    QStringList all;
    for (const auto row : rows()) {
        const QString& unit = (m_choice.*row).unit;
        all << (unit.isEmpty() ? unitsFor(static_cast<int>(all.size())).first() : unit);
    }
    return all;
}

QStringList ColumnsModel::samples() const
{
    QStringList all;
    for (const int column : columns()) {
        QStringList cells;
        const std::size_t first = m_choice.rows.first;
        for (std::size_t row = first; column >= 0 && row < std::min(m_table->rowCount(), first + 3); ++row) {
            const double value = m_table->columns.at(static_cast<std::size_t>(column)).values.at(row);
            cells << (std::isfinite(value) ? shortest(roundToFigures(value, 4)) : QStringLiteral("—"));
        }
        all << (cells.isEmpty() ? QString() : cells.join(",  ") + " …");
    }
    return all;
}

QString ColumnsModel::notes() const
{
    return paragraphs(m_table->notes + m_assumptions);
}

QStringList ColumnsModel::unitsFor(int row) const
{
    if (row == 0 || !m_single)
        return unitSymbols(row == 0 ? UnitKind::Time : UnitKind::Length);
    QStringList symbols{QStringLiteral("?")};
    for (const Unit& unit : knownUnits()) {
        if (unit.kind != UnitKind::Time)
            symbols << unit.symbol;
    }
    return symbols;
}

QStringList ColumnsModel::runs() const
{
    constexpr std::size_t mostRunsListed = 100;
    QStringList all;
    for (std::size_t index = 0; index < std::min(m_runs.size(), mostRunsListed); ++index)
        all << m_runs[index].name();
    return all;
}

QStringList ColumnsModel::encodings() const
{
    return m_table->encoding.isEmpty() ? QStringList() : commonEncodings();
}

ColumnsModel::Preview ColumnsModel::preview(int run) const
{
    Preview preview{m_points, {}};
    ColumnChoice choice = m_choice;
    if (run >= 0) {
        choice = {};
        choice.run = run;
        choice = guessColumns(*m_table, choice).choice;
        preview.points = std::make_shared<TimeSeries>(pointsToShow(*m_table, choice));
    }
    const QStringList all = names();
    for (const ColumnUse& use : choice.signal.isSet() ? QList{choice.signal} : QList{choice.x, choice.y}) {
        const QString unit = use.unit.contains(u'/') ? u'(' + use.unit + u')' : use.unit;
        preview.titles << all.value(use.column) + (unit.isEmpty() ? QString() : " / " + unit);
    }
    return preview;
}

QList<double> ColumnsModel::span() const
{
    const auto fractionOf = [this](const std::optional<double>& time, double unset) {
        return time && hasPoints() ? (*time - m_points->times.front()) / m_points->duration() : unset;
    };
    return {fractionOf(m_choice.from, 0), fractionOf(m_choice.to, 1)};
}

double ColumnsModel::roundedTimeAt(double fraction) const
{
    const double step = std::pow(10.0, -decimalsFor(m_points->duration(), 4));
    return step * std::round((m_points->times.front() + fraction * m_points->duration()) / step);
}

QString ColumnsModel::timeAt(double fraction) const
{
    return hasPoints() ? shortest(roundedTimeAt(fraction)) : QString();
}

void ColumnsModel::moveEnd(int end, double fraction)
{
    if (!hasPoints())
        return;
    if (fraction <= 0 || fraction >= 1)
        setEnd(end, fraction <= 0 ? m_points->times.front() : m_points->times.back());
    else
        setEnd(end, roundedTimeAt(fraction));
}

void ColumnsModel::setEnd(int end, double time)
{
    if (!hasPoints())
        return;
    const double first = m_points->times.front();
    const double last = m_points->times.back();
    if (end == 0)
        m_choice.from =
            time > first ? std::optional(std::min(time, m_choice.to.value_or(last))) : std::nullopt;
    else
        m_choice.to =
            time < last ? std::optional(std::max(time, m_choice.from.value_or(first))) : std::nullopt;
    check();
}

void ColumnsModel::takeWholeSpan()
{
    m_choice.from = m_choice.to = std::nullopt;
    check();
}

void ColumnsModel::setChoice(const ColumnChoice& choice)
{
    const bool sameClock = choice.time == m_choice.time;
    m_choice = choice;
    if (!sameClock)
        m_choice.from = m_choice.to = std::nullopt;
    m_single = choice.signal.isSet();
    m_assumptions.clear();
    showAndCheck();
}

void ColumnsModel::chooseRun(int run)
{
    ColumnChoice given;
    given.run = run;
    takeGuess(guessColumns(*m_table, given));
    showAndCheck();
}

void ColumnsModel::setSingle(bool single)
{
    if (std::exchange(m_single, single) == single)
        return;
    std::swap(m_choice.signal, m_choice.y);
    m_choice.bounce = single && m_choice.signal.isSet();
    m_choice.bounceStated = false;
    m_assumptions.clear();
    showAndCheck();
}

void ColumnsModel::setBounce(bool bounce)
{
    m_choice.bounce = bounce;
    m_choice.bounceStated = true;
    check();
}

void ColumnsModel::chooseColumn(int row, int column)
{
    m_choice.*rows().at(row) = useOf(*m_table, column);
    if (m_single && row == 1) {
        m_choice.bounce = looksLikeBounce(m_table->columns.at(static_cast<std::size_t>(column)));
        m_choice.bounceStated = false;
    }
    if (row == 0)
        m_choice.from = m_choice.to = std::nullopt;
    m_assumptions.clear();
    showAndCheck();
}

void ColumnsModel::chooseUnit(int row, int index)
{
    const QString symbol = unitsFor(row).at(index);
    (m_choice.*rows().at(row)).unit = findUnit(symbol) ? symbol : QString();
    if (row == 0)
        m_choice.from = m_choice.to = std::nullopt;
    showAndCheck();
}

void ColumnsModel::showAndCheck()
{
    m_points = std::make_shared<TimeSeries>(columns().contains(-1) ? TimeSeries()
                                                                   : pointsToShow(*m_table, m_choice));
    check();
}

LiveText ColumnsModel::obstacleTo(const MeasurementTable& table, const ColumnChoice& choice)
{
    try {
        chosenRecord(table, choice);
        return {};
    } catch (const Problem& problem) {
        return problem.text();
    }
}

void ColumnsModel::check()
{
    m_obstacle = columns().contains(-1) ? [] { return tr("Choose a column for each row."); }
                                        : obstacleTo(*m_table, m_choice);
    emit changed();
}

} // namespace springlab
