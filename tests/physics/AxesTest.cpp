#include "physics/Axes.h"
#include "tests/physics/Motions.h"
#include "tests/support/Suite.h"

#include <random>

namespace springlab {

class AxesTest : public QObject {
    Q_OBJECT

    static Moment ballAt(Vec2 position, Vec2 velocity) { return observe({}, {position, velocity, 0}, 0, {}); }

private slots:
    void springAxesPointOutwardAndAnticlockwise()
    {
        const Moment moment = ballAt({3, -4}, {});
        const Axes axes = axesAt(AxesKind::Spring, moment);
        QVERIFY(axes.first == (Vec2{0.6, -0.8}) && axes.second == (Vec2{0.8, 0.6}));
        VERIFY_NEAR(norm(axes.resolve(moment.forces.spring) - Vec2{-300, 0}), 0, 1e-12);
    }

    void pathNormalPointsIntoTheBend()
    {
        for (const double way : {1.0, -1.0}) {
            const Axes axes = axesAt(AxesKind::Path, ballAt({0, -5}, {3 * way, 0}));
            QVERIFY(axes.first == (Vec2{way, 0}) && axes.second == (Vec2{0, 1}));
        }
        QVERIFY(axesAt(AxesKind::Path, ballAt({0, -2}, {3, 0})).second == (Vec2{0, -1}));
    }

    void missingAxesFallBackToXAndY()
    {
        QVERIFY(axesAt(AxesKind::Spring, ballAt({}, {1, 1})).kind == AxesKind::Cartesian);
        QVERIFY(axesAt(AxesKind::Path, ballAt({1, 1}, {0, 1e-12})).kind == AxesKind::Cartesian);
        QVERIFY(axesAt(AxesKind::Path, ballAt({1, 1}, {0, 1e-3})).kind == AxesKind::Path);
    }

    void printedFiguresAddUp()
    {
        std::array parts{89.4, -71.7, 0.0}; // plain rounding gives 89 − 72 = 18
        roundToAddUp(parts, 1);
        QVERIFY(parts == (std::array{90.0, -72.0, 0.0}));
        parts = {1.2, 2.1, -0.9};
        roundToAddUp(parts, 1);
        QVERIFY(parts == (std::array{1.0, 2.0, -1.0}));
    }

    void roundingKeepsExactPartsAndMovesOthersLessThanAQuantum()
    {
        std::mt19937 engine(1);
        const auto force = [&engine] { return static_cast<double>(engine()) / 1e7 - 200; };
        for (int trial = 0; trial < 2000; ++trial) {
            const std::array exact{-98.0, force(), force(), force()};
            std::array parts = exact;
            roundToAddUp(parts, 0.1);
            const double sum = exact[0] + exact[1] + exact[2] + exact[3];
            VERIFY_NEAR(parts[0] + parts[1] + parts[2] + parts[3], std::round(10 * sum) / 10, 1e-9);
            VERIFY_NEAR(parts[0], -98, 1e-9);
            for (std::size_t index = 0; index < parts.size(); ++index) {
                VERIFY_NEAR(parts.at(index), exact.at(index), 0.1);
                VERIFY_NEAR(10 * parts.at(index), std::round(10 * parts.at(index)), 1e-9);
            }
        }
    }
};

const bool axesTestAdded = addToSuite<AxesTest>();

} // namespace springlab

#include "AxesTest.moc"
