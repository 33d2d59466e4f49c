#include "app/io/Presets.h"
#include "app/items/stage/Apparatus.h"
#include "app/items/stage/Coil.h"
#include "app/items/stage/SideBySide.h"
#include "app/items/stage/WorldBench.h"
#include "tests/support/Refusal.h"
#include "tests/window/Pictures.h"
#include "tests/window/WindowRig.h"

#include <QScreen>

namespace springlab {

class StageLookTest : public QObject {
    Q_OBJECT

private slots:
    void theStageHasHalfTheWindow()
    {
        WindowRig rig;
        for (const QSize size : {QSize(800, 480), {1024, 768}, {1280, 720}, {1366, 768}, {1920, 1080}}) {
            rig.resize(size);
            for (int state = 0; state < 6; ++state) {
                rig.window().setProperty("presenting", state >= 3);
                state % 3 == 1 ? rig.lab.openLesson("energy") : rig.lab.openPreset("release");
                rig.lab.analysis()->setActive(state % 3 == 2);
                rig.settle();
                if (state % 3 == 1 && size.height() >= 720) // a clicker cannot ask for a lesson's charts
                    QVERIFY(rig.find("lessonNext") && rig.find("curves0") && rig.find("curves1"));
                QVERIFY2(rig.stage().parentItem()->width() >= size.width() / 2.0,
                         qPrintable(QString("%1 wide, state %2").arg(size.width()).arg(state)));
            }
        }
    }

    void aBallIsAboutATwelfthOfTheStage()
    {
        WindowRig rig({1920, 1080});
        for (const QString& id : presetIds()) {
            rig.lab.openPreset(id);
            rig.settle();
            if (!rig.lab.run()->apparatus()) // a world's bodies are to scale
                continue;
            const double share =
                2 * radiusOf(rig.stage().camera(), rig.lab.run()->apparatus()->setup) / rig.stage().height();
            QVERIFY2(share > 1.0 / 17 && share < 1.0 / 9, qPrintable(id + " " + QString::number(1 / share)));
        }
        QVERIFY(ballRadius({.mass = 2}) > 1.04 * ballRadius({.mass = 1}));
    }

    void theWeightStaysOnTheStage()
    {
        WindowRig rig({1024, 768});
        for (const char* id :
             {"release", "simple-pendulum", "small-swing", "forced", "lab-hooke", "bungee"}) {
            rig.lab.openPreset(id);
            rig.lab.view()->showLayer("gravity", true);
            for (int instant = 0; instant < 8; ++instant) {
                rig.lab.playback()->runTo(0.27 * instant);
                rig.settle();
                const QPointF tip =
                    rig.ball() + Camera::offset(rig.lab.now().forces.gravity, rig.stage().camera().newton);
                QVERIFY2(WindowRig::boxOf(rig.stage()).contains(tip), id);
            }
        }
    }

    void twiceTheMassShowsTwiceTheWeight()
    {
        WindowRig rig;
        rig.settle();
        const double newton = rig.stage().camera().newton;
        for (const char* mass : {"20", "5"}) {
            rig.enter("massField", mass);
            rig.settle();
            QCOMPARE(rig.stage().camera().newton, newton);
        }
    }

    void arrowsInOneLineStandSideBySide()
    {
        // Leftwards too, where the angle passes from +π to −π.
        for (const QPointF way : {QPointF(0, 1), QPointF(-1, 0), QPointF(0.6, -0.8)}) {
            const std::vector<QPointF> shifts = sideBySide(
                std::array{Spoke{90 * way, true}, Spoke{100 * way}, Spoke{60 * way, true}, Spoke{-80 * way}},
                18);
            VERIFY_NEAR(QLineF(shifts[0], shifts[1]).length(), 18, 0.1);
            VERIFY_NEAR(QLineF(shifts[0], shifts[2]).length(), 36, 0.1);
            VERIFY_NEAR(QPointF::dotProduct(shifts[0], way), 0, 1e-9);
            VERIFY_NEAR(shifts[1].manhattanLength(), 0, 0.2); // the force stays on the ball's centre
            QCOMPARE(shifts[3], QPointF());
        }
        QCOMPARE(sideBySide(std::array{Spoke{{100, 0}}, Spoke{{100, 40}}}, 18), (std::vector<QPointF>(2)));
    }

    void aForceThatIsSwitchedOffHasNoLabel()
    {
        WindowRig rig;
        rig.settle();
        QCOMPARE(rig.stage().labelBoxes().size(), 2U); // the spring and the air exert nothing yet
        rig.lab.playFor(0.5);
        rig.settle();
        const std::size_t labels = rig.stage().labelBoxes().size();
        rig.enter("dragField", "0");
        rig.enter("gravityField", "0");
        rig.settle();
        QCOMPARE(rig.stage().labelBoxes().size(), labels - 2);
    }

    void aCaptionTakesNoRoomAndHidesNoBall()
    {
        WindowRig rig;
        for (const QString& id : presetIds()) {
            Scenario scenario = loadPreset(id);
            rig.lab.open(scenario);
            rig.settle();
            const Camera camera = rig.stage().camera();
            QVERIFY(rig.find("captionButton"));
            const QRectF caption = rig.find("caption") ? WindowRig::boxOf(rig.item("caption")) : QRectF();
            QVERIFY2(scenario.world || !caption.contains(rig.onStage({})), qPrintable(id));
            for (const Instant::OfBody& body : rig.lab.run()->instant().bodies)
                QVERIFY2(!caption.contains(rig.onStage(body.position)), qPrintable(id));
            scenario.description = {};
            rig.lab.open(scenario);
            rig.settle();
            QVERIFY2(rig.stage().camera() == camera, qPrintable(id));
        }
    }

    void aCaptionLiesOnNoArrowAndNoLabel()
    {
        for (const char* language : {"en", "zh_CN"}) {
            WindowRig rig({1024, 768}, language);
            int shown = 0;
            for (const QString& id : presetIds()) {
                rig.lab.openPreset(id);
                rig.settle();
                if (!rig.find("caption"))
                    continue;
                ++shown;
                const QRectF caption = rig.stage().mapRectFromScene(WindowRig::boxOf(rig.item("caption")));
                for (const QLineF& arrow : rig.stage().arrowLines())
                    QVERIFY2(!crosses(arrow, caption), qPrintable(id));
                for (const QRectF& label : rig.stage().labelBoxes())
                    QVERIFY2(!label.intersects(caption), qPrintable(id));
            }
            QVERIFY(shown >= 20);
        }
    }

    void aSpringThatIsNotTouchedHasNoLabel()
    {
        WindowRig rig;
        rig.lab.openPreset("rough-slope");
        rig.settle();
        const std::size_t apart = rig.stage().labelBoxes().size();
        rig.lab.playback()->runTo(1.05);
        rig.settle();
        QVERIFY(norm(rig.lab.now().forces.spring) > 1);
        QCOMPARE(rig.stage().labelBoxes().size(), apart + 1);
    }

    void onlyALiftHasACabin()
    {
        QuietLab lab;
        for (const QString& id : presetIds()) {
            lab.openPreset(id);
            QCOMPARE(cabinOf(*lab.run()).has_value(), id == "lift");
        }
        lab.openPreset("lift"); // it hangs 0.5 m + 12 N / (50 N/m) below the anchor
        VERIFY_NEAR(cabinOf(*lab.run()).value_or(Cabin()).low.y, -0.74, 1e-3);
    }

    void thinningKeepsPeaksAndBreaks()
    {
        std::vector<QPointF> points;
        for (int place = 0; place <= 64; ++place)
            points.emplace_back(0.5 * place, place == 21 ? 0.4 : place == 43 ? qQNaN() : 0);
        const std::vector<QPointF> kept = thinned(points);
        QVERIFY(kept.size() < points.size() / 3);
        QCOMPARE(std::ranges::count_if(kept, [](QPointF point) { return std::isnan(point.y()); }), 1);
        for (const int place : {0, 20, 21, 22, 42, 44, 64})
            QCOMPARE(std::ranges::count(kept, 0.5 * place, &QPointF::x), 1);
    }

    void aStampedSpringLooksLikeADrawnOne()
    {
        const auto drawn = [](QPointF end, double ratio, bool hurried) {
            QImage image(ratio * QSize(600, 600), QImage::Format_RGB32);
            image.setDevicePixelRatio(ratio);
            image.fill(Qt::white);
            QPainter painter(&image);
            painter.setRenderHint(QPainter::Antialiasing);
            Palette palette;
            palette.hurried = hurried;
            paintCoil(painter, palette, {{{300.3, 300.6}, end}, 20, 20, 24, 6, 10}, 1);
            return image;
        };
        for (const double ratio : {1.0, 1.5, 2.0}) {
            for (const QPointF end : {QPointF(420, 301), {300, 20}, {40, 555}, {190, 170}}) {
                // Half a pixel's shift changes an edge by half its contrast at most.
                const QImage exact = drawn(end, ratio, false);
                QCOMPARE(differingPixels(drawn(end, ratio, true), exact, 140), 0);
                QVERIFY(differingPixels(drawn({300.3, 300.6}, ratio, true), exact, 140) > 500);
            }
        }
    }

    // The window's own pixels, as the frames have left them, beside a picture that is painted afresh.
    void framesThatPaintAPartLeaveNothingBehind()
    {
        WindowRig rig;
        if (rig.window().devicePixelRatio() != 1 && QGuiApplication::platformName() == "offscreen")
            QSKIP("The offscreen platform cannot give back a scaled window's pixels.");
        rig.lab.view()->showLayer("trail", false);
        rig.lab.view()->showLayer("velocity", true);
        rig.click("start");
        const QRectF box = WindowRig::boxOf(rig.stage());
        for (int round = 0; round < 5; ++round) {
            for (int frame = 0; frame < 17; ++frame) {
                rig.lab.pass(0.03);
                rig.settle();
            }
            const QImage left =
                rig.window()
                    .screen()
                    ->grabWindow(rig.window().winId(), 0, 0, rig.window().width(), rig.window().height())
                    .toImage();
            const QImage fresh = rig.picture();
            const QRect pixels =
                QRectF(fresh.devicePixelRatio() * box.topLeft(), fresh.devicePixelRatio() * box.size())
                    .toRect();
            QCOMPARE(differingPixels(left.copy(pixels), fresh.copy(pixels), 60), 0);
        }
    }

    void theAnalysisKeepsTheAnchorInThePicture()
    {
        WindowRig rig({1024, 768});
        AnalysisModel& analysis = *rig.lab.analysis();
        for (const char* id :
             {"release", "simple-pendulum", "rough-slope", "ring-on-rod", "bungee", "lift"}) {
            rig.lab.openPreset(id);
            rig.lab.playback()->runTo(0.9);
            analysis.setActive(true);
            for (int step = 0; step < 14; ++step) {
                analysis.setVectorForm(step >= 6);
                analysis.setStep(step < 6 ? step : step - 6);
                rig.settle();
                QVERIFY2(
                    WindowRig::boxOf(rig.stage()).contains(rig.onStage(rig.lab.now().state.anchorPosition)),
                    id);
            }
        }
    }

    void theAnalysisKeepsALargeBodyAndItsRiderInThePicture()
    {
        WindowRig rig({1024, 768});
        AnalysisModel& analysis = *rig.lab.analysis();
        for (const char* id : {"block-on-plank", "pulled-plank", "free-wedge", "curved-cart"}) {
            rig.lab.openPreset(id);
            const std::vector<world::Body> bodies = rig.lab.run()->instant().world->bodies;
            const auto large =
                std::ranges::find_if(bodies, [](const world::Body& each) { return each.track.has_value(); });
            rig.lab.view()->setSubject(static_cast<int>(large - bodies.begin()));
            rig.lab.playback()->runTo(0.1);
            analysis.setActive(true);
            for (int step = 0; step < std::ssize(analysis.body().steps()); ++step) {
                analysis.setStep(step);
                rig.settle();
                for (int body = 0; body < std::ssize(bodies); ++body) {
                    const QRectF drawn =
                        shapeOf(rig.stage().camera(), rig.stage().scene().main, body).boundingRect();
                    QVERIFY2(rig.stage().boundingRect().contains(drawn),
                             qPrintable(QString("%1, step %2, body %3").arg(id).arg(step).arg(body)));
                }
            }
        }
    }
};

const bool stageLookTestAdded = addToSuite<StageLookTest>();

} // namespace springlab

#include "StageLookTest.moc"
