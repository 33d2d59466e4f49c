#include "app/items/export/Picture.h"
#include "tests/support/Refusal.h"
#include "tests/window/Inspection.h"
#include "tests/window/Pictures.h"

#include <qpa/qwindowsysteminterface.h>

namespace springlab {

/// A whole lesson in Present, by finger alone.
class WhiteboardTest : public QObject {
    Q_OBJECT

    static QPointingDevice* board()
    {
        static QPointingDevice* const device = QTest::createTouchDevice();
        return device;
    }

    static QTest::QTouchEventSequence touch(WindowRig& rig)
    {
        return QTest::touchEvent(&rig.window(), board());
    }

    static void tap(WindowRig& rig, const QStringList& names)
    {
        for (const QString& name : names)
            rig.click(name, Pointer::Finger);
    }

    static void present(WindowRig& rig)
    {
        rig.window().setProperty("presenting", true);
        rig.settle();
    }

    static QPoint inStage(WindowRig& rig, double x, double y)
    {
        return rig.stage().mapToScene({x * rig.stage().width(), y * rig.stage().height()}).toPoint();
    }

    static bool showsRed(WindowRig& rig, QPointF point)
    {
        return showsColourAt(rig.picture(), Pen::colourOf(0, false), point);
    }

private slots:
    void theDrawerSetsUpAndShows_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<QString>("language");
        QTest::newRow("wide") << QSize(1920, 1080) << "en";
        QTest::newRow("square") << QSize(1024, 768) << "zh_CN";
    }
    void theDrawerSetsUpAndShows()
    {
        QFETCH(QSize, size);
        QFETCH(QString, language);
        WindowRig rig(size, language);
        present(rig);
        QVERIFY(!rig.find("massSlider"));
        QCOMPARE(layoutFaults(rig).join(u'\n'), "");
        tap(rig, {"railSetup", "massMore"});
        QCOMPARE(rig.lab.run()->apparatus()->setup.mass, 15.0);
        QVERIFY(rig.stage().parentItem()->width() >= size.width() / 2.0);
        QCOMPARE(layoutFaults(rig).join(u'\n'), "");
        tap(rig, {"closeDrawer", "railShow", "show-velocity", "closeDrawer"});
        QVERIFY(rig.lab.view()->layers().contains("velocity"));
        QVERIFY(!rig.find("show-velocity"));
        tap(rig, {"railFiles"});
        QVERIFY(rig.find("open") && rig.find("save"));
    }

    void aTappedNumberOpensTheKeypad()
    {
        WindowRig rig;
        tap(rig, {"massField", "key.", "key2", "key.", "key7", "keyBack", "key5", "keyOk"});
        QCOMPARE(rig.lab.run()->apparatus()->setup.mass, 0.25);
        QVERIFY(!rig.find("keypad"));
        tap(rig, {"massField", "key9", "keyCancel"});
        QCOMPARE(rig.lab.run()->apparatus()->setup.mass, 0.25);
        tap(rig, {"massField", "keySign", "key3", "keyOk"});
        QCOMPARE(rig.lab.run()->apparatus()->setup.mass, 0.25);
        VERIFY_CONTAINS(rig.lab.notice()->text(), "Mass must be a number from 0.01 to 100");
        tap(rig, {"gravityField", "keyMore"});
        QCOMPARE(rig.lab.run()->apparatus()->setup.gravity, 10.0);
        tap(rig, {"keyLess", "keyLess"});
        QCOMPARE(rig.lab.run()->apparatus()->setup.gravity, 9.0);
        QCOMPARE(rig.text("gravityField"), "9");
    }

    void theGravitySliderCatchesOnBothTextbookValues()
    {
        WindowRig rig;
        const QRectF slider = WindowRig::boxOf(rig.item("gravitySlider"));
        QMap<double, int> pixels;
        rig.press({slider.left() + 0.25 * slider.width(), slider.center().y()});
        for (double x = slider.left() + 0.25 * slider.width(); x < slider.center().x(); ++x) {
            QTest::mouseMove(&rig.window(), QPointF(x, slider.center().y()).toPoint());
            ++pixels[rig.lab.run()->apparatus()->setup.gravity];
        }
        rig.release();
        QVERIFY(pixels.value(9.8) >= 7);
        QVERIFY(pixels.value(10) >= 7);
    }

    void inkKeepsItsPlaceUnderZoomAndIsUndone()
    {
        WindowRig rig;
        tap(rig, {"pen"});
        const Vec2 middle{-0.5, -2};
        rig.drag(rig.onStage({-1, -2}), rig.onStage({0, -2}), Pointer::Finger);
        QVERIFY(showsRed(rig, rig.onStage(middle)));
        const QPointF before = rig.onStage(middle);
        tap(rig, {"zoomOut"});
        rig.settle();
        QVERIFY(QLineF(before, rig.onStage(middle)).length() > 20);
        QVERIFY(showsRed(rig, rig.onStage(middle)));
        QVERIFY(!showsRed(rig, before));

        rig.lab.playFor(0.2);
        tap(rig, {"undo"});
        QVERIFY(!showsRed(rig, rig.onStage(middle)));
        VERIFY_NEAR(rig.lab.run()->time(), 0.2, 1e-9); // the run is left alone
        tap(rig, {"redo"});
        QVERIFY(showsRed(rig, rig.onStage(middle)));
        rig.lab.openPreset("drop");
        QVERIFY(rig.lab.pen()->blank());
        tap(rig, {"undo"});
        QCOMPARE(rig.lab.pen()->strokes().size(), 1);
    }

    void theEraserTakesWhatItCrosses()
    {
        WindowRig rig;
        tap(rig, {"pen"});
        rig.drag(inStage(rig, 0.1, 0.3), inStage(rig, 0.4, 0.3), Pointer::Finger);
        tap(rig, {"penColour1"});
        rig.drag(inStage(rig, 0.1, 0.6), inStage(rig, 0.4, 0.6), Pointer::Finger);
        tap(rig, {"eraser"});
        rig.drag(inStage(rig, 0.23, 0.2), inStage(rig, 0.23, 0.45), Pointer::Finger);
        QCOMPARE(rig.lab.pen()->strokes().size(), 1);
        QCOMPARE(rig.lab.pen()->strokes().first().colour, 1);
        tap(rig, {"clearInk", "undo", "undo"});
        QCOMPARE(rig.lab.pen()->strokes().size(), 2);
    }

    void inkGoesIntoPictures()
    {
        WindowRig rig;
        const QColor red = Pen::colourOf(0, false);
        const QRectF slide(0, 0, 1920, 1080);
        QVERIFY(!showsColour(Picture::ofStage(rig.lab, {}).image(), red, slide));
        tap(rig, {"pen"});
        rig.drag(inStage(rig, 0.02, 0.5), inStage(rig, 0.1, 0.5), Pointer::Finger);
        QVERIFY(showsColour(Picture::ofStage(rig.lab, {}).image(), red, slide));
        QVERIFY(Picture::ofStage(rig.lab, {}).svg().contains(red.name().toLatin1()));
    }

    void inkOnAChartStaysWithThatChartAndGoesIntoItsPicture()
    {
        WindowRig rig;
        const QColor red = Pen::colourOf(0, false);
        const auto exported = [&](int place, const QRectF& part) {
            return showsColour(Picture::ofChart(rig.plot(place), {}).image(), red, part);
        };
        tap(rig, {"pen"});
        const QRectF chart = WindowRig::boxOf(rig.item("curves1"));
        const QPointF from = chart.topLeft() + QPointF(0.6 * chart.width(), 0.25 * chart.height());
        rig.drag(from, from + QPointF(0.3 * chart.width(), 0), Pointer::Finger);
        QCOMPARE(rig.lab.run()->time(), 0.0);
        QVERIFY(showsRed(rig, from + QPointF(20, 0)));
        QVERIFY(exported(1, {1000, 0, 920, 540}));
        QVERIFY(!exported(1, {0, 0, 1000, 1080}) && !exported(1, {0, 540, 1920, 540}));
        QVERIFY(!exported(0, {0, 0, 1920, 1080}));
        rig.lab.view()->showChart(1, "velocity");
        QVERIFY(!showsRed(rig, from + QPointF(20, 0)));
        tap(rig, {"undo"});
        QVERIFY(showsRed(rig, from + QPointF(20, 0)));
    }

    void twoFingersZoomAboutThemselves()
    {
        WindowRig rig;
        const QPoint centre = inStage(rig, 0.4, 0.5);
        const double metre = rig.stage().camera().metre;
        const Vec2 held = rig.stage().camera().toWorld(rig.stage().mapFromScene(centre));
        touch(rig).press(0, centre - QPoint(40, 0)).press(1, centre + QPoint(40, 0));
        for (int spread = 50; spread <= 80; spread += 10) {
            touch(rig).move(0, centre - QPoint(spread, 0)).move(1, centre + QPoint(spread, 0));
            rig.settle();
        }
        touch(rig).release(0, centre - QPoint(80, 0)).release(1, centre + QPoint(80, 0));
        rig.settle();
        VERIFY_NEAR(rig.stage().camera().metre / metre, 2, 1e-9);
        VERIFY_NEAR(QLineF(rig.onStage(held), centre).length(), 0, 1);
    }

    // As on a board that reports no size for a touch.
    void aRestingHandNeitherZoomsNorDraws()
    {
        WindowRig rig;
        const QPoint palm = inStage(rig, 0.2, 0.6);
        const double pixel = 1 / rig.stage().camera().metre;
        const auto dragBesidePalm = [&](QPoint from, QPoint to) {
            touch(rig).press(0, palm);
            touch(rig).move(0, palm).press(1, from);
            for (int step = 1; step <= 4; ++step) {
                touch(rig).move(0, palm + QPoint(step % 2, 0)).move(1, from + (to - from) * step / 4);
                rig.settle();
            }
            touch(rig).move(0, palm).release(1, to);
            touch(rig).release(0, palm);
            rig.settle();
        };
        dragBesidePalm(rig.ball().toPoint(), rig.onStage({1.5, -2}).toPoint());
        VERIFY_NEAR(norm(rig.lab.now().state.position - Vec2{1.5, -2}), 0, 3 * pixel);
        tap(rig, {"pen"});
        dragBesidePalm(inStage(rig, 0.5, 0.3), inStage(rig, 0.7, 0.4));
        QCOMPARE(rig.lab.pen()->strokes().size(), 1);
        QVERIFY(rig.lab.pen()->strokes().first().points.size() > 1);
    }

    void aPalmPressesNothingWhileAFingerDoes()
    {
        WindowRig rig;
        const auto contact = [&rig](int id, QPointF place, double size, QEventPoint::State state) {
            QWindowSystemInterface::TouchPoint point;
            point.id = id;
            point.state = state;
            point.area = QRectF(0, 0, size, size);
            point.area.moveCenter(rig.window().devicePixelRatio() * rig.window().mapToGlobal(place));
            return point;
        };
        const auto send = [&rig](const QList<QWindowSystemInterface::TouchPoint>& points) {
            QWindowSystemInterface::handleTouchEvent<QWindowSystemInterface::SynchronousDelivery>(
                &rig.window(), board(), points);
            rig.settle();
        };
        const QPointF start = WindowRig::boxOf(rig.item("start")).center();
        const QPointF compare = WindowRig::boxOf(rig.item("compare")).center();
        send({contact(0, compare, 300, QEventPoint::Pressed)});
        send(
            {contact(0, compare, 300, QEventPoint::Stationary), contact(1, start, 12, QEventPoint::Pressed)});
        send({contact(0, compare, 300, QEventPoint::Stationary),
              contact(1, start, 12, QEventPoint::Released)});
        send({contact(0, compare, 300, QEventPoint::Released)});
        QVERIFY(rig.lab.playback()->playing());
        QVERIFY(!rig.lab.experiment()->comparing());
    }

    void aFingerLeavesNoHint_data()
    {
        QTest::addColumn<bool>("finger");
        QTest::newRow("touch") << true;
        QTest::newRow("a board that passes for a mouse") << false;
    }
    void aFingerLeavesNoHint()
    {
        QFETCH(bool, finger);
        WindowRig rig;
        const QQuickItem& button = rig.item("restart");
        const auto hints = [&button] {
            return std::ranges::count_if(button.childItems(), [](const QQuickItem* child) {
                return QByteArray(child->metaObject()->className()).startsWith("Hint");
            });
        };
        for (const int off : {6, 3})
            QTest::mouseMove(&rig.window(), WindowRig::boxOf(button).center().toPoint() + QPoint(off, 0));
        rig.settle();
        QCOMPARE(hints(), 1);
        rig.click("restart", finger ? Pointer::Finger : Pointer::Mouse);
        rig.settle();
        QCOMPARE(hints(), 0);
    }
};

const bool whiteboardTestAdded = addToSuite<WhiteboardTest>();

} // namespace springlab

#include "WhiteboardTest.moc"
