#include "app/items/Wakefulness.h"

#ifdef Q_OS_WIN
#include <windows.h>
#elif defined(QT_DBUS_LIB)
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingReply>
#include <QGuiApplication>
#endif

namespace springlab {

void Wakefulness::hold(bool held)
{
    if (std::exchange(m_held, held) == held)
        return;
    tellSystem();
    emit changed();
}

void Wakefulness::tellSystem()
{
#ifdef Q_OS_WIN
    SetThreadExecutionState(ES_CONTINUOUS | (m_held ? ES_DISPLAY_REQUIRED | ES_SYSTEM_REQUIRED : 0));
#elif defined(QT_DBUS_LIB)
    if (m_asking || m_held == m_ticket.has_value() || QGuiApplication::platformName() == "offscreen")
        return;
    const QString saver = "org.freedesktop.ScreenSaver";
    QDBusMessage message = QDBusMessage::createMethodCall(saver, "/org/freedesktop/ScreenSaver", saver,
                                                          m_held ? "Inhibit" : "UnInhibit");
    if (m_ticket) {
        QDBusConnection::sessionBus().send(message << *m_ticket);
        m_ticket.reset();
        return;
    }
    m_asking = true;
    auto* call = new QDBusPendingCallWatcher(
        QDBusConnection::sessionBus().asyncCall(message << QString("SpringLab") << tr("Presenting")), this);
    connect(call, &QDBusPendingCallWatcher::finished, this, [this, call] {
        const QDBusPendingReply<quint32> reply = *call;
        call->deleteLater();
        m_asking = false;
        if (reply.isValid()) {
            m_ticket = reply.value();
            tellSystem(); // it may have been let go meanwhile
        }
    });
#endif
}

} // namespace springlab
