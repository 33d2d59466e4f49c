#pragma once

#include "app/items/InkedItem.h"
#include "app/items/paint/PenStrokes.h"

namespace springlab {

/// The pen's ink `over` the stage, a chart's model, the trials' graph, or a lesson's column of text. While
/// the pen is out it takes every finger, but for one that comes down on a button in that column.
class InkLayer : public springlab::InkedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(springlab::Pen* pen MEMBER m_pen WRITE setPen NOTIFY placed REQUIRED)
    Q_PROPERTY(QObject* over READ over WRITE setOver NOTIFY placed REQUIRED)
    /// In this item: between a chart's axes, or around the column.
    Q_PROPERTY(QRectF area MEMBER m_area NOTIFY placed)
    /// How far the ink reaches below the column, in px.
    Q_PROPERTY(double overhang MEMBER m_overhang NOTIFY overhangChanged)

public:
    explicit InkLayer(QQuickItem* parent = nullptr);

    void setPen(Pen* pen);
    [[nodiscard]] QObject* over() const { return m_over; }
    void setOver(QObject* over);
    [[nodiscard]] bool contains(const QPointF& point) const override;
    void paint(QPainter* painter) override;

signals:
    void placed();
    void overhangChanged();

protected:
    void restyle() override { follow(); }
    void geometryChange(const QRectF& now, const QRectF& before) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseUngrabEvent() override;
    void touchEvent(QTouchEvent* event) override;
    void touchUngrabEvent() override;

private:
    /// What one finger has done since it came down.
    struct Trace {
        InkStroke stroke;
        QPointF last;       // px
        bool moved = false; // a hand that only rests leaves no mark
        bool alone = true;
    };
    static constexpr int mouseId = -1;

    [[nodiscard]] QList<InkSurface> findSurfaces() const;
    /// A stroke that is on none of them gives one with no name.
    [[nodiscard]] InkSurface surfaceOf(const InkStroke& stroke) const;
    [[nodiscard]] QQuickItem* column() const;
    void follow();
    void begin(int id, QPointF point);
    void extend(int id, QPointF point);
    void end(int id);
    void rub(const QLineF& way);

    Pen* m_pen = nullptr;
    QPointer<QObject> m_over;
    QRectF m_area;
    double m_overhang = 0;
    QList<InkSurface> m_surfaces;
    QMap<int, Trace> m_traces;
    QSet<qsizetype> m_rubbed; // hidden until the eraser is lifted
};

} // namespace springlab
