#include "app/items/DirectNode.h"

#include <QPainter>
#include <QQuickWindow>
#include <QThread>

namespace springlab {

bool DirectNode::serves(const QQuickPaintedItem& item)
{
    return item.window()->rendererInterface()->graphicsApi() == QSGRendererInterface::Software &&
           QThread::currentThread() == item.thread();
}

void DirectNode::setRect(const QRect& rect)
{
    m_rect = rect;
    markDirty(DirtyMaterial);
}

void DirectNode::render(const RenderState* state)
{
    QQuickWindow* window = m_item ? m_item->window() : nullptr;
    if (!window)
        return;
    auto& painter = *static_cast<QPainter*>(
        window->rendererInterface()->getResource(window, QSGRendererInterface::PainterResource));
    painter.setTransform({});
    painter.setClipRegion(*state->clipRegion());
    painter.setTransform(matrix()->toTransform());
    painter.setOpacity(inheritedOpacity());
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(rect().adjusted(-1, -1, 1, 1), m_item->fillColor());
    m_item->paint(&painter);
}

} // namespace springlab
