#pragma once

#include <QPointer>
#include <QQuickWindow>
#include <QSet>

#include <optional>

namespace springlab {

/// Keeps a resting palm from everything in a window, makes a bounced tap on a button count once, keeps the
/// system's keyboard off the keypad, and tells whether a mouse is hovering.
class TouchGuard : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QObject* window READ window WRITE setWindow NOTIFY changed REQUIRED)
    Q_PROPERTY(bool hovers MEMBER m_hovers NOTIFY hoversChanged)
    /// In ms, from one tap's end to the next one's beginning.
    Q_PROPERTY(int bounceTime MEMBER m_bounceTime NOTIFY changed)

public:
    using QObject::QObject;

    [[nodiscard]] QObject* window() const { return m_window; }
    void setWindow(QObject* window);
    /// By its size, where the screen reports one.
    static bool isPalm(const QEventPoint& point, const QWindow& window);

signals:
    void changed();
    void hoversChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// The last tap that a button took.
    struct Tap {
        QPointF position;
        quint64 time = 0; // ms
    };

    // These return whether the event has been dealt with.
    bool passOnFingers(QTouchEvent& event);
    bool dropBouncedClick(const QMouseEvent& event);
    [[nodiscard]] bool bounces(const QPointerEvent& event, const QEventPoint& point) const;
    void noteTap(const QPointerEvent& event, const QEventPoint& point);

    QPointer<QWindow> m_window;
    QSet<int> m_dropped; // touches
    bool m_dropsClick = false;
    std::optional<Tap> m_lastTap;
    int m_bounceTime = 0;
    QPointF m_tapped;
    bool m_hovers = true;
};

} // namespace springlab
