#include "tests/measurements/Reports.h"
#include "tests/measurements/Synthetic.h"
#include "tests/support/Refusal.h"
#include "tests/support/Suite.h"

#include <complex>

namespace springlab {

using namespace synthetic;

/// The fit never calls a driven stretch a good free decay.
class DrivenRecordTest : public QObject {
    Q_OBJECT

    using Complex = std::complex<double>;

    struct Stretch {
        double periods = 0;
        double drive = 0; // the amplitude that it would settle at; zero when free
    };

    /// A damped oscillator whose drive is switched on and off, in closed form.
    struct Bench {
        double period = 0.62;   // s
        double decay = 0.2;     // 1/s
        double detuning = 1;    // the drive's frequency over the free one
        double interval = 0.05; // s
        double noise = 0.0015;

        static Bench random(Dice& dice, bool detuned)
        {
            const double period = dice.spreadOver(0.5, 2);
            return {period, dice.spreadOver(0.04, 0.2) / period, detuned ? dice.between(0.75, 1.3) : 1,
                    period / dice.spreadOver(10, 40), dice.spreadOver(0.0004, 0.006)};
        }

        [[nodiscard]] QByteArray record(double start, const std::vector<Stretch>& stretches,
                                        unsigned seed = 1) const
        {
            const double rate = 2 * std::numbers::pi / period;
            const Complex free{-decay, rate};
            const Complex forced{0, detuning * rate};
            Dice dice(seed);
            TimeSeries points{{}, {{}}};
            Vec2 state{start, 0};
            double from = 0;
            for (const auto [periods, drive] : stretches) {
                const Complex steady = drive * std::exp(forced * from);
                const Vec2 rest = state - Vec2{steady.real(), (forced * steady).real()};
                const Complex transient{rest.x, -(rest.y + decay * rest.x) / rate};
                const auto stateAt = [&](double time) {
                    const Complex first = steady * std::exp(forced * time);
                    const Complex second = transient * std::exp(free * time);
                    return Vec2{(first + second).real(), (forced * first + free * second).real()};
                };
                const auto next = [&] { return interval * static_cast<double>(points.size()); };
                while (next() < from + periods * period) {
                    points.channels[0].push_back(stateAt(next() - from).x + noise * dice.normal());
                    points.times.push_back(next());
                }
                state = stateAt(periods * period);
                from += periods * period;
            }
            return asCsv(seed % 3 == 0 ? "t (s),y (m)" : "t (s),angle (rad)", points);
        }
    };

    static void verifyFree(const FitReport& report, const Bench& bench, double from, double to)
    {
        QVERIFY(report.fit.quality <= FitQuality::Fair);
        QCOMPARE(report.fit.dragLaw, DragLaw::Linear);
        VERIFY_NEAR(valueOf(report.decay), bench.decay,
                    0.02 * bench.decay + 4 * report.decay.value_or(Estimate()).error);
        VERIFY_NEAR(valueOf(report.period), bench.period, 0.01 * bench.period);
        QVERIFY(report.start > (from - 1) * bench.period);
        QVERIFY(report.start + report.fit.measured.duration() < (to + 1) * bench.period);
    }

    static void addSeeds()
    {
        QTest::addColumn<unsigned>("seed");
        for (unsigned seed = 0; seed < 8; ++seed)
            QTest::addRow("%u", seed) << seed;
    }

private slots:
    void aRemoteLaboratorysRecord()
    {
        const FitReport report = reportOn(Bench().record(0.2, {{6.5, 0.2}, {14.5, 0}}));
        QCOMPARE(report.fit.quality, FitQuality::Good);
        VERIFY_NEAR(valueOf(report.decay), 0.2, 0.004);
        VERIFY_NEAR(report.start, 4.5, 0.5);
        VERIFY_CONTAINS(worded(report.warnings), "as if driven");
        QVERIFY(!report.stopsEarly);
    }

    void drivenThenFree_data() { addSeeds(); }
    void drivenThenFree()
    {
        QFETCH(unsigned, seed);
        Dice dice(seed);
        const Bench bench = Bench::random(dice, seed % 2 == 0);
        const double driven = dice.spreadOver(3, 40);
        const double free = dice.between(7, 30);
        for (const double start : {0.2, 0.0})
            verifyFree(reportOn(bench.record(start, {{driven, 0.2}, {free, 0}}, seed)), bench, driven,
                       driven + free);
    }

    void freeThenDriven_data() { addSeeds(); }
    void freeThenDriven()
    {
        QFETCH(unsigned, seed);
        Dice dice(seed + 100);
        const Bench bench = Bench::random(dice, seed % 2 == 0);
        const double free = dice.between(7, 20);
        const Stretch driven{dice.spreadOver(5, 30), dice.between(0.15, 0.25)};
        const FitReport report = reportOn(bench.record(0.2, {{free, 0}, driven}, seed));
        verifyFree(report, bench, 0, free);
        verifyFree(reportOn(bench.record(0.2, {{8, 0.2}, {free, 0}, driven}, seed)), bench, 8, 8 + free);
    }

    void drivenThroughout_data() { addSeeds(); }
    void drivenThroughout()
    {
        QFETCH(unsigned, seed);
        Dice dice(seed + 200);
        const Bench bench = Bench::random(dice, seed % 2 == 0);
        const Stretch driven{dice.between(15, 50), 0.2};
        const FitReport steady = reportOn(bench.record(0.2, {driven}, seed));
        QVERIFY(steady.fit.quality != FitQuality::Good);
        VERIFY_CONTAINS(worded(steady.warnings), "driven");
        QVERIFY(reportOn(bench.record(0, {driven}, seed)).fit.quality != FitQuality::Good);
    }

    void theFallOfABeatIsNoFreeDecay()
    {
        for (const double detuning : {1.04, 1.1, 0.85}) {
            const Bench bench{1, 0.01, detuning, 0.04, 0.002};
            QVERIFY(reportOn(bench.record(0.1, {{40, 0.2}})).fit.quality != FitQuality::Good);
        }
    }

    void aFreeRecordIsLeftWhole_data() { addSeeds(); }
    void aFreeRecordIsLeftWhole()
    {
        QFETCH(unsigned, seed);
        Dice dice(seed + 300);
        Bench bench = Bench::random(dice, false);
        const FitReport damped = reportOn(bench.record(0.2, {{dice.between(5, 60), 0}}, seed));
        QCOMPARE(worded(damped.warnings), "");
        bench.decay = 0;
        const FitReport brief = reportOn(bench.record(0.2, {{dice.between(3, 9), 0}}, seed));
        QCOMPARE(brief.fit.quality, FitQuality::Good);
        QCOMPARE(brief.start, 0.0);
        VERIFY_NEAR(valueOf(brief.period), bench.period, 0.005 * bench.period);
    }
};

const bool drivenRecordTestAdded = addToSuite<DrivenRecordTest>();

} // namespace springlab

#include "DrivenRecordTest.moc"
