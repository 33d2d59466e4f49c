#pragma once

#include <QPointer>
#include <QQuickWindow>
#include <QSet>

namespace springlab {

/// Keeps a resting palm from everything in a window, and tells whether a mouse is hovering.
class TouchGuard : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QObject* window READ window WRITE setWindow NOTIFY changed REQUIRED)
    Q_PROPERTY(bool hovers MEMBER m_hovers NOTIFY hoversChanged)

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
    /// Returns whether the event has been dealt with.
    bool passOnFingers(QTouchEvent& event);

    QPointer<QWindow> m_window;
    QSet<int> m_palms;
    QPointF m_tapped;
    bool m_hovers = true;
};

} // namespace springlab
