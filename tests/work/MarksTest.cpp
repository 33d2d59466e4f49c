#include "app/items/CurveItem.h"
#include "app/items/export/Picture.h"
#include "tests/support/Refusal.h"
#include "tests/window/Inspection.h"
#include "tests/window/Pictures.h"
#include "tests/window/WindowRig.h"

#include <numbers>

namespace springlab {

/// The marks, the work table and the graphs' gestures, in the real window.
class MarksTest : public QObject {
    Q_OBJECT

    struct Board : WindowRig {
        explicit Board(QSize size = {1280, 720}, const QString& language = "en") : WindowRig(size, language)
        {
            lab.work()->task()->setPatience(std::chrono::hours(1));
        }
        [[nodiscard]] CurveItem& curves(int place) const
        {
            return static_cast<CurveItem&>(item(QString("curves%1").arg(place)));
        }
        [[nodiscard]] QPointF at(int place, double time) const
        {
            const QRectF area = curves(place).mapRectToScene(curves(place).plotArea());
            return {area.left() + plot(place).plot().x.fractionOf(time) * area.width(), area.center().y()};
        }
        void pinch(int from, int to)
        {
            static QPointingDevice* const screen = QTest::createTouchDevice();
            const QPoint middle = boxOf(curves(0)).center().toPoint();
            const auto side = [middle](int apart) { return middle + QPoint(apart / 2, 0); };
            auto fingers = QTest::touchEvent(&window(), screen, false);
            fingers.press(0, side(-from)).commit();
            fingers.stationary(0).press(1, side(from)).commit();
            for (int step = 1; step <= 6; ++step) {
                const int apart = from + (to - from) * step / 6;
                fingers.move(0, side(-apart)).move(1, side(apart)).commit();
                settle();
            }
            fingers.release(0, side(-to)).stationary(1).commit();
            fingers.move(1, side(0)).commit();
            fingers.release(1, side(0)).commit();
            settle();
        }
    };

private slots:
    void twoInstantsAreMarkedFromGoTo()
    {
        Board rig;
        rig.lab.openSetup({.mass = 2, .gravity = 10, .drag = 0, .position = {0, -2}});
        rig.settle();
        QVERIFY(!rig.find("workCard") && !rig.find("mark0"));
        for (const char* name : {"jump", "next2", "jump", "markHere0", "jump", "next0", "markSecond"})
            rig.click(name, Pointer::Finger);
        QVERIFY(!rig.find("next0"));
        VERIFY_NEAR(rig.lab.work()->first(), std::numbers::pi / 2 / std::sqrt(50.0), 1e-6);
        QCOMPARE(rig.text("workFigure1"), "−6.000");
        QCOMPARE(rig.text("workFigure3"), "−2.000");
        QVERIFY(rig.find("curves1")); // the chart that has an area
        rig.click("coverWork", Pointer::Finger);
        QCOMPARE(rig.text("workFigure1"), "?");
        rig.click("solveClose", Pointer::Finger);
        QVERIFY(!rig.find("mark0") && rig.find("curves0"));
    }

    void goToOffersNoLowestPointOnALevelTable()
    {
        Board rig;
        for (const auto& [id, offered] :
             {std::pair{"level-oscillator", false}, {"two-balls", false}, {"rough-slope", true}}) {
            rig.lab.openPreset(id);
            rig.click("jump");
            QCOMPARE(rig.find("next0") != nullptr, offered);
            QVERIFY(rig.find("next2"));
            rig.key(Qt::Key_Escape);
        }
    }

    void aFingerDragsTheMarksOnTheTimelineAndOnAChart()
    {
        Board rig;
        rig.lab.playback()->runTo(8);
        rig.click("analyse", Pointer::Finger);
        rig.click("solvePage2", Pointer::Finger);
        const WorkModel& work = *rig.lab.work();
        const QPointF first = WindowRig::boxOf(rig.item("mark0")).center();
        const QPointF second = WindowRig::boxOf(rig.item("mark1")).center();
        const QPointF quarter((second.x() - first.x() - rig.item("mark0").width()) / 4, 0);
        const double twoPixels = 4 / quarter.x();
        rig.drag(first, first + quarter, Pointer::Finger);
        rig.drag(second, second - quarter, Pointer::Finger);
        VERIFY_NEAR(work.first(), 2, twoPixels);
        VERIFY_NEAR(work.second(), 6, twoPixels);
        QCOMPARE(rig.lab.run()->time(), work.second());
        rig.drag(rig.at(1, work.first()), rig.at(1, 4), Pointer::Finger);
        VERIFY_NEAR(work.first(), 4, 0.05);
    }

    void aPinchSetsTheSpanInOneStepAndLeavesThePlayhead()
    {
        Board rig;
        rig.lab.playback()->runTo(7.5);
        rig.pinch(40, 200);
        QCOMPARE(rig.lab.view()->timeSpan(), 2.0);
        QCOMPARE(rig.lab.run()->time(), 7.5);
        QVERIFY(rig.plot(1).plot().x.range.holds({7.5, 7.5}));
        rig.pinch(40, 200);
        QCOMPARE(rig.lab.view()->timeSpan(), 0.5);
        rig.pinch(200, 40);
        QCOMPARE(rig.lab.view()->timeSpan(), 3.0);
        rig.lab.history()->undo();
        QCOMPARE(rig.lab.view()->timeSpan(), 0.5);
        rig.wheel(WindowRig::boxOf(rig.curves(0)).center(), -1);
        QCOMPARE(rig.lab.view()->timeSpan(), 1.0);
        rig.click("chartMenu0");
        rig.click("span4");
        QCOMPARE(rig.lab.view()->timeSpan(), 20.0);
    }

    void mostFramesRepaintOnlyANarrowStrip()
    {
        Board rig;
        rig.lab.playback()->runTo(3);
        QRect strip;
        int moves = 0;
        for (int frame = 1; frame <= 120; ++frame) {
            rig.lab.playback()->runTo(3 + frame / 60.0);
            moves += std::exchange(strip, rig.curves(0).liveStrip()) != rig.curves(0).liveStrip() ? 1 : 0;
            QVERIFY(strip.width() > 0 && strip.width() < 90);
        }
        QVERIFY(moves <= 6);
    }

    void theAreaIsShadedOnScreenAndInAPicture()
    {
        Board rig;
        rig.lab.openPreset("level-oscillator");
        rig.lab.playback()->runTo(2);
        const QImage plain = Picture::ofChart(rig.plot(0), rig.stage().colours()).image();
        for (const char* name :
             {"chartMenu0", "chart-motion", "chartMenu0", "showSlope", "chartMenu0", "showArea"})
            rig.click(name, Pointer::Finger);
        QVERIFY(rig.find("mark1") && !rig.find("workCard") && !rig.find("curves1"));
        VERIFY_CONTAINS(rig.allText(), "area = −0.920 m"); // 0.5 (cos 10 − 1)
        const Picture picture = Picture::ofChart(rig.plot(0), rig.stage().colours());
        QVERIFY(picture.image() != plain);
        for (const char* words : {"area = −0.920 m", "slope = 1.36 m/s", "/(m·s⁻²)"})
            VERIFY_CONTAINS(QString::fromUtf8(picture.svg()), words);
    }

    void nothingOverlaps_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<QString>("language");
        for (const QSize size : {QSize(800, 480), QSize(1024, 768), QSize(1280, 720)}) {
            for (const char* language : {"en", "zh_CN"})
                QTest::addRow("%d %s", size.width(), language) << size << language;
        }
    }

    void nothingOverlaps()
    {
        QFETCH(QSize, size);
        QFETCH(QString, language);
        Board rig(size, language);
        QStringList faults;
        const auto look = [&](const QString& where) {
            rig.settle();
            for (const QString& fault : layoutFaults(rig) + namelessControls(rig))
                faults << where + ": " + fault;
        };
        for (const char* id : {"release", "two-balls", "rough-slope", "game-loop"}) {
            rig.lab.openPreset(id);
            rig.lab.playback()->runTo(1.7);
            rig.settle();
            if (!rig.find("curves0") && !rig.find("curves1") && rig.find("swapSide"))
                rig.click("swapSide");
            look(id);
            rig.lab.work()->setActive(true);
            for (const int page : {0, 1, 2}) {
                rig.lab.work()->setPage(page);
                look(QString("%1, page %2").arg(id).arg(page));
            }
            rig.lab.work()->setActive(false);
        }
        rig.lab.openPreset("two-balls");
        rig.lab.playback()->runTo(1.7);
        rig.lab.work()->setMarking(true);
        for (const std::string_view key : chartIds) {
            const QString id = QString::fromStdString(std::string(key));
            for (const int place : {0, 1}) {
                rig.lab.view()->showChart(place, id);
                rig.plot(place).showSlope(true);
            }
            look(id);
        }
        for (const QString& fault : std::as_const(faults))
            qInfo().noquote() << fault;
        QVERIFY(faults.isEmpty());
    }
};

const bool marksTestAdded = addToSuite<MarksTest>();

} // namespace springlab

#include "MarksTest.moc"
