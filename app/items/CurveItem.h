#pragma once

#include "app/items/ChartHand.h"
#include "app/items/InkedItem.h"
#include "app/models/plots/PlotModel.h"

namespace springlab {

/// Paints a plot over a ChartView's plot area, which it overhangs by `overhang` for dots and labels.
/// The software back end shows the whole of a painted item anew when any of it changes. So the narrow strip
/// around the cursor is an item of its own, and most frames touch nothing else.
class CurveItem : public springlab::InkedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(springlab::PlotModel* model READ model WRITE setModel NOTIFY modelChanged REQUIRED)
    Q_PROPERTY(double overhang MEMBER m_overhang NOTIFY modelChanged)

public:
    explicit CurveItem(QQuickItem* parent = nullptr);

    [[nodiscard]] PlotModel* model() const { return m_model; }
    void setModel(PlotModel* model);
    [[nodiscard]] QRectF plotArea() const;
    /// What a frame repaints while the cursor moves within it.
    [[nodiscard]] QRect liveStrip() const { return m_stripBox; }
    void paint(QPainter* painter) override;

signals:
    void modelChanged();

protected:
    void restyle() override { redraw(); }
    void geometryChange(const QRectF& now, const QRectF& before) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void touchEvent(QTouchEvent* event) override;
    void touchUngrabEvent() override;
    void wheelEvent(QWheelEvent* event) override;

private:
    class Strip;

    void paintPlot(QPainter& painter) const;
    [[nodiscard]] QRect cursorBox() const;
    void placeStrip(QRect around);
    void redraw();
    void watchPlayback();
    void followCursor();

    QPointer<PlotModel> m_model;
    double m_overhang = 0;
    Strip* m_strip;
    QRect m_stripBox;
    bool m_resting = false; // for this frame
    ChartHand m_hand{*this};
};

} // namespace springlab
