#include "tests/experiments/Support.h"

#include <random>

using namespace springlab;

namespace {

/// Hangs 2.98 m below the anchor, and bounces at √10 rad/s.
Setup bouncer(double drag = 0, double amplitude = 0.5)
{
    Setup setup;
    setup.drag = drag;
    setup.position = {0, -2.98 - amplitude};
    return setup;
}

Setup swinger(double angle)
{
    Setup setup;
    setup.stiffness = 5000;
    setup.drag = 0;
    setup.position = (2 + 0.0196 * std::cos(angle)) * Vec2{std::sin(angle), -std::cos(angle)};
    return setup;
}

const double bouncerPeriod = twoPi / std::sqrt(10.0);

} // namespace

class TheoryTest : public QObject {
    Q_OBJECT

private slots:
    void measuresNothingBeforeTheRun()
    {
        const Run run(bouncer());
        for (const Comparison& row : compareWithTheory(run, 0))
            QVERIFY(row.theory && !row.measured && row.caveat != Caveat::None);
        QCOMPARE(rowOf(Quantity::BouncePeriod, run).caveat, Caveat::NotRunLongEnough);
    }

    void measuresADampedBounce_data()
    {
        QTest::addColumn<double>("ratio");
        for (const double ratio : {0.0, 0.0016, 0.1, 0.5})
            QTest::addRow("%g", ratio) << ratio;
    }

    void measuresADampedBounce()
    {
        QFETCH(double, ratio);
        const Run run = runFor(bouncer(ratio * 2 * std::sqrt(1000.0)), 8);
        VERIFY_NEAR(rowOf(Quantity::EquilibriumExtension, run).theory, 0.98, 1e-12);
        VERIFY_NEAR(rowOf(Quantity::EquilibriumExtension, run).measured, 0.98, 1e-4);
        const Comparison period = rowOf(Quantity::BouncePeriod, run);
        VERIFY_NEAR(period.theory, bouncerPeriod, 1e-12);
        VERIFY_NEAR(period.measured, bouncerPeriod / std::sqrt(1 - ratio * ratio), 1e-4);
        QCOMPARE(period.caveat, ratio > 0.2 ? Caveat::HeavyDrag : Caveat::None);
        VERIFY_NEAR(rowOf(Quantity::DampingRatio, run).theory, ratio, 1e-12);
        VERIFY_NEAR(rowOf(Quantity::DampingRatio, run).measured, ratio, 1e-4 * ratio);
        QCOMPARE(rowOf(Quantity::DampingRatio, run).caveat, Caveat::None);
        QCOMPARE(rowOf(Quantity::SwingPeriod, run).caveat, Caveat::NoSuchMotion);
    }

    void measuresTheRunAndNotTheFormula()
    {
        // Each Euler step multiplies the motion by 1 + iωΔt.
        Setup setup = bouncer(0, 0.1);
        setup.solver = Solver::Euler;
        setup.timeStep = 0.02;
        const double turn = std::atan(std::sqrt(10.0) * 0.02);
        const double growth = 0.5 * std::log(1 + 10 * 0.02 * 0.02);
        const Run run = runFor(setup, 10);
        VERIFY_NEAR(rowOf(Quantity::BouncePeriod, run).measured, 0.02 * twoPi / turn, 1e-4);
        VERIFY_NEAR(rowOf(Quantity::DampingRatio, run).measured, -growth / std::hypot(growth, turn), 1e-5);
    }

    void smallSwingIsASimplePendulum()
    {
        const Run run = runFor(swinger(0.05), 20);
        const Comparison swing = rowOf(Quantity::SwingPeriod, run);
        VERIFY_NEAR(swing.theory, twoPi * std::sqrt(2.0196 / 9.8), 1e-12);
        VERIFY_NEAR(swing.measured, twoPi * std::sqrt(2.0196 / 9.8) * (1 + 0.05 * 0.05 / 16), 1e-4);
        QCOMPARE(swing.caveat, Caveat::None);
        QCOMPARE(rowOf(Quantity::BouncePeriod, run).caveat, Caveat::NoSuchMotion);
    }

    void largeSwingIsSlowerAndSaysSo()
    {
        const Comparison swing = rowOf(Quantity::SwingPeriod, runFor(swinger(twoPi / 6), 20));
        VERIFY_NEAR(swing.measured, 3.0807, 0.001); // from SciPy's DOP853; the formula gives 2.85 s
        QCOMPARE(swing.caveat, Caveat::LargeSwing);
    }

    void stiffestSpringIsNotAliased()
    {
        Setup setup{.mass = 0.01, .stiffness = 100000, .drag = 0, .position = {0, -2.1}, .velocity = {}};
        const Comparison period = rowOf(Quantity::BouncePeriod, runFor(setup, 1));
        VERIFY_NEAR(period.measured, twoPi / std::sqrt(1e7), 1e-7);
    }

    void overDampedBallIsMeasuredOnceSettled()
    {
        Run run = runFor(bouncer(100), 1);
        QCOMPARE(rowOf(Quantity::EquilibriumExtension, run).caveat, Caveat::NotRunLongEnough);
        run.extendTo(15);
        VERIFY_NEAR(rowOf(Quantity::EquilibriumExtension, run).measured, 0.98, 1e-6);
        QCOMPARE(rowOf(Quantity::BouncePeriod, run).caveat, Caveat::NoOscillation);
        QVERIFY(!rowOf(Quantity::BouncePeriod, run).theory);
    }

    void saysWhereAFormulaDoesNotApply()
    {
        Setup setup = bouncer(0, 1.2);
        QCOMPARE(rowOf(Quantity::BouncePeriod, runFor(setup, 8)).caveat, Caveat::None);
        setup.springLaw = SpringLaw::Cord;
        QCOMPARE(rowOf(Quantity::BouncePeriod, runFor(setup, 8)).caveat, Caveat::GoesSlack);
        setup.springLaw = SpringLaw::AlwaysPull;
        QCOMPARE(rowOf(Quantity::BouncePeriod, runFor(setup, 8)).caveat, Caveat::NotHooke);

        setup = bouncer();
        setup.gravity = 0;
        QCOMPARE(rowOf(Quantity::SwingPeriod, runFor(setup, 8)).caveat, Caveat::NoGravity);

        setup = bouncer();
        setup.stiffness = 147;
        setup.position = {0.01, -2.8};
        QCOMPARE(rowOf(Quantity::PeriodRatio, runFor(setup, 20)).caveat, Caveat::Coupled);
        VERIFY_NEAR(rowOf(Quantity::PeriodRatio, Run(setup)).theory, 2, 1e-12);
    }

    void usesOnlyTheMotionBetweenTheLastEditAndTheTime()
    {
        Run run = runFor(bouncer(), 10);
        Setup stiffer = run.setupAt(10);
        stiffer.stiffness = 160;
        run.edit(10, stiffer);
        QCOMPARE(rowOf(Quantity::BouncePeriod, run).caveat, Caveat::NotRunLongEnough);
        run.extendTo(20);
        VERIFY_NEAR(rowOf(Quantity::BouncePeriod, run).measured, twoPi / 4, 1e-4);
        VERIFY_NEAR(compareWithTheory(run, 9)[1].measured, bouncerPeriod, 1e-4);
    }

    void heldBallIsNotAtEquilibrium()
    {
        Run run = runFor(bouncer(), 1);
        run.edit(1, bouncer(), true);
        run.extendTo(10);
        for (const Comparison& row : compareWithTheory(run, 10))
            QVERIFY(!row.measured);
    }

    void rowsWithoutACaveatAgree()
    {
        std::mt19937 random(4);
        const auto between = [&random](double low, double high) {
            return low * std::pow(high / low, static_cast<double>(random()) / 4294967296.0);
        };
        int agreed = 0;
        for (int trial = 0; trial < 200; ++trial) {
            Setup setup;
            setup.stiffness = between(10, 30000);
            setup.gravity = between(1, 30);
            setup.restLength = trial % 10 == 0 ? 0 : between(0.1, 10);
            setup.drag = between(0.01, 100);
            const double angle = trial % 4 == 0 ? 0 : between(0.003, 0.5);
            setup.position =
                hangingLength(setup) * (1 + between(0.001, 0.4)) * Vec2{std::sin(angle), -std::cos(angle)};
            const Run run = runFor(setup, between(2, 70));
            for (const Comparison& row : compareWithTheory(run, run.endTime())) {
                if (row.caveat != Caveat::None)
                    continue;
                const double theory = row.theory.value_or(qQNaN());
                VERIFY_NEAR(row.measured, theory, 0.04 * theory);
                ++agreed;
            }
        }
        QVERIFY2(agreed > 250, "A caveat on every row would be no help.");
    }
};

QTEST_APPLESS_MAIN(TheoryTest)
#include "TheoryTest.moc"
