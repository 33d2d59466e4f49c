#include "tests/window/WindowRig.h"

namespace springlab {

/// The first screen.
class DemoTest : public QObject {
    Q_OBJECT

private slots:
    void startMovesTheBall()
    {
        for (const Pointer pointer : {Pointer::Mouse, Pointer::Finger}) {
            WindowRig rig;
            const QImage before = rig.picture("stage");
            rig.click("start", pointer);
            QCOMPARE(rig.text("start"), "Pause");
            rig.lab.pass(0.1);
            VERIFY_NEAR(rig.lab.now().state.position.y, -0.049, 1e-4); // ½gt²
            QVERIFY(rig.picture("stage") != before);
            rig.key(Qt::Key_Space);
            QCOMPARE(rig.text("start"), "Start");
            rig.enter("massField", "2,5");
            QCOMPARE(rig.lab.run()->setup().mass, 2.5);
        }
    }
};

const bool demoTestAdded = addToSuite<DemoTest>();

} // namespace springlab

#include "DemoTest.moc"
