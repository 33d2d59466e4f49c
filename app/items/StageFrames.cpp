// How the stage gets onto the screen, and how little of it each frame needs.

#include "app/items/DirectNode.h"
#include "app/items/StageItem.h"

namespace springlab {
namespace {

constexpr int framesBetweenWholes = 12; // the trail fades that often, away from the ball

/// Whether all that moves lies about the bodies, the links, the arrows and their labels.
bool movesInPart(const Scene& scene)
{
    const bool driven = scene.main.apparatus && hasDrivenAnchor(scene.main.apparatus->setup);
    return !scene.paused && !scene.instruments.any() && !scene.analysis && !scene.main.cabin &&
           !scene.shows("strobe") && !scene.shows("geometry") &&
           !((driven || scene.main.now.bodies.size() > 1) &&
             (scene.shows("equilibrium") || scene.shows("natural-length")));
}

QRectF boxRound(QPointF one, QPointF other, double margin)
{
    return QRectF(one, other).normalized().adjusted(-margin, -margin, margin, margin);
}

/// Of two balls, their link and their threads, slack or not.
QRectF boxOfApparatus(const Body& run, const Camera& camera)
{
    QRectF box;
    const QPointF aside = QPointF(camera.size * run.lane, 0) + Camera::offset(run.shift, camera.metre);
    for (int link = 0; link < std::ssize(run.now.links); ++link) {
        const auto [from, to] = strandEnds(run.now, link).front();
        const SpringLaw law = run.now.world->links[link].law;
        const bool sags =
            (law == SpringLaw::Cord || law == SpringLaw::String) && run.now.links[link].extension() < -1e-6;
        box |= boxRound(camera.toScreen(from) + aside, camera.toScreen(to) + aside,
                        (run.apparatus->setup.anchor ? 84 : 48) * camera.size +
                            (sags ? 0.6 * run.now.links[link].restLength * camera.metre : 0));
    }
    return box;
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
    strokeThrough(painter, m_ring, {palette.text, sketch.px(1.8), sketch.px(5)});
    m_arrowLines = sketch.layout().arrows();
    m_tags = sketch.tags();
    m_moving = sketch.moving();
    m_painted = true;
}

QRect StageItem::movingPart(const Scene& shown, bool passes)
{
    if (!movesInPart(shown) || !m_ring.isEmpty() || (passes && !shown.passing))
        return {};
    // A rehearsal with nothing to paint on tells where the arrows and labels will go.
    QImage nothing(1, 1, QImage::Format_RGB32);
    nothing.setDevicePixelRatio(window()->devicePixelRatio());
    QPainter painter(&nothing);
    painter.setClipRect(QRect(-9, -9, 1, 1));
    paintScene(painter, shown);

    QRectF part = m_moving;
    for (const Body& ghost : shown.main.apparatus ? std::span(shown.ghosts) : std::span<const Body>())
        part |= boxOfApparatus(ghost, m_camera);
    if (shown.main.apparatus)
        part |= boxOfApparatus(shown.main, m_camera);
    for (const QLineF& arrow : m_arrowLines)
        part |= boxRound(arrow.p1(), arrow.p2(), 8 * colours().unit);
    for (const QRectF& label : m_labelBoxes)
        part |= boxRound(label.topLeft(), label.bottomRight(), 2);
    if (passes) { // all that is drawn goes by, in a band across the stage
        for (const Vec2 place : shown.main.apparatus ? std::vector<Vec2>() : landmarksOf(shown.main.now))
            part |= boxRound(m_camera.toScreen(place), m_camera.toScreen(place), 70 * m_camera.size);
        for (const Tag& tag : m_tags)
            part |= tag.box;
        part = {0, part.top(), width(), part.height()};
    }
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

    // A view that follows sideways leaves the sky and the ground as they were.
    Camera last = std::exchange(m_framedWith, m_camera);
    const bool passes = std::exchange(last.anchor.rx(), m_camera.anchor.x()) != m_camera.anchor.x();
    m_framed = m_lab ? std::optional(scene()) : std::nullopt;
    const QRect part = m_framed && last == m_camera ? movingPart(*m_framed, passes) : QRect();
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
