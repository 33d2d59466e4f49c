#include "physics/Moment.h"
#include "tests/physics/Motions.h"
#include "tests/support/Suite.h"

namespace springlab {

class ForcesTest : public QObject {
    Q_OBJECT

private slots:
    void matchAWorkedExample()
    {
        const Setup setup{
            .mass = 2, .gravity = 10, .stiffness = 20, .restLength = 2, .drag = 0.5, .zeroHeight = -6};
        const Moment moment = observe(setup, {{3, -4}, {2, -6}, 7}, 1, {.startTotal = 170, .outsideWork = 4});
        QCOMPARE(moment.length, 5.0);
        QCOMPARE(moment.extension, 3.0);
        QCOMPARE(moment.tension, 60.0);
        QVERIFY(moment.forces.gravity == (Vec2{0, -20}));
        QVERIFY(moment.forces.drag == (Vec2{-1, 3}));
        VERIFY_NEAR(norm(moment.forces.spring - Vec2{-36, 48}), 0, 1e-13);
        VERIFY_NEAR(norm(moment.forces.net - Vec2{-37, 31}), 0, 1e-13);
        VERIFY_NEAR(norm(moment.acceleration - Vec2{-18.5, 15.5}), 0, 1e-13);
        QCOMPARE(moment.energy.kinetic, 40.0);
        QCOMPARE(moment.energy.gravitational, 40.0);
        QCOMPARE(moment.energy.elastic, 90.0);
        QCOMPARE(moment.energy.total(), 177.0);
        QCOMPARE(moment.ledgerError, 3.0);
        QCOMPARE(dragPower(setup, {2, -6}), 20.0);
    }

    void lawsDifferOnlyWhenShort_data()
    {
        QTest::addColumn<SpringLaw>("law");
        QTest::addColumn<double>("force");
        QTest::addColumn<double>("energy");
        QTest::newRow("hooke pushes") << SpringLaw::Hooke << 50.0 << 12.5;
        QTest::newRow("cord goes slack") << SpringLaw::Cord << 0.0 << 0.0;
        QTest::newRow("always-pull pulls") << SpringLaw::AlwaysPull << -50.0 << -12.5;
    }

    void lawsDifferOnlyWhenShort()
    {
        QFETCH(SpringLaw, law);
        QFETCH(double, force);
        QFETCH(double, energy);
        Setup setup;
        setup.springLaw = law;
        QCOMPARE(forcesAt(setup, {1.5, 0}, {}).spring.x, force);
        QCOMPARE(elasticEnergy(setup, -0.5), energy);
        QCOMPARE(forcesAt(setup, {2.5, 0}, {}).spring.x, -50.0);
        QCOMPARE(elasticEnergy(setup, 0.5), 12.5);
        QVERIFY(forcesAt(setup, {}, {}).spring == Vec2{});
    }

    void zeroForceHasZeroComponents()
    {
        QVERIFY(component({}, {0.6, 0.8}) == Vec2{});
        QVERIFY(unit({}) == Vec2{});
    }
};

const bool forcesTestAdded = addToSuite<ForcesTest>();

} // namespace springlab

#include "ForcesTest.moc"
