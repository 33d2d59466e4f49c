#include "app/models/work/WorkRows.h"

#include <cmath>

namespace springlab {
namespace {

enum WorkRowRole {
    RowName = Qt::UserRole,
    RowSymbol,
    RowHue,
    RowStrong,
    RowRuled,
    RowFigure,
    RowFirst,
    RowShare
};

} // namespace

void WorkRows::show(WorkTable table, bool covered)
{
    const bool reshaped = table.rows.size() != m_table.rows.size();
    if (reshaped)
        beginResetModel();
    m_table = std::move(table);
    m_covered = covered;
    if (reshaped)
        endResetModel();
    else if (!m_table.rows.empty())
        emit dataChanged(index(0), index(rowCount({}) - 1));
}

int WorkRows::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_table.rows.size());
}

QVariant WorkRows::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || index.row() >= rowCount({}))
        return {};
    const WorkRow& row = m_table.rows[static_cast<std::size_t>(index.row())];
    const auto figure = [&](qsizetype column) {
        return m_covered ? QStringLiteral("?") : row.figures.at(column);
    };
    switch (role) {
    case RowName:
        return row.name;
    case RowSymbol:
        return row.symbol;
    case RowHue:
        return static_cast<int>(row.hue);
    case RowStrong:
        return row.role != WorkRow::Part;
    case RowRuled:
        return row.role == WorkRow::Sum;
    case RowFigure:
        return figure(row.figures.size() - 1);
    case RowFirst:
        return row.figures.size() > 1 ? figure(0) : QString();
    case RowShare: {
        double largest = 0;
        for (const WorkRow& each : m_table.rows)
            largest = std::max(largest, std::abs(each.values.last()));
        return largest > 0 && !m_covered ? row.values.last() / largest : 0.0;
    }
    default:
        return {};
    }
}

QHash<int, QByteArray> WorkRows::roleNames() const
{
    return {{RowName, "name"},   {RowSymbol, "symbol"}, {RowHue, "hue"},           {RowStrong, "strong"},
            {RowRuled, "ruled"}, {RowFigure, "figure"}, {RowFirst, "firstFigure"}, {RowShare, "share"}};
}

} // namespace springlab
