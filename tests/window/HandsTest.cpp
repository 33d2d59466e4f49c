#include "tests/support/Refusal.h"
#include "tests/window/Pictures.h"
#include "tests/window/WindowRig.h"

namespace springlab {

class HandsTest : public QObject {
    Q_OBJECT

    static void bothPointers()
    {
        QTest::addColumn<bool>("finger");
        QTest::newRow("mouse") << false;
        QTest::newRow("finger") << true;
    }

    static Pointer fetchPointer()
    {
        QFETCH(bool, finger);
        return finger ? Pointer::Finger : Pointer::Mouse;
    }

private slots:
    void draggingTheBallIsBookedAsWork_data() { bothPointers(); }
    void draggingTheBallIsBookedAsWork()
    {
        WindowRig rig;
        rig.click("start");
        rig.lab.pass(0.6);
        const double before = rig.lab.now().energy.mechanical();
        const double pixel = 1 / rig.stage().camera().metre;
        rig.press(rig.ball(), fetchPointer());
        rig.moveTo(rig.onStage({-1.8, -2.4}));
        rig.lab.pass(0.5); // the clock runs on, and the ball stays in the hand
        const Vec2 place = rig.lab.now().state.position;
        VERIFY_NEAR(norm(place - Vec2{-1.8, -2.4}), 0, 3 * pixel);
        const double stretch = norm(place) - 2;
        VERIFY_NEAR(norm(rig.lab.now().forces.spring), 100 * stretch, 1e-9);
        VERIFY_NEAR(rig.lab.now().outsideWork, 98 * (place.y + 5.5) + 50 * stretch * stretch - before, 1e-7);
        rig.release();
        rig.lab.pass(0.5);
        QVERIFY(rig.lab.now().state.position.x > place.x + 0.2);
        VERIFY_NEAR(rig.lab.now().ledgerError, 0, 1e-7);
    }

    void theBallSnaps_data() { bothPointers(); }
    void theBallSnaps()
    {
        WindowRig rig;
        rig.press(rig.ball(), fetchPointer());
        rig.moveTo(rig.onStage({0, -3}) + QPointF(4, 0));
        QCOMPARE(rig.lab.now().state.position.x, 0.0);
        rig.moveTo(rig.onStage({-1, 0}) + QPointF(0, 4));
        QCOMPARE(rig.lab.now().state.position.y, 0.0);
        rig.moveTo(rig.onStage({1.2, -1.6}) + QPointF(3, 3));
        rig.release();
        VERIFY_NEAR(rig.lab.now().length, 2, 1e-12);
        QCOMPARE(rig.lab.now().outsideWork, 0.0); // before the start, it only sets the start
    }

    void theVelocityArrowSetsALaunch_data() { bothPointers(); }
    void theVelocityArrowSetsALaunch()
    {
        WindowRig rig;
        rig.lab.openSetup({.position = {0, -3}, .velocity = {3, 0}});
        rig.click("page1");
        rig.click("show-velocity");
        const double scale = rig.stage().camera().speed;
        rig.drag(rig.ball() + QPointF(3 * scale, 0), rig.ball() + scale * QPointF(-2, -1), fetchPointer());
        VERIFY_NEAR(norm(rig.lab.now().state.velocity - Vec2{-2, 1}), 0, 2 / scale);
        QCOMPARE(rig.lab.now().state.position, (Vec2{0, -3}));
    }

    void theZeroHeightLineIsDraggedAndDoesNoWork_data() { bothPointers(); }
    void theZeroHeightLineIsDraggedAndDoesNoWork()
    {
        WindowRig rig;
        rig.click("page1");
        rig.click("show-zero-height");
        rig.lab.playback()->runTo(0.3);
        rig.drag(rig.onStage({-1, -5.5}), rig.onStage({-1, 0}), fetchPointer());
        VERIFY_NEAR(rig.lab.now().energy.total(), 0, 1e-7); // it began at rest at that height
        QCOMPARE(rig.lab.now().outsideWork, 0.0);
    }

    void aTapOnAPausedBallChangesNothing()
    {
        WindowRig rig;
        rig.lab.playback()->runTo(2);
        rig.lab.playback()->seek(1);
        const State state = rig.lab.now().state;
        rig.clickAt(rig.ball(), Pointer::Finger);
        QCOMPARE(rig.lab.now().state, state);
        QCOMPARE(rig.lab.run()->endTime(), 2.0);
    }

    void zoomsPansAndFits()
    {
        WindowRig rig;
        const Camera fitted = rig.stage().camera();
        const QPointF anchor = rig.onStage({});
        rig.wheel(anchor, 2);
        QVERIFY(rig.stage().camera().metre > 1.2 * fitted.metre);
        VERIFY_NEAR(QLineF(rig.onStage({}), anchor).length(), 0, 1e-6);
        const QPointF empty = rig.onStage({-1, -2}).toPoint();
        rig.drag(empty, empty + QPointF(50, 40), Pointer::Finger);
        VERIFY_NEAR(QLineF(rig.onStage({}), anchor + QPointF(50, 40)).length(), 0, 1e-6);
        rig.click("zoomOut");
        rig.click("fit");
        QVERIFY(rig.stage().camera() == fitted);
    }
};

const bool handsTestAdded = addToSuite<HandsTest>();

} // namespace springlab

#include "HandsTest.moc"
