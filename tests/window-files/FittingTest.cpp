#include "tests/support/Refusal.h"
#include "tests/window-files/FileDialogs.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QTemporaryDir>

#include <cmath>
#include <numbers>

namespace springlab {

/// The sample files record m = 0.2 kg, k = 12 N/m, L₀ = 0.3 m and c = 0.02 N·s/m, with 2 mm of noise.
class FittingTest : public QObject {
    Q_OBJECT

    static QString sample(const QString& name)
    {
        return SPRINGLAB_SOURCE_DIR "/tests/data/measurements/" + name;
    }

    static void fit(WindowRig& rig)
    {
        rig.click("measurementNext");
        QTRY_VERIFY_WITH_TIMEOUT(rig.lab.measurement()->fitted(), 300'000);
        rig.lab.playback()->pause();
        rig.settle();
    }

    /// Cells as a spreadsheet copies them: ten seconds of a gentle swing for each period.
    static void copySwings(const QString& header, const QList<double>& periods)
    {
        QString cells = header + "\r\n";
        for (int row = 0; row <= 200; ++row) {
            cells += QString::number(0.05 * row);
            for (const double period : periods)
                cells += u'\t' +
                         QString::number(0.02 * std::cos(2 * std::numbers::pi * 0.05 * row / period), 'f', 4);
            cells += "\r\n";
        }
        QGuiApplication::clipboard()->setText(cells);
    }

    static void paste(WindowRig& rig)
    {
        rig.click("file");
        rig.click("pasteMeasurements");
        QTRY_VERIFY_WITH_TIMEOUT(!rig.lab.task()->running(), 120'000);
        rig.settle();
    }

private slots:
    void pastedRunsLeadToAQuestionAndAStringToG()
    {
        WindowRig rig;
        QGuiApplication::clipboard()->clear();
        paste(rig);
        VERIFY_CONTAINS(rig.lab.notice()->text(), "no cells");
        copySwings("Time (s)\tAngle (rad) Run #1\tAngle (rad) Run #2", {1.5, 2});
        paste(rig);
        QVERIFY(!rig.item("measurementNext").isEnabled() && !rig.find("points"));
        rig.click("runTile1", Pointer::Finger);
        QVERIFY(rig.find("points"));
        fit(rig); // a swing needs no mass
        QVERIFY(!rig.find("measurementView"));
        QCOMPARE(rig.lab.run()->apparatus()->setup.springLaw, SpringLaw::String);

        rig.enter("fitLengthField", "1");
        QTRY_VERIFY_WITH_TIMEOUT(rig.lab.measurement()->report()->gravity.has_value(), 300'000);
        VERIFY_NEAR(rig.lab.run()->apparatus()->setup.gravity, std::numbers::pi * std::numbers::pi, 0.005);
        VERIFY_CONTAINS(rig.lab.measurement()->results().join(u' '), "9.87");
    }

    void aFingerChoosesTheSpan()
    {
        WindowRig rig;
        copySwings("t\tangle", {1});
        paste(rig);
        const QRectF start = WindowRig::boxOf(rig.item("spanStart"));
        const QPointF grip(start.center().x(), start.bottom() - start.width() / 2);
        const double track = WindowRig::boxOf(rig.item("spanEnd")).left() - start.left();
        QVERIFY(start.width() >= 40);
        rig.drag(grip, grip + QPointF(0.3 * track, 0), Pointer::Finger);
        VERIFY_NEAR(rig.text("spanFrom").toDouble(), 3, 0.03);
        rig.enter("spanTo", "3.2");
        VERIFY_CONTAINS(rig.text("obstacle"), "span");
        rig.enter("spanTo", "8");
        VERIFY_NEAR(WindowRig::boxOf(rig.item("spanEnd")).left(), start.left() + 0.8 * track, 1.5);
        fit(rig);
        VERIFY_NEAR(rig.lab.measurement()->report()->start, 3, 0.08);
        VERIFY_NEAR(rig.lab.measurement()->report()->fit.measured.duration(), 5, 0.08);

        rig.click("measurementBack");
        QCOMPARE(rig.text("spanTo"), "8");
        rig.click("spanWhole");
        QCOMPARE(rig.text("spanFrom") + u' ' + rig.text("spanTo"), "0 10");
    }

    void anEncodingAndAUnitAreSettledByATap()
    {
        const QTemporaryDir folder;
        QByteArray bytes = readFile(sample("chinese-gbk-cm.csv"), mostMeasurementBytes);
        bytes = "t,x,y,Gr\xF6\xDF\x65\n" + bytes.mid(bytes.indexOf("\n0"));
        writeFile(folder.filePath("a.csv"), bytes);
        WindowRig rig;
        dropOn(rig, folder.filePath("a.csv"));
        QCOMPARE(rig.text("encoding"), "GBK");
        rig.click("encoding");
        rig.click("encoding5");
        QTRY_COMPARE_WITH_TIMEOUT(rig.lab.measurement()->columns()->names().last(), "Größe", 120'000);

        rig.enter("fitMassField", "0.2");
        fit(rig);
        QCOMPARE(rig.text("suggestion0"), "Take x and y in cm");
        rig.click("suggestion0");
        QTRY_VERIFY_WITH_TIMEOUT(rig.lab.measurement()->adoptable(), 300'000);
        VERIFY_NEAR(rig.lab.run()->apparatus()->setup.restLength, 0.3, 0.003);
    }

    void fromADroppedFileToTheExperiment()
    {
        WindowRig rig;
        dropOn(rig, sample("chinese-gbk-cm.csv"));
        QCOMPARE(rig.text("column0-"), "时间");
        QCOMPARE(rig.text("unit1-"), "cm");
        rig.click("measurementNext");
        VERIFY_CONTAINS(rig.lab.notice()->text(), "mass");
        rig.click("fitMassField");
        rig.type("0,2"); // and no Enter
        fit(rig);
        QCOMPARE(rig.text("verdict"), "A good fit");
        QCOMPARE(rig.plot(0).chartId(), "measured");
        QCOMPARE(rig.plot(1).plot().curves.front().points.size(), 361U);

        const std::vector<Vec2> points = rig.stage().scene().measured;
        QCOMPARE(points.size(), 361U);
        rig.lab.playback()->runTo(5);
        QVERIFY(norm(rig.lab.now().state.position - points[150]) < 0.01);

        rig.click("measurementNext");
        QVERIFY(!rig.find("measurement"));
        QCOMPARE(rig.plot(0).chartId(), rig.lab.view()->charts().first());
        VERIFY_NEAR(rig.lab.run()->apparatus()->setup.stiffness, 12, 0.12);
        VERIFY_NEAR(rig.lab.run()->apparatus()->setup.restLength, 0.3, 0.003);
        VERIFY_NEAR(rig.lab.run()->apparatus()->setup.drag, 0.02, 0.002);
    }

    void closingGivesTheExperimentBack()
    {
        WindowRig rig;
        rig.enter("massField", "7");
        rig.lab.playback()->runTo(2);
        const State before = rig.lab.now().state;
        dropOn(rig, sample("clean.csv"));
        rig.enter("fitMassField", "0.2");
        fit(rig);
        rig.click("language1");
        QCOMPARE(rig.text("verdict"), "拟合良好");
        rig.click("measurementClose");
        QCOMPARE(rig.text("massField"), "7");
        QVERIFY(rig.lab.now().state == before);
    }

    void columnsAndUnitsCanBeCorrected()
    {
        // A bounce with k/m = 25 s⁻², in unmarked milliseconds, beside a second signal.
        QByteArray rows = "when,a,b,c\n";
        for (int row = 0; row < 300; ++row)
            rows += QString("%1,%2,%3,%4\n")
                        .arg(40 * row)
                        .arg(row % 7)
                        .arg(std::cos(5 * 0.04 * row))
                        .arg(row % 3)
                        .toUtf8();
        const QTemporaryDir folder;
        writeFile(folder.filePath("phone.csv"), rows);
        WindowRig rig;
        dropOn(rig, folder.filePath("phone.csv"));
        rig.enter("fitMassField", "2");
        rig.click("signals1");
        rig.click("column1-");
        rig.click("column1-2");
        rig.click("unit0-");
        rig.click("unit0-1");
        QCOMPARE(rig.text("unit0-"), "ms");
        if (!rig.lab.measurement()->columns()->bounce())
            rig.click("bounce");
        fit(rig);
        VERIFY_NEAR(rig.lab.measurement()->report()->stiffness.value_or(Estimate()).value, 2 * 25, 0.01);
        VERIFY_CONTAINS(rig.allText(), "undetermined"); // the natural length
    }

    void aCancelledFitChangesNothing()
    {
        QuietLab lab;
        lab.openMeasurements(readMeasurements(sample("clean.csv")));
        lab.measurement()->enterMass("0.2");
        lab.measurement()->fit();
        lab.measurement()->task()->cancel();
        QCoreApplication::processEvents();
        QVERIFY(!lab.measurement()->fitted());
        QCOMPARE(lab.run()->apparatus()->setup.mass, 10);
    }
};

const bool fittingTestAdded = addToSuite<FittingTest>();

} // namespace springlab

#include "FittingTest.moc"
