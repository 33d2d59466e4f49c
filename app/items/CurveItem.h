#pragma once

#include "app/items/InkedItem.h"
#include "app/models/plots/PlotModel.h"

namespace springlab {

/// Paints a plot over a ChartView's plot area, which it overhangs by `overhang` for dots and labels.
class CurveItem : public springlab::InkedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(springlab::PlotModel* model READ model WRITE setModel NOTIFY modelChanged REQUIRED)
    Q_PROPERTY(double overhang MEMBER m_overhang NOTIFY modelChanged)

public:
    using InkedItem::InkedItem;

    [[nodiscard]] PlotModel* model() const { return m_model; }
    void setModel(PlotModel* model);
    void paint(QPainter* painter) override;

signals:
    void modelChanged();

private:
    [[nodiscard]] QRectF plotArea() const;
    [[nodiscard]] QRect cursorStrip() const;
    void followCursor();

    QPointer<PlotModel> m_model;
    double m_overhang = 0;
    QRect m_paintedStrip;
};

} // namespace springlab
