#include "app/items/paint/Sketch.h"

#include <algorithm>
#include <utility>

namespace springlab {

Sketch::Sketch(QPainter& painter, const Palette& palette, const QRectF& room, LabelLayout::Memory* memory)
    : m_painter(painter), m_palette(palette), m_layout(room, 7 * palette.unit, memory)
{
    painter.setRenderHint(QPainter::Antialiasing, palette.smooth);
}

void Sketch::guide(QPointF from, QPointF to, Hue hue)
{
    strokeLine(m_painter, from, to, {m_palette.line(hue), px(1.4), px(5)});
}

void Sketch::arrow(QPointF from, QPointF to, Hue hue, ArrowStyle style)
{
    const double length = QLineF(from, to).length();
    if (!(length > 1 && length < 1e9) || from.manhattanLength() > 1e5)
        return;
    const QPointF along = (to - from) / length;
    const QPointF across(-along.y(), along.x());
    to = from + std::min(length, 2e4) * along; // far off any screen, and within the rasteriser's range
    const auto kind = static_cast<std::size_t>(style);
    const double head = std::min(px(std::array{20, 25, 14, 15, 20}.at(kind)), 0.62 * length);
    const double shaft =
        std::min(px(std::array{3.0, 4.6, 1.7, 1.6, 3.0}.at(kind)), 0.3 * head); // half its width
    const QPointF neck = to - head * along;
    const QPointF barb = (style == ArrowStyle::Sum ? 0.48 : 0.43) * head * across;
    const QColor colour =
        style == ArrowStyle::Faded ? m_palette.faded(m_palette.line(hue), 0.45) : m_palette.line(hue);
    m_layout.avoidArrow(QLineF(from, to));
    m_layout.avoidArrow(QLineF(neck + barb, neck - barb));

    if (!mayShow(m_painter, QRectF(from, to), head))
        return;
    if (style == ArrowStyle::Motion) {
        strokeLine(m_painter, from, to - 2 * shaft * along, {colour, 2 * shaft});
        m_painter.setPen(QPen(colour, 2 * shaft, Qt::SolidLine, Qt::RoundCap));
        m_painter.drawLine(neck + barb, to - shaft * along);
        m_painter.drawLine(neck - barb, to - shaft * along);
        return;
    }
    m_painter.setPen(Qt::NoPen);
    if (style == ArrowStyle::Component) {
        m_painter.setBrush(colour);
        m_painter.drawPolygon(QPolygonF{neck + barb, to, neck - barb});
        strokeLine(m_painter, neck, from, {colour, 2 * shaft, px(6)});
        return;
    }
    // A rim in the surface's colour keeps an arrow distinct where it lies on another.
    const auto outline = [&](double rim) {
        const QPointF side = (shaft + rim) * across;
        const QPointF back = neck - rim * along;
        const QPointF wide = barb + 1.7 * rim * across;
        return QPolygonF{from + side, back + side, back + wide, to + 2.4 * rim * along,
                         back - wide, back - side, from - side};
    };
    m_painter.setBrush(m_palette.surface);
    m_painter.setRenderHint(QPainter::Antialiasing, m_palette.smooth && !m_palette.hurried);
    m_painter.drawPolygon(outline(px(0.9)));
    m_painter.setRenderHint(QPainter::Antialiasing, m_palette.smooth);
    m_painter.setBrush(colour);
    m_painter.drawPolygon(outline(0));
    if (style == ArrowStyle::Sum && shaft > px(3)) {
        m_painter.setBrush(m_palette.faded(colour, 0.12));
        m_painter.drawPolygon(outline(-px(1.7)));
    }
}

void Sketch::label(const QString& id, const QString& markup, Hue hue, QPointF point, QPointF outward,
                   double size)
{
    m_labels.push_back({id, Lettering(markup, px(size), hue != Hue::Muted), hue, point, outward});
}

void Sketch::mark(const QString& markup, Hue hue, QPointF centre, double size)
{
    const Lettering lettering(markup, px(size), true);
    QRectF box({}, lettering.size());
    box.moveCenter(centre);
    m_layout.avoid(box);
    m_marks.push_back({{}, lettering, hue, box.topLeft(), {}});
}

void Sketch::tag(Tag tag, bool still)
{
    if (still) {
        place(tag);
        paint(tag);
    }
    m_tags.push_back(std::move(tag));
}

void Sketch::place(Tag& tag)
{
    const QSizeF padding =
        tag.look == Tag::Printed && !m_palette.inColour ? QSizeF(px(4), 0) : QSizeF(px(12), px(4));
    tag.box = m_layout.place(tag.id, tag.lettering.size() + padding, tag.point, tag.outward);
}

void Sketch::paint(const Tag& tag)
{
    const QColor colour = tag.look == Tag::Live      ? blend(m_palette.ball, m_palette.text, 0.25)
                          : tag.look == Tag::Offered ? m_palette.muted
                                                     : m_palette.text;
    if (const QLineF leader(tag.point, nearestIn(tag.box, tag.point));
        leader.length() > px(22) && leader.length() < px(260))
        strokeLine(m_painter, leader.p1(), leader.p2(), {m_palette.steel, px(1)});
    if (!mayShow(m_painter, tag.box))
        return;
    if (tag.look == Tag::Button || tag.look == Tag::Offered) {
        m_painter.setPen(
            QPen(m_palette.faded(tag.look == Tag::Button ? m_palette.ball : m_palette.steel, 0.45), px(1)));
        m_painter.setBrush(m_palette.faded(m_palette.ball, tag.look == Tag::Button ? 0.12 : 0));
        m_painter.drawRoundedRect(tag.box, px(6), px(6));
    } else if (tag.look == Tag::Live) {
        m_painter.fillRect(tag.box.toRect(), m_palette.surface);
    }
    tag.lettering.draw(m_painter, tag.box.center(), Qt::AlignCenter, colour);
}

std::vector<QRectF> Sketch::finish()
{
    for (Tag& tag : m_tags) {
        if (tag.box.isNull()) {
            place(tag);
            moves(tag.box | QRectF(tag.point, QSizeF(1, 1)), 2);
            paint(tag);
        }
    }
    for (const Label& mark : std::exchange(m_marks, {})) {
        const QRectF box(mark.point, mark.lettering.size());
        fillDisc(m_painter, box.center(), 0.36 * box.height(), m_palette.surface);
        mark.lettering.draw(m_painter, mark.point, m_palette.lettering(mark.hue));
    }
    const QPointF padding(px(3), 0);
    std::vector<QRectF> boxes;
    for (const Label& label : m_labels) {
        const QRectF box = m_layout.place(label.id, label.lettering.size() + QSizeF(2 * padding.x(), 0),
                                          label.point, label.outward);
        boxes.push_back(box);
        const QLineF leader(label.point, nearestIn(box, label.point));
        if (leader.length() > px(22) && leader.length() < px(260))
            strokeLine(m_painter, leader.pointAt(px(5) / leader.length()), leader.p2(),
                       {m_palette.line(label.hue), px(1)});
    }
    QColor backing = m_palette.surface;
    backing.setAlphaF(0.85F);
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        if (!mayShow(m_painter, boxes[index]))
            continue;
        m_painter.fillRect(boxes[index].toRect(), backing);
        m_labels[index].lettering.draw(m_painter, boxes[index].topLeft() + padding,
                                       m_palette.lettering(m_labels[index].hue));
    }
    m_labels.clear();
    return boxes;
}

} // namespace springlab
