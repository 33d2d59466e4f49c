#include "physics/Forecast.h"
#include "tests/physics/Motions.h"
#include "tests/support/Suite.h"

namespace springlab {

class ForecastTest : public QObject {
    Q_OBJECT

    static Reach reachOf(const std::vector<Moment>& moments)
    {
        Reach reach;
        for (const Moment& moment : moments)
            reach.include(moment);
        return reach;
    }

    static std::vector<Moment> fromStart(const Setup& setup)
    {
        return forecast(setup, observe(setup, startState(setup), 0, openBooks(setup)));
    }

private slots:
    void reachOfADropIsKnown()
    {
        const auto moments = fromStart(motions::straightDrop());
        QCOMPARE(moments.back().time, 60.0);
        const Reach reach = reachOf(moments);
        VERIFY_NEAR(reach.low.y, -3.96, 1e-3);
        QVERIFY(reach.high == Vec2{}); // the anchor
        VERIFY_NEAR(reach.speed, 0.98 * std::sqrt(10), 1e-3);
        VERIFY_NEAR(reach.force, 196, 0.1);
        VERIFY_NEAR(reach.acceleration, 9.8, 0.01);
        QVERIFY(!reach.covers(observe({}, {{0, -4.5}, {}, 0}, 0, {})));
        QVERIFY(!reach.covers(observe({}, {{0, -3}, {0, 5}, 0}, 0, {})));
    }

    void fitsTheTrueMotion_data()
    {
        QTest::addColumn<Setup>("setup");
        QTest::newRow("default") << Setup{};
        QTest::newRow("rod-like") << Setup{.mass = 1, .stiffness = 1e5};
        QTest::newRow("stiffest") << Setup{.mass = 0.01, .stiffness = 1e5, .drag = 0};
        QTest::newRow("soft") << Setup{.stiffness = 0.5};
        QTest::newRow("treacle") << Setup{.mass = 0.1, .drag = 100};
        QTest::newRow("cord") << Setup{.drag = 2, .springLaw = SpringLaw::Cord, .position = {1, 0}};
        QTest::newRow("through the anchor") << Setup{.drag = 0, .position = {0, -7}};
        QTest::newRow("trapped") << Setup{
            .drag = 5, .springLaw = SpringLaw::AlwaysPull, .position = {0, 0.5}};
        QTest::newRow("weightless") << Setup{.gravity = 0, .velocity = {0, 4}};
    }

    void fitsTheTrueMotion()
    {
        QFETCH(Setup, setup);
        const auto predicted = fromStart(setup);
        const Reach reach = reachOf(predicted);
        const auto truth = motions::sample(setup, std::min(predicted.back().time, 60.0), 0.01);
        QVERIFY(truth.back().time > 2);
        for (const Moment& moment : truth)
            QVERIFY2(reach.covers(moment), qPrintable(QString::number(moment.time)));
        const Reach needed = reachOf(truth);
        QVERIFY(norm(reach.high - reach.low) < 1.25 * norm(needed.high - needed.low));
    }

    void carriesTheLedgerOn()
    {
        const Setup setup;
        const Moment now = observe(setup, {{1, -2}, {3, 0}, 5}, 7, {.startTotal = -180, .outsideWork = 30});
        const auto moments = forecast(setup, now);
        QCOMPARE(moments.front().time, 7.0);
        QCOMPARE(moments.back().outsideWork, 30.0);
        VERIFY_NEAR(moments.back().ledgerError, now.ledgerError, 0.05);
    }
};

const bool forecastTestAdded = addToSuite<ForecastTest>();

} // namespace springlab

#include "ForecastTest.moc"
