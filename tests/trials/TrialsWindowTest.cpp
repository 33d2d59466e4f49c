#include "tests/support/PlainLab.h"
#include "tests/support/Refusal.h"
#include "tests/window-files/FileDialogs.h"
#include "tests/window/Inspection.h"

#include <QTemporaryDir>

namespace springlab {

class TrialsWindowTest : public QObject {
    Q_OBJECT

private slots:
    void aFingerFillsTheTableAndExportsIt()
    {
        WindowRig rig;
        rig.lab.openPreset("bounce");
        for (const char* name : {"trials", "recordTrial", "vary", "runVary"})
            rig.click(name, Pointer::Finger);
        QCOMPARE(rig.lab.trials()->count(), 6); // one of the series is the trial that was recorded
        for (const char* name : {"trial1", "deleteTrial", "trialsPage1", "yForm1"})
            rig.click(name, Pointer::Finger);
        VERIFY_CONTAINS(rig.text("trialsResults"),
                        QRegularExpression(R"(0\.39[45]\d ± 0\.000\d\) s²/kg)")); // 4π²/100
        QVERIFY(!rig.find("trialsTheoryText"));
        const QImage covered = rig.picture("trialsGraph");
        rig.click("trialsTheory", Pointer::Finger);
        QVERIFY(rig.find("trialsTheoryText") && rig.picture("trialsGraph") != covered);

        const QTemporaryDir folder;
        rig.click("trialsMenu", Pointer::Finger);
        rig.click("exportTrials", Pointer::Finger);
        QVERIFY(answerDialog(folder.filePath("table")));
        QCOMPARE(bytesIn(folder.filePath("table.csv")).count('\n'), 6);
    }

    void theUnknownIsNowhereOnTheScreenUntilItIsRevealed()
    {
        WindowRig rig;
        rig.lab.open(plainLab("lab-pendulum"));
        rig.click("runPlan");
        rig.lab.playFor(0.3);
        // Neither g nor the weight of the 0.1 kg ball.
        const QRegularExpression telling(R"(\b(9\.7[89]|0\.979))");
        for (const char* name : {"trial2", "trialsPage1", "trialsTheory", "page2", "page0", "compare"}) {
            rig.click(name);
            QVERIFY2(!rig.allText().contains(telling), name);
        }
        rig.lab.analysis()->setActive(true);
        rig.settle();
        QVERIFY2(!rig.allText().contains(telling), qPrintable(rig.allText()));
        QVERIFY(!rig.lab.spokenState().contains(telling));
        rig.lab.analysis()->setActive(false);
        rig.settle();
        rig.click("revealUnknown");
        VERIFY_CONTAINS(rig.text("trialsTheoryText"), telling);
    }

    void everyPageIsTidy_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<QString>("language");
        QTest::newRow("small") << QSize(1024, 768) << "en";
        QTest::newRow("low") << QSize(800, 480) << "zh_CN";
        QTest::newRow("large") << QSize(1920, 1080) << "zh_CN";
    }

    void everyPageIsTidy()
    {
        QFETCH(QSize, size);
        QFETCH(QString, language);
        WindowRig rig(size, language);
        for (const char* id : {"lab-spring-period", "lab-resonance"}) {
            rig.lab.open(plainLab(id));
            for (const char* name :
                 {"vary", "runVary", "trial0", "trialsPage1", "trialsTheory", "enlargeTrials"}) {
                rig.click(name);
                const QStringList faults = layoutFaults(rig) + namelessControls(rig);
                QVERIFY2(faults.isEmpty(), qPrintable(name + (": " + faults.join(u'\n'))));
            }
            rig.key(Qt::Key_Escape);
        }
    }
};

const bool trialsWindowTestAdded = addToSuite<TrialsWindowTest>();

} // namespace springlab

#include "TrialsWindowTest.moc"
