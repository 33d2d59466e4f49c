#include "tests/support/Refusal.h"
#include "tests/window/Inspection.h"
#include "tests/window/Pictures.h"
#include "tests/window/WindowRig.h"

namespace springlab {

class KeyboardTest : public QObject {
    Q_OBJECT

    static bool tabTo(WindowRig& rig, const QString& name)
    {
        for (int count = 0; count < 80 && rig.window().activeFocusItem() != rig.find(name); ++count)
            QTest::keyClick(&rig.window(), Qt::Key_Tab);
        return rig.window().activeFocusItem() == rig.find(name);
    }

private slots:
    void tabReachesEveryControlAndShowsWhereItIs()
    {
        WindowRig rig;
        rig.click("more");
        rig.enter("massField", "5"); // so that Undo and Redo both have something to do
        rig.enter("massField", "6");
        rig.click("undo");
        QList<QQuickItem*> unvisited = rig.controls();
        for (qsizetype count = 2 * unvisited.size(); count > 0 && !unvisited.isEmpty(); --count) {
            QTest::keyClick(&rig.window(), Qt::Key_Tab);
            QQuickItem* focused = rig.window().activeFocusItem();
            QVERIFY2(focused->inherits("QQuickTextField") || focused->property("visualFocus").toBool(),
                     qPrintable(describeItem(*focused)));
            QVERIFY(QRectF(0, 0, 1280, 720).contains(WindowRig::boxOf(*focused)));
            unvisited.removeAll(focused);
        }
        QVERIFY2(unvisited.isEmpty(), qPrintable(describeItem(*unvisited.value(0, &rig.stage()))));
        const QImage plain = rig.picture("theme");
        QVERIFY(tabTo(rig, "theme"));
        QVERIFY(differingPixels(plain, rig.picture("theme")) > 100);
    }

    void anExperimentIsSetUpAndRunWithNoMouse()
    {
        WindowRig rig;
        rig.key(Qt::Key_E, Qt::ControlModifier);
        QVERIFY(tabTo(rig, "tile-drop"));
        rig.key(Qt::Key_Return);
        QVERIFY(tabTo(rig, "stiffnessField"));
        rig.type("98");
        rig.key(Qt::Key_Return);
        rig.key(Qt::Key_L);
        VERIFY_NEAR(rig.lab.now().state.position.y, -4, 1e-9); // L₀ + 2mg/k
        rig.key(Qt::Key_R);
        QCOMPARE(rig.text("stiffnessField"), "98");
        rig.key(Qt::Key_Right);
        QCOMPARE(rig.text("clock"), "0.050 s");
        rig.key(Qt::Key_BracketLeft);
        QCOMPARE(rig.text("speed"), "0.5×");
        rig.key(Qt::Key_Space);
        QVERIFY(rig.lab.playback()->playing());
        rig.key(Qt::Key_R, Qt::ShiftModifier);
        QCOMPARE(rig.text("stiffnessField"), "100");
    }

    void slidersListsAndChartsAreWorkedByKeys()
    {
        WindowRig rig;
        QVERIFY(tabTo(rig, "massSlider"));
        rig.key(Qt::Key_Right);
        QVERIFY(rig.lab.run()->apparatus()->setup.mass > 10);
        QCOMPARE(rig.text("clock"), "0.000 s");
        QVERIFY(tabTo(rig, "law"));
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Down, Qt::Key_Down, Qt::Key_Return})
            rig.key(key);
        QCOMPARE(rig.lab.run()->apparatus()->setup.springLaw, SpringLaw::Cord);
        QVERIFY(tabTo(rig, "chartMenu0"));
        rig.key(Qt::Key_Return);
        QVERIFY(tabTo(rig, "chart-position"));
        rig.key(Qt::Key_Return);
        QCOMPARE(rig.plot(0).chartId(), "position");
        QVERIFY(!rig.lab.playback()->playing());
    }

    void typingInAFieldSetsOffNoShortcut()
    {
        WindowRig rig;
        rig.click("massField");
        rig.type("1 f r -");
        QCOMPARE(rig.text("massField"), "1 f r -");
        QVERIFY(!rig.lab.playback()->playing() && !rig.lab.analysis()->active());
        rig.key(Qt::Key_Escape);
        QCOMPARE(rig.text("massField"), "10");
        QVERIFY(!rig.find("toast"));
    }

    void keysStillWorkAfterTheFocusedControlHasGone()
    {
        WindowRig rig;
        for (const auto& [control, key] : {std::pair{"massSlider", Qt::Key_F},
                                           {"solveClose", Qt::Key_Return},
                                           {"massSlider", Qt::Key_1}}) {
            QVERIFY(tabTo(rig, control));
            rig.key(key);
            const double before = rig.lab.run()->time();
            rig.key(Qt::Key_Right, rig.lab.analysis()->active() ? Qt::ShiftModifier : Qt::NoModifier);
            VERIFY_NEAR(rig.lab.run()->time(), before + 0.05, 1e-9);
        }
    }

    void aClickerStepsTheAnalysis()
    {
        WindowRig rig;
        rig.key(Qt::Key_PageUp);
        QVERIFY(rig.lab.playback()->playing());
        rig.lab.pass(0.7);
        for (const char* title : {"Gravity", "Spring force", "Air drag", "Resolve the forces",
                                  "Newton’s second law", "Net force and acceleration"}) {
            const QImage before = rig.picture("stage");
            rig.key(Qt::Key_PageDown);
            QVERIFY2(rig.allText().split(u'\n').contains(title), title);
            QVERIFY(rig.picture("stage") != before);
        }
        QVERIFY(!rig.lab.playback()->playing());
        rig.key(Qt::Key_PageUp);
        VERIFY_CONTAINS(rig.allText(), "5 / 6");
        rig.key(Qt::Key_PageDown);
        rig.key(Qt::Key_PageDown);
        QVERIFY(!rig.find("analysis"));
    }

    void aClickerPlaysALesson()
    {
        WindowRig rig;
        rig.key(Qt::Key_L, Qt::ControlModifier);
        QVERIFY(tabTo(rig, "tile-drop"));
        rig.key(Qt::Key_Space);
        QVERIFY(tabTo(rig, "choice1"));
        rig.key(Qt::Key_Return);
        QCOMPARE(rig.lab.lesson()->property("chosen").toInt(), 1);
        rig.key(Qt::Key_PageDown);
        rig.key(Qt::Key_PageDown);
        QVERIFY(rig.find("explanation"));
        rig.key(Qt::Key_PageDown);
        QCOMPARE(rig.lab.lesson()->step(), 1);
        rig.key(Qt::Key_PageUp);
        QCOMPARE(rig.lab.lesson()->step(), 0);
    }

    void escapeClosesOneThingAtATime()
    {
        WindowRig rig;
        for (const Qt::Key key : {Qt::Key_F11, Qt::Key_F, Qt::Key_F1})
            rig.key(key);
        QCOMPARE(rig.window().visibility(), QWindow::FullScreen);
        VERIFY_CONTAINS(rig.allText(), "Help and keys");
        rig.key(Qt::Key_Escape);
        QVERIFY(!rig.allText().contains("Help and keys") && rig.find("analysis"));
        rig.key(Qt::Key_Escape);
        QVERIFY(!rig.find("analysis") && !rig.find("massField"));
        rig.key(Qt::Key_Escape);
        QCOMPARE(rig.window().visibility(), QWindow::Windowed);
        QVERIFY(rig.find("massField"));
    }
};

const bool keyboardTestAdded = addToSuite<KeyboardTest>();

} // namespace springlab

#include "KeyboardTest.moc"
