#include "app/models/files/Documents.h"
#include "app/io/ScenarioFile.h"
#include "tests/support/Refusal.h"
#include "tests/window-files/FileDialogs.h"

#include <QAbstractButton>
#include <QMessageBox>
#include <QProcess>
#include <QTemporaryDir>

namespace springlab {

/// Opening and saving scenarios from the window.
class DocumentsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    static void playWithEdits(QuietLab& lab)
    {
        lab.playback()->runTo(1.2345);
        Setup heavier = lab.run()->apparatus()->setup;
        heavier.mass = 12.5;
        lab.run()->edit(heavier);
        lab.playback()->runTo(2);
        lab.run()->hold({1, -3});
        lab.pass(0.3);
        lab.run()->letGo();
        lab.run()->setZeroHeight(-7);
        lab.playback()->runTo(3.1);
        lab.run()->setSolver(static_cast<int>(Solver::Verlet));
        lab.playback()->runTo(5);
    }

private slots:
    void aSavedFileReproducesItsRunWithEveryEdit()
    {
        const QString path = m_folder.filePath("弹簧 摆.json");
        QuietLab first;
        first.experiment()->pin();
        first.view()->showLayer("velocity", true);
        playWithEdits(first);
        Documents(first).saveScenario(path);

        QuietLab second;
        Documents(second).open(path);
        QCOMPARE(second.run()->time(), 3.1);
        QCOMPARE(second.run()->apparatus()->setup.mass, 12.5);
        QVERIFY(second.view()->view() == first.view()->view());
        QCOMPARE(second.experiment()->difference(), first.experiment()->difference());
        second.playback()->runTo(5);
        for (const double time : {0.5, 1.5, 2.1, 2.9, 5.0}) {
            const Moment expected = first.run()->history().apparatus()->at(time);
            const Moment actual = second.run()->history().apparatus()->at(time);
            QVERIFY(actual.state == expected.state);
            VERIFY_NEAR(actual.outsideWork, expected.outsideWork, 1e-10);
        }
    }

    void theCommandLineGivesTheWindowsRows()
    {
        QuietLab lab;
        playWithEdits(lab);
        Documents(lab).saveScenario(m_folder.filePath("edited.json"));
        Documents(lab).saveCsv(m_folder.filePath("edited.csv"), QLocale::c());
        QProcess program;
        program.start(SPRINGLAB_CLI, {"simulate", m_folder.filePath("edited.json"), "--duration", "5"});
        QVERIFY(program.waitForFinished(-1));
        const QByteArray rows = program.readAllStandardOutput().replace("\r", "");
        QVERIFY(rows.count('\n') > 400);
        QCOMPARE(bytesIn(m_folder.filePath("edited.csv")).mid(3).replace("\r", ""), rows);

        program.start(SPRINGLAB_CLI, {"simulate", m_folder.filePath("edited.json"), "--set", "mass=1"});
        QVERIFY(program.waitForFinished(-1));
        QCOMPARE(program.exitCode(), 2);
    }

    void aStoredFileWithEditsStillOpens()
    {
        QuietLab lab;
        Documents(lab).open(SPRINGLAB_SOURCE_DIR "/tests/data/version-1-edits.json");
        // Held at rest 3 m below the anchor from t = 1 to 2, then let go with k = 200 N/m.
        QCOMPARE(lab.run()->history().apparatus()->at(1.5).state.position.y, -3);
        QCOMPARE(lab.run()->time(), 2);
        VERIFY_NEAR(lab.now().acceleration.y, 200 * (3 - 2) / 10.0 - 9.8, 1e-12);
    }

    void badEditsAreRefused()
    {
        const auto refusal = [](const QByteArray& edits) {
            return refusalOf([&] { parseScenario("{\"edits\": [" + edits + "]}", "a.json"); });
        };
        const QByteArray state = "\"position\": [1, 0], \"velocity\": [0, 0]";
        VERIFY_CONTAINS(refusal("{" + state + "}"), "time");
        VERIFY_CONTAINS(refusal("{\"time\": 2, " + state + "}, {\"time\": 1, " + state + "}"), "time");
        VERIFY_CONTAINS(refusal("{\"time\": 2, \"held\": 1, " + state + "}"), "true or false");
    }

    void editsThatDoNotFitAreLeftOutAloud()
    {
        QuietLab lab;
        Setup soft = lab.run()->apparatus()->setup;
        soft.stiffness = 0.1;
        lab.run()->edit(soft);
        lab.playback()->runTo(10); // some 400 m down
        lab.run()->setSpringLaw(static_cast<int>(SpringLaw::Cord));
        Documents(lab).saveScenario(m_folder.filePath("far.json"));
        QVERIFY(lab.notice()->isProblem());
        const Scenario saved = readScenario(m_folder.filePath("far.json"));
        QVERIFY(saved.edits.empty() && saved.setup.springLaw == SpringLaw::Cord);
    }

    void savingAsksBeforeItOverwrites()
    {
        const QString path = m_folder.filePath("old.springlab");
        writeFile(path, "old");
        WindowRig rig;
        rig.key(Qt::Key_S, Qt::ControlModifier);
        for (const auto answer : {QMessageBox::No, QMessageBox::Yes}) {
            QCOMPARE(bytesIn(path), "old");
            QTimer user;
            const QPointer<QWidget> dialog = QApplication::activeModalWidget();
            connect(&user, &QTimer::timeout, [answer, &dialog] {
                if (auto* question = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
                    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
                    question->button(answer)->click();
                    QVERIFY(dialog); // it is still in the signal that led here
                }
            });
            user.start(5);
            QVERIFY(answerDialog(m_folder.filePath("old"))); // the suffix is added before it asks
        }
        QCOMPARE(readScenario(path).setup.mass, 10);
        QCOMPARE(rig.lab.preferences()->recentFiles(), QStringList{path});
    }

    void aNameWithDotsStillGetsItsSuffix()
    {
        WindowRig rig;
        rig.lab.playback()->runTo(1);
        const auto saveAs = [&](const char* entry, const QString& name) {
            rig.click("file");
            rig.click(entry);
            QVERIFY(answerDialog(m_folder.filePath(name)));
            rig.window().requestActivate();
            rig.settle();
        };
        saveAs("save", "m=0.2");
        QCOMPARE(readScenario(m_folder.filePath("m=0.2.springlab")).setup.mass, 10);
        saveAs("save", "as before.JSON");
        QVERIFY(QFile::exists(m_folder.filePath("as before.JSON")));
        saveAs("picture0-1", "m=0.2");
        QVERIFY(bytesIn(m_folder.filePath("m=0.2.svg")).startsWith("<?xml"));
        saveAs("exportCsv", "m=0.2");
        saveAs("exportWorksheet", "m=0.2");
        QVERIFY(bytesIn(m_folder.filePath("m=0.2.csv")).contains("t (s)"));
        QVERIFY(bytesIn(m_folder.filePath("m=0.2.pdf")).startsWith("%PDF"));
    }

    void aDroppedFileOpensAndIsRecent()
    {
        const QString path = m_folder.filePath("第 1 课.json.txt");
        writeFile(path, "\xEF\xBB\xBF{\"title\": \"<b>$x$</b>\", \"mass\": 3}");
        WindowRig rig;
        dropOn(rig, path);
        QCOMPARE(rig.text("massField"), "3");
        QCOMPARE(rig.text("title"), "<b>$x$</b>");
        rig.lab.openPreset("release");
        rig.click("file");
        rig.click("recent0");
        QCOMPARE(rig.text("massField"), "3");
    }

    void aFailedOpenOrSaveLeavesTheRun()
    {
        writeFile(m_folder.filePath("typo.json"), "{\"stifness\": 3}");
        WindowRig rig;
        rig.lab.playback()->runTo(2);
        const State before = rig.lab.now().state;
        dropOn(rig, m_folder.filePath("typo.json"));
        VERIFY_CONTAINS(rig.lab.notice()->text(), "stiffness");
        dropOn(rig, m_folder.filePath("gone.csv"));
        VERIFY_CONTAINS(rig.lab.notice()->text(), "gone.csv");
        VERIFY_CONTAINS(refusalOf([&] { Documents(rig.lab).saveScenario(m_folder.filePath("none/a.json")); }),
                        "a.json");
        QVERIFY(rig.lab.now().state == before);
        QVERIFY(rig.lab.preferences()->recentFiles().isEmpty());
    }
};

const bool documentsTestAdded = addToSuite<DocumentsTest>();

} // namespace springlab

#include "DocumentsTest.moc"
