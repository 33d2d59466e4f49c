#include "app/items/paint/PlotPainter.h"

#include "app/items/paint/Sketch.h"

#include <cmath>

namespace springlab {

namespace {

// In pixels of the design.
constexpr double tangentReach = 44;

/// Keeps the painter within a box while it lives.
class Fenced {
public:
    Fenced(QPainter& painter, const QRectF& box) : m_painter(painter)
    {
        painter.save();
        painter.setClipRect(box.toAlignedRect(), painter.hasClipping() ? Qt::IntersectClip : Qt::ReplaceClip);
    }
    ~Fenced() { m_painter.restore(); }
    Q_DISABLE_COPY_MOVE(Fenced)

private:
    QPainter& m_painter;
};

} // namespace

QPointF PlotPainter::toScreen(QPointF point, std::size_t series) const
{
    return {m_area.left() + m_plot.x.fractionOf(point.x()) * m_area.width(),
            m_area.bottom() - m_plot.levelOf(series, point.y()) * m_area.height()};
}

QPointF PlotPainter::nowOf(const Curve& curve) const
{
    return toScreen(curve.now.value_or(QPointF()), curve.series);
}

/// With room for the width of a line that runs along its edge.
QRectF PlotPainter::paneBox(std::size_t series) const
{
    const Range pane = m_plot.paneOf(series);
    return QRectF(m_area.left(), m_area.bottom() - pane.high * m_area.height(), m_area.width(),
                  pane.size() * m_area.height())
        .marginsAdded(m_palette.unit * QMarginsF(1, 3, 1, 3));
}

Range PlotPainter::cursorSpan() const
{
    const double unit = m_palette.unit;
    const double x = toScreen({m_plot.cursor.value_or(0), 0}).x();
    const double around = (m_plot.tangents.empty() ? 7 : tangentReach + 3) * unit;
    Range span{x - around, x + around};
    const double width = labelsWidth();
    const double foot = labelsFoot(width);
    span.include(foot + (labelsFitRight(foot, width) ? 1 : -1) * (width + (curveLabelGap + 3) * unit));
    for (const Curve& curve : m_plot.curves) { // a coarser run's dot trails the cursor
        if (curve.now)
            span.include(std::max(nowOf(curve).x() - around, m_area.left()));
    }
    return span;
}

void PlotPainter::paint(QPainter& painter, bool withNotes) const
{
    const double unit = m_palette.unit;
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_plot.marks && m_plot.cursor)
        paintInterval(painter, *m_plot.marks);
    paintDivisions(painter);
    paintMarks(painter);
    for (const Tangent& tangent : m_plot.tangents)
        paintTangent(painter, tangent);
    for (const Curve& curve : m_plot.curves) {
        if (isShown(curve))
            paintCurve(painter, curve);
    }
    if (m_plot.marks && m_plot.cursor)
        paintMarkNames(painter, *m_plot.marks);

    for (const Curve* curve : markedCurves()) {
        fillDisc(painter, nowOf(*curve), 4.5 * unit, m_palette.line(hueOf(*curve)));
        if (curve->ghost != 0)
            fillDisc(painter, nowOf(*curve), 2.8 * unit, m_palette.surface);
    }
    if (m_plot.cursor)
        paintCursorLabels(painter);
    else
        paintFreeLabels(painter, withNotes);
}

void PlotPainter::paintInterval(QPainter& painter, const Range& marks) const
{
    const double unit = m_palette.unit;
    const Fenced fence(painter, m_area.marginsAdded(unit * QMarginsF(2, 0, 2, 0)));
    const Range seen{std::max(marks.low, m_plot.x.range.low), std::min(marks.high, m_plot.x.range.high)};
    if (seen.isEmpty())
        return;
    QColor tint = m_palette.ball;
    tint.setAlphaF(m_palette.inColour ? 0.09F : 0.25F);
    const double left = toScreen({seen.low, 0}).x();
    const double right = toScreen({seen.high, 0}).x();
    painter.fillRect(QRectF(left, m_area.top(), right - left, m_area.height()), tint);
    for (const Curve& curve : m_plot.curves) {
        if (curve.ghost == 0 && std::ranges::count(m_plot.shaded, curve.series) > 0)
            paintShade(painter, curve, seen);
    }
    if (seen.low == marks.low)
        strokeLine(painter, {left, m_area.top()}, {left, m_area.bottom()}, {m_palette.ball, 2 * unit});
    if (seen.high == marks.high && !m_plot.marksFollow)
        strokeLine(painter, {right, m_area.top()}, {right, m_area.bottom()}, {m_palette.ball, 2 * unit});
}

/// Each name stands outside the band if it can, and else inside.
void PlotPainter::paintMarkNames(QPainter& painter, const Range& marks) const
{
    const double unit = m_palette.unit;
    const double band = marks.size() / m_plot.x.range.size() * m_area.width();
    const auto paintName = [&](double time, const QString& name, double outward) {
        const Lettering lettering(name, curveLabelType * unit, true);
        QRectF box(QPointF(), lettering.size() + QSizeF(6 * unit, 0));
        const double x = toScreen({time, 0}).x();
        const bool fits = outward < 0 ? x - box.width() > m_area.left() : x + box.width() < m_area.right();
        if (!m_plot.x.range.holds({time, time}) || !(fits || band > 2 * box.width() || m_plot.marksFollow))
            return;
        box.moveBottomLeft({(outward < 0) == fits ? x - box.width() : x, m_area.bottom()});
        painter.fillRect(box.toRect(), m_palette.ball);
        lettering.draw(painter, box.center(), Qt::AlignCenter,
                       m_palette.inColour ? m_palette.surface : m_palette.text);
    };
    paintName(marks.low, "$t_1$", -1);
    if (!m_plot.marksFollow)
        paintName(marks.high, "$t_2$", 1);
}

void PlotPainter::paintShade(QPainter& painter, const Curve& curve, const Range& marks) const
{
    const QRectF pane = paneBox(curve.series);
    const QRectF seen = painter.clipBoundingRect();
    const double zero = toScreen({}, curve.series).y();
    const Range across{toScreen({marks.low, 0}).x(), toScreen({marks.high, 0}).x()};
    QPolygonF outline;
    QPointF previous(qQNaN(), qQNaN());
    for (const QPointF point : curve.points) {
        if (std::isnan(point.y()))
            continue;
        const QPointF to = toScreen(point, curve.series);
        const QPointF from = std::exchange(previous, to);
        if (!(to.x() >= std::max(across.low, seen.left() - 2) &&
              from.x() <= std::min(across.high, seen.right() + 2)))
            continue;
        for (const QPointF end : {from, to}) {
            const double x = std::clamp(end.x(), across.low, across.high);
            const double y = x == end.x()
                                 ? end.y()
                                 : from.y() + (to.y() - from.y()) * (x - from.x()) / (to.x() - from.x());
            outline << QPointF(x, std::clamp(y, pane.top(), pane.bottom()));
        }
    }
    if (outline.isEmpty())
        return;
    outline << QPointF(outline.last().x(), zero) << QPointF(outline.first().x(), zero);
    QColor tint = m_palette.line(m_plot.series[curve.series].hue);
    tint.setAlphaF(0.28F);
    painter.setPen(Qt::NoPen);
    painter.setBrush(tint);
    painter.drawPolygon(outline);
}

void PlotPainter::paintTangent(QPainter& painter, const Tangent& tangent) const
{
    const double unit = m_palette.unit;
    const Fenced fence(painter, paneBox(tangent.series).marginsAdded(unit * QMarginsF(6, 4, 6, 4)));
    const QPointF at = toScreen(tangent.at, tangent.series);
    const QPointF way =
        toScreen(tangent.at + m_plot.x.range.size() * QPointF(1, tangent.slope), tangent.series) - at;
    const QPointF half = tangentReach * unit / std::hypot(way.x(), way.y()) * way;
    strokeLine(painter, at - half, at + half,
               {m_palette.inColour ? m_palette.ball : m_palette.text, 2.4 * unit});
}

void PlotPainter::paintMarks(QPainter& painter) const
{
    const double unit = m_palette.unit;
    const Fenced fence(painter, m_area.marginsAdded(unit * QMarginsF(1, 3, 1, 3)));
    if (!m_plot.area.isEmpty() && !m_plot.series.front().hidden) {
        QPolygonF area;
        for (const QPointF corner : m_plot.area)
            area << toScreen(corner);
        QColor tint = m_palette.line(m_plot.series.front().hue);
        tint.setAlphaF(0.28F);
        painter.setPen(Qt::NoPen);
        painter.setBrush(tint);
        painter.drawPolygon(area);
    }
    for (const double time : m_plot.edits) {
        const QPointF top(toScreen({time, 0}).x(), m_area.top());
        strokeLine(painter, top, {top.x(), m_area.bottom()}, {m_palette.muted, unit, 3 * unit});
        painter.setPen(Qt::NoPen);
        painter.setBrush(m_palette.muted);
        painter.drawPolygon(
            QPolygonF{top + unit * QPointF(-5, -2), top + unit * QPointF(5, -2), top + unit * QPointF(0, 6)});
    }
    if (m_plot.cursor) {
        const double x = toScreen({*m_plot.cursor, 0}).x();
        strokeLine(painter, {x, m_area.top()}, {x, m_area.bottom()}, {m_palette.steel, 1.2 * unit});
    }
}

/// The points of a curve against time whose lines can reach into the box.
std::span<const QPointF> PlotPainter::partAcross(const Curve& curve, const QRectF& box) const
{
    const auto xOf = [this](QPointF point) { return toScreen(point).x(); };
    const double margin = 4 * m_palette.unit;
    const auto groupAt = [&](double x) {
        const auto place = std::ranges::lower_bound(curve.points, x, {}, xOf) - curve.points.begin();
        return static_cast<std::size_t>(std::max<std::ptrdiff_t>(place - 1, 0)) / thinningGroup *
               thinningGroup;
    };
    const std::size_t first = groupAt(box.left() - margin);
    const std::size_t end = std::min(groupAt(box.right() + margin) + thinningGroup + 1, curve.points.size());
    return std::span(curve.points).subspan(first, end - first);
}

void PlotPainter::paintCurve(QPainter& painter, const Curve& curve) const
{
    const double unit = m_palette.unit;
    const Fenced fence(painter, paneBox(curve.series));
    const Series& series = m_plot.series[curve.series];
    LineStyle style{m_palette.line(hueOf(curve)), 2.4 * unit,
                    series.stroke == Stroke::Dots ? 0 : dashOf(series.stroke) * unit};
    if (m_plot.series.front().stroke == Stroke::Dots) // a line through points must not hide them
        style.width = 1.3 * unit;
    if (curve.ghost != 0 && hueOf(curve) == series.hue) {
        style.width = 1.2 * unit;
        style.dash = curve.ghost == 2 ? 2 * unit : style.dash;
    }
    // Most frames paint only a strip. Dashes are counted from the curve's start, so they need all of it.
    const std::span<const QPointF> part =
        m_plot.cursor && style.dash == 0 ? partAcross(curve, painter.clipBoundingRect()) : curve.points;
    std::vector<QPointF> points(part.size());
    std::ranges::transform(part, points.begin(),
                           [&](QPointF point) { return toScreen(point, curve.series); });
    if (series.stroke == Stroke::Dots) {
        const QRectF seen = painter.clipBoundingRect().adjusted(-3 * unit, -3 * unit, 3 * unit, 3 * unit);
        std::erase_if(points, [&seen](QPointF point) { return !seen.contains(point); });
        painter.setPen(
            QPen(style.colour, (curve.points.size() > 800 ? 2.4 : 3.6) * unit, Qt::SolidLine, Qt::RoundCap));
        painter.drawPoints(points.data(), static_cast<int>(points.size()));
        return;
    }
    strokeThrough(painter, thinned(points), style);
}

std::vector<const Curve*> PlotPainter::markedCurves() const
{
    // With many curves, the compared runs are marked on the last series only.
    const auto shownCount =
        std::ranges::count_if(m_plot.curves, [this](const Curve& each) { return isShown(each); });
    const bool crowded = shownCount > 6 && m_plot.stack.empty();
    std::size_t lastShown = 0;
    for (std::size_t index = 0; index < m_plot.series.size(); ++index)
        lastShown = m_plot.series[index].shown() ? index : lastShown;
    std::vector<const Curve*> marked;
    for (const Curve& curve : m_plot.curves) {
        const bool shown =
            curve.now && isShown(curve) && paneBox(curve.series).adjusted(-1, 0, 1, 0).contains(nowOf(curve));
        if (shown && !(crowded && curve.ghost != 0 && curve.series != lastShown))
            marked.push_back(&curve);
    }
    return marked;
}

bool PlotPainter::isShown(const Curve& curve) const
{
    const bool idleGhost = curve.ghost != 0 && curve.range.peak() == 0;
    return m_plot.series[curve.series].shown() && !idleGhost;
}

/// A chart of one quantity has no other use for colour, so there it tells the runs apart.
Hue PlotPainter::hueOf(const Curve& curve) const
{
    const Hue own = m_plot.series[curve.series].hue;
    const auto alike = [own](const Series& series) { return series.hue == own || series.idle; };
    const bool oneQuantity = !m_plot.stack.empty() || std::ranges::all_of(m_plot.series, alike);
    return curve.ghost != 0 && oneQuantity ? hueOfGhost(curve.ghost) : own;
}

} // namespace springlab
