#pragma once

#include "app/io/Problem.h"

#include <QTimer>
#include <QtQml/qqmlregistration.h>

namespace springlab {

/// The one message on show. It is plain text, and follows a change of language.
/// A problem stays until it is closed or mended; other news goes by itself.
class Notice : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Lab")
    Q_PROPERTY(QString text READ text NOTIFY changed)
    Q_PROPERTY(bool isProblem READ isProblem NOTIFY changed)

public:
    Notice();

    [[nodiscard]] QString text() const { return m_text ? m_text() : QString(); }
    [[nodiscard]] bool isProblem() const { return m_isProblem; }

    void say(LiveText text) { show(std::move(text), false); }
    void warn(LiveText text) { show(std::move(text), true); }
    /// Runs `action`, and shows the `Problem` if it throws one. Returns whether it went well.
    bool attempt(const std::function<void()>& action);
    Q_INVOKABLE void dismiss() { show({}, false); }

signals:
    void changed();

private:
    void show(LiveText text, bool isProblem);

    LiveText m_text;
    bool m_isProblem = false;
    QTimer m_expiry;
};

} // namespace springlab
