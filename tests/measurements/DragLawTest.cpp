#include "app/io/measurements/FitJson.h"
#include "app/io/measurements/FittedScenario.h"
#include "tests/measurements/Reports.h"
#include "tests/measurements/Synthetic.h"
#include "tests/support/Refusal.h"
#include "tests/support/Suite.h"

namespace springlab {

using namespace synthetic;

/// The fit blames a disturbance only when there is one.
class DragLawTest : public QObject {
    Q_OBJECT

    using Row = std::vector<double>;

    static constexpr double turn = 2 * std::numbers::pi;

    /// A ball of 0.2 kg on a string, whose amplitude falls as 1/(1 + `slackening` t).
    static Setup inAir(double length, double angle, double slackening)
    {
        Setup setup;
        setup.mass = 0.2;
        setup.springLaw = SpringLaw::String;
        setup.restLength = length;
        setup.drag = 0;
        setup.quadraticDrag =
            setup.mass * slackening * 3 * turn / (8 * angle * std::sqrt(setup.gravity * length));
        return released(setup, angle, 0);
    }

    static TimeSeries pathOf(const Setup& setup, std::size_t frames, double interval)
    {
        return filmed(setup, {frames, interval, 0, {}, 1});
    }

    template <typename Height>
    static QByteArray heights(double duration, double interval, double noise, Height height)
    {
        const TimeSeries clock =
            sensed({}, {static_cast<std::size_t>(duration / interval), interval, 0, {}, 1});
        return asCsv("t (s),y (m)",
                     derived(clock, noise, [&](double time, Vec2) { return Row{height(time)}; }));
    }

    static void verifyWhole(const FitReport& report, DragLaw law, const QString& cause)
    {
        VERIFY_CONTAINS(worded(report.warnings), cause);
        QCOMPARE(report.fit.dragLaw, law);
        QVERIFY(report.fit.quality <= FitQuality::Fair);
        QVERIFY(report.fit.firstPoint == 0 && !report.stopsEarly);
    }

    static void addSeeds()
    {
        QTest::addColumn<unsigned>("seed");
        for (unsigned seed = 0; seed < 9; ++seed)
            QTest::addRow("%u", seed) << seed;
    }

private slots:
    void aLightBallOnALongString()
    {
        const TimeSeries path = pathOf(inAir(1, 0.5, 0.32), 600, 0.1);
        const FitReport report =
            reportOn(asCsv("t (s),x (m)", derived(path, 0.0005, [](double, Vec2 at) { return Row{at.x}; })));
        verifyWhole(report, DragLaw::Quadratic, "v²");
        QCOMPARE(report.fit.quality, FitQuality::Good);
        VERIFY_NEAR(valueOf(report.swingPeriod()), turn / std::sqrt(9.8), 0.001);
        // The energy lost, over twice the integral of the energy.
        VERIFY_NEAR(valueOf(report.decay), 0.32 * (1 + 1 / (1 + 0.32 * 60)) / 2, 0.005);
        VERIFY_CONTAINS(QString(fitJson(report)), R"("dragLaw": "quadratic")");
    }

    void airDragIsNamed_data() { addSeeds(); }
    void airDragIsNamed()
    {
        QFETCH(unsigned, seed);
        Dice dice(seed);
        const double length = dice.spreadOver(0.3, 1.5);
        const double angle = dice.between(0.2, 0.9);
        const Setup setup = inAir(length, angle, dice.spreadOver(0.05, 0.4));
        const auto row = [seed](double, Vec2 at) {
            return std::array{Row{at.x}, Row{std::atan2(at.x, -at.y)}, Row{at.x, at.y}}.at(seed % 3);
        };
        const QByteArray header = std::array{"t,x (m)", "t,angle (rad)", "t,x (m),y (m)"}.at(seed % 3);
        const double noise = dice.spreadOver(0.001, 0.01) * length * angle;
        const FitReport report = reportOn(asCsv(header, derived(pathOf(setup, 800, 0.05), noise, row)));
        verifyWhole(report, DragLaw::Quadratic, "v²");
        VERIFY_NEAR(scenarioOf(report).scenario.setup.quadraticDrag, setup.quadraticDrag,
                    0.1 * setup.quadraticDrag);
    }

    void aSpringInAirKeepsItsK()
    {
        Setup setup = classroomSpring();
        setup.drag = 0;
        setup.quadraticDrag = 0.15;
        const FitReport report = reportOn(asCsv("t,x,y", filmed(setup, {900, 1.0 / 30, 0.001, {}, 1})));
        verifyWhole(report, DragLaw::Quadratic, "v²");
        VERIFY_NEAR(valueOf(report.stiffness), 12.0, 0.03);
        VERIFY_NEAR(scenarioOf(report).scenario.setup.quadraticDrag, 0.15, 0.008);
    }

    void aBounceInAirStaysABounce()
    {
        Setup setup = classroomSpring(0, 0.06);
        setup.drag = 0;
        setup.quadraticDrag = 0.6;
        const FitReport report = reportOn(asCsv("t,x,y", filmed(setup, {900, 1.0 / 30, 0.0001, {}, 1})));
        verifyWhole(report, DragLaw::Quadratic, "v²");
        QCOMPARE(report.fit.shape, FitShape::Bounce);
        VERIFY_NEAR(valueOf(report.stiffness), 12.0, 0.03);
    }

    void dryFrictionIsNamed_data() { addSeeds(); }
    void dryFrictionIsNamed()
    {
        QFETCH(unsigned, seed);
        Dice dice(seed + 100);
        const double period = dice.spreadOver(0.5, 2);
        const double halves = 2 * std::round(dice.between(10, 35)); // until it sticks
        // Each half period is a cosine about a point that friction shifts against the motion.
        const auto height = [=](double time) {
            const double half = std::floor(2 * time / period);
            const double shift = 0.05 / halves;
            return half >= halves ? 0
                                  : (0.1 - (2 * half + 1) * shift) * std::cos(turn * time / period) +
                                        std::pow(-1, half) * shift;
        };
        const double duration = dice.between(0.7, 1.3) * halves * period / 2;
        const FitReport report =
            reportOn(heights(duration, period / 20, dice.spreadOver(0.0002, 0.002), height));
        verifyWhole(report, DragLaw::Dry, "dry friction");
        VERIFY_NEAR(valueOf(report.period), period, 0.001 * period);
    }

    void aDriftingPeriodIsNoDisturbance()
    {
        for (const double stiffening : {0.05, 0.1, 0.2}) {
            // The frequency of a stiffening spring rises with the square of the amplitude.
            const auto height = [stiffening](double time) {
                return 0.1 * std::exp(-0.04 * time) *
                       std::cos(turn * (time - stiffening * std::expm1(-0.08 * time) / 0.08));
            };
            const QString warnings = worded(reportOn(heights(40, 0.04, 0.0005, height)).warnings);
            QVERIFY2(!warnings.contains("was disturbed, or") && !warnings.contains("freely"),
                     qPrintable(warnings));
        }
        const auto angle = [](double, Vec2 at) { return Row{std::atan2(at.x, -at.y)}; };
        const FitReport wide = reportOn(
            asCsv("t,angle (rad)", derived(pathOf(inAir(0.5, 1.4, 0.05), 1000, 0.04), 0.003, angle)));
        verifyWhole(wide, DragLaw::Quadratic, "v²");
        VERIFY_NEAR(valueOf(wide.period), turn * std::sqrt(0.5 / 9.8), 0.001);
    }

    void aKnockIsStillFound_data() { addSeeds(); }
    void aKnockIsStillFound()
    {
        QFETCH(unsigned, seed);
        Dice dice(seed + 200);
        const double knock = dice.between(15, 22); // s
        const double kick = dice.between(0.04, 0.08);
        const auto height = [=](double time) {
            const double left = seed % 2 == 0 ? std::exp(-0.03 * time) : 1 / (1 + 0.1 * time);
            return 0.1 * left * std::cos(turn * time) +
                   (time > knock ? kick * std::exp(-0.05 * (time - knock)) * std::sin(turn * (time - knock))
                                 : 0);
        };
        const FitReport report = reportOn(heights(30, 0.04, 0.001, height));
        const bool before = report.stopsEarly && report.fit.measured.duration() < knock + 0.5;
        QVERIFY(before || report.start > knock - 0.5);
        QVERIFY((before ? report.fit.cutAfter : report.fit.cutBefore) != CutCause::Drift);
        VERIFY_NEAR(valueOf(report.period), 1.0, 0.002);
    }
};

const bool dragLawTestAdded = addToSuite<DragLawTest>();

} // namespace springlab

#include "DragLawTest.moc"
