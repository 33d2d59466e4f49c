#pragma once

#include "app/items/InkedItem.h"
#include "app/models/measurement/ColumnsModel.h"

namespace springlab {

/// Paints a file's points against time before they are fitted, with x and y one above the other.
class PointsItem : public springlab::InkedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(springlab::ColumnsModel* columns READ columns WRITE setColumns NOTIFY shownChanged REQUIRED)
    /// One of several runs, or −1 for the present choice.
    Q_PROPERTY(int run READ run WRITE setRun NOTIFY shownChanged)
    /// The room beside the plot for its labels. The record runs from `leftRoom` to `rightRoom` from the
    /// right.
    Q_PROPERTY(double leftRoom MEMBER m_leftRoom NOTIFY shownChanged)
    Q_PROPERTY(double rightRoom MEMBER m_rightRoom NOTIFY shownChanged)

public:
    using InkedItem::InkedItem;

    [[nodiscard]] ColumnsModel* columns() const { return m_columns; }
    void setColumns(ColumnsModel* columns);
    [[nodiscard]] int run() const { return m_run; }
    void setRun(int run);
    [[nodiscard]] const ColumnsModel::Preview& preview() const { return m_preview; }
    void paint(QPainter* painter) override;

signals:
    void shownChanged();

protected:
    void componentComplete() override;

private:
    void refresh();

    QPointer<ColumnsModel> m_columns;
    int m_run = -1;
    double m_leftRoom = 0;
    double m_rightRoom = 0;
    ColumnsModel::Preview m_preview;
};

} // namespace springlab
