#pragma once

#include "app/items/StageItem.h"

namespace springlab {

/// The pen's ink over the stage, or over a chart's plot area. While the pen is out it takes every finger.
class InkLayer : public springlab::InkedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(springlab::Pen* pen MEMBER m_pen WRITE setPen NOTIFY placed REQUIRED)
    Q_PROPERTY(springlab::StageItem* stage MEMBER m_stage WRITE setStage NOTIFY placed)
    Q_PROPERTY(QString surface MEMBER m_surface NOTIFY placed)
    Q_PROPERTY(QRectF area MEMBER m_area NOTIFY placed)

public:
    explicit InkLayer(QQuickItem* parent = nullptr);

    void setPen(Pen* pen);
    void setStage(StageItem* stage);
    void paint(QPainter* painter) override;

signals:
    void placed();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseUngrabEvent() override;
    void touchEvent(QTouchEvent* event) override;
    void touchUngrabEvent() override;

private:
    /// What one finger has done since it came down.
    struct Trace {
        Pen::Stroke stroke;
        QPointF last;       // px
        bool moved = false; // a hand that only rests leaves no mark
        bool alone = true;
    };
    static constexpr int mouseId = -1;

    [[nodiscard]] QTransform toScreen() const;
    void follow();
    void begin(int id, QPointF point);
    void extend(int id, QPointF point);
    void end(int id);
    void rub(const QLineF& way);

    Pen* m_pen = nullptr;
    StageItem* m_stage = nullptr;
    QString m_surface = Pen::stage;
    QRectF m_area;
    QMap<int, Trace> m_traces;
    QSet<qsizetype> m_rubbed; // hidden until the eraser is lifted
};

} // namespace springlab
