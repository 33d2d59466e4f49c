#include "app/items/CurveItem.h"
#include "tests/support/Refusal.h"
#include "tests/window/Pictures.h"
#include "tests/window/WindowRig.h"

namespace springlab {

class ChartsTest : public QObject {
    Q_OBJECT

    static QPointF onChart(const WindowRig& rig, int place, QPointF value)
    {
        const QQuickItem& curves = rig.item(QString("curves%1").arg(place));
        const double overhang = curves.property("overhang").toDouble();
        const QRectF area = WindowRig::boxOf(curves).adjusted(overhang, overhang, -overhang, -overhang);
        const Plot& plot = rig.plot(place).plot();
        return {area.left() + plot.x.fractionOf(value.x()) * area.width(),
                area.bottom() - plot.y.fractionOf(value.y()) * area.height()};
    }

private slots:
    void theChartsFillWithTheClosedForm()
    {
        WindowRig rig;
        rig.lab.openSetup({.drag = 0, .position = {0, -2}, .zeroHeight = -8});
        const Palette ink = rig.stage().colours();
        const QImage empty = rig.picture();
        rig.click("start");
        rig.lab.pass(9);
        const QImage full = rig.picture();
        for (const double time : {3.3, 4.6, 5.4, 6.6}) {
            const double stretch = 0.98 * (1 - std::cos(std::sqrt(10.0) * time));
            const QPointF gravitational = onChart(rig, 0, {time, 98 * (6 - stretch)});
            const QPointF springForce = onChart(rig, 1, {time, 100 * stretch});
            QVERIFY(!showsColourAt(empty, ink.gravity, gravitational) &&
                    !showsColourAt(empty, ink.spring, springForce));
            QVERIFY(showsColourAt(full, ink.gravity, gravitational));
            QVERIFY(showsColourAt(full, ink.spring, springForce));
        }
    }

    void aCoveredChartsAxisFollowsTheWindow()
    {
        WindowRig rig;
        rig.lab.view()->setProperty("curvesCovered", true);
        rig.settle();
        rig.resize({1920, 1080});
        rig.settle();
        const QImage picture = rig.picture();
        for (const int place : {0, 1}) {
            const Plot& plot = rig.plot(place).plot();
            const QPointF foot = onChart(rig, place, {plot.x.range.low, plot.y.range.low});
            const QPoint axis = (picture.devicePixelRatio() * (foot - QPointF(0, 20))).toPoint();
            const QImage across = picture.copy(axis.x() - 2, axis.y(), 5, 1);
            QVERIFY(differingPixels(across, picture.copy(axis.x() + 5, axis.y(), 5, 1), 40) > 0);
        }
    }

    void paintingBitByBitEqualsAFullRepaint_data()
    {
        QTest::addColumn<QString>("preset");
        for (const char* id : {"release", "damping", "game-loop"})
            QTest::newRow(id) << id;
    }

    void paintingBitByBitEqualsAFullRepaint()
    {
        QFETCH(QString, preset);
        WindowRig rig;
        rig.lab.openPreset(preset);
        // Frames, leaps, the end of the page, a page turn and a rewind
        const std::vector<std::vector<double>> walks{
            {0.02, 0.04, 0.06, 0.3, 0.32, 0.9}, {8.5, 9, 9.5, 9.97}, {10.02, 10.04, 10.5}, {8, 7.9, 12, 7}};
        for (const std::vector<double>& walk : walks) {
            for (const double time : walk) {
                rig.lab.playback()->runTo(time);
                rig.settle();
            }
            for (const char* name : {"curves0", "curves1"}) {
                const QImage grown = rig.picture(name);
                emit static_cast<CurveItem&>(rig.item(name)).model()->redrawn();
                const QImage whole = rig.picture(name);
                // Where a strip's edge cuts a line, antialiasing rounds differently: by 3% at most, in 4
                // pixels.
                QCOMPARE(differingPixels(grown, whole, 8), 0);
                VERIFY_NEAR(differingPixels(grown, whole), 0, 4);
            }
        }
    }

    void everyChartCanBePickedAndDrawsSomething()
    {
        WindowRig rig;
        rig.click("compare");
        rig.enter("massField", "8");
        rig.lab.playback()->runTo(30);
        const QStringList forces{"force-x", "force-y", "force-size", "net-force"};
        int place = 0;
        for (const std::string_view key : std::span(chartIds).first(firstCharts)) { // the rest need two balls
            const QString id = QString::fromStdString(std::string(key));
            place = 1 - place;
            const QString digit = QString::number(place);
            rig.click("chartMenu" + digit);
            if (rig.find("advancedCharts") && !rig.find("chart-" + id) && !forces.contains(id))
                rig.click("advancedCharts");
            rig.click("chart-" + (forces.contains(id) ? "force-y" : id));
            if (forces.contains(id))
                rig.click(QString("forceMode%1-%2").arg(place).arg(forces.indexOf(id)));
            QCOMPARE(rig.plot(place).chartId(), id);
            QTRY_VERIFY_WITH_TIMEOUT(!rig.plot(place).task()->running(), 300'000);
            const QImage drawn = rig.picture();
            const Plot& plot = rig.plot(place).plot();
            const Curve& curve = plot.curves.back(); // painted last, so nothing but a label lies on it
            const QColor colour = rig.stage().colours().line(
                curve.ghost != 0 ? hueOfGhost(curve.ghost) : plot.series.at(curve.series).hue);
            const auto shown = std::ranges::count_if(curve.points, [&](QPointF point) {
                return !std::isnan(point.y()) && showsColourAt(drawn, colour, onChart(rig, place, point));
            });
            QVERIFY2(2 * shown > std::ssize(curve.points),
                     qPrintable(QString("%1: %2 of %3").arg(id).arg(shown).arg(curve.points.size())));
        }
    }

    void aTapOnTheLegendHidesACurve()
    {
        WindowRig rig;
        rig.lab.playback()->runTo(5);
        const QRectF chart = WindowRig::boxOf(rig.item("curves1"));
        const QColor spring = rig.stage().colours().spring;
        rig.click("plot1-legend1", Pointer::Finger);
        QVERIFY(!showsColour(rig.picture(), spring, chart));
        rig.click("plot1-legend1", Pointer::Finger);
        QVERIFY(showsColour(rig.picture(), spring, chart));
    }

    void aTapOnAChartOrTheTimelineMovesEverythingTogether()
    {
        WindowRig rig;
        rig.lab.playback()->runTo(8);
        rig.clickAt(onChart(rig, 1, {3, 0}), Pointer::Finger);
        VERIFY_NEAR(rig.lab.run()->time(), 3, 0.04); // a pixel
        VERIFY_NEAR(rig.item("timeline").property("value").toDouble(), 3.0 / 8, 0.005);
        rig.click("timeline");
        VERIFY_NEAR(rig.lab.run()->time(), 4, 0.04);
        for (const int place : {0, 1})
            QCOMPARE(rig.plot(place).plot().cursor, rig.lab.run()->time());
        QCOMPARE(rig.lab.run()->endTime(), 8.0);
    }

    void coversHideAndReveal()
    {
        WindowRig rig;
        rig.lab.playback()->runTo(1);
        const Palette ink = rig.stage().colours();
        for (const auto& [cover, part] : {std::pair{"coverCurves0", "curves1"}, {"coverArrows", "stage"}}) {
            const QRectF box = WindowRig::boxOf(rig.item(part));
            rig.click(cover);
            QVERIFY(!showsColour(rig.picture(), ink.gravity, box));
            rig.click(cover);
            QVERIFY(showsColour(rig.picture(), ink.gravity, box));
        }
        VERIFY_CONTAINS(rig.allText(), "−98.0");
        rig.click("coverValues");
        QVERIFY(!rig.allText().contains("98.0"));
    }
};

const bool chartsTestAdded = addToSuite<ChartsTest>();

} // namespace springlab

#include "ChartsTest.moc"
