#include "app/io/Presets.h"
#include "app/io/ScenarioFile.h"
#include "physics/trials/Line.h"
#include "physics/trials/Measure.h"
#include "physics/trials/Variation.h"
#include "tests/support/Suite.h"

#include <QJsonDocument>

namespace springlab {

/// What a trial measures, against closed forms.
class ReadingsTest : public QObject {
    Q_OBJECT

    static constexpr double pi = std::numbers::pi;

    /// An experiment with some keys changed. Single quotes stand for double ones.
    static Setup setupOf(const QString& preset, QByteArray keys = {})
    {
        const QJsonObject changes = QJsonDocument::fromJson('{' + keys.replace('\'', '"') + '}').object();
        return checkedStart(setupFromJson(changes, preset, loadPreset(preset).setup), preset);
    }

    static double valueOf(std::optional<double> reading) { return reading.value_or(qQNaN()); }

    /// By the arithmetic-geometric mean.
    static double pendulumPeriod(double length, double gravity, double angle)
    {
        double high = 1;
        double low = std::cos(angle / 2);
        for (int round = 0; round < 12; ++round)
            low = std::sqrt(low * std::exchange(high, (high + low) / 2));
        return 2 * pi * std::sqrt(length / gravity) / high;
    }

private slots:
    void aSpringKeepsItsDistanceFromRestAtAnyStiffnessAndDamping()
    {
        for (const double mass : {0.01, 10.0}) {
            for (const double stiffness : {0.1, 100.0, 100000.0}) {
                for (const double ratio : {0.0, 0.01, 0.5, 0.9}) {
                    Setup base = setupOf("bounce");
                    base.drag = 2 * ratio * std::sqrt(mass * stiffness);
                    const Setup heavy = varied(base, "mass", mass).value_or(Setup());
                    const Readings readings = variedTrial(heavy, "stiffness", stiffness).readings;
                    VERIFY_NEAR(valueOf(readings.period) /
                                    (2 * pi * std::sqrt(mass / stiffness / (1 - ratio * ratio))),
                                1, 1e-4);
                    VERIFY_NEAR(valueOf(readings.amplitude), 0.9, 1e-6);
                    VERIFY_NEAR(valueOf(readings.extension) / (mass * 9.8 / stiffness), 1, 1e-5);
                }
            }
        }
    }

    void whatHasNoPeriodSaysWhy_data()
    {
        QTest::addColumn<QString>("preset");
        QTest::addColumn<QByteArray>("keys");
        QTest::addColumn<int>("lack");
        const auto row = [](const char* name, const char* preset, const char* keys, Lack lack) {
            QTest::newRow(name) << QString(preset) << QByteArray(keys) << static_cast<int>(lack);
        };
        row("at rest", "bounce", "'position': [0, -2.98]", Lack::AtRest);
        row("held by friction", "level-oscillator", "'rail': {'friction': 2}", Lack::AtRest);
        row("critically damped", "bounce", "'stiffness': 90, 'drag': 60", Lack::NoReturn);
        row("over-damped", "bounce", "'drag': 100", Lack::NoReturn);
        row("half a swing", "level-oscillator", "'rail': {'friction': 0.5}", Lack::NoReturn);
        row("no link", "bounce", "'springLaw': 'none'", Lack::NoReturn);
        row("pushed off", "level-oscillator", "'springLaw': 'push-only', 'position': [0.5, 0]",
            Lack::NoReturn);
        row("chaos", "chaos", "", Lack::Uneven);
        row("driven with no drag", "forced", "'drag': 0", Lack::Undamped);
    }

    void whatHasNoPeriodSaysWhy()
    {
        QFETCH(QString, preset);
        QFETCH(QByteArray, keys);
        QFETCH(int, lack);
        const Readings readings = measureTrial(setupOf(preset, keys));
        QCOMPARE(static_cast<int>(readings.lack), lack);
        QVERIFY(!readings.period);
        QVERIFY(readings.lack == Lack::AtRest ? readings.amplitude == 0.0 : !readings.amplitude);
    }

    void aStartAtRestStaysAtRestAndOneThroughTheAnchorIsNotMade()
    {
        const Readings still = variedTrial(setupOf("bounce", "'position': [0, -2.98]"), "mass", 37).readings;
        QVERIFY(still.lack == Lack::AtRest);
        VERIFY_NEAR(valueOf(still.extension), 3.626, 1e-9);
        const Readings blocked = variedTrial(setupOf("drop"), "restLength", 0).readings;
        QVERIFY(blocked.lack == Lack::None); // with no natural length, the anchor is no obstacle
        const Readings light = variedTrial(setupOf("damping"), "mass", 1).readings;
        QVERIFY(light.lack == Lack::NoStart && !light.period);
        VERIFY_NEAR(valueOf(light.extension), 0.245, 1e-9);
    }

    void slopesAndFrictionLeaveThePeriod()
    {
        for (const double angle : {-90, -30, 0, 30}) {
            for (const char* keys : {"", "'rail': {'friction': 0.05}", "'rail': {'friction': 0.3}"}) {
                const Readings readings =
                    variedTrial(setupOf("level-oscillator", keys), "rail.angle", angle).readings;
                VERIFY_NEAR(valueOf(readings.period), 2 * pi / 5, 1e-6);
                VERIFY_NEAR(valueOf(readings.amplitude), 0.5, 1e-8);
                VERIFY_NEAR(valueOf(readings.extension), -0.4 * std::sin(angle * pi / 180), 1e-9);
            }
        }
    }

    void aPendulumKeepsItsAngleAtAnyLength()
    {
        for (const double degrees : {1, 30, 90, 170}) {
            const Setup link = setupOf("simple-pendulum", degrees > 90 ? "'springLaw': 'rod'" : "");
            const Setup base = varied(link, "start.angle", degrees).value_or(Setup());
            for (const double length : {0.05, 1.0, 20.0}) {
                const Readings readings = variedTrial(base, "restLength", length).readings;
                VERIFY_NEAR(valueOf(readings.period) / pendulumPeriod(length, 10, degrees * pi / 180), 1,
                            1e-6);
                VERIFY_NEAR(valueOf(readings.amplitude) / length, 2 * std::sin(degrees * pi / 360), 1e-6);
                QCOMPARE(valueOf(readings.extension), 0);
            }
        }
    }

    void aSpringPendulumIsTimedByItsLargerMotion()
    {
        const Readings swing = variedTrial(setupOf("small-swing"), "restLength", 1).readings;
        QVERIFY(swing.motion == Motion::Swing);
        VERIFY_NEAR(valueOf(swing.period) / pendulumPeriod(1.0196, 9.8, pi / 18), 1, 0.001);
        for (const double drag : {0, 10}) { // the swing outlasts a damped bounce
            Setup setup = setupOf("bounce", "'position': [0.02, -3.3]");
            setup.drag = drag;
            const Readings bounce = measureTrial(setup);
            QVERIFY(bounce.motion == Motion::Bounce);
            VERIFY_NEAR(valueOf(bounce.period) * std::sqrt(10 - drag * drag / 400) / (2 * pi), 1, 0.002);
        }
        VERIFY_NEAR(valueOf(measureTrial(setupOf("orbit")).period), pi, 1e-6); // 2π·3 m at 6 m/s
    }

    void aCordsPeriodIncludesItsFreeFall()
    {
        // It falls 1 m, and meets the cord at v. The rest is part of a circle in the phase plane.
        const double speed = std::sqrt(2 * 9.8);
        const double rate = std::sqrt(15.0);
        const double expected = 2 * speed / 9.8 + (2 * pi - 2 * std::atan(speed * rate / 9.8)) / rate;
        const Readings readings = measureTrial(setupOf("bungee", "'drag': 0, 'position': [0, -2]"));
        VERIFY_NEAR(valueOf(readings.period), expected, 1e-6);
        VERIFY_NEAR(valueOf(readings.extension), 98.0 / 150, 1e-9);
        VERIFY_NEAR(valueOf(measureTrial(setupOf("upright-spring")).extension), -0.1, 1e-9);
        VERIFY_NEAR(valueOf(measureTrial(setupOf("lift")).extension), 0.24, 1e-9);
    }

    void twoBallsHaveTheReducedMassesPeriod()
    {
        for (const double other : {0.1, 1.0, 4.0}) {
            const double rate = std::sqrt(24 * (2 + other) / (2 * other));
            const Readings readings = variedTrial(setupOf("two-balls"), "anchor.mass", other).readings;
            VERIFY_NEAR(valueOf(readings.period), 2 * pi / rate, 1e-6);
            VERIFY_NEAR(valueOf(readings.amplitude), 3 / rate, 1e-6);
        }
        // The quarter cycle against the wall is not timed.
        const Setup walled =
            setupOf("two-balls", "'wall': 0, 'position': [1, 0], 'anchor': {'velocity': [0, 0]}");
        VERIFY_NEAR(valueOf(measureTrial(walled).period), 2 * pi / 6, 1e-6);
    }

    void aForcedAmplitudeIsTheSettledOneHoweverLightTheDamping()
    {
        // A floor far below changes nothing, but makes the trial wait for the motion to settle by itself.
        for (const char* keys :
             {"'drag': 0.0001", "'drag': 0.3", "'drag': 100", "'drag': 0.5, 'floor': -9"}) {
            const Setup base = setupOf("forced", keys);
            for (const double frequency : {0.1, 0.8, base.drag < 0.1 ? 1.03 : 1.0, 2.0, 10.0}) {
                const double rate = 2 * pi * frequency;
                const Readings readings = variedTrial(base, "anchor.frequency", frequency).readings;
                VERIFY_NEAR(valueOf(readings.amplitude) * std::hypot(40 - rate * rate, base.drag * rate) /
                                0.8,
                            1, 1e-4);
                VERIFY_NEAR(valueOf(readings.period) * frequency, 1, 1e-4);
                VERIFY_NEAR(valueOf(readings.extension), 0.25, 1e-9);
            }
        }
        const Readings swing = measureTrial(
            setupOf("simple-pendulum", "'drag': 0.2, 'anchor': {'amplitude': [0.002, 0], 'frequency': 0.3}"));
        VERIFY_NEAR(valueOf(swing.amplitude) * std::hypot(4 - 0.36 * pi * pi, 0.12 * pi) / 0.008, 1, 0.001);
    }

    void aCoarseSolversErrorIsMeasuredToo()
    {
        // Verlet turns by 2 asin(ωΔt/2) in a step.
        const Readings readings = measureTrial(setupOf("bounce", "'solver': 'verlet', 'timeStep': 0.2"));
        VERIFY_NEAR(valueOf(readings.period) * std::asin(0.1 * std::sqrt(10.0)) / (0.2 * pi), 1, 0.001);
    }

    void aTrialStopsWhenItIsTold()
    {
        int asked = 0;
        const Readings readings =
            measureTrial(setupOf("forced", "'drag': 0.01"), [&asked](double) { return ++asked < 3; });
        QVERIFY(readings.lack == Lack::Unfinished);
        QCOMPARE(asked, 3);
    }

    void theLineHasTheUsualStandardErrors()
    {
        // Worked by hand: the residuals are −0.8, 0.6, 1, −0.6 and −0.2, and Σ(x − 3)² is 10.
        const std::vector<Vec2> points{{1, 2}, {2, 4}, {3, 5}, {4, 4}, {5, 5}};
        const FittedLine line = lineThrough(points).value_or(FittedLine());
        const FittedLine::Errors errors = line.errors.value_or(FittedLine::Errors());
        VERIFY_NEAR(line.slope, 0.6, 1e-12);
        VERIFY_NEAR(line.intercept, 2.2, 1e-12);
        VERIFY_NEAR(errors.slope, std::sqrt(0.08), 1e-12);
        VERIFY_NEAR(errors.intercept, std::sqrt(0.88), 1e-12);
        QVERIFY(!lineThrough(std::span(points).first(2)).value_or(line).errors);
        QVERIFY(!lineThrough(std::vector<Vec2>{{0.1, 1}, {0.1, 2}, {0.1, 3}}) && !lineThrough({}));
    }
};

const bool readingsTestAdded = addToSuite<ReadingsTest>();

} // namespace springlab

#include "ReadingsTest.moc"
