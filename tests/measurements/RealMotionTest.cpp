#include "app/io/ScenarioFile.h"
#include "app/io/measurements/FittedScenario.h"
#include "tests/measurements/Reports.h"
#include "tests/measurements/Synthetic.h"
#include "tests/support/Refusal.h"
#include "tests/support/Suite.h"

namespace springlab {

using namespace synthetic;

/// Records as students make them: with a hand in them, wide, in the wrong unit, or of no oscillation.
class RealMotionTest : public QObject {
    Q_OBJECT

    using Row = std::vector<double>;

    static constexpr double turn = 2 * std::numbers::pi;

    static double smallPeriod(double length) { return turn * std::sqrt(length / 9.8); }
    static double angleOf(Vec2 place) { return std::atan2(place.x, -place.y); }
    static TimeSeries clockOf(std::size_t frames, double interval)
    {
        return sensed({}, {frames, interval, 0, {}, 1});
    }

    static FitReport asSwing(const QByteArray& csv, std::optional<double> length = {})
    {
        const MeasurementTable table = parseMeasurements(csv, "a.csv");
        ColumnChoice choice = guessColumns(table).choice;
        choice.bounce = false;
        choice.bounceStated = true;
        return fitMeasurements(table, {choice, 1, 9.8, length}).value();
    }

    /// What an accelerometer along a string of 0.8 m reads, from the change in the angle.
    static TimeSeries phoneOnString(double gravityShown)
    {
        constexpr double step = 0.002;
        const TimeSeries path = swung(0.8, 0.45, 0.02, 7502, step);
        const auto angle = [&path](std::size_t i) {
            return angleOf({path.channels[0][i], path.channels[1][i]});
        };
        TimeSeries phone{{}, {{}}};
        for (std::size_t i = 1; i + 1 < path.size(); i += 10) {
            phone.times.push_back(path.times[i]);
            phone.channels[0].push_back(gravityShown * std::cos(angle(i)) +
                                        0.8 * std::pow((angle(i + 1) - angle(i - 1)) / (2 * step), 2));
        }
        return derived(phone, 0.03, [](double, Vec2 reading) { return Row{reading.x}; });
    }

private slots:
    void findsTheRelease_data()
    {
        QTest::addColumn<double>("wait");
        QTest::addColumn<double>("pull");
        QTest::addColumn<double>("hold");
        QTest::addColumn<double>("caught"); // s after the release
        QTest::newRow("pulled") << 0.0 << 1.1 << 0.0 << 99.0;
        QTest::newRow("a long wait and a jump") << 50.0 << 0.0 << 0.0 << 99.0;
        QTest::newRow("held for long") << 2.0 << 0.6 << 25.0 << 99.0;
        QTest::newRow("held for a moment") << 0.0 << 0.0 << 0.3 << 99.0;
        QTest::newRow("pulled and caught") << 1.0 << 2.0 << 0.5 << 7.0;
    }

    void findsTheRelease()
    {
        QFETCH(double, wait);
        QFETCH(double, pull);
        QFETCH(double, hold);
        QFETCH(double, caught);
        const double release = wait + pull + hold;
        const auto height = [&](double time, Vec2) {
            if (time < release)
                return Row{time < wait ? 0 : -0.04 * std::min(1.0, (time - wait + 1e-9) / (pull + 1e-9))};
            const double free = time - release;
            return Row{free > caught ? 0.01 : -0.04 * std::exp(-0.25 * free) * std::cos(turn * free / 0.9)};
        };
        const auto frames = static_cast<std::size_t>((release + 10) / 0.04);
        const FitReport report = reportOn(asCsv("t,height", derived(clockOf(frames, 0.04), 0.0004, height)));
        QCOMPARE(report.fit.quality, FitQuality::Good);
        VERIFY_NEAR(report.start, release + 0.2, 0.25);
        VERIFY_NEAR(valueOf(report.period), 0.9, 0.002);
        VERIFY_NEAR(valueOf(report.decay), 0.25, 0.01);
    }

    void findsTheReleaseOfXAndY()
    {
        const Setup setup = classroomSpring();
        TimeSeries record = filmed(setup, {500, 1.0 / 30, 0, {}, 1});
        const Vec2 rest{0, -hangingLength(setup)};
        constexpr std::size_t release = 200;
        for (auto& channel : record.channels)
            std::rotate(channel.begin(), channel.end() - release, channel.end());
        const auto byHand = [&](double time, Vec2 place) {
            if (time < (release - 0.5) / 30)
                place = rest + std::clamp(time - 5, 0.0, 1.0) * (setup.position - rest);
            return Row{place.x, place.y};
        };
        const FitReport report = reportOn(asCsv("t,x,y", derived(record, 0.002, byHand)));
        VERIFY_NEAR(valueOf(report.stiffness), 12.0, 0.12);
        VERIFY_NEAR(valueOf(report.drag), 0.02, 0.002);
    }

    void aWideSwingGetsItsDecay()
    {
        const TimeSeries path = swung(0.7, 1.3, 0.03, 900, 0.05);
        const QList<std::pair<QByteArray, std::function<Row(double, Vec2)>>> columns{
            {"angle (rad)", [](double, Vec2 place) { return Row{angleOf(place)}; }},
            {"reading", [](double, Vec2 place) { return Row{5 - 1.7 * angleOf(place)}; }},
            {"x", [](double, Vec2 place) { return Row{place.x}; }},
            {"y", [](double, Vec2 place) { return Row{place.y}; }}};
        for (const auto& [name, row] : columns) {
            const FitReport report = reportOn(asCsv("t," + name, derived(path, 0.003, row)));
            QCOMPARE(report.fit.quality, FitQuality::Good);
            VERIFY_NEAR(valueOf(report.period), smallPeriod(0.7), 0.002);
            VERIFY_NEAR(valueOf(report.decay), 0.03, 0.0006);
            QVERIFY(!report.stiffness);
        }
    }

    void theHeightOfASlowlyDyingSwingIsNoBounce()
    {
        const auto height = [](double, Vec2 place) { return Row{place.y}; };
        const FitReport report =
            reportOn(asCsv("t,y", derived(swung(0.25, 0.4, 0.012, 2000, 0.05), 0.001, height)));
        QVERIFY(!report.stiffness);
        VERIFY_NEAR(valueOf(report.fit.smallSwingPeriod), smallPeriod(0.25), 0.002);
    }

    void aTorsionPendulumKeepsItsPeriod()
    {
        const FitReport report = reportOn(asCsv("t,angle (rad)", sensed({0.9, 0.1, 1.5, 0})));
        VERIFY_NEAR(valueOf(report.period), 0.9, 0.001);
        QVERIFY(!report.fit.smallSwingPeriod);
    }

    void aPhoneOnAStringShowsTwiceTheFrequency()
    {
        for (const double gravityShown : {9.8, 0.0}) {
            const QByteArray csv = asCsv("Time (s),Acceleration y (m/s^2)", phoneOnString(gravityShown));
            const FitReport stated = asSwing(csv);
            VERIFY_NEAR(valueOf(stated.fit.smallSwingPeriod), smallPeriod(0.8), 0.005);
            VERIFY_NEAR(valueOf(stated.decay), 0.02, 0.001);
            const FitReport unstated = reportOn(csv);
            QVERIFY(!unstated.stiffness);
            VERIFY_CONTAINS(worded(unstated.warnings), "twice");
        }
        const FitReport spring = reportOn(asCsv("t,a (m/s^2)", sensed({}), 1, 30), 1);
        VERIFY_NEAR(valueOf(spring.stiffness), Wave().stiffnessPerMass(), 0.1);
        QCOMPARE(worded(spring.warnings), "");
    }

    void aStringGivesGAndIsDrawnAsAString()
    {
        const TimeSeries path = swung(0.9, 0.5, 0.01, 450, 1.0 / 30);
        const TimeSeries pair = derived(path, 0.001, [](double, Vec2 place) {
            return Row{place.x, place.y};
        });
        const TimeSeries angle = derived(path, 0.002, [](double, Vec2 place) { return Row{angleOf(place)}; });
        for (const QByteArray& csv : {asCsv("t,x,y", pair), asCsv("t,θ (rad)", angle)}) {
            const FitReport report = asSwing(csv, 0.9);
            VERIFY_NEAR(valueOf(report.gravity), 9.8, 0.005); // 9.53 if the width were not allowed for
            const Setup setup = parseScenario(scenarioBytes(scenarioOf(report).scenario), "saved").setup;
            QCOMPARE(setup.springLaw, SpringLaw::String);
            VERIFY_NEAR(setup.restLength, 0.9, 1e-6);
            VERIFY_NEAR(angleOf(setup.position), 0.5, 0.005);
        }
        VERIFY_CONTAINS(worded(asSwing(asCsv("t,θ (rad)", angle), 1.8).warnings), "far from");
    }

    void aStringGivesNoKHoweverItIsFilmed()
    {
        const TimeSeries path = swung(0.6, 0.25, 0.02, 240, 1.0 / 30);
        const auto verify = [&path](const QString& cause, double noise, auto row) {
            const FitReport report = reportOn(asCsv("t,x,y", derived(path, noise, row)));
            QVERIFY(!report.stiffness && !report.restLength);
            VERIFY_NEAR(valueOf(report.period), smallPeriod(0.6) * (1 + 0.23 * 0.23 / 16), 0.003);
            VERIFY_CONTAINS(worded(report.warnings), cause);
        };
        verify("look like pixels", 0, [](double, Vec2 at) {
            return Row{std::round(640 + 450 * at.x), std::round(-450 * at.y)};
        });
        verify("No stretching", 0.0005, [](double, Vec2 at) {
            return Row{at.x - 0.08 * at.y, at.y + 0.08 * at.x};
        });
        verify("fitted alone", 0.0005, [](double, Vec2 at) { return Row{at.y, at.x}; });
    }

    void aMissingUnitIsSuggestedAndNotAssumed()
    {
        const TimeSeries record = filmed(classroomSpring(), {240, 1.0 / 30, 0.002, {}, 1});
        for (const auto& [timeScale, scale, options] : {std::tuple{1.0, 100.0, "--unit cm"},
                                                        {1.0, 1000.0, "--unit mm"},
                                                        {1000.0, 1.0, "--time-unit ms"}}) {
            const MeasurementTable table =
                parseMeasurements(asCsv("t,x,y", record, timeScale, scale), "a.csv");
            const FitReport report = fitMeasurements(table, {guessColumns(table).choice, 0.2}).value();
            QVERIFY(!report.stiffness && !report.restLength && !report.suggestions.isEmpty());
            QCOMPARE(report.suggestions.first().options, options);
            VERIFY_NEAR(
                valueOf(fitMeasurements(table, {report.suggestions.first().columns, 0.2}).value().restLength),
                0.3, 0.003);
        }
    }

    void aThirdColumnIsNoY()
    {
        for (const auto& [size, lag] : {std::pair{5.2, 1.57}, {-27.0, 0.0}, {0.4, 0.7}}) {
            const auto row = [size = size, lag = lag](double time, Vec2) {
                const double amplitude = 0.1 * std::exp(-0.04 * time);
                return Row{amplitude * std::cos(turn * time / 1.2),
                           size * amplitude * std::cos(turn * time / 1.2 + lag)};
            };
            const FitReport report = reportOn(asCsv("", derived(clockOf(200, 0.05), 0.001, row)));
            QVERIFY(!report.stiffness && !report.restLength);
            VERIFY_NEAR(valueOf(report.period), 1.2, 0.002);
            VERIFY_NEAR(valueOf(report.decay), 0.04, 0.003);
        }
    }

    void aNegativeLengthIsNoFit()
    {
        // No spring bounces more slowly than it swings.
        const auto row = [](double time, Vec2) {
            return Row{0.01 * std::cos(turn * time), 0.01 * std::cos(turn * time / 1.3)};
        };
        const FitReport report = reportOn(asCsv("t,x (m),y (m)", derived(clockOf(200, 0.05), 0.0003, row)));
        QCOMPARE(report.fit.quality, FitQuality::Unusable);
        QVERIFY(!report.stiffness && !report.restLength && !report.drag);
        VERIFY_CONTAINS(worded(report.warnings), "negative");
    }

    void whatDoesNotComeBackIsNoOscillation()
    {
        const std::array<double (*)(double), 4> heights{[](double time) { return 0.3 * time; },
                                                        [](double time) { return time * (1.5 - 0.5 * time); },
                                                        [](double time) { return std::exp(-2 * time); },
                                                        [](double time) { return std::tanh(4 * time - 6); }};
        for (const auto height : heights) {
            const TimeSeries pair = derived(clockOf(60, 0.05), 0.0005, [height](double time, Vec2) {
                return Row{time, height(time)};
            });
            QCOMPARE(reportOn(asCsv("t,x,y", pair)).fit.quality, FitQuality::Unusable);
            QCOMPARE(reportOn(asCsv("t,y", {pair.times, {pair.channels[1]}})).fit.quality,
                     FitQuality::Unusable);
        }
    }

    void aStoppedClockCostsOnlyItsRows()
    {
        const std::array<double (*)(double), 3> clocks{
            [](double time) { return std::min(time, 5.0); },
            [](double time) { return time > 5 && time < 7 ? 5 : time; },
            [](double time) { return time < 5 ? time : std::max(5.0, time - 1.3); }};
        for (const auto clock : clocks) {
            TimeSeries record = sensed({});
            std::transform(record.times.begin(), record.times.end(), record.times.begin(), clock);
            const FitReport report = reportOn(asCsv("t,y", record));
            QCOMPARE(report.fit.quality, FitQuality::Good);
            VERIFY_NEAR(valueOf(report.period), 0.9, 0.002);
            VERIFY_CONTAINS(worded(report.warnings), "clock stops at 5 s");
        }
    }
};

const bool realMotionTestAdded = addToSuite<RealMotionTest>();

} // namespace springlab

#include "RealMotionTest.moc"
