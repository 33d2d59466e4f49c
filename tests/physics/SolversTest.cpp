#include "physics/Solvers.h"
#include "app/io/Files.h"
#include "app/io/ScenarioFile.h"
#include "tests/physics/Motions.h"
#include "tests/support/Suite.h"

namespace springlab {

class SolversTest : public QObject {
    Q_OBJECT

private slots:
    void matchTheReferences_data()
    {
        QTest::addColumn<double>("bound");
        for (const char* name :
             {"always-pull", "compressed-start", "cord-drop", "horizontal-release", "resonance"})
            QTest::newRow(name) << 5e-12;
        QTest::newRow("game-loop") << 5e-12;
    }

    void matchTheReferences()
    {
        QFETCH(double, bound);
        const QString stem = QString(SPRINGLAB_SOURCE_DIR "/tests/data/reference/") + QTest::currentDataTag();
        const auto moments = motions::sample(readScenario(stem + ".json").setup, 10, 0.5);
        const QByteArrayList rows = readFile(stem + ".csv", 100'000).trimmed().split('\n').mid(1);
        QCOMPARE(rows.size(), 21);
        QCOMPARE(moments.size(), 21U);
        for (std::size_t row = 0; row < moments.size(); ++row) {
            const auto& [position, velocity, heat] = moments[row].state;
            const std::array solved{moments[row].time, position.x, position.y, velocity.x, velocity.y, heat};
            const QByteArrayList cells = rows[qsizetype(row)].split(',');
            for (qsizetype column = 0; column < cells.size(); ++column) {
                // The files keep 12 digits, which is all of the bound for a position and more for the rest.
                const double expected = cells[column].toDouble();
                VERIFY_NEAR(solved.at(column), expected,
                            column <= 2 ? 1.1 * bound : 10 * bound * std::max(1.0, std::abs(expected)));
            }
        }
    }

    void convergeAtTheirOrder_data()
    {
        QTest::addColumn<Solver>("solver");
        QTest::addColumn<int>("order");
        QTest::newRow("euler") << Solver::Euler << 1;
        QTest::newRow("semi-implicit-euler") << Solver::SemiImplicitEuler << 1;
        QTest::newRow("verlet") << Solver::Verlet << 2;
        QTest::newRow("rk4") << Solver::Rk4 << 4;
    }

    void convergeAtTheirOrder()
    {
        QFETCH(Solver, solver);
        QFETCH(int, order);
        QCOMPARE(solverInfo(solver).id, std::string_view(QTest::currentDataTag()));
        QCOMPARE(solverInfo(solver).order, order);
        const auto exact = motions::sample({.drag = 5}, 2, 0.1);
        const auto worstErrors = [&](double timeStep) {
            const auto rough = motions::sample({.drag = 5, .solver = solver, .timeStep = timeStep}, 2, 0.1);
            std::pair worst{0.0, 0.0};
            for (std::size_t row = 0; row < exact.size(); ++row) {
                const State& state = rough.at(row).state;
                worst.first = std::max(worst.first, norm(state.position - exact[row].state.position));
                worst.second = std::max(worst.second, std::abs(state.heat - exact[row].state.heat));
            }
            return worst;
        };
        const auto [coarsePosition, coarseHeat] = worstErrors(0.002);
        const auto [finePosition, fineHeat] = worstErrors(0.001);
        VERIFY_NEAR(std::log2(coarsePosition / finePosition), order, 0.1);
        VERIFY_NEAR(std::log2(coarseHeat / fineHeat), order, 0.1);
    }

    void ledgerHoldsForTenMinutes_data()
    {
        QTest::addColumn<Setup>("setup");
        QTest::addColumn<double>("bound");
        QTest::newRow("default") << Setup{} << 3e-14;
        QTest::newRow("no drag") << Setup{.drag = 0} << 1e-13;
        QTest::newRow("stiff") << Setup{.mass = 1, .stiffness = 1e5, .drag = 0, .position = {2.1, 0}}
                               << 2e-11;
        QTest::newRow("cord") << Setup{.drag = 0, .springLaw = SpringLaw::Cord, .position = {1, 1}} << 5e-14;
        QTest::newRow("through the anchor") << Setup{.drag = 0, .position = {0, -7}} << 5e-13;
        QTest::newRow("past the anchor") << Setup{.drag = 0, .position = {1e-4, -7}} << 1e-11;
        QTest::newRow("always-pull") << Setup{.springLaw = SpringLaw::AlwaysPull, .position = {1.2, 0}}
                                     << 6e-14;
        QTest::newRow("very short") << Setup{.restLength = 1e-6, .drag = 0, .position = {0, 1}} << 1e-11;
    }

    void ledgerHoldsForTenMinutes()
    {
        QFETCH(Setup, setup);
        QFETCH(double, bound);
        const auto moments = motions::sample(setup, 600, 0.1);
        QCOMPARE(moments.size(), 6001U);
        VERIFY_NEAR(motions::relativeLedgerError(moments), 0, bound);
    }

    void heatIsNotARemainder()
    {
        for (const SolverInfo& solver : solvers())
            QCOMPARE(motions::momentAfter({.drag = 0, .solver = solver.solver}, 5).state.heat, 0.0);

        // Each of Euler's steps multiplies an oscillator's energy by 1 + ω²Δt², and the ledger shows it.
        Setup setup = motions::straightDrop();
        setup.solver = Solver::Euler;
        const double energy = 0.5 * 100 * 0.98 * 0.98;
        VERIFY_NEAR(motions::momentAfter(setup, 2).ledgerError, energy * (std::pow(1 + 10.0 / 3600, 120) - 1),
                    1e-9);
    }

    void blowUpEndsTheSamples()
    {
        const Setup setup{.stiffness = 1e5, .solver = Solver::Euler};
        const auto moments = motions::sample(setup, 10, 0.01);
        QVERIFY(moments.size() > 1 && moments.size() < 60);
        QVERIFY(std::isfinite(moments.back().energy.total()));
    }

    void fixedStepsRoundTheInterval()
    {
        const Setup setup{.solver = Solver::Rk4, .timeStep = 0.02};
        QCOMPARE(Sampler(setup, 0.001).interval(), 0.02);
        QCOMPARE(Sampler(setup, 0.055).interval(), 0.06);
        QCOMPARE(Sampler(Setup{}, 0.055).interval(), 0.055);
    }

    void ballLeavesTheAnchorOrStaysOnIt()
    {
        // Once off the anchor, a compressed spring pushes it down: an oscillator about y = −2.98.
        Setup setup{.drag = 0, .position = {}};
        VERIFY_NEAR(motions::momentAfter(setup, 1).state.position.y, -2.98 * (1 - std::cos(std::sqrt(10))),
                    1e-8);
        setup.springLaw = SpringLaw::Cord;
        VERIFY_NEAR(motions::momentAfter(setup, 0.5).state.position.y, -4.9 * 0.25, 1e-12);
        setup.springLaw = SpringLaw::AlwaysPull; // kL₀ is more than the weight
        QVERIFY(motions::momentAfter(setup, 1).state == State{});
        setup.springLaw = SpringLaw::Hooke;
        setup.gravity = 0;
        QVERIFY(motions::momentAfter(setup, 1).state == State{});
    }

    void fromRestOnTheAnchorTheBallGoesDown()
    {
        for (const double stiffness : {1.0, 100.0, 1000.0, 31'000.0, 1e5}) {
            for (const double mass : {0.01, 1.0, 10.0}) {
                for (const Vec2 start : {Vec2{}, Vec2{0, -1e-20}}) {
                    const Setup setup{.mass = mass, .stiffness = stiffness, .drag = 0, .position = start};
                    const double time = 1.5 / bounceRate(setup);
                    VERIFY_NEAR(motions::momentAfter(setup, time).state.position.y,
                                -hangingLength(setup) * (1 - std::cos(1.5)), 1e-8);
                }
            }
        }
    }

    void alwaysPullTrapsTheBallOnTheAnchor()
    {
        const Setup setup{.drag = 20, .springLaw = SpringLaw::AlwaysPull, .position = {0, 0.1}};
        const Moment end = motions::momentAfter(setup, 60);
        QVERIFY(end.state.position == Vec2{} && end.state.velocity == Vec2{});
        VERIFY_NEAR(end.state.heat, 98 * 0.1 + 50 * (2 * 2 - 1.9 * 1.9), 1e-6);
    }

    void rattleTooFastToFollowDiesAtTheSameRate()
    {
        // In a narrow trap the energy falls as exp(−2ct/3m), before and after the solver turns to averages.
        const Setup setup{.mass = 0.01,
                          .gravity = 0,
                          .stiffness = 1e5,
                          .restLength = 20,
                          .drag = 0.3,
                          .springLaw = SpringLaw::AlwaysPull,
                          .position = {0.4, 0}};
        const double energy = 1e5 * 0.4 * (20 - 0.2);
        for (const Moment& moment : motions::sample(setup, 0.3, 0.02))
            VERIFY_NEAR(std::log(1 - moment.state.heat / energy), -20 * moment.time, 0.01);
        VERIFY_NEAR(motions::momentAfter(setup, 1).state.heat, energy, 1e-9 * energy);
    }
};

const bool solversTestAdded = addToSuite<SolversTest>();

} // namespace springlab

#include "SolversTest.moc"
