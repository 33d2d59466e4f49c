#include "app/items/ChartHand.h"

#include "app/items/CurveItem.h"

#include <QLineF>

#include <cmath>

namespace springlab {
namespace {

// In pixels of the design.
constexpr double markGrip = 20;
constexpr double fingerTremor = 8;
constexpr double widestFingertip = 60; // anything wider is a palm or a sleeve

} // namespace

bool ChartHand::canWork() const
{
    return m_chart.model() && m_chart.model()->plot().cursor;
}

double ChartHand::fractionAt(QPointF at) const
{
    const QRectF area = m_chart.plotArea();
    return (at.x() - area.left()) / area.width();
}

void ChartHand::press(QPointF at)
{
    m_pressed = at;
    m_moved = false;
    m_mark.reset();
    const Plot& plot = m_chart.model()->plot();
    if (!plot.marks || m_chart.model()->curvesCovered())
        return;
    const auto pastMark = [&](double time) {
        return (fractionAt(at) - plot.x.fractionOf(time)) * m_chart.plotArea().width();
    };
    const double first = pastMark(plot.marks->low);
    const double second = pastMark(plot.marks->high);
    const int nearer = first + second > 0 ? 1 : 0;
    if (std::abs(nearer == 0 ? first : second) < markGrip * m_chart.colours().unit &&
        (nearer == 0 || !plot.marksFollow))
        m_mark = nearer;
}

void ChartHand::point(QPointF at)
{
    if (!m_pressed || !canWork())
        return;
    PlotModel& model = *m_chart.model();
    const Range page = model.plot().x.range;
    if (!m_mark)
        model.seek(fractionAt(at));
    else if (at != m_pressed) // a tap on a mark leaves it where it is
        model.lab()->work()->drag(*m_mark, page.low + std::clamp(fractionAt(at), 0.0, 1.0) * page.size());
    else
        model.lab()->playback()->seek(*m_mark == 0 ? model.lab()->work()->first()
                                                   : model.lab()->work()->second());
}

void ChartHand::letGo()
{
    m_pressed.reset();
    if (std::exchange(m_pinch, std::nullopt) && m_chart.model())
        m_chart.model()->lab()->experiment()->changes()->endGesture();
}

void ChartHand::pinch(QPointF one, QPointF other)
{
    PlotModel& model = *m_chart.model();
    const double spread = std::max(QLineF(one, other).length(), markGrip * m_chart.colours().unit);
    m_pressed.reset();
    if (!m_pinch) {
        m_pinch = Pinch{spread, model.plot().x.range.size()};
        m_moved = false;
        model.lab()->experiment()->changes()->beginGesture();
    }
    m_moved = m_moved || std::abs(std::log(spread / m_pinch->spread)) > 0.15;
    if (m_moved)
        model.spanAbout(m_pinch->span * m_pinch->spread / spread);
}

void ChartHand::touch(const QTouchEvent& event)
{
    if (!canWork() || event.type() == QEvent::TouchCancel) {
        letGo();
        return;
    }
    const double unit = m_chart.colours().unit;
    QList<QEventPoint> fingers = event.points();
    fingers.removeIf([unit](const QEventPoint& each) {
        return std::max(each.ellipseDiameters().width(), each.ellipseDiameters().height()) >
               widestFingertip * unit;
    });
    if (fingers.size() == 2) {
        pinch(fingers[0].position(), fingers[1].position());
    } else if (fingers.size() > 2) { // a hand laid on the board
        m_pressed.reset();
    } else if (fingers.size() == 1 && fingers[0].state() == QEventPoint::Pressed) {
        press(fingers[0].position());
    } else if (fingers.size() == 1 && m_pressed) {
        m_moved = m_moved || QLineF(*m_pressed, fingers[0].position()).length() > fingerTremor * unit;
        if (m_moved || fingers[0].state() == QEventPoint::Released)
            point(m_moved ? fingers[0].position() : *m_pressed);
    }
    const auto lifts = [](const QEventPoint& each) { return each.state() == QEventPoint::Released; };
    if (std::ranges::any_of(fingers, lifts))
        letGo();
}

void ChartHand::turnWheel(int angle)
{
    constexpr int notch = 120;
    m_wheel += angle;
    if (canWork() && std::abs(m_wheel) >= notch)
        m_chart.model()->stepSpan(m_wheel > 0 ? -1 : 1);
    m_wheel %= notch;
}

} // namespace springlab
