#pragma once

#include "app/items/Ink.h"

#include <QPointer>
#include <QQuickPaintedItem>

namespace springlab {

/// An item that paints in the theme's colours. QPainter gives the same picture on every back end.
/// Subclasses name it with its namespace, or qmllint cannot find their base.
class InkedItem : public QQuickPaintedItem {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(springlab::Ink* ink READ ink WRITE setInk NOTIFY inkChanged REQUIRED)

public:
    explicit InkedItem(QQuickItem* parent = nullptr) : QQuickPaintedItem(parent)
    {
        setAntialiasing(true);
        setSmooth(false); // it is shown pixel for pixel, so filtering would only cost time
    }

    [[nodiscard]] Ink* ink() const { return m_ink; }
    [[nodiscard]] Palette colours() const { return m_ink ? Palette(*m_ink) : Palette(); }
    void setInk(Ink* ink)
    {
        m_ink = ink;
        if (ink)
            connect(ink, &Ink::changed, this, &InkedItem::restyle);
        restyle();
        emit inkChanged();
    }

signals:
    void inkChanged();

protected:
    /// A bare `update()` is lost if a part of the item is updated in the same frame.
    void repaint() { update(boundingRect().toAlignedRect()); }
    virtual void restyle() { repaint(); }
    void geometryChange(const QRectF& now, const QRectF& before) override
    {
        QQuickPaintedItem::geometryChange(now, before);
        repaint();
    }

private:
    QPointer<Ink> m_ink;
};

} // namespace springlab
