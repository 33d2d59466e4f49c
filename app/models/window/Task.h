#pragma once

#include "app/io/Problem.h"

#include <QObject>
#include <QThread>
#include <QtQml/qqmlregistration.h>

#include <chrono>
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
    using KeepGoing = springlab::KeepGoing;
    /// Runs on the other thread, and returns what to do with its result on this one.
    using Work = std::function<std::function<void()>(const KeepGoing&)>;

    static constexpr std::chrono::milliseconds usualPatience{150};

    Task() = default;
    ~Task() override { stop(); }
    Q_DISABLE_COPY_MOVE(Task)

    [[nodiscard]] bool running() const { return m_thread != nullptr; }
    [[nodiscard]] bool cancelled() const { return m_cancelled; }
    [[nodiscard]] double progress() const { return m_progress; }

    /// Cancels the work in hand first.
    void start(Work work);
    /// Waits a moment, so that work that turns out to be short is done on return and never shows as running.
    void run(Work work);
    void setPatience(std::chrono::milliseconds patience) { m_patience = patience; }
    Q_INVOKABLE void cancel();
    /// Drops the work in hand as though it had never been asked for.
    void forget();

signals:
    void changed();
    void finished();
    /// The work threw it.
    void failed(const springlab::Problem& problem);

private:
    void launch(Work work);
    void stop();

    std::unique_ptr<QThread> m_thread;
    double m_progress = 0;
    bool m_cancelled = false;
    std::chrono::milliseconds m_patience = usualPatience;
};

} // namespace springlab
