#include "app/items/paint/Strokes.h"
#include "tests/window/Inspection.h"
#include "tests/window/WindowRig.h"

#include <QTemporaryDir>

namespace springlab {

/// What a teacher at the board relies on: a way back, a ball in sight, and a window that answers.
class RoomTest : public QObject {
    Q_OBJECT

    static QRectF stageBox(const WindowRig& rig) { return WindowRig::boxOf(rig.stage()); }

private slots:
    void aWholeDragIsUndoneByOneTapOrKey()
    {
        WindowRig rig;
        const Scenario first = rig.lab.experiment()->scenario();
        const QRectF slider = WindowRig::boxOf(rig.item("massSlider"));
        for (const Pointer pointer : {Pointer::Mouse, Pointer::Finger}) {
            rig.drag(slider.center(), slider.center() - QPointF(60, 0), pointer);
            const Scenario lighter = rig.lab.experiment()->scenario();
            rig.drag(rig.ball(), rig.ball() + QPointF(-40, 90), pointer);
            QVERIFY(lighter != first && rig.lab.experiment()->scenario() != lighter);
            rig.click("undo", pointer);
            QVERIFY(rig.lab.experiment()->scenario() == lighter);
            rig.key(Qt::Key_Z, Qt::ControlModifier);
            QVERIFY(rig.lab.experiment()->scenario() == first && !rig.item("undo").isEnabled());
            rig.click("redo", pointer);
            QVERIFY(rig.lab.experiment()->scenario() == lighter);
            rig.click("undo", pointer);
        }
    }

    void resetAllTakesTheSliderOutOfTheHand()
    {
        WindowRig rig;
        const QPointF middle = WindowRig::boxOf(rig.item("massSlider")).center();
        for (const Pointer pointer : {Pointer::Mouse, Pointer::Finger}) {
            rig.press(middle, pointer);
            rig.moveTo(middle - QPointF(40, 0));
            QVERIFY(rig.lab.run()->apparatus()->setup.mass != 10);
            rig.key(Qt::Key_R, Qt::ShiftModifier);
            rig.moveTo(middle - QPointF(80, 0));
            rig.release();
            QCOMPARE(rig.lab.run()->apparatus()->setup.mass, 10.0);
        }
    }

    void theLastWorkIsOneTapAwayAndFitsASmallScreen()
    {
        const QTemporaryDir home;
        {
            WindowRig rig({1280, 720}, "en", home.filePath("springlab.ini"));
            rig.enter("massField", "3");
            QCOMPARE(rig.window().title(), "Untitled (not saved) – SpringLab");
        }
        WindowRig rig({800, 400}, "en", home.filePath("springlab.ini"));
        QCOMPARE(layoutFaults(rig), QStringList());
        rig.click("swapSide");
        QCOMPARE(rig.text("massField"), "10");
        rig.click("lastWork", Pointer::Finger);
        QCOMPARE(rig.text("massField"), "3");
        QVERIFY(!rig.find("lastWork"));
    }

    void longWorkShowsAndIsCancelledByTapOrKey()
    {
        WindowRig rig;
        rig.lab.task()->setPatience({});
        for (const bool byKey : {false, true}) {
            rig.lab.task()->run([](const KeepGoing& keepGoing) {
                while (keepGoing(0.5))
                    QThread::msleep(1);
                return [] { QFAIL("It was cancelled"); };
            });
            rig.settle();
            rig.key(Qt::Key_R, Qt::ShiftModifier);
            rig.key(Qt::Key_Space);
            QVERIFY(rig.lab.task()->running() && !rig.lab.playback()->playing());
            byKey ? rig.key(Qt::Key_Escape) : rig.click("cancelTask", Pointer::Finger);
            QVERIFY(!rig.lab.task()->running() && !rig.find("cancelTask"));
        }
        rig.key(Qt::Key_Space);
        QVERIFY(rig.lab.playback()->playing());
    }

    void zoomingInKeepsTheBallInSight()
    {
        WindowRig rig;
        for (int count = 1; count <= 8; ++count) {
            rig.click("zoomIn");
            QVERIFY(stageBox(rig).contains(rig.ball()));
            QVERIFY(count > 3 || stageBox(rig).contains(rig.onStage({})));
        }
    }

    void aDraggedBallStaysInSight()
    {
        WindowRig rig;
        for (const QPointF corner : {QPointF(2, 2), QPointF(1270, 2), QPointF(1270, 710), QPointF(2, 710)}) {
            rig.press(rig.ball() + QPointF(12, 12));
            rig.moveTo(corner);
            QVERIFY(stageBox(rig).adjusted(12, 12, -12, -12).contains(rig.ball()));
            rig.release();
            rig.click("reset");
        }
    }

    void labelsKeepOffArrows()
    {
        for (const char* language : {"en", "zh_CN"}) {
            WindowRig rig({960, 600}, language);
            for (int tenths = 1; tenths <= 40; ++tenths) {
                rig.lab.playback()->runTo(0.1 * tenths);
                rig.settle();
                QVERIFY(!rig.stage().arrowLines().empty());
                for (const QRectF& label : rig.stage().labelBoxes()) {
                    for (const QLineF& arrow : rig.stage().arrowLines())
                        QVERIFY2(!crosses(arrow, label), qPrintable(rig.lab.run()->clock()));
                }
            }
        }
    }

    void aHintGivesWayToItsMenu()
    {
        WindowRig rig;
        QTest::mouseMove(&rig.window(), WindowRig::boxOf(rig.item("jump")).center().toPoint());
        QVERIFY(rig.item("jump").property("hints").toBool());
        rig.click("jump");
        QVERIFY(!rig.item("jump").property("hints").toBool());
    }
};

const bool roomTestAdded = addToSuite<RoomTest>();

} // namespace springlab

#include "RoomTest.moc"
