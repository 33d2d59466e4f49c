#pragma once

#include "app/models/work/WorkTables.h"

#include <QAbstractListModel>

namespace springlab {

/// A work table's rows, for QML. While they are the same in number, only their figures are set anew.
class WorkRows : public QAbstractListModel {
    Q_OBJECT
public:
    [[nodiscard]] const WorkTable& table() const { return m_table; }
    void show(WorkTable table, bool covered);

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override;

private:
    WorkTable m_table;
    bool m_covered = false;
};

} // namespace springlab
