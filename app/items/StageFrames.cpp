// How the stage gets onto the screen, and how little of it each frame needs.

#include "app/items/DirectNode.h"
#include "app/items/StageItem.h"

namespace springlab {
namespace {

constexpr int framesBetweenWholes = 12; // the trail fades that often, away from the ball

/// Whether all that moves lies about the link, the arrows and their labels.
bool movesOnlyAtTheLink(const Scene& scene)
{
    if (!scene.main.apparatus)
        return false;
    const Setup& setup = scene.main.apparatus->setup;
    const bool sags =
        setup.springLaw == SpringLaw::Cord || setup.springLaw == SpringLaw::String || setup.fittings.thread;
    return !scene.paused && !scene.analysis && scene.ghosts.empty() && !setup.anchor && !sags &&
           !scene.shows("strobe") && !scene.shows("geometry");
}

} // namespace

void StageItem::paint(QPainter* painter)
{
    if (m_lab)
        paintScene(*painter, m_framed ? *m_framed : scene());
}

void StageItem::paintScene(QPainter& painter, const Scene& shown)
{
    // Smooth edges are most of a frame's cost, and on a 4K board nobody sees them on what is moving.
    constexpr double finePixels = 2.5; // to a pixel of the design
    Palette palette = colours();
    palette.hurried = !shown.paused;
    palette.smooth = shown.paused || palette.unit * painter.device()->devicePixelRatio() < finePixels;
    Sketch sketch(painter, palette, boundingRect(), &m_labelMemory);
    sketch.layout().avoid(m_reserved);
    sketch.layout().avoid(m_reservedAbove);
    if (m_captionShown)
        sketch.layout().avoid(QRectF(m_captionPlace, m_captionSize));
    m_labelBoxes = paintStage(sketch, shown, m_camera, boundingRect(), m_hand.snap());
    m_arrowLines = sketch.layout().arrows();
    m_painted = true;
}

QRect StageItem::movingPart(const Scene& shown)
{
    if (!movesOnlyAtTheLink(shown))
        return {};
    // A rehearsal with nothing to paint on tells where the arrows and labels will go.
    QImage nothing(1, 1, QImage::Format_RGB32);
    nothing.setDevicePixelRatio(window()->devicePixelRatio());
    QPainter painter(&nothing);
    painter.setClipRect(QRect(-9, -9, 1, 1));
    paintScene(painter, shown);

    const auto around = [](QPointF one, QPointF other, double margin) {
        return QRectF(one, other).normalized().adjusted(-margin, -margin, margin, margin);
    };
    const State& state = shown.main.apparatus->moment.state;
    QRectF part = around(m_camera.toScreen(state.anchorPosition), m_camera.toScreen(state.position),
                         48 * m_camera.size);
    for (const QLineF& arrow : m_arrowLines)
        part |= around(arrow.p1(), arrow.p2(), 8 * colours().unit);
    for (const QRectF& label : m_labelBoxes)
        part |= around(label.topLeft(), label.bottomRight(), 2);
    return (part & boundingRect()).toAlignedRect();
}

/// One node has the whole stage. Over it a second has the part that moves, and most frames paint only that.
QSGNode* StageItem::updatePaintNode(QSGNode* node, UpdatePaintNodeData* data)
{
    if (!DirectNode::serves(*this))
        return InkedItem::updatePaintNode(node, data);
    const bool fresh = node == nullptr;
    auto* whole = fresh ? new DirectNode(*this) : static_cast<DirectNode*>(node);
    if (fresh)
        whole->appendChildNode(new DirectNode(*this));
    auto& moving = static_cast<DirectNode&>(*whole->firstChild());

    const bool still = std::exchange(m_framedWith, m_camera) == m_camera;
    m_framed = m_lab ? std::optional(scene()) : std::nullopt;
    const QRect part = m_framed && still ? movingPart(*m_framed) : QRect();
    const QRect all = boundingRect().toAlignedRect();
    const QRect before = moving.rect().toRect();
    if (fresh || part.isEmpty() || before.isEmpty() || whole->rect() != all ||
        ++m_partFrames > framesBetweenWholes) {
        m_partFrames = 0;
        whole->setRect(all);
        moving.setRect(part);
    } else {
        moving.setRect(part | before); // which wipes off the last frame
    }
    return whole;
}

} // namespace springlab
