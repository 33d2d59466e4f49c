#include "app/models/window/Task.h"

#include <QCoreApplication>
#include <QDeadlineTimer>

namespace springlab {

#ifdef __MINGW32__
// Qt's regular expressions keep a thread_local for their JIT, and MinGW destroys that after freeing it: a
// worker that matched one would crash as it ends. Qt reads this once, so it is set before main().
[[maybe_unused]] const bool regexJitIsOff = qputenv("QT_ENABLE_REGEXP_JIT", "0");
#endif

void Task::start(Work work)
{
    launch(std::move(work));
    emit changed();
}

void Task::run(Work work)
{
    launch(std::move(work));
    if (m_thread->wait(QDeadlineTimer(m_patience))) {
        m_progress = 1; // so that the reports on the way are no news
        QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
    } else {
        emit changed();
    }
}

void Task::launch(Work work)
{
    stop();
    m_progress = 0;
    m_cancelled = false;
    m_thread.reset(QThread::create([this, work = std::move(work)] {
        double told = 0;
        const QThread* thread = QThread::currentThread();
        const KeepGoing keepGoing = [this, thread, &told](double fraction) {
            if (fraction >= told + 0.02) {
                told = fraction;
                QMetaObject::invokeMethod(this, [this, fraction] {
                    if (std::exchange(m_progress, std::max(m_progress, fraction)) < fraction)
                        emit changed();
                });
            }
            return !thread->isInterruptionRequested();
        };
        try {
            QMetaObject::invokeMethod(this, [this, deliver = work(keepGoing)] {
                forget();
                deliver();
                emit finished();
            });
        } catch (const Problem& problem) {
            QMetaObject::invokeMethod(this, [this, problem] {
                forget();
                emit failed(problem);
            });
        } catch (const Cancelled&) { // whoever cancelled is waiting for the thread to end
        }
    }));
    m_thread->start(QThread::LowPriority);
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
