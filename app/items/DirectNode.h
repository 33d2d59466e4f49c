#pragma once

#include <QQuickPaintedItem>
#include <QSGRenderNode>

namespace springlab {

/// On the software back end, has an opaque item paint straight into the window. Otherwise Qt would have it
/// paint a picture and then copy that, which for the stage on a 4K board is 16 MB a frame.
class DirectNode : public QSGRenderNode {
public:
    /// Whether the item's window is drawn by QPainter, on the item's own thread.
    static bool serves(const QQuickPaintedItem& item);

    explicit DirectNode(QQuickPaintedItem& item) : m_item(&item) {}

    /// The part of the item that this node paints.
    void setRect(const QRect& rect);

    void render(const RenderState* state) override;
    [[nodiscard]] RenderingFlags flags() const override { return BoundedRectRendering | OpaqueRendering; }
    [[nodiscard]] QRectF rect() const override { return m_rect; }

private:
    QPointer<QQuickPaintedItem> m_item;
    QRect m_rect;
};

} // namespace springlab
