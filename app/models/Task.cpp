#include "app/models/Task.h"

#include <QCoreApplication>

namespace springlab {

void Task::start(Work work)
{
    stop();
    m_progress = 0;
    m_cancelled = false;
    m_thread.reset(QThread::create([this, work = std::move(work)] {
        double told = 0;
        const auto deliver = work([this, &told](double fraction) {
            if (fraction >= told + 0.02) {
                told = fraction;
                QMetaObject::invokeMethod(this, [this, fraction] {
                    m_progress = fraction;
                    emit changed();
                });
            }
            return !QThread::currentThread()->isInterruptionRequested();
        });
        QMetaObject::invokeMethod(this, [this, deliver] {
            forget();
            deliver();
        });
    }));
    m_thread->start(QThread::LowPriority);
    emit changed();
}

void Task::cancel()
{
    stop();
    m_cancelled = true;
    emit changed();
}

void Task::forget()
{
    stop();
    m_cancelled = false;
    emit changed();
}

void Task::stop()
{
    if (!m_thread)
        return;
    m_thread->requestInterruption();
    m_thread->wait();
    m_thread.reset();
    QCoreApplication::removePostedEvents(this, QEvent::MetaCall); // what the work had sent is stale
}

} // namespace springlab
