#include "app/items/InkLayer.h"

#include "app/items/StageItem.h"
#include "app/items/TouchGuard.h"
#include "app/items/TrialsGraph.h"
#include "app/models/plots/PlotModel.h"

#include <QCursor>

namespace springlab {
namespace {

constexpr QLatin1String onQuestion("question");
constexpr QLatin1String underQuestion("working");

/// To a round step of about a tenth of a pixel, which keeps the file short.
QPointF pointOn(const InkSurface& surface, QPointF onScreen)
{
    const auto rounded = [](double value, double pixels) {
        const double decimals = std::ceil(std::log10(4 * std::abs(pixels)));
        return decimals > 0 ? std::round(value * std::pow(10.0, decimals)) / std::pow(10.0, decimals)
                            : std::round(value);
    };
    const QTransform& map = surface.toScreen;
    return {rounded((onScreen.x() - map.dx()) / map.m11(), map.m11()),
            rounded((onScreen.y() - map.dy()) / map.m22(), map.m22())};
}

} // namespace

InkLayer::InkLayer(QQuickItem* parent) : InkedItem(parent)
{
    setAcceptedMouseButtons(Qt::LeftButton);
    setAcceptTouchEvents(true);
    setCursor(Qt::CrossCursor);
    connect(this, &InkLayer::placed, this, &InkLayer::follow);
}

void InkLayer::setPen(Pen* pen)
{
    m_pen = pen;
    if (pen) {
        for (const auto change : {&Pen::inkChanged, &Pen::toolChanged}) {
            connect(pen, change, this, [this] {
                m_rubbed.clear();
                follow();
            });
        }
    }
    emit placed();
}

void InkLayer::setOver(QObject* over)
{
    m_over = over;
    if (const auto* stage = qobject_cast<StageItem*>(over))
        connect(stage, &StageItem::cameraMoved, this, &InkLayer::follow);
    if (const auto* graph = qobject_cast<TrialsGraph*>(over))
        connect(graph, &TrialsGraph::redrawn, this, &InkLayer::follow);
    if (const auto* chart = qobject_cast<PlotModel*>(over)) {
        connect(chart, &PlotModel::axesChanged, this, &InkLayer::follow);
        connect(chart, &PlotModel::chartChanged, this, &InkLayer::follow);
    }
    emit placed();
}

QQuickItem* InkLayer::column() const
{
    return qobject_cast<InkedItem*>(m_over) ? nullptr : qobject_cast<QQuickItem*>(m_over);
}

bool InkLayer::contains(const QPointF& point) const
{
    const QQuickItem* text = column();
    const QPointF inText = point - m_area.topLeft();
    const QQuickItem* under = text ? text->childAt(inText.x(), inText.y()) : nullptr;
    return InkedItem::contains(point) && !(under && under->inherits("QQuickAbstractButton"));
}

void InkLayer::geometryChange(const QRectF& now, const QRectF& before)
{
    InkedItem::geometryChange(now, before);
    follow();
}

QList<InkSurface> InkLayer::findSurfaces() const
{
    if (const auto* stage = qobject_cast<StageItem*>(m_over))
        return {{Pen::stage, stage->camera().transform()}};
    if (const auto* graph = qobject_cast<TrialsGraph*>(m_over))
        return {graph->surface()};
    if (const auto* chart = qobject_cast<PlotModel*>(m_over))
        return surfacesOf(*chart, m_area);
    // What is written under the text makes way as the text grows by its explanation.
    const double unit = colours().unit;
    return {{onQuestion, {unit, 0, 0, unit, m_area.left(), m_area.top()}},
            {underQuestion, {unit, 0, 0, unit, m_area.left(), m_area.bottom()}, m_area.bottom()}};
}

InkSurface InkLayer::surfaceOf(const InkStroke& stroke) const
{
    const auto found = std::ranges::find(m_surfaces, stroke.surface, &InkSurface::name);
    return found == m_surfaces.end() ? InkSurface() : *found;
}

void InkLayer::follow()
{
    if (!m_pen || !m_over)
        return;
    if (qobject_cast<StageItem*>(m_over))
        m_pen->setBoard(m_over);
    m_surfaces = m_pen->active() || !m_pen->blank() ? findSurfaces() : QList<InkSurface>();
    const auto inked = [this](const InkSurface& surface) { return m_pen->hasInkOn(surface.name); };
    setEnabled(m_pen->active());
    setVisible(m_pen->active() ||
               std::ranges::any_of(m_surfaces, inked)); // even a blank layer costs every frame
    repaint();

    double lowest = 0;
    for (const InkStroke& stroke : m_pen->strokes()) {
        if (stroke.surface == underQuestion && column())
            lowest = std::max(lowest,
                              std::min(QPolygonF(stroke.points).boundingRect().bottom(), 2000.0) + penWidth);
    }
    if (const double overhang = lowest * colours().unit; std::exchange(m_overhang, overhang) != overhang)
        emit overhangChanged();
}

void InkLayer::paint(QPainter* painter)
{
    if (!m_pen)
        return;
    const Palette palette = colours();
    for (const InkSurface& surface : std::as_const(m_surfaces)) {
        for (qsizetype place = 0; place < m_pen->strokes().size(); ++place) {
            if (!m_rubbed.contains(place))
                paintStroke(*painter, m_pen->strokes().at(place), surface, palette);
        }
        for (const Trace& trace : std::as_const(m_traces)) {
            if (trace.moved && !m_pen->erasing())
                paintStroke(*painter, trace.stroke, surface, palette);
        }
    }
}

void InkLayer::begin(int id, QPointF point)
{
    const auto under = std::find_if(m_surfaces.crbegin(), m_surfaces.crend(),
                                    [point](const InkSurface& surface) { return surface.top <= point.y(); });
    if (under == m_surfaces.crend() || !under->toScreen.isInvertible())
        return;
    for (Trace& other : m_traces)
        other.alone = false;
    m_traces.insert(
        id, {{under->name, m_pen->colour(), {pointOn(*under, point)}}, point, false, m_traces.isEmpty()});
}

void InkLayer::extend(int id, QPointF point)
{
    const auto trace = m_traces.find(id);
    const double unit = colours().unit;
    if (trace == m_traces.end() || QLineF(trace->last, point).length() < (trace->moved ? 1.5 : 5) * unit)
        return;
    trace->moved = true;
    const QLineF way(std::exchange(trace->last, point), point);
    if (m_pen->erasing()) {
        rub(way);
        return;
    }
    const InkSurface surface = surfaceOf(trace->stroke);
    if (surface.name.isEmpty()) // the chart was changed under the finger
        return;
    QList<QPointF>& points = trace->stroke.points;
    points << pointOn(surface, point);
    const QRectF fresh =
        surface.toScreen.map(QPolygonF(points.mid(std::max<qsizetype>(0, points.size() - 3)))).boundingRect();
    update(fresh.marginsAdded(penWidth * unit * QMarginsF(1, 1, 1, 1)).toAlignedRect());
}

void InkLayer::end(int id)
{
    if (!m_traces.contains(id))
        return;
    const Trace trace = m_traces.take(id);
    if (!trace.moved && !trace.alone)
        return;
    if (m_pen->erasing()) {
        rub({trace.last, trace.last});
        m_pen->remove(std::exchange(m_rubbed, {}));
    } else {
        m_pen->add(trace.stroke);
    }
}

void InkLayer::rub(const QLineF& way)
{
    const double reach = 12 * colours().unit;
    const int dabs = 1 + static_cast<int>(way.length() / reach);
    for (qsizetype place = 0; place < m_pen->strokes().size(); ++place) {
        const InkStroke& stroke = m_pen->strokes().at(place);
        const InkSurface surface = surfaceOf(stroke);
        if (surface.name.isEmpty() || m_rubbed.contains(place))
            continue;
        const QPolygonF points = surface.toScreen.map(QPolygonF(stroke.points));
        bool touched = false;
        for (int dab = 0; dab <= dabs && !touched; ++dab) {
            const QRectF rubber(way.pointAt(1.0 * dab / dabs) - QPointF(reach, reach),
                                QSizeF(2 * reach, 2 * reach));
            for (qsizetype index = 0; index < points.size() && !touched; ++index)
                touched = crosses({points[std::max<qsizetype>(index - 1, 0)], points[index]}, rubber);
        }
        if (touched) {
            m_rubbed << place;
            repaint();
        }
    }
}

void InkLayer::mousePressEvent(QMouseEvent* event)
{
    setKeepMouseGrab(true);
    begin(mouseId, event->position());
}

void InkLayer::mouseMoveEvent(QMouseEvent* event)
{
    extend(mouseId, event->position());
}

void InkLayer::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    end(mouseId);
}

void InkLayer::mouseUngrabEvent()
{
    end(mouseId);
}

void InkLayer::touchEvent(QTouchEvent* event)
{
    if (event->type() == QEvent::TouchCancel) {
        touchUngrabEvent();
        return;
    }
    setKeepTouchGrab(true);
    for (const QEventPoint& point : event->points()) {
        if (TouchGuard::isPalm(point, *window())) { // it has spread since it came down
            if (m_traces.remove(point.id()) > 0) {
                m_rubbed.clear();
                repaint();
            }
        } else if (point.state() == QEventPoint::Pressed) {
            begin(point.id(), point.position());
        } else {
            extend(point.id(), point.position());
            if (point.state() == QEventPoint::Released)
                end(point.id());
        }
    }
}

void InkLayer::touchUngrabEvent()
{
    for (const int id : m_traces.keys())
        end(id);
}

} // namespace springlab
