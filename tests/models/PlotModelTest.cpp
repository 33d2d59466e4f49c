#include "app/models/plots/PlotModel.h"
#include "app/io/Presets.h"
#include "tests/models/Figures.h"
#include "tests/models/QuietLab.h"
#include "tests/support/Refusal.h"
#include "tests/support/Suite.h"

#include <QSignalSpy>

#include <numbers>

namespace springlab {

class PlotModelTest : public QObject {
    Q_OBJECT

    struct Chart : PlotModel {
        Chart(Lab& lab, const QString& id)
        {
            lab.view()->showChart(0, id);
            setLab(&lab);
        }
        [[nodiscard]] const std::vector<QPointF>& points(std::size_t curve) const
        {
            return plot().curves.at(curve).points;
        }
        [[nodiscard]] double legend(int index) const { return figureOf(entry(index)->value()); }
    };

private slots:
    void curvesLieOnTheClosedForm()
    {
        QuietLab lab;
        lab.openSetup(dropSetup());
        const Chart chart(lab, "force-y");
        lab.playFor(3);
        QVERIFY(chart.points(3).size() > 100);
        for (const QPointF point : chart.points(3))
            VERIFY_NEAR(point.y(), -98 * std::cos(std::sqrt(10.0) * point.x()), 1e-7);
    }

    void thinningLosesNoPeak()
    {
        QuietLab lab;
        lab.openSetup({.stiffness = 16000, .drag = 0, .position = {0, -2.106125}}); // 40 rad/s, 0.1 m
        lab.view()->setTimeSpan(3600);
        const Chart chart(lab, "position");
        lab.playback()->runTo(100);
        QVERIFY(chart.points(1).size() < 1000); // of 24,001 states
        for (int second = 0; second < 100; ++second) {
            Range seen;
            for (const QPointF point : chart.points(1))
                seen.include(static_cast<int>(point.x()) == second ? point.y() + 2.006125 : 0);
            // A state lies within half a tick of each peak.
            const double least = 0.1 * std::cos(40.0 / 480);
            QVERIFY(seen.high >= least && seen.low <= -least);
        }
        QVERIFY(std::ranges::is_sorted(chart.points(1), {}, &QPointF::x));
    }

    void aPageOfOneSecondHasLabels()
    {
        QuietLab lab;
        lab.view()->setTimeSpan(1);
        QCOMPARE(Chart(lab, "energy").xLabels(), (QStringList{"0.0", "0.2", "0.4", "0.6", "0.8", "1.0"}));
    }

    void theAxesKeepStillUntilThePageTurns()
    {
        QuietLab lab;
        const Chart chart(lab, "energy");
        const QSignalSpy axes(&chart, &PlotModel::axesChanged);
        lab.playFor(9.9);
        QCOMPARE(axes.size(), 0);
        QCOMPARE(chart.xLabels().last(), "10");
        lab.playFor(0.2);
        QCOMPARE(axes.size(), 1);
        QCOMPARE(chart.plot().x.range, (Range{6, 16}));
        VERIFY_NEAR(chart.points(0).front().x(), 6, 0.03); // the recent past stays in sight
        lab.playback()->seek(1);
        QCOMPARE(chart.plot().x.range, (Range{0, 10}));
    }

    void aGrownChartEqualsAFreshOne()
    {
        QuietLab lab;
        const Chart grown(lab, "energy");
        lab.playFor(12.3, 0.037);
        const Chart fresh(lab, "energy");
        for (std::size_t curve = 0; curve < 6; ++curve)
            QVERIFY(grown.points(curve) == fresh.points(curve));
    }

    void aTurnedPageKeepsItsShareOfTheCurveAndNoMore()
    {
        QuietLab lab;
        lab.openSetup(dropSetup());
        lab.view()->setTimeSpan(2);
        const Chart chart(lab, "force-y");
        lab.playFor(7.5);
        const Range page = chart.plot().xRange;
        VERIFY_NEAR(page.low, 6, 1e-9);
        double last = page.low - 0.01;
        for (const QPointF point : chart.points(3)) {
            QVERIFY(point.x() >= last && point.x() < last + 0.02);
            VERIFY_NEAR(point.y(), -98 * std::cos(std::sqrt(10.0) * point.x()), 1e-7);
            last = point.x();
        }
        VERIFY_NEAR(last, 7.5, 0.01);
    }

    void theLegendGivesTheWorkedValues()
    {
        QuietLab lab;
        lab.openSetup(workedSetup());
        const std::map<QString, QList<double>> expected{{"energy", {25, -80, 20, -35, 0, -35}},
                                                        {"force-x", {0, -12, -2, -14}},
                                                        {"force-y", {-20, 16, -1.5, -5.5}},
                                                        {"net-force", {-14, -5.5}},
                                                        {"position", {3, -4}},
                                                        {"velocity", {4, 3, 5}},
                                                        {"acceleration", {-7, -2.75}},
                                                        {"spring-force", {20}},
                                                        {"phase-x", {4}},
                                                        {"phase-y", {3}}};
        for (const auto& [id, values] : expected) {
            const Chart chart(lab, id);
            QCOMPARE(chart.seriesCount(), values.size());
            for (int index = 0; index < values.size(); ++index)
                QCOMPARE(chart.legend(index), values[index]);
        }
    }

    void theLegendAddsUpAsPrinted()
    {
        QuietLab lab;
        for (const char* id : {"energy", "force-x", "force-y", "energy-height"}) {
            lab.experiment()->reset();
            const Chart chart(lab, id);
            for (int instant = 0; instant < 100; ++instant) {
                lab.playback()->runTo(0.0713 * instant);
                double sum = 0;
                for (int index = 0; index + 1 < chart.seriesCount(); ++index) {
                    if (chart.plot().series.at(static_cast<std::size_t>(index)).subtotal)
                        VERIFY_NEAR(sum, chart.legend(index), 1e-9);
                    else
                        sum += chart.legend(index);
                }
                VERIFY_NEAR(sum, chart.legend(chart.seriesCount() - 1), 1e-9);
            }
        }
    }

    void everyCurveOfEveryExperimentStaysOnItsAxes()
    {
        QuietLab lab;
        for (const QString& id : presetIds()) {
            lab.openPreset(id);
            lab.playback()->runTo(8);
            for (const char* chartId : {"energy", "force-size", "velocity", "ledger", "phase-x"}) {
                const Chart chart(lab, chartId);
                for (const Curve& curve : chart.plot().curves) {
                    QVERIFY(!curve.points.empty());
                    if (chart.plot().series.at(curve.series).idle && curve.range.peak() < 1e-9)
                        continue;
                    for (const QPointF point : curve.points)
                        VERIFY_NEAR(chart.plot().y.fractionOf(point.y()), 0.5, 0.505);
                }
            }
        }
    }

    void anEditIsMarkedAndBreaksTheCurves()
    {
        QuietLab lab;
        const Chart chart(lab, "energy");
        lab.playback()->runTo(2);
        lab.run()->setSpringLaw(static_cast<int>(SpringLaw::Cord));
        lab.playFor(1);
        QCOMPARE(chart.plot().edits, std::vector{2.0});
        QCOMPARE(std::ranges::count_if(chart.points(0), [](QPointF point) { return std::isnan(point.y()); }),
                 1);
    }

    void hidingCurvesGivesTheRestTheAxisAndOutlastsALanguageSwitch()
    {
        QuietLab lab;
        Chart chart(lab, "force-size");
        for (const int index : {0, 1, 3})
            chart.toggle(index);
        QVERIFY(chart.plot().y.range.high < 2); // drag: 0.1 N·s/m at under 10 m/s
        lab.preferences()->setLanguage("zh_CN");
        QCOMPARE(chart.entry(0)->name(), "重力");
        QVERIFY(chart.entry(0)->hidden() && !chart.entry(2)->hidden());
    }

    void theDistanceBetweenRunsIsLogarithmic()
    {
        QuietLab lab;
        lab.openSetup(dropSetup());
        const Chart chart(lab, "distance");
        VERIFY_CONTAINS(chart.remark(), "Compare");
        lab.experiment()->pin();
        QVERIFY(!chart.plot().curves.at(0).now); // a distance of zero has no place on the axis
        lab.run()->edit({.drag = 0, .position = {0, -2.001}});
        lab.playback()->runTo(std::numbers::pi / std::sqrt(10.0));
        QCOMPARE(chart.remark(), "");
        QCOMPARE(chart.entry(0)->value(), "0.00100");
        VERIFY_NEAR(chart.plot().curves.at(0).now.value_or(QPointF()).y(), -3, 1e-6);
    }

    void theSpectrumLabelsTheBounce()
    {
        QuietLab lab;
        lab.openSetup(dropSetup());
        const Chart chart(lab, "spectrum");
        lab.playback()->runTo(60);
        QCOMPARE(chart.plot().notes.size(), 1);
        VERIFY_NEAR(chart.plot().notes.front().at.x(), std::sqrt(10.0) / (2 * std::numbers::pi), 0.005);
    }

    void thePoincareSectionCanBeCancelledAndAskedForAgain()
    {
        QuietLab lab;
        Chart chart(lab, "poincare");
        QVERIFY(chart.task()->running());
        chart.task()->cancel();
        QCoreApplication::processEvents();
        QVERIFY(chart.task()->cancelled() && !chart.task()->running());
        QVERIFY(chart.plot().curves.empty());

        chart.reopen();
        QTRY_VERIFY_WITH_TIMEOUT(!chart.task()->running(), 300'000);
        QVERIFY(chart.points(0).size() > 100);
        // Below the anchor, the radial motion has at most the energy of the start, which is zero.
        for (const QPointF point : chart.points(0))
            QVERIFY(5 * point.y() * point.y() + 50 * std::pow(point.x() - 2, 2) - 98 * point.x() < 1e-6);
    }
};

const bool plotModelTestAdded = addToSuite<PlotModelTest>();

} // namespace springlab

#include "PlotModelTest.moc"
