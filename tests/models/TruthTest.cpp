#include "app/io/Files.h"
#include "app/io/ScenarioFile.h"
#include "app/items/stage/LiveArrows.h"
#include "app/models/files/Documents.h"
#include "app/models/plots/PlotModel.h"
#include "app/models/text/Derivation.h"
#include "app/models/text/Difference.h"
#include "app/models/text/TypedValue.h"
#include "physics/analysis/Theory.h"
#include "tests/models/QuietLab.h"
#include "tests/support/Refusal.h"
#include "tests/support/Suite.h"

#include <QRandomGenerator>
#include <QStringEncoder>
#include <QTemporaryDir>

namespace springlab {

/// The rules that keep what is shown true, each over seeded set-ups and the case that first broke it.
class TruthTest : public QObject {
    Q_OBJECT

    static void openJson(Lab& lab, const QByteArray& json) { lab.open(parseScenario(json, "test")); }

    static double numberIn(QString figure)
    {
        return TypedValue::read(figure.replace("−", "-"), {}, {{}, "?", -1e300, 1e300, nullptr});
    }

    /// Half a unit in a figure's last place.
    static double roundingOf(const QString& figure)
    {
        if (const QString digits = figure.section(u'×', 0, 0); digits != figure)
            return roundingOf(digits) * numberIn(figure) / numberIn(digits);
        return 0.5001 * std::pow(10.0, -static_cast<double>(figure.section(u'.', 1).size()));
    }

    static std::vector<Setup> setupsToTry(bool upright)
    {
        std::vector<Setup> setups{{.drag = 1, .position = {0, -2}}};
        if (!upright) {
            setups = {{.stiffness = 1e5, .drag = 0, .springLaw = SpringLaw::Cord},
                      {.mass = 0.01, .stiffness = 1e5, .drag = 0, .position = {2.1, 0}},
                      {.mass = 0.05,
                       .stiffness = 20,
                       .restLength = 0.2,
                       .drag = 0.001,
                       .position = {0.01, -0.226}}};
        }
        QRandomGenerator random(upright ? 5 : 6);
        const auto between = [&random](double low, double high) {
            return low * std::pow(high / low, random.generateDouble());
        };
        while (setups.size() < 40) {
            Setup setup{.mass = between(0.01, 100), .restLength = between(0.1, 5)};
            setup.stiffness = std::clamp(setup.mass * between(3, 3000), 0.1, 1e5);
            setup.drag = std::min(setup.mass * between(1e-4, 1), 100.0);
            setup.springLaw = random.bounded(3) == 0 ? SpringLaw::Cord : SpringLaw::Hooke;
            const double angle = upright ? 0 : between(0.003, 2);
            setup.position =
                hangingLength(setup) * (1 + between(1e-3, 0.4)) * Vec2{std::sin(angle), -std::cos(angle)};
            setups.push_back(setup);
        }
        return setups;
    }

    static void forEachInstant(QuietLab& lab, bool upright, const std::function<void()>& check)
    {
        for (const Setup& setup : setupsToTry(upright)) {
            lab.openSetup(setup);
            for (const double time : {0.0, 0.11, 0.52, 0.838, 1.3}) {
                lab.playback()->runTo(time);
                check();
                if (QTest::currentTestFailed())
                    QFAIL(qPrintable(QString::number(time) + " s of " +
                                     scenarioBytes(lab.experiment()->scenario())));
            }
        }
    }

private slots:
    void aLargerForceHasTheLongerArrowUnlessALabelSaysOtherwise()
    {
        QuietLab lab;
        forEachInstant(lab, false, [&] {
            const std::vector<LiveArrow> arrows =
                liveArrows(lab.run()->instant(), Peaks(lab.run()->outlook()));
            for (const LiveArrow& one : std::span(arrows).first(Cast().forces.size())) {
                for (const LiveArrow& other : std::span(arrows).first(Cast().forces.size())) {
                    const double larger = norm(valueOf(one.vector, lab.run()->instant()));
                    const double smaller = norm(valueOf(other.vector, lab.run()->instant()));
                    QVERIFY(larger <= smaller || one.factor * larger > other.factor * smaller * (1 - 1e-12) ||
                            other.factor > 1);
                }
            }
        });
        lab.openSetup(setupsToTry(false).front()); // a jerk of 6000 N must not make the weight a dot
        QCOMPARE(Peaks(lab.run()->outlook()).magnification(Vector::Gravity), 1.0);
    }

    void forcesInOneLineAddUpAsLabelled()
    {
        QuietLab lab;
        forEachInstant(lab, true, [&] {
            const std::vector<LiveArrow> arrows =
                liveArrows(lab.run()->instant(), Peaks(lab.run()->outlook()));
            double sum = 0;
            for (const LiveArrow& arrow : arrows) {
                const double part =
                    std::copysign(numberIn(arrow.figure), valueOf(arrow.vector, lab.run()->instant()).y);
                if (arrow.vector == Vector::Net) {
                    VERIFY_NEAR(sum, part, roundingOf(arrow.figure));
                    VERIFY_NEAR(part, lab.now().forces.net.y, 3 * roundingOf(arrow.figure));
                    break;
                }
                sum += part;
            }
        });
    }

    void aFigureIsZeroOnlyWhenSmallBesideItsOwnRange()
    {
        QuietLab lab;
        std::array<PlotModel, 2> plots;
        plots[1].setPlace(1);
        for (PlotModel& plot : plots)
            plot.setLab(&lab);
        forEachInstant(lab, false, [&] {
            for (const PlotModel& plot : plots) {
                for (const Curve& curve : plot.plot().curves) {
                    const double value = curve.now.value_or(QPointF()).y();
                    const QString figure = plot.entry(static_cast<int>(curve.series))->value();
                    const bool counts = std::abs(value) > std::max(0.06 * curve.range.peak(), 1e-9);
                    QVERIFY2(!counts || numberIn(figure) != 0, qPrintable(QString::number(value)));
                    QVERIFY2(std::abs(numberIn(figure) - value) <= 5 * roundingOf(figure),
                             qPrintable(figure));
                }
            }
        });
    }

    void aChartShowsAFastBounceAsItsBand()
    {
        for (const double frequency : {60.3, 119.6, 238.7, 240.0, 481.0}) {
            QuietLab lab;
            const double rate = 2 * std::numbers::pi * frequency;
            lab.openSetup({.mass = 0.01,
                           .stiffness = 0.01 * rate * rate,
                           .restLength = 1,
                           .drag = 0,
                           .position = {0, -1.1}});
            lab.view()->showChart(0, "position");
            PlotModel plot;
            plot.setLab(&lab);
            lab.playback()->runTo(2);
            std::array<Range, 38> bands;
            for (const QPointF point : plot.plot().curves.at(1).points)
                bands.at(std::min<std::size_t>(static_cast<std::size_t>(point.x() / 0.05), 37))
                    .include(point.y());
            for (const Range& band : bands)
                VERIFY_NEAR(band.size(), 0.2, 0.005);
        }
    }

    void goToFindsTheSwingAndNotARipple()
    {
        // Each is nearly a pendulum: a quarter period from 90°, and the elliptic integral from 104°.
        QuietLab lab;
        openJson(lab, R"({"mass": 0.01, "stiffness": 100000, "restLength": 20, "drag": 0})");
        lab.playback()->jump(Playback::Lowest, 1);
        VERIFY_NEAR(lab.run()->time(), 1.854075 * std::sqrt(20 / 9.8), 0.003);
        openJson(lab, R"({"mass": 1, "stiffness": 10000, "position": [2, 0.5], "drag": 0})");
        lab.playback()->jump(Playback::Lowest, 1);
        VERIFY_NEAR(lab.run()->time(), 1.967 * std::sqrt(2 / 9.8), 0.04); // to half a ripple
        lab.playback()->jump(Playback::Highest, 1);
        QVERIFY(lab.now().state.position.x < -1.8 && lab.now().state.position.y > 0.3);
    }

    void goToFollowsAHeavilyDampedBounce()
    {
        QuietLab lab;
        lab.openSetup({.drag = 30, .position = {0, -2}});
        const double rate = std::sqrt(10 - 1.5 * 1.5);
        for (const int halves : {1, 3, 5}) {
            lab.playback()->jump(Playback::Lowest, 1);
            VERIFY_NEAR(lab.run()->time(), halves * std::numbers::pi / rate, 1e-6);
        }
    }

    void theoryNamesTheRealCause()
    {
        const auto rows = [](const Setup& setup, double time) {
            Run run(setup);
            run.extendTo(time);
            return compareWithTheory(run, time);
        };
        VERIFY_NEAR(
            rows({.mass = 100, .stiffness = 0.1, .drag = 0, .position = {0, -2}}, 1000)[1].measured.value_or(
                0),
            198.69, 0.01);
        QCOMPARE(rows({.drag = 2, .position = {0, 2}}, 100)[0].caveat, Caveat::Upright);
        QCOMPARE(
            rows({.position = {0, -3.2}, .solver = Solver::SemiImplicitEuler, .timeStep = 0.5}, 30)[1].caveat,
            Caveat::CoarseSolver);
        QVERIFY(!rows({}, 5)[0].measured);
        for (const Setup& setup : setupsToTry(true)) {
            for (const Comparison& row : rows(setup, 4 * slowestPeriod(setup))) {
                const bool denied =
                    row.caveat == Caveat::NotRunLongEnough || row.caveat == Caveat::NoSuchMotion;
                QVERIFY(!(denied && row.measured));
            }
        }
    }

    void aHeldBallIsAtRestAndTheLedgerKnows()
    {
        QuietLab lab;
        openJson(lab, R"({"edits": [{"time": 1, "position": [0, -5], "velocity": [3, 0], "held": true},
                                    {"time": 2, "position": [0, -5], "velocity": [0, 0]}]})");
        const Moment held = lab.run()->history().apparatus()->at(1.5);
        QVERIFY(held.state.velocity == Vec2{} && held.acceleration == Vec2{});
        VERIFY_NEAR(held.ledgerError, 0, 1e-10);
        VERIFY_NEAR(lab.now().ledgerError, 0, 1e-10);

        lab.openSetup({.velocity = {3, 0}});
        lab.run()->hold({1, -2});
        QCOMPARE(lab.now().state.velocity.x, 3.0); // a launch is kept until the clock starts
        lab.playFor(1);
        QVERIFY(lab.now().state.velocity == Vec2{});
        VERIFY_NEAR(lab.now().outsideWork, -45, 1e-12);
    }

    void aThousandsMarkIsQuestioned()
    {
        VERIFY_CONTAINS(
            refusalOf([] { TypedValue::read("1,500", "stiffness", *findParameter("stiffness")); }),
            "1500 or 1.5");
        QCOMPARE(TypedValue::read("1,5", "stiffness", *findParameter("stiffness")), 1.5);
    }

    void aComparedRunThatHasBlownUpIsSaidAndSetsNoScale()
    {
        QuietLab lab;
        PlotModel plot;
        plot.setLab(&lab);
        openJson(lab, R"({"compare": [{"solver": "euler", "timeStep": 0.5}],
                          "edits": [{"time": 20, "position": [1, -3], "velocity": [0, 0], "mass": 3}]})");
        VERIFY_CONTAINS(lab.notice()->text(), "Run A ends at");
        VERIFY_CONTAINS(lab.experiment()->difference(), "A blew up");
        QVERIFY(plot.plot().y.range.peak() < 1000);
        lab.playFor(1);
        VERIFY_NEAR(lab.run()->time(), 21, 1e-9);
    }

    void aTrailBreaksWhereTheBallWasCarried()
    {
        QuietLab lab;
        lab.playback()->runTo(1.3);
        lab.run()->hold({3, 1});
        lab.run()->letGo();
        lab.playback()->runTo(1.5);
        const std::vector<Vec2> trail = sceneOf(lab, {}).main.trail;
        QVERIFY(trail.size() > 100);
        for (std::size_t index = 1; index < trail.size(); ++index)
            QVERIFY(!(norm(trail[index] - trail[index - 1]) > 0.1));
    }

    void coveredCurvesCoverTheirScale()
    {
        QuietLab lab;
        PlotModel plot;
        plot.setLab(&lab);
        lab.view()->coverCurves(true);
        QVERIFY(plot.yLabels().isEmpty());
        lab.view()->coverCurves(false);
        QVERIFY(plot.yLabels().contains("400"));
    }

    void curvesThatColourAloneWouldConfuseDifferInStroke()
    {
        const std::vector<Series> energies = Charts::spec("energy").series;
        QVERIFY(energies[0].stroke != energies[2].stroke);
        const std::vector<Series> velocities = Charts::spec("velocity").series;
        QVERIFY(velocities[2].stroke != Stroke::Solid);
    }

    void noWorkingMultipliesByMinusZero()
    {
        const Setup setup{.drag = 0};
        const FreeBody body(History(Run(setup)).at(0), {}, AxesKind::Cartesian);
        QCOMPARE(Derivation(body, AnalysisStep::Drag).lines().last().working, "= 0");
        QVERIFY(!Difference::between({History(Run({.position = {0.34746, -1.97057}})),
                                      History(Run({.mass = 2.5, .position = {0.34734, -1.96985}}))})
                     .contains("0.347"));
    }

    void csvHoldsEveryComparedRun()
    {
        const QTemporaryDir folder;
        QuietLab lab;
        lab.openPreset("moon");
        lab.playback()->runTo(1);
        Documents(lab).saveCsv(folder.filePath("both.csv"), QLocale::c());
        const QByteArray csv = readFile(folder.filePath("both.csv"), 1'000'000);
        QVERIFY(csv.contains("total (J),run\r\n"));
        QCOMPARE(csv.count(",A\r\n"), 101);
        QCOMPARE(csv.count(",B\r\n"), 101);
    }

    void aFileIsJudgedByItsText()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("data.txt");
        for (const auto encoding :
             {QStringConverter::Utf16LE, QStringConverter::Utf16BE, QStringConverter::Utf8}) {
            for (const auto flags : {QStringConverter::Flag::Default, QStringConverter::Flag::WriteBom}) {
                writeFile(path,
                          QByteArray(QStringEncoder(encoding, flags)(QString("简谐运动\nt\ty\n0\t1\n"))));
                QVERIFY(!isScenarioFile(path));
                writeFile(path,
                          QByteArray(QStringEncoder(encoding, flags)(QString("\n {\n \"title\": \"简\"}"))));
                QVERIFY(isScenarioFile(path));
            }
        }
    }
};

const bool truthTestAdded = addToSuite<TruthTest>();

} // namespace springlab

#include "TruthTest.moc"
