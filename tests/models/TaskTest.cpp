#include "app/models/window/Task.h"
#include "tests/support/Suite.h"

#include <QSemaphore>

namespace springlab {

class TaskTest : public QObject {
    Q_OBJECT

private slots:
    void worksOnAnotherThreadAndDeliversOnThisOne()
    {
        QSemaphore mayFinish;
        QThread* worker = nullptr;
        QThread* receiver = nullptr;
        Task task;
        task.start([&](const Task::KeepGoing& keepGoing) {
            worker = QThread::currentThread();
            keepGoing(0.5);
            mayFinish.tryAcquire(1, 120'000);
            return [&] { receiver = QThread::currentThread(); };
        });
        QTRY_COMPARE_WITH_TIMEOUT(task.progress(), 0.5, 120'000);
        QVERIFY(task.running());
        mayFinish.release();
        QTRY_VERIFY_WITH_TIMEOUT(!task.running(), 120'000);
        QVERIFY(worker != thread());
        QCOMPARE(receiver, thread());
    }

    void cancelledOrReplacedWorkDeliversNothing()
    {
        QStringList delivered;
        const auto endless = [&](const Task::KeepGoing& keepGoing) {
            while (keepGoing(0.1))
                QThread::yieldCurrentThread();
            return [&] { delivered << "stale"; };
        };
        Task task;
        task.start(endless);
        task.cancel();
        QVERIFY(task.cancelled());
        task.start(endless);
        task.start([&](const Task::KeepGoing&) { return [&] { delivered << "fresh"; }; });
        QTRY_VERIFY_WITH_TIMEOUT(!task.running(), 120'000);
        QCOMPARE(delivered, QStringList{"fresh"});
    }
};

const bool taskTestAdded = addToSuite<TaskTest>();

} // namespace springlab

#include "TaskTest.moc"
