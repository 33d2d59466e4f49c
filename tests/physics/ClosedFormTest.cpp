#include "tests/physics/Motions.h"
#include "tests/support/Suite.h"

#include <complex>

namespace springlab {

class ClosedFormTest : public QObject {
    Q_OBJECT

    /// The displacement of a damped oscillator, u″ + 2γu′ + ω²u = 0.
    static double oscillator(const Setup& setup, double start, double speed, double time)
    {
        const double gamma = setup.drag / (2 * setup.mass);
        const auto root = std::sqrt(std::complex(gamma * gamma - setup.stiffness / setup.mass));
        const double sinhOverRoot = root == 0.0 ? time : (std::sinh(root * time) / root).real();
        return std::exp(-gamma * time) *
               (start * std::cosh(root * time).real() + (speed + gamma * start) * sinhOverRoot);
    }

    /// Hangs 1 m below the anchor, swings at π rad/s and bounces `ratio` times as fast.
    static Setup tuned(double ratio, Vec2 offset)
    {
        const double gravity = motions::pi * motions::pi;
        return {.mass = 1,
                .gravity = gravity,
                .stiffness = ratio * ratio * gravity,
                .restLength = 1 - 1 / (ratio * ratio),
                .drag = 0,
                .position = Vec2{0, -1} + offset};
    }

private slots:
    void bounceIsADampedOscillator_data()
    {
        QTest::addColumn<double>("drag");
        QTest::newRow("undamped") << 0.0;
        QTest::newRow("underdamped") << 1.0;
        QTest::newRow("critical") << 20.0;
        QTest::newRow("overdamped") << 70.0;
    }

    void bounceIsADampedOscillator()
    {
        QFETCH(double, drag);
        const Setup setup{.mass = 2, .stiffness = 50, .drag = drag, .position = {0, -3}, .velocity = {0, 1}};
        const double hanging = 2 + 2 * 9.8 / 50;
        const auto moments = motions::sample(setup, 10, 0.037);
        QCOMPARE(moments.size(), 271U);
        for (const Moment& moment : moments) {
            QCOMPARE(moment.state.position.x, 0.0);
            VERIFY_NEAR(moment.state.position.y, -hanging + oscillator(setup, hanging - 3, 1, moment.time),
                        1e-10);
        }
    }

    void dropIsFastestAtEquilibriumAndLowestTwiceAsFar()
    {
        const double period = 2 * motions::pi / std::sqrt(10);
        const Moment fastest = motions::momentAfter(motions::straightDrop(), period / 4);
        VERIFY_NEAR(fastest.extension, 0.98, 1e-10);
        VERIFY_NEAR(fastest.acceleration.y, 0, 1e-10);
        const Moment lowest = motions::momentAfter(motions::straightDrop(), period / 2);
        VERIFY_NEAR(lowest.extension, 1.96, 1e-10);
        VERIFY_NEAR(lowest.state.velocity.y, 0, 1e-10);
        VERIFY_NEAR(lowest.acceleration.y, 9.8, 1e-10);
    }

    void zeroNaturalLengthSeparatesXAndY()
    {
        const Setup setup{.restLength = 0, .drag = 3, .position = {1, 0.5}, .velocity = {-2, 3}};
        const Moment end = motions::momentAfter(setup, 12.345);
        VERIFY_NEAR(end.state.position.x, oscillator(setup, 1, -2, 12.345), 1e-10);
        VERIFY_NEAR(end.state.position.y, -0.98 + oscillator(setup, 1.48, 3, 12.345), 1e-10);
    }

    void angularMomentumDecaysWithoutGravity()
    {
        const Setup setup{.gravity = 0, .drag = 2, .position = {3, 0}, .velocity = {1, 2}};
        const State end = motions::momentAfter(setup, 10).state;
        VERIFY_NEAR(dot(perpendicular(end.position), end.velocity), 6 * std::exp(-2.0), 1e-10);
    }

    void smallSwingHasThePendulumsPeriod()
    {
        const Setup setup{.drag = 0, .position = {1e-5, -2.98}};
        const double period = 2 * motions::pi * std::sqrt(2.98 / 9.8);
        VERIFY_NEAR(motions::momentAfter(setup, 5 * period).state.position.x, 1e-5, 1e-12);
        VERIFY_NEAR(motions::momentAfter(setup, 5.25 * period).state.position.x, 0, 1e-12);
    }

    void bounceFeedsSwingOnlyNearResonance_data()
    {
        // A bounce of 0.04 m is unstable while the ratio is within 0.06 of 2.
        QTest::addColumn<double>("ratio");
        QTest::addColumn<bool>("unstable");
        QTest::newRow("below") << 1.92 << false;
        QTest::newRow("just inside, below") << 1.955 << true;
        QTest::newRow("k = 3mg/L0") << 2.0 << true;
        QTest::newRow("just inside, above") << 2.045 << true;
        QTest::newRow("above") << 2.08 << false;
    }

    void bounceFeedsSwingOnlyNearResonance()
    {
        QFETCH(double, ratio);
        QFETCH(bool, unstable);
        double widest = 0;
        for (const Moment& moment : motions::sample(tuned(ratio, {1e-6, 0.04}), 120, 0.05))
            widest = std::max(widest, std::abs(moment.state.position.x));
        QVERIFY2(unstable ? widest > 1e-4 : widest < 1e-5, qPrintable(QString::number(widest)));
    }

    void energyGoesToTheSwingAndBackIn33Point7Seconds()
    {
        // The swing's energy, averaged over its period of 2 s, rises through the same level once a cycle.
        const auto moments = motions::sample(tuned(2, {0.01, 0.1}), 55, 0.01);
        const auto swingAround = [&moments](std::size_t middle) {
            double sum = 0;
            for (std::size_t index = middle - 100; index < middle + 100; ++index) {
                const State& state = moments.at(index).state;
                sum += 0.5 * (std::pow(motions::pi * state.position.x, 2) + std::pow(state.velocity.x, 2));
            }
            return sum / 200;
        };
        const double half = 0.25 * std::pow(2 * motions::pi * 0.1, 2);
        std::vector<double> rises;
        for (std::size_t middle = 101; middle < 5400; ++middle) {
            if (swingAround(middle - 1) < half && swingAround(middle) >= half)
                rises.push_back(moments[middle].time);
        }
        QCOMPARE(rises.size(), 2U);
        VERIFY_NEAR(rises[1] - rises[0], 33.7, 0.1);
    }

    void slackCordLetsTheBallFallFreely()
    {
        const Setup setup{.restLength = 20,
                          .drag = 0,
                          .springLaw = SpringLaw::Cord,
                          .position = {-1, 0},
                          .velocity = {2, 3}};
        VERIFY_NEAR(norm(motions::momentAfter(setup, 2).state.position - Vec2{3, 6 - 19.6}), 0, 1e-11);
    }

    void stiffestSpringKeepsItsPhase()
    {
        const Setup setup{.mass = 0.01, .gravity = 0, .stiffness = 1e5, .drag = 0, .position = {2.5, 0}};
        VERIFY_NEAR(motions::momentAfter(setup, 2).extension, 0.5 * std::cos(2 * std::sqrt(1e7)), 1e-8);
    }
};

const bool closedFormTestAdded = addToSuite<ClosedFormTest>();

} // namespace springlab

#include "ClosedFormTest.moc"
