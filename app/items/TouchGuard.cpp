#include "app/items/TouchGuard.h"

#include <QCoreApplication>
#include <QScreen>

namespace springlab {

void TouchGuard::setWindow(QObject* window)
{
    m_window = qobject_cast<QWindow*>(window);
    if (m_window) {
        m_window->installEventFilter(this);
        // Windows opens its keyboard unasked for any field that has the focus, and a number has our keypad.
        connect(m_window, &QWindow::focusObjectChanged, this, [](const QObject* focus) {
            const int hints = focus ? focus->property("inputMethodHints").toInt() : 0;
            QCoreApplication::setAttribute(Qt::AA_DisableNativeVirtualKeyboard,
                                           (hints & Qt::ImhFormattedNumbersOnly) != 0);
        });
    }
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
    return touch ? passOnFingers(*touch) : mouse && dropBouncedClick(*mouse);
}

bool TouchGuard::bounces(const QPointerEvent& event, const QEventPoint& point) const
{
    const double reach = 0.025 * m_window->height();
    return m_lastTap && event.timestamp() - m_lastTap->time < static_cast<quint64>(m_bounceTime) &&
           QLineF(m_lastTap->position, point.position()).length() < reach;
}

/// A button that is meant to be tapped in quick succession, as a digit is, says so.
void TouchGuard::noteTap(const QPointerEvent& event, const QEventPoint& point)
{
    const QObject* taker = event.exclusiveGrabber(point);
    const bool once =
        taker && taker->inherits("QQuickAbstractButton") && !taker->property("repeats").toBool();
    m_lastTap = once ? std::optional(Tap{point.position(), event.timestamp()}) : std::nullopt;
}

bool TouchGuard::dropBouncedClick(const QMouseEvent& event)
{
    const QEventPoint& point = event.points().first();
    if (event.type() == QEvent::MouseButtonPress)
        m_dropsClick = bounces(event, point);
    if (event.type() != QEvent::MouseButtonRelease)
        return m_dropsClick;
    if (!m_dropsClick)
        noteTap(event, point);
    return std::exchange(m_dropsClick, false);
}

bool TouchGuard::passOnFingers(QTouchEvent& event)
{
    if (event.type() == QEvent::TouchCancel) {
        m_dropped.clear();
        return false;
    }
    QList<QEventPoint> fingers;
    QEventPoint::States states;
    for (const QEventPoint& point : event.points()) {
        if (point.state() == QEventPoint::Pressed && (isPalm(point, *m_window) || bounces(event, point)))
            m_dropped << point.id();
        if (!m_dropped.contains(point.id())) {
            fingers << point;
            states |= point.state();
            if (point.state() == QEventPoint::Released)
                noteTap(event, point);
        } else if (point.state() == QEventPoint::Released) {
            m_dropped.remove(point.id());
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
    event.accept(); // or Qt would make a mouse click of it
    return true;
}

} // namespace springlab
