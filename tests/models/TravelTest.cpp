#include "app/models/scene/Settings.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace springlab {

class TravelTest : public QObject {
    Q_OBJECT

    static Travel travelFor(const char* key)
    {
        const Setting setting = Settings::described(key);
        return {setting.feel.value(), setting.range};
    }

private slots:
    void minusAndPlusGoToRoundValues()
    {
        for (const auto& [key, from, down, up] : {std::tuple{"mass", 10.0, 9.0, 15.0},
                                                  {"mass", 0.237, 0.2, 0.25},
                                                  {"mass", 0.01, 0.01, 0.015},
                                                  {"mass", 100, 90, 100},
                                                  {"gravity", 9.8, 9, 10},
                                                  {"gravity", 10, 9.8, 11},
                                                  {"drag", 0, 0, 0.01},
                                                  {"stiffness", 24, 20, 25},
                                                  {"rail.angle", 35, 30, 37},
                                                  {"rail.friction", 0.25, 0.2, 0.3},
                                                  {"push.x", 0, -0.1, 0.1}}) {
            QCOMPARE(travelFor(key).roundValueAfter(from, -1), down);
            QCOMPARE(travelFor(key).roundValueAfter(from, 1), up);
        }
    }

    void aKnobStaysWhereItIsPutAndNeverGoesBack()
    {
        for (const char* key : {"mass", "gravity", "stiffness", "drag", "rail.angle", "push.y"}) {
            const Travel travel = travelFor(key);
            for (int step = 1; step <= 400; ++step) {
                const double value = travel.valueAt(step / 400.0);
                QVERIFY2(value >= travel.valueAt((step - 1) / 400.0), key);
                QCOMPARE(travel.valueAt(travel.positionOf(value)), value);
            }
        }
    }
};

const bool travelTestAdded = addToSuite<TravelTest>();

} // namespace springlab

#include "TravelTest.moc"
