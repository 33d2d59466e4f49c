#pragma once

#include <QObject>
#include <QThread>
#include <QtQml/qqmlregistration.h>

#include <functional>
#include <memory>

namespace springlab {

/// Long work on another thread, with progress and cancel.
class Task : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a model")
    Q_PROPERTY(bool running READ running NOTIFY changed)
    Q_PROPERTY(bool cancelled READ cancelled NOTIFY changed)
    Q_PROPERTY(double progress READ progress NOTIFY changed)

public:
    /// Takes the fraction done, and returns false once the work should stop.
    using KeepGoing = std::function<bool(double)>;
    /// Runs on the other thread, and returns what to do with its result on this one.
    using Work = std::function<std::function<void()>(const KeepGoing&)>;

    Task() = default;
    ~Task() override { stop(); }
    Q_DISABLE_COPY_MOVE(Task)

    [[nodiscard]] bool running() const { return m_thread != nullptr; }
    [[nodiscard]] bool cancelled() const { return m_cancelled; }
    [[nodiscard]] double progress() const { return m_progress; }

    /// Cancels the work in hand first.
    void start(Work work);
    Q_INVOKABLE void cancel();
    /// Drops the work in hand as though it had never been asked for.
    void forget();

signals:
    void changed();

private:
    void stop();

    std::unique_ptr<QThread> m_thread;
    double m_progress = 0;
    bool m_cancelled = false;
};

} // namespace springlab
