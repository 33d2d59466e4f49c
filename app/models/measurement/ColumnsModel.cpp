#include "app/models/measurement/ColumnsModel.h"

#include "app/io/measurements/ChosenRecord.h"
#include "app/models/text/Numbers.h"
#include "app/models/text/Words.h"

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
      obstacle(guess.question ? guess.question : obstacleTo(*table, guess.choice))
{
}

void ColumnsModel::setReading(const Reading& reading)
{
    m_reading = reading;
    m_table = reading.table;
    m_choice = reading.guess.choice;
    m_single = m_choice.signal.isSet() || !(m_choice.x.isSet() || m_choice.y.isSet());
    m_assumptions = reading.guess.notes;
    m_obstacle = reading.obstacle;
    emit changed();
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
    for (const MeasuredColumn& column : m_table->columns)
        all << (m_table->hasHeader ? column.name : tr("Column %1").arg(column.name));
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
        for (std::size_t row = 0; column >= 0 && row < std::min<std::size_t>(m_table->rowCount(), 3); ++row) {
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

void ColumnsModel::setSingle(bool single)
{
    if (std::exchange(m_single, single) == single)
        return;
    std::swap(m_choice.signal, m_choice.y);
    m_choice.bounce = single && m_choice.signal.isSet();
    m_assumptions.clear();
    check();
}

void ColumnsModel::setBounce(bool bounce)
{
    m_choice.bounce = bounce;
    check();
}

void ColumnsModel::chooseColumn(int row, int column)
{
    m_choice.*rows().at(row) = useOf(*m_table, column);
    if (m_single && row == 1)
        m_choice.bounce = looksLikeBounce(m_table->columns.at(static_cast<std::size_t>(column)));
    m_assumptions.clear();
    check();
}

void ColumnsModel::chooseUnit(int row, int index)
{
    const QString symbol = unitsFor(row).at(index);
    (m_choice.*rows().at(row)).unit = findUnit(symbol) ? symbol : QString();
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
