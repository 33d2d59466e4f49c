#include "app/items/stage/TrackBench.h"

namespace springlab {

using build::Stretch;

QPolygonF outlineOf(const Camera& camera, const Stretch& stretch, double behind)
{
    const int pieces = stretch.isArc() ? 1 + static_cast<int>(std::abs(stretch.shape.turn) / 5) : 1;
    QPolygonF outline;
    for (int piece = 0; piece <= pieces; ++piece) {
        const double along = stretch.length() * piece / pieces;
        outline << camera.toScreen(stretch.at(along)) - Camera::offset(stretch.normalAt(along), behind);
    }
    for (const int end : {0, 1}) {
        const double mitre = std::clamp(std::tan(stretch.corner.at(end) * build::degree / 2), -2.0, 2.0);
        (end == 0 ? outline.first() : outline.last()) +=
            Camera::offset(stretch.outwardAt(end), behind * mitre);
    }
    if (stretch.isLevel()) { // a floor's far ends are beyond the rasteriser's range
        for (QPointF& point : outline)
            point.rx() = std::clamp(point.x(), -2e4, 2e4);
    }
    return outline;
}

QPolygonF TrackBench::edgeOf(const Stretch& stretch) const
{
    return outlineOf(m_camera, stretch, m_radius + sized(1.3));
}

void TrackBench::walk(const QPolygonF& edge, double pitch,
                      const std::function<void(QPointF, QPointF, QPointF)>& use)
{
    const QPainter& painter = m_sketch.painter();
    const QRectF seen = (painter.hasClipping() ? painter.clipBoundingRect() : m_bounds)
                            .adjusted(-2 * pitch, -2 * pitch, 2 * pitch, 2 * pitch);
    const double reach = QLineF(seen.center(), seen.topLeft()).length();
    // The marks are fixed to the world, so that they show the motion when the view follows.
    double next = edge.size() == 2 && edge[0].y() == edge[1].y()
                      ? std::fmod(m_camera.anchor.x() - edge[0].x(), pitch) + pitch
                      : pitch / 2;
    for (qsizetype index = 1; index < edge.size(); ++index) {
        const QLineF piece(edge[index - 1], edge[index]);
        const double length = std::max(piece.length(), 1e-9);
        const QPointF along = (piece.p2() - piece.p1()) / length;
        const double middle = QPointF::dotProduct(seen.center() - piece.p1(), along);
        const double last = std::min(length - (index + 1 == edge.size() ? pitch / 2 : 0), middle + reach);
        for (double count = std::max(0.0, std::ceil((middle - reach - next) / pitch));
             next + count * pitch < last; ++count) {
            if (const QPointF point = piece.p1() + (next + count * pitch) * along; seen.contains(point))
                use(point, along, quarterTurn(along));
        }
        next += pitch * std::ceil((length - next) / pitch) - length;
    }
}

void TrackBench::paintGround(const QLineF& edge)
{
    const Palette& palette = m_sketch.palette();
    const double depth = sized(10);
    walk({edge.p1(), edge.p2()}, std::max(sized(11), 4.0), [&](QPointF foot, QPointF along, QPointF behind) {
        strokeLine(m_sketch.painter(), foot + 0.4 * depth * along, foot + depth * (behind - 0.5 * along),
                   {palette.steel, sized(1.4)});
    });
    strokeLine(m_sketch.painter(), edge.p1(), edge.p2(), {palette.muted, sized(2.6)});
    m_sketch.layout().avoid(
        edge.translated(depth * quarterTurn(edge.p2() - edge.p1()) / std::max(edge.length(), 1.0)));
}

void TrackBench::paintTable(const QLineF& top, double floor)
{
    const Palette& palette = m_sketch.palette();
    QPainter& painter = m_sketch.painter();
    const double leg = std::min(sized(9), top.length() / 8);
    const double inset = std::min(sized(22), top.length() / 6);
    painter.setPen(QPen(palette.muted, sized(1.4)));
    painter.setBrush(palette.faded(palette.steel, 0.2));
    for (const double x : {top.x1() + inset, top.x2() - inset - leg})
        painter.drawRect(QRectF(x, top.y1(), leg, floor - top.y1()));
    painter.drawRect(QRectF(top.p1(), QSizeF(top.length(), std::min(sized(10), floor - top.y1()))));
}

/// What faces upward is solid down to the foot of its track, or to a floor under that.
void TrackBench::paintSolid(const build::Stretches& all, const Stretch& stretch)
{
    const Palette& palette = m_sketch.palette();
    const QPolygonF edge = edgeOf(stretch);
    const double own = build::footOf(all, stretch.track);
    const std::optional<double> floor = build::floorUnder(all, {stretch.at(stretch.length() / 2).x, own});
    const double base = m_camera.toScreen({0, floor.value_or(own)}).y() + m_radius + sized(1.3);
    const bool facesUp = std::abs(stretch.shape.turn) <= 180 && stretch.normalAt(0).y > -1e-9 &&
                         stretch.normalAt(stretch.length()).y > -1e-9 &&
                         stretch.normalAt(stretch.length() / 2).y > 1e-9;
    if (stretch.isLevel() && floor && stretch.free[0] && stretch.free[1] && !stretch.isEndless()) {
        paintTable({edge.first(), edge.last()}, base);
    } else if (facesUp && edge.boundingRect().top() < base - 1 && !stretch.isEndless()) {
        QPolygonF solid = edge;
        solid << QPointF(edge.last().x(), base) << QPointF(edge.first().x(), base);
        if (mayShow(m_sketch.painter(), solid.boundingRect())) {
            m_sketch.painter().setPen(Qt::NoPen);
            m_sketch.painter().setBrush(palette.faded(palette.steel, 0.16));
            m_sketch.painter().setRenderHint(QPainter::Antialiasing, false); // or a seam shows between two
            m_sketch.painter().drawPolygon(solid);
            m_sketch.painter().setRenderHint(QPainter::Antialiasing, palette.smooth);
        }
        for (const int end : {0, 1}) {
            const QPointF top = end == 0 ? edge.first() : edge.last();
            if (stretch.free.at(end))
                strokeLine(m_sketch.painter(), top, {top.x(), base}, {palette.muted, sized(1.6)});
        }
        if (!floor)
            paintGround({edge.first().x(), base, edge.last().x(), base});
    } else if (!stretch.isArc()) {
        paintGround({edge.first(), edge.last()});
    }
}

void TrackBench::paintBelt(const Stretch& stretch)
{
    const Palette& palette = m_sketch.palette();
    QPainter& painter = m_sketch.painter();
    const double wheel = 0.9 * m_radius;
    Stretch straight = stretch;
    straight.corner = {};
    const QPolygonF axles = outlineOf(m_camera, straight, m_radius + wheel + sized(1.3));
    const QLineF line(axles.first(), axles.last());
    const QPointF along = (line.p2() - line.p1()) / std::max(line.length(), 1.0);
    const QPointF behind = wheel * quarterTurn(along);
    const double gone = stretch.shape.surface.speed * m_now.time * m_camera.metre;
    for (const QPointF axle : {line.p1(), line.p2()}) {
        const QPointF spoke = 0.78 * wheel * QPointF(std::cos(gone / wheel), std::sin(gone / wheel));
        fillDisc(painter, axle, wheel + sized(1.5), palette.muted);
        fillDisc(painter, axle, wheel - sized(1.5), palette.faded(palette.steel, 0.25));
        for (const QPointF way : {spoke, quarterTurn(spoke)})
            strokeLine(painter, axle - way, axle + way, {palette.muted, sized(1.4)});
    }
    const double pitch = sized(46);
    for (const double side : {-1.0, 1.0}) { // the upper run, and then the lower, which goes back
        strokeLine(painter, line.p1() + side * behind, line.p2() + side * behind, {palette.muted, sized(3)});
        const double first = -side * gone - pitch * std::floor(-side * gone / pitch);
        for (int count = 0; first + count * pitch < std::min(line.length(), 4e4); ++count) {
            const QPointF cleat = line.p1() + (first + count * pitch) * along + side * behind;
            strokeLine(painter, cleat, cleat - 0.32 * side * behind, {palette.muted, sized(2.6)});
        }
        m_sketch.layout().avoid(line.translated(side * behind));
    }
    const QPointF half =
        std::copysign(std::min(sized(22), line.length() / 4), stretch.shape.surface.speed) * along;
    m_sketch.arrow(line.center() - half, line.center() + half, Hue::Muted, ArrowStyle::Motion);
    m_sketch.moves({line.p1(), line.p2()}, wheel + sized(4));
}

void TrackBench::paintTube(const Stretch& stretch)
{
    for (const int side : {-1, 1})
        strokeThrough(m_sketch.painter(), outlineOf(m_camera, stretch, side * (m_radius + sized(1.3))),
                      {m_sketch.palette().muted, sized(2.6)});
}

void TrackBench::paintRoughness(const Stretch& stretch)
{
    const bool roughForSome = std::ranges::any_of(m_now.world->contacts, [&](const world::Contact& contact) {
        return contact.friction > 0 && std::ranges::count(contact.between, stretch.track) > 0;
    });
    if ((!roughForSome && stretch.shape.surface.staticFriction == 0) || stretch.isBelt())
        return;
    const Palette& palette = m_sketch.palette();
    const LineStyle style{palette.faded(palette.line(hueOf(Vector::Friction)), 0.75), sized(1.5)};
    const double half = std::max(sized(4.5), 2.0);
    QPolygonF edge = edgeOf(stretch);
    if (stretch.carrier != world::none && edge.size() == 2) // its teeth go with it
        edge.insert(1, (edge[0] + edge[1]) / 2);
    walk(edge, 2 * half, [&](QPointF point, QPointF along, QPointF behind) {
        strokeThrough(m_sketch.painter(),
                      std::array{point - half * along, point - sized(3.6) * behind, point + half * along},
                      style);
    });
}

void TrackBench::paintHalo(const Stretch& stretch)
{
    strokeThrough(m_sketch.painter(), edgeOf(stretch), {m_sketch.palette().ball, sized(5)});
}

void TrackBench::paintFixed()
{
    build::Stretches all;
    for (const world::Track& track : m_now.world->tracks)
        std::ranges::move(build::stretchesOf(track), std::back_inserter(all));
    std::erase_if(
        all, [this](const Stretch& each) { return !each.isLevel() && each.length() * m_camera.metre > 1e5; });
    for (const Stretch& stretch : all) {
        if (!stretch.tube && !stretch.isBelt())
            paintSolid(all, stretch);
    }
    for (const Stretch& stretch : all) {
        const QPolygonF edge = edgeOf(stretch);
        paintRoughness(stretch);
        if (stretch.tube)
            paintTube(stretch);
        else if (stretch.isBelt() && !stretch.isArc())
            paintBelt(stretch);
        else
            strokeThrough(m_sketch.painter(), edge, {m_sketch.palette().muted, sized(2.6)});
        for (qsizetype index = 0; index + 1 < edge.size(); index += 3)
            m_sketch.layout().avoid(QLineF(edge[index], edge[std::min(index + 3, edge.size() - 1)]));
    }
}

} // namespace springlab
