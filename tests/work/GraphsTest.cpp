#include "app/io/Presets.h"
#include "app/models/plots/PlotModel.h"
#include "tests/models/Figures.h"
#include "tests/models/QuietLab.h"
#include "tests/support/Suite.h"

#include <QSignalSpy>

#include <numbers>

namespace springlab {

class GraphsTest : public QObject {
    Q_OBJECT

    struct Graph : PlotModel {
        Graph(Lab& lab, const QString& id)
        {
            lab.work()->task()->setPatience(std::chrono::hours(1));
            lab.view()->showChart(0, id);
            setLab(&lab);
        }
        /// How far a curve lies from a function, at most.
        [[nodiscard]] double strayFrom(std::size_t curve, const std::function<double(double)>& function) const
        {
            const std::vector<QPointF>& points = plot().curves.at(curve).points;
            double worst = points.size() > 20 ? 0 : qInf();
            for (const QPointF point : points)
                worst = std::max(std::abs(point.y() - function(point.x())), worst);
            return worst;
        }
        [[nodiscard]] QStringList kept() const
        {
            QStringList names;
            for (int index = 0; index < seriesCount(); ++index) {
                if (!entry(index)->idle())
                    names << entry(index)->name();
            }
            return names;
        }
    };

private slots:
    void theStackShowsSimpleHarmonicMotion()
    {
        QuietLab lab;
        lab.openPreset("level-oscillator"); // 0.5 m at 5 rad/s
        const Graph graph(lab, "motion");
        lab.playback()->runTo(3);
        VERIFY_NEAR(graph.strayFrom(0, [](double t) { return 0.5 * std::cos(5 * t); }), 0, 1e-8);
        VERIFY_NEAR(graph.strayFrom(1, [](double t) { return -2.5 * std::sin(5 * t); }), 0, 1e-8);
        VERIFY_NEAR(graph.strayFrom(2, [](double t) { return -12.5 * std::cos(5 * t); }), 0, 1e-8);
        QCOMPARE(asRead(graph.yTitles().join(u' ')), "x/m v/(m·s⁻¹) a/(m·s⁻²)");
        QCOMPARE(asRead(graph.xTitle()), "t/s");
        QVERIFY(std::ranges::is_sorted(graph.yTicks()));
        QVERIFY(graph.modes().isEmpty());
    }

    void displacementIsFromEachApparatusOwnEquilibrium()
    {
        QuietLab lab;
        lab.openSetup(dropSetup());
        const Graph hanging(lab, "displacement");
        lab.playback()->runTo(2);
        VERIFY_NEAR(hanging.strayFrom(0, [](double t) { return 0.98 * std::cos(std::sqrt(10.0) * t); }), 0,
                    1e-9);

        lab.openPreset("lift"); // it hangs still in the lift
        const Graph carried(lab, "displacement");
        lab.playback()->runTo(2);
        VERIFY_NEAR(carried.strayFrom(0, [](double) { return 0; }), 0, 1e-9);

        lab.openPreset("two-balls"); // they close at 3 m/s, with ω = 6 rad/s
        const Graph pair(lab, "displacement");
        lab.playback()->runTo(2);
        VERIFY_NEAR(pair.strayFrom(0, [](double t) { return -0.5 * std::sin(6 * t); }), 0, 1e-8);
    }

    void aSwingCanBeTakenAlongEitherAxis()
    {
        QuietLab lab;
        Graph graph(lab, "displacement");
        QCOMPARE(graph.modes().size(), 2);
        graph.setMode(0);
        QCOMPARE(figureOf(graph.entry(0)->value()), 2.0);
        graph.setMode(1);
        QCOMPARE(figureOf(graph.entry(0)->value()), 2.98);
    }

    void accelerationIsALineAndKineticEnergyAParabola()
    {
        QuietLab lab;
        lab.openPreset("level-oscillator");
        lab.playback()->runTo(2);
        Graph graph(lab, "acceleration-displacement");
        graph.showSlope(true);
        VERIFY_NEAR(graph.strayFrom(0, [](double x) { return -25 * x; }), 0, 1e-7);
        for (const double time : {0.0, 0.4, std::numbers::pi / 5}) { // two are turning points
            lab.playback()->seek(time);
            QCOMPARE(graph.slopes(), QStringList{"slope = −25.0 s⁻²"});
        }
        lab.view()->showChart(0, "kinetic-displacement");
        VERIFY_NEAR(graph.strayFrom(0, [](double x) { return 12.5 * (0.25 - x * x); }), 0, 1e-7);
        QCOMPARE(graph.slopes(), QStringList{"slope = 12.5 N"}); // the net force
    }

    void slopesAndAreasAreTheNeighbouringGraphs()
    {
        QuietLab lab;
        lab.openPreset("level-oscillator");
        Graph graph(lab, "motion");
        graph.showSlope(true);
        lab.work()->setMarking(true);
        lab.playback()->runTo(std::numbers::pi / 15); // 60° on
        VERIFY_NEAR(graph.plot().tangents.at(0).slope, -2.5 * std::sin(std::numbers::pi / 3), 1e-6);
        QCOMPARE(graph.slopes(),
                 (QStringList{"slope = −2.17 m/s", "slope = −6.25 m/s²", "slope = 54.1 m/s³"}));
        QCOMPARE(graph.areas(), (QStringList{"", "area = −0.250 m", "area = −2.17 m/s"}));
        lab.view()->setProperty("valuesCovered", true);
        QCOMPARE(graph.areas().last(), "area = ? m/s");
    }

    void theCurveToReadCanBeChosen()
    {
        QuietLab lab;
        lab.openSetup(dropSetup());
        Graph graph(lab, "force-y");
        lab.work()->setMarking(true);
        lab.playback()->runTo(std::numbers::pi / 2 / std::sqrt(10.0));
        QCOMPARE(asRead(graph.areas().first()), "area under Fy = −31.0 N·s");
        graph.study(0);
        QCOMPARE(asRead(graph.areas().first()), "area under Gy = −48.7 N·s");
    }

    void curvesThatAreZeroThroughoutAreLeftOut()
    {
        QuietLab lab;
        lab.openPreset("level-oscillator");
        QCOMPARE(Graph(lab, "energy").kept(), (QStringList{"Kinetic", "Elastic", "Mechanical"}));
        QCOMPARE(Graph(lab, "position").kept(), QStringList{"Horizontal"});
        QCOMPARE(Graph(lab, "force-y").kept(), (QStringList{"Gravity", "Normal force", "Net force"}));
        lab.openSetup(dropSetup());
        const Graph graph(lab, "force-size");
        QVERIFY(!graph.kept().contains("Air drag"));
        lab.playback()->runTo(1);
        Setup damped = lab.run()->apparatus()->setup;
        damped.drag = 1;
        lab.run()->edit(damped);
        QVERIFY(graph.kept().contains("Air drag"));
    }

    void eachComparedRunHasItsValue()
    {
        QuietLab lab;
        lab.openSetup(dropSetup());
        lab.experiment()->pin();
        lab.run()->edit({.mass = 20, .drag = 0, .position = {0, -2}});
        const Graph graph(lab, "force-y");
        QCOMPARE(graph.letters(), "A\nB");
        QCOMPARE(graph.entry(0)->values(), "−98.0\n−196.0");
    }

    void figuresChangeTenTimesASecondAndAreExactOnPause()
    {
        QuietLab lab;
        lab.openSetup(dropSetup());
        const Graph graph(lab, "position");
        const QSignalSpy changes(graph.entry(1), &LegendEntry::valueChanged);
        lab.playFor(2.05);
        VERIFY_NEAR(changes.size(), 21, 1);
        VERIFY_NEAR(figureOf(graph.entry(1)->value()), -2.98 + 0.98 * std::cos(std::sqrt(10.0) * 2.05),
                    0.0005);
    }

    void everyExperimentFitsTheNewCharts()
    {
        QuietLab lab;
        for (const QString& id : presetIds()) {
            lab.openPreset(id);
            lab.playback()->runTo(2);
            for (const char* chart : {"motion", "kinetic-displacement"}) {
                Graph graph(lab, chart);
                graph.showSlope(true);
                for (const Curve& curve : graph.plot().curves) {
                    for (const QPointF point :
                         curve.trust == Trust::Full ? curve.points : std::vector<QPointF>())
                        QVERIFY2(std::abs(graph.plot().axisOf(curve.series).fractionOf(point.y()) - 0.5) <
                                     0.505,
                                 qPrintable(id));
                }
            }
        }
    }
};

const bool graphsTestAdded = addToSuite<GraphsTest>();

} // namespace springlab

#include "GraphsTest.moc"
