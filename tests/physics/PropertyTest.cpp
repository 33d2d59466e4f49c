#include "physics/Axes.h"
#include "physics/Solvers.h"
#include "tests/physics/Motions.h"
#include "tests/support/Suite.h"

#include <random>

namespace springlab {

/// Each row is a seeded set-up from anywhere in the allowed ranges, their ends included.
class PropertyTest : public QObject {
    Q_OBJECT

    static Setup randomSetup(unsigned seed)
    {
        std::mt19937 engine(seed); // its numbers are the same everywhere, unlike those of the distributions
        const auto fraction = [&engine] { return static_cast<double>(engine()) / 4294967296.0; };
        Setup setup;
        for (const Parameter& parameter : parameters) {
            if (parameter.version > 1) // parts have properties of their own
                continue;
            const double kind = fraction();
            const double least = std::max(parameter.minimum, 1e-6 * parameter.maximum);
            const double spread = least * std::pow(parameter.maximum / least, fraction());
            const double even = std::lerp(parameter.minimum, parameter.maximum, fraction());
            const double end = kind < 0.1 ? parameter.minimum : parameter.maximum;
            setup.*parameter.member = kind < 0.2 ? end : (kind < 0.7 ? spread : even);
        }
        for (double* coordinate :
             {&setup.position.x, &setup.position.y, &setup.velocity.x, &setup.velocity.y}) {
            const double size = coordinateLimit * std::pow(1e-4, fraction());
            *coordinate = fraction() < 0.25 ? 0 : std::copysign(size, fraction() - 0.5);
        }
        setup.springLaw = static_cast<SpringLaw>(seed % 3);
        return setup;
    }

    static void addSeeds()
    {
        QTest::addColumn<Setup>("setup");
        const int more = qEnvironmentVariableIntValue("SPRINGLAB_SEEDS");
        for (int seed = 0; seed < std::max(300, more); ++seed)
            QTest::addRow("%d", seed) << randomSetup(static_cast<unsigned>(seed));
    }

private slots:
    void accurateSolverStaysSound_data() { addSeeds(); }
    void accurateSolverStaysSound()
    {
        QFETCH(Setup, setup);
        setup.zeroHeight = 0;
        const auto moments = motions::sample(setup, 1, 0.025);
        QCOMPARE(moments.size(), 41U);
        double heat = 0;
        double scale = 0;
        for (const Moment& moment : moments) {
            QVERIFY(std::isfinite(moment.energy.total()) && std::isfinite(norm(moment.acceleration)));
            QVERIFY(moment.state.heat >= heat);
            heat = moment.state.heat;
            scale = std::max(scale, moment.energy.kinetic + heat + std::abs(moment.energy.elastic) +
                                        std::abs(moment.energy.gravitational));
        }
        VERIFY_NEAR(moments.back().ledgerError, 0, 1e-8 * scale + 1e-12);
    }

    void fixedStepsStayFiniteOrStop_data() { addSeeds(); }
    void fixedStepsStayFiniteOrStop()
    {
        QFETCH(Setup, setup);
        for (const SolverInfo& solver : solvers().subspan(1)) {
            setup.solver = solver.solver;
            double heat = 0;
            for (const Moment& moment : motions::sample(setup, 50 * setup.timeStep, setup.timeStep)) {
                QVERIFY(std::isfinite(moment.energy.total()) && std::isfinite(norm(moment.acceleration)));
                QVERIFY(moment.state.heat >= heat);
                heat = moment.state.heat;
            }
        }
    }

    void mirroredStartGivesMirroredMotion_data() { addSeeds(); }
    void mirroredStartGivesMirroredMotion()
    {
        QFETCH(Setup, setup);
        const auto mirrored = [](Vec2 vector) { return Vec2{-vector.x, vector.y}; };
        for (const SolverInfo& solver : solvers()) {
            setup.solver = solver.solver;
            Setup twin = setup;
            twin.position = mirrored(setup.position);
            twin.velocity = mirrored(setup.velocity);
            const State end = motions::sample(setup, 0.1, 0.05).back().state;
            const State twinEnd = motions::sample(twin, 0.1, 0.05).back().state;
            QVERIFY(twinEnd == (State{mirrored(end.position), mirrored(end.velocity), end.heat}));
        }
    }

    void componentsSumToTheVector_data() { addSeeds(); }
    void componentsSumToTheVector()
    {
        QFETCH(Setup, setup);
        const Moment moment = observe(setup, startState(setup), 0, {});
        const auto& [gravity, spring, drag, net] = moment.forces;
        for (const AxesKind kind : {AxesKind::Cartesian, AxesKind::Spring, AxesKind::Path}) {
            const Axes axes = axesAt(kind, moment);
            for (const Vec2 force : {gravity, spring, drag, net}) {
                const Vec2 sum = component(force, axes.first) + component(force, axes.second);
                VERIFY_NEAR(norm(sum - force), 0, 1e-14 * norm(force));
            }
        }
    }
};

const bool propertyTestAdded = addToSuite<PropertyTest>();

} // namespace springlab

#include "PropertyTest.moc"
