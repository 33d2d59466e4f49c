#include "app/io/ScenarioFile.h"
#include "physics/Cuts.h"
#include "physics/Reactions.h"
#include "tests/physics/Motions.h"
#include "tests/physics/RandomApparatus.h"
#include "tests/support/Suite.h"

namespace springlab {

/// What must hold for any combination of parts. SPRINGLAB_APPARATUS_COUNT asks for more of them.
class ApparatusPropertyTest : public QObject {
    Q_OBJECT

    static void forEachApparatus(int share, const std::function<void(const Setup&)>& check)
    {
        const int count = std::max(qEnvironmentVariableIntValue("SPRINGLAB_APPARATUS_COUNT"), 600) / share;
        RandomApparatus random(static_cast<quint32>(share));
        for (int number = 0; number < count; ++number) {
            Scenario scenario;
            scenario.setup = random.next();
            check(scenario.setup);
            if (QTest::currentTestFailed())
                QFAIL(scenarioBytes(scenario).simplified().constData());
        }
    }

    static void verifyParts(const Setup& setup, const Moment& now)
    {
        for (const Constraint& each : constraintsOf(setup, now.state))
            VERIFY_NEAR(each.twoSided ? each.gap : std::min(each.gap, 0.0), 0, 1e-10);
        for (const Ball ball : freeBalls(setup)) {
            const Moment own = seenAs(ball, now);
            const Forces& forces = own.forces;
            const Fittings& fittings = fittingsOf(setup, ball);
            const double slack = 1e-8 * (1 + norm(forces.normal) + norm(forces.spring));
            QVERIFY(setup.springLaw != SpringLaw::String || own.tension >= -slack);
            QVERIFY(dot(forces.thread, fittings.thread.value_or(Vec2{}) - own.state.position) >= -slack);
            QVERIFY(fittings.rail || (forces.normal.x >= -slack && forces.normal.y >= -slack));
            QVERIFY(dot(forces.friction, own.state.velocity) <= slack);
            if (fittings.rail && !setup.floor && !setup.wall)
                QVERIFY(norm(forces.friction) <= fittings.rail->staticFriction * norm(forces.normal) + slack);
        }
    }

private slots:
    void everyRunEndsWithItsLedgerClosedAndItsPartsObeyed()
    {
        forEachApparatus(1, [](const Setup& setup) {
            const std::vector<Moment> moments = motions::sample(setup, 6, 0.013);
            QCOMPARE(moments.size(), 462U);
            double peak = 0.01; // J: one that never moves has only rounding to show
            double error = 0;
            double heat = 0;
            for (const Moment& now : moments) {
                verifyParts(setup, now);
                if (QTest::currentTestFailed())
                    QFAIL(qPrintable(QString("at %1 s").arg(now.time)));
                QVERIFY(std::exchange(heat, now.state.heat) <= now.state.heat + 1e-9);
                peak = std::max({peak, now.energy.kinetic, 1e-5 * now.energy.elastic});
                error = std::max(error, std::abs(now.ledgerError));
            }
            VERIFY_NEAR(error / peak, 0, 1e-8);
        });
    }

    void momentumIsKeptWhenNothingOutsideActs()
    {
        forEachApparatus(6, [](Setup setup) {
            setup.anchor = {.mass = 1.7, .velocity = {-1, 0.5}};
            setup.fittings = {};
            setup.floor = setup.wall = std::nullopt;
            setup.gravity = setup.drag = setup.quadraticDrag = 0;
            const std::vector<Moment> moments = motions::sample(drawnOntoParts(setup), 6, 0.5);
            QCOMPARE(moments.size(), 13U);
            for (const Moment& now : moments)
                VERIFY_NEAR(norm(now.momentum - moments.front().momentum), 0, 1e-10);
        });
    }

    void playingRewindingSavingAndSamplingAgreeBitForBit()
    {
        forEachApparatus(5, [](const Setup& setup) {
            Run run(setup);
            for (const double time : {0.4, 0.41, 2.0})
                QVERIFY(run.extendTo(time));
            run.truncate(0.77);
            run.extendTo(2);
            QVERIFY(run.at(1.9).state == motions::momentAfter(setup, 1.9).state);

            Setup heavier = run.setupAt(0.503);
            heavier.mass *= 1.5;
            run.edit(0.503, heavier);
            run.extendTo(1.2);
            run.edit(1.2, withCut(run.setupAt(1.2), hasTie(setup, Tie::Thread) ? Tie::Thread : Tie::Link));
            QVERIFY(run.extendTo(2));
            Scenario scenario;
            scenario.setup = run.origin();
            scenario.edits = run.edits().value_or(std::vector<Edit>());
            Run again = runsOf(parseScenario(scenarioBytes(scenario), "saved"), "saved").back();
            again.extendTo(2);
            QVERIFY(again.at(2).state == run.at(2).state);
            VERIFY_NEAR(again.at(2).ledgerError, 0, 1e-8 * (1 + again.at(2).energy.kinetic));
        });
    }
};

const bool apparatusPropertyTestAdded = addToSuite<ApparatusPropertyTest>();

} // namespace springlab

#include "ApparatusPropertyTest.moc"
