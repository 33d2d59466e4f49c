#include "app/io/ScenarioFile.h"
#include "app/items/Wakefulness.h"
#include "tests/window/Pictures.h"
#include "tests/window/WindowRig.h"

#include <QQmlExpression>
#include <QScopeGuard>
#include <private/qinputmethod_p.h>
#include <qpa/qplatforminputcontext.h>

namespace springlab {

/// The clicker, a finger that bounces, the system around the window, and the pen on everything.
class ClassroomTest : public QObject {
    Q_OBJECT

    static void setBounceTime(WindowRig& rig, int time)
    {
        QQmlExpression(qmlContext(&rig.window()), &rig.window(), QString("Theme.bounceTime = %1").arg(time))
            .evaluate();
    }

    static bool presents(WindowRig& rig) { return rig.window().property("presenting").toBool(); }

    static bool showsInk(WindowRig& rig, QPointF point)
    {
        return showsColour(rig.picture(), Pen::colourOf(0, false),
                           QRectF(point - QPointF(3, 3), QSizeF(6, 6)));
    }

    static QPointF onChart(WindowRig& rig, QPointF data, std::size_t pane = 0)
    {
        const QQuickItem& layer = rig.item("chartInk0");
        const QRectF area = layer.mapRectToScene(layer.property("area").toRectF());
        const Plot& plot = rig.plot(0).plot();
        return {area.left() + plot.x.fractionOf(data.x()) * area.width(),
                area.bottom() - plot.levelOf(pane, data.y()) * area.height()};
    }

private slots:
    void aBouncedTapCountsOnce()
    {
        for (const Pointer pointer : {Pointer::Mouse, Pointer::Finger}) {
            WindowRig rig;
            rig.lab.openLesson("forces");
            rig.lab.lesson()->forward();
            rig.lab.lesson()->forward();
            rig.settle();
            setBounceTime(rig, 3'600'000); // so that the second tap is a bounce on any computer
            rig.click("lessonNext", pointer);
            rig.click("lessonNext", pointer);
            QCOMPARE(rig.lab.lesson()->step(), 1);
            QVERIFY(!rig.lab.playback()->playing());

            rig.click("lessonClose", pointer);
            for (const char* name : {"massField", "key1", "key1", "keyOk"})
                rig.click(name, pointer);
            QCOMPARE(rig.lab.run()->apparatus()->setup.mass, 11.0);
        }
    }

    void tapsAreABounceOnlyWithinAMoment()
    {
        WindowRig rig;
        setBounceTime(rig, 180);
        const QPoint start = WindowRig::boxOf(rig.item("start")).center().toPoint();
        int time = QTest::lastMouseTimestamp;
        for (const auto& [gap, plays] : {std::pair{1000, true}, {120, true}, {400, false}}) {
            QTest::lastMouseTimestamp = time += gap; // what Qt Test adds to a click differs by version
            QTest::mouseClick(&rig.window(), Qt::LeftButton, {}, start);
            QCOMPARE(rig.lab.playback()->playing(), plays);
        }
    }

    void everyKindOfClickerTurnsTheAnalysisPages()
    {
        for (const auto& [next, previous] : {std::pair{Qt::Key_PageDown, Qt::Key_PageUp},
                                             {Qt::Key_Down, Qt::Key_Up},
                                             {Qt::Key_Right, Qt::Key_Left}}) {
            WindowRig rig;
            rig.key(Qt::Key_F5);
            rig.lab.playback()->runTo(1);
            rig.key(next == Qt::Key_Right ? Qt::Key_F : next);
            QVERIFY(rig.lab.analysis()->active());
            for (const Qt::Key key : {next, next, previous})
                rig.key(key);
            QCOMPARE(rig.lab.analysis()->property("step").toInt(), 1);
            QCOMPARE(rig.lab.run()->time(), 1.0);
            rig.key(Qt::Key_Right, Qt::ShiftModifier);
            QCOMPARE(rig.lab.run()->time(), 1.05);
        }
    }

    void theClickersOtherKeysWorkAsInASlideShow()
    {
        WindowRig rig;
        const auto awake = [&rig] {
            return rig.window().findChild<Wakefulness*>()->property("held").toBool();
        };
        QVERIFY(!awake());
        rig.key(Qt::Key_F5, Qt::ShiftModifier);
        QVERIFY(presents(rig) && awake());
        rig.key(Qt::Key_F5);
        QVERIFY(presents(rig));
        for (const auto& [key, back] : {std::pair{Qt::Key_B, Qt::Key_B},
                                        {Qt::Key_Period, Qt::Key_PageDown},
                                        {Qt::Key_W, Qt::Key_Escape}}) {
            rig.lab.playback()->play();
            rig.key(key);
            const QImage screen = rig.picture().convertToFormat(QImage::Format_RGB32);
            QImage blank = screen;
            blank.fill(key == Qt::Key_W ? Qt::white : Qt::black);
            QCOMPARE(screen, blank);
            QVERIFY(!rig.lab.playback()->playing());
            rig.key(back);
            QVERIFY(!rig.find("blankScreen") && presents(rig) && !rig.lab.analysis()->active());
        }
        rig.key(Qt::Key_B);
        rig.clickAt({300, 300}, Pointer::Finger);
        rig.key(Qt::Key_Space);
        QVERIFY(rig.lab.playback()->playing());
        rig.key(Qt::Key_Escape);
        QVERIFY(!presents(rig) && !awake());
    }

    void aNumberOpensOurKeypadAndOnlyTextOpensTheSystems()
    {
        struct SystemKeyboard : QPlatformInputContext {
            void showInputPanel() override { ++calls; }
            int calls = 0;
        } keyboard;
        QInputMethodPrivate& method = *QInputMethodPrivate::get(QGuiApplication::inputMethod());
        method.testContext = &keyboard;
        const auto restore = qScopeGuard([&method] { method.testContext = nullptr; });
        WindowRig rig;
        for (int tap = 0; tap < 2; ++tap)
            rig.click("massField", Pointer::Finger);
        QVERIFY(rig.find("keypad"));
        QCOMPARE(keyboard.calls, 0);
        QVERIFY(QCoreApplication::testAttribute(Qt::AA_DisableNativeVirtualKeyboard));

        for (const char* name : {"keyCancel", "file", "sceneWords"})
            rig.click(name, Pointer::Finger);
        const QList<QQuickItem*> items = rig.items();
        const auto box = std::ranges::find_if(
            items, [](const QQuickItem* item) { return item->inherits("QQuickTextEdit"); });
        QVERIFY(box != items.end());
        rig.clickAt(WindowRig::boxOf(**box).center(), Pointer::Finger);
        QVERIFY(keyboard.calls > 0);
        QVERIFY(!QCoreApplication::testAttribute(Qt::AA_DisableNativeVirtualKeyboard));
    }

    void inkOnAChartKeepsToTheData()
    {
        for (const auto& [chart, pane] : {std::pair{"position", 0U}, {"motion", 1U}}) {
            WindowRig rig;
            rig.lab.open(
                parseScenario(R"({"mass": 1, "stiffness": 4, "drag": 0.3, "position": [0, -5.5]})", {}));
            rig.lab.view()->showChart(0, chart);
            rig.lab.playback()->runTo(9);
            rig.click("pen");
            const double level = pane == 0 ? -5 : 0.3; // m, m/s
            const QPointF early(1.6, level);
            const QPointF late(9, level);
            const QPointF place = onChart(rig, early, pane);
            for (const QPointF data : {early, late})
                rig.drag(onChart(rig, data, pane) - QPointF(8, 0), onChart(rig, data, pane) + QPointF(8, 0),
                         Pointer::Finger);
            QVERIFY(showsInk(rig, place));
            rig.lab.playback()->runTo(14);
            rig.settle();
            QVERIFY(!showsInk(rig, place));
            QVERIFY(showsInk(rig, onChart(rig, late, pane)));
            rig.lab.view()->setTimeSpan(30);
            rig.resize({1100, 800});
            QVERIFY(showsInk(rig, onChart(rig, early, pane)) && showsInk(rig, onChart(rig, late, pane)));
        }
    }

    void thePenDrawsOnTheTrialsGraphAndItsInkWaitsForItsAxes()
    {
        WindowRig rig;
        rig.lab.openPreset("lab-spring-period");
        rig.lab.trials()->runPlan();
        rig.settle();
        rig.click("trialsPage1");
        rig.click("pen");
        const QPointF point = WindowRig::boxOf(rig.item("trialsGraph")).center();
        rig.drag(point - QPointF(20, 0), point + QPointF(20, 0), Pointer::Finger);
        QVERIFY(showsInk(rig, point));
        rig.lab.trials()->setAxisForm(0, 2);
        QVERIFY(!showsInk(rig, point));
        rig.lab.history()->undo();
        QVERIFY(showsInk(rig, point));
    }

    void thePenDrawsUnderAQuestionAndLeavesItsChoicesAlone()
    {
        WindowRig rig({1920, 1080});
        rig.lab.openLesson("forces");
        rig.click("pen");
        const QRectF page = WindowRig::boxOf(rig.item("lessonInk"));
        const QPointF point(page.center().x(), page.bottom() - 30);
        rig.drag(point - QPointF(20, 0), point + QPointF(20, 0), Pointer::Finger);
        QVERIFY(showsInk(rig, point));
        rig.click("choice1", Pointer::Finger);
        QCOMPARE(rig.lab.lesson()->property("chosen").toInt(), 1);
        QCOMPARE(rig.lab.pen()->strokes().size(), 1);
        for (const Qt::Key key : {Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_PageDown})
            rig.key(key);
        QVERIFY(!showsInk(rig, point));
        rig.key(Qt::Key_PageUp);
        QVERIFY(showsInk(rig, point));
    }

    /// The rig fails a test on any QML error.
    void aPanelThatClosesAndComesBackWithinOneEventRaisesNoError()
    {
        WindowRig rig;
        rig.lab.openLesson("forces");
        rig.lab.analysis()->setActive(true);
        rig.lab.analysis()->setVectorForm(true);
        rig.settle();
        rig.lab.analysis()->setActive(false);
        rig.lab.lesson()->close();
        rig.lab.openLesson("energy");
        rig.lab.analysis()->setActive(true);
        rig.settle();
        QVERIFY(rig.find("analysis"));
    }
};

const bool classroomTestAdded = addToSuite<ClassroomTest>();

} // namespace springlab

#include "ClassroomTest.moc"
