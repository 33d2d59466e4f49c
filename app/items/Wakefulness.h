#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

#include <optional>

namespace springlab {

/// While it is held, the display neither sleeps nor locks: a teacher may talk for long without a touch.
class Wakefulness : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool held MEMBER m_held WRITE hold NOTIFY changed)

public:
    using QObject::QObject;

    /// The system lets go by itself when the program ends.
    void hold(bool held);

signals:
    void changed();

private:
    void tellSystem();

    bool m_held = false;
    [[maybe_unused]] bool m_asking = false;
    std::optional<quint32> m_ticket; // the desktop's, on Linux
};

} // namespace springlab
