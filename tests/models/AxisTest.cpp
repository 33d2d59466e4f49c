#include "app/models/plots/Axis.h"
#include "tests/support/Suite.h"

#include <QRandomGenerator>

namespace springlab {

class AxisTest : public QObject {
    Q_OBJECT

private slots:
    void ticksAreRound()
    {
        QCOMPARE(Axis::over({6, 16}, 6).labels, QStringList({"6", "8", "10", "12", "14", "16"}));
        QCOMPARE(Axis::around({-0.27, 0.18}, 5).labels,
                 QStringList({"−0.3", "−0.2", "−0.1", "0.0", "0.1", "0.2"}));
        QCOMPARE(Axis::decades({-3.5, 0.2}, 5).labels,
                 QStringList({"10⁻⁴", "10⁻³", "0.01", "0.1", "1", "10"}));
    }

    void nothingAndAConstantStillGetAnAxis()
    {
        QCOMPARE(Axis::around({}, 5).range, (Range{-1, 1}));
        QCOMPARE(Axis::around({0, 0}, 5).range, (Range{-1, 1}));
        const Axis constant = Axis::around({-98, -98}, 5);
        QVERIFY(constant.range.low < -98 && constant.range.high > -98);
        QVERIFY(constant.ticks.size() >= 2);
    }

    void anyRangeIsCoveredAndLabelledWithoutRepeats()
    {
        QRandomGenerator random(1);
        for (int count = 0; count < 3000; ++count) {
            const double scale = std::pow(10.0, random.bounded(-9, 12));
            const double low = scale * (random.bounded(2.0) - 1);
            const Range range{low, low + scale * std::pow(10.0, random.bounded(5.0) - 4)};
            const int mostSteps = random.bounded(3, 9);
            Axis axis = Axis::around(range, mostSteps);
            const QByteArray which = QString("%1 to %2 in %3: %4")
                                         .arg(range.low)
                                         .arg(range.high)
                                         .arg(mostSteps)
                                         .arg(axis.labels.join(u' '))
                                         .toUtf8();
            QVERIFY2(axis.fractionOf(range.low) > -1e-9 && axis.fractionOf(range.high) < 1 + 1e-9, which);
            QVERIFY2(axis.ticks.size() >= 2, which); // one tick gives no scale
            QVERIFY2(axis.ticks.size() <= mostSteps + 2, which);
            QVERIFY2(axis.labels.removeDuplicates() == 0, which);
        }
    }
};

const bool axisTestAdded = addToSuite<AxisTest>();

} // namespace springlab

#include "AxisTest.moc"
