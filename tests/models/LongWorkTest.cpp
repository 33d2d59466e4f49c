#include "app/io/Files.h"
#include "app/models/files/Documents.h"
#include "tests/models/QuietLab.h"
#include "tests/support/Refusal.h"
#include "tests/support/Suite.h"

#include <QTemporaryDir>

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#endif

namespace springlab {

/// Whatever may take long can be cancelled, and then leaves things as they were.
class LongWorkTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    static void cancelAndCompare(QuietLab& lab, const std::function<void()>& start)
    {
        const Scenario before = lab.experiment()->scenario();
        const double end = lab.run()->endTime();
        lab.task()->setPatience({});
        start();
        QVERIFY(lab.task()->running());
        lab.task()->cancel();
        QCoreApplication::processEvents();
        QVERIFY(lab.experiment()->scenario() == before);
        QCOMPARE(lab.run()->endTime(), end);
        QCOMPARE(lab.notice()->text(), QString());
    }

private slots:
    void openingAnHourOfAStiffSpring()
    {
        const QString path = m_folder.filePath("hour.springlab");
        writeFile(path, R"({"mass": 0.01, "stiffness": 1e5, "drag": 0, "position": [2.1, 0],
                            "edits": [{"time": 3600, "position": [2.1, 0], "velocity": [0, 0]}]})");
        QuietLab lab;
        lab.playback()->runTo(2);
        cancelAndCompare(lab, [&] { lab.task()->run(Documents(lab).opening(path)); });
        QVERIFY(lab.preferences()->recentFiles().isEmpty());
    }

    void goingToAMomentOrATime()
    {
        QuietLab lab;
        lab.openSetup(
            {.mass = 0.1, .stiffness = 1e4, .springLaw = SpringLaw::AlwaysPull, .position = {0, -1}});
        cancelAndCompare(lab, [&] { lab.playback()->jump(Playback::NaturalLength, 1); });
        cancelAndCompare(lab, [&] { lab.playback()->travelTo(3600); });
    }

    void aCancelledExportOrReadingLeavesNoTrace()
    {
        const QString path = m_folder.filePath("run.csv");
        QuietLab lab;
        lab.playback()->runTo(2);
        Documents(lab).saveCsv(path, QLocale::c());
        const QByteArray old = readFile(path, 1'000'000);
        lab.playback()->runTo(4);
        const KeepGoing halfWay = [](double fraction) { return fraction < 0.5; };
        QVERIFY_THROWS_EXCEPTION(Cancelled, Documents(lab).savingCsv(path, QLocale::c())(halfWay));
        QCOMPARE(readFile(path, 1'000'000), old);
        QVERIFY_THROWS_EXCEPTION(Cancelled, Documents(lab).opening(path)(halfWay));
        QVERIFY(!lab.measurement()->active());
    }

    void travellingGivesTheSameBitsAsPlaying()
    {
        QuietLab played;
        played.playback()->runTo(7.3);
        QuietLab travelled;
        travelled.playback()->travelTo(7.3);
        QVERIFY(travelled.now().state == played.now().state);
    }

    void aPipeIsRefused()
    {
#ifdef Q_OS_UNIX
        const QString path = m_folder.filePath("pipe.json");
        QCOMPARE(mkfifo(QFile::encodeName(path).constData(), 0600), 0);
        QuietLab lab;
        VERIFY_CONTAINS(refusalOf([&] { Documents(lab).open(path); }), "is a pipe or a device");
        VERIFY_CONTAINS(refusalOf([&] { Documents(lab).saveScenario(path); }), "is a pipe or a device");
#else
        QSKIP("Windows has no pipes among its files.");
#endif
    }
};

const bool longWorkTestAdded = addToSuite<LongWorkTest>();

} // namespace springlab

#include "LongWorkTest.moc"
