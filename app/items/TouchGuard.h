#pragma once

#include <QPointer>
#include <QQuickWindow>
#include <QSet>

namespace springlab {

/// Keeps a resting palm from everything in a window, and tells whether a finger or a mouse is in use.
class TouchGuard : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QObject* window READ window WRITE setWindow NOTIFY changed REQUIRED)
    Q_PROPERTY(bool byFinger MEMBER m_byFinger NOTIFY changed)

public:
    using QObject::QObject;

    [[nodiscard]] QObject* window() const { return m_window; }
    void setWindow(QObject* window);
    /// By its size, where the screen reports one.
    static bool isPalm(const QEventPoint& point, const QWindow& window);

signals:
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Returns whether the event has been dealt with.
    bool passOnFingers(QTouchEvent& event);

    QPointer<QWindow> m_window;
    QSet<int> m_palms;
    bool m_byFinger = false;
};

} // namespace springlab
