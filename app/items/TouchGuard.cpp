#include "app/items/TouchGuard.h"

#include <QScreen>

namespace springlab {

void TouchGuard::setWindow(QObject* window)
{
    m_window = qobject_cast<QWindow*>(window);
    if (m_window)
        m_window->installEventFilter(this);
    emit changed();
}

bool TouchGuard::isPalm(const QEventPoint& point, const QWindow& window)
{
    // A board may misreport its size in millimetres, so a palm must be large by its pixels as well.
    constexpr double inches = 1;
    const QScreen& screen = *window.screen();
    const double least = std::max(inches * screen.physicalDotsPerInch(), 0.06 * screen.size().height());
    return std::max(point.ellipseDiameters().width(), point.ellipseDiameters().height()) > least;
}

bool TouchGuard::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (!event->isPointerEvent())
        return false;
    auto* touch = dynamic_cast<QTouchEvent*>(event);
    // Many boards pass a finger off as a mouse, but only a real one moves on after its button is let go.
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    bool hovers = m_hovers && !touch;
    if (mouse && event->type() == QEvent::MouseButtonRelease) {
        hovers = false;
        m_tapped = mouse->position();
    } else if (mouse && mouse->buttons() == Qt::NoButton && mouse->position() != m_tapped) {
        hovers = mouse->deviceType() != QInputDevice::DeviceType::TouchScreen;
    }
    if (std::exchange(m_hovers, hovers) != hovers)
        emit hoversChanged();
    return touch && passOnFingers(*touch);
}

bool TouchGuard::passOnFingers(QTouchEvent& event)
{
    if (event.type() == QEvent::TouchCancel) {
        m_palms.clear();
        return false;
    }
    QList<QEventPoint> fingers;
    QEventPoint::States states;
    for (const QEventPoint& point : event.points()) {
        if (point.state() == QEventPoint::Pressed && isPalm(point, *m_window))
            m_palms << point.id();
        if (!m_palms.contains(point.id())) {
            fingers << point;
            states |= point.state();
        } else if (point.state() == QEventPoint::Released) {
            m_palms.remove(point.id());
        }
    }
    if (fingers.size() == event.points().size())
        return false;
    if (!fingers.isEmpty() && states != QEventPoint::Stationary) {
        const QEvent::Type type = states == QEventPoint::Pressed    ? QEvent::TouchBegin
                                  : states == QEventPoint::Released ? QEvent::TouchEnd
                                                                    : QEvent::TouchUpdate;
        QTouchEvent rest(type, event.pointingDevice(), event.modifiers(), fingers);
        rest.setTimestamp(event.timestamp());
        QCoreApplication::sendEvent(m_window, &rest);
    }
    event.accept(); // or Qt would make a mouse click of the palm
    return true;
}

} // namespace springlab
