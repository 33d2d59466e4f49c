#include "physics/fit/Periodogram.h"
#include "tests/measurements/Synthetic.h"
#include "tests/support/Suite.h"

namespace springlab {

using namespace synthetic;

/// Fails unless the estimate exists and lies within four of its own errors of the truth.
#define VERIFY_ESTIMATE(estimate, truth)                                                                     \
    do {                                                                                                     \
        QVERIFY((estimate).has_value());                                                                     \
        VERIFY_NEAR((estimate)->value, truth, 4 * (estimate)->error);                                        \
    } while (false)

class MotionFitTest : public QObject {
    Q_OBJECT

    static void verifySpring(const MotionFit& fit, const Setup& setup)
    {
        QCOMPARE(fit.shape, FitShape::Elastic);
        QCOMPARE(fit.quality, FitQuality::Good);
        VERIFY_ESTIMATE(fit.stiffnessPerMass, setup.stiffness / setup.mass);
        VERIFY_ESTIMATE(fit.restLength, setup.restLength);
        VERIFY_ESTIMATE(fit.decay, setup.drag / setup.mass / 2);
        QVERIFY(fit.stiffnessPerMass->error < 0.01 * fit.stiffnessPerMass->value);
    }

private slots:
    void findsTheFrameAndTheStart()
    {
        const Setup setup = classroomSpring();
        for (const double ySign : {1.0, -1.0}) {
            Camera camera;
            camera.ySign = ySign;
            TimeSeries record = filmed(setup, camera);
            for (double& time : record.times)
                time -= 4.2;
            const MotionFit fit = fitPendulum(record, setup.gravity).value();
            verifySpring(fit, setup);
            QCOMPARE(fit.yPointsUp.value(), ySign > 0);
            VERIFY_NEAR(norm(fit.anchor.value() - camera.anchor), 0.0, 0.001);
            VERIFY_NEAR(norm(fit.motion.position - setup.position), 0.0, 0.001);
            VERIFY_NEAR(norm(fit.motion.velocity), 0.0, 0.01);
            VERIFY_NEAR(fit.rms, camera.noise, 0.1 * camera.noise);
            QCOMPARE(fit.measured.times.front(), 0.0);
            VERIFY_NEAR(fit.measured.channels[1].front(), setup.position.y, 4 * camera.noise);
            VERIFY_NEAR(fit.curve.channels[1].front(), setup.position.y, 0.001);
        }
    }

    void followsWildMotions()
    {
        const Setup fromLevel;
        verifySpring(fitPendulum(filmed(fromLevel), 9.8).value(), fromLevel);

        Setup resonant = classroomSpring();
        resonant.stiffness = 3 * resonant.mass * resonant.gravity / resonant.restLength;
        resonant = released(resonant, 0.03, 0.08);
        verifySpring(fitPendulum(filmed(resonant), 9.8).value(), resonant);

        Setup weightless;
        weightless.gravity = 0;
        weightless.position = {3, 0};
        weightless.velocity = {0, 3};
        verifySpring(fitPendulum(filmed(weightless), 0).value(), weightless);
    }

    void aLongRecordDoesNotTrapIt()
    {
        Setup setup = classroomSpring();
        setup.drag = 0.002;
        const MotionFit fit = fitPendulum(filmed(setup, {5000, 1.0 / 30, 0.002, {}, 1}), 9.8).value();
        verifySpring(fit, setup);
        QCOMPARE(fit.measured.size(), 5000U);
    }

    void takesDenseAndUnevenRecords()
    {
        const Setup setup = classroomSpring();
        const TimeSeries dense = filmed(setup, {6000, 0.001, 0.002, {}, 1});
        verifySpring(fitPendulum(dense, 9.8).value(), setup);

        TimeSeries uneven{{}, {{}, {}}};
        Dice dice(5);
        for (std::size_t i = 0; i < dense.size(); i += static_cast<std::size_t>(dice.between(10, 70))) {
            if (i > 2000 && i < 3200)
                continue;
            uneven.times.push_back(dense.times[i]);
            uneven.channels[0].push_back(dense.channels[0][i]);
            uneven.channels[1].push_back(dense.channels[1][i]);
        }
        verifySpring(fitPendulum(uneven, 9.8).value(), setup);
    }

    void aStringHasNoStiffness()
    {
        Setup setup = classroomSpring();
        setup.stiffness = 100000;
        setup.restLength = 1.2;
        setup.drag = 0;
        const double angle = 0.4;
        const MotionFit fit = fitPendulum(filmed(released(setup, angle, 0)), 9.8).value();
        QCOMPARE(fit.shape, FitShape::String);
        QVERIFY(!fit.stiffnessPerMass);
        VERIFY_NEAR(fit.restLength.value().value, 1.2, 0.002);
        const double period = 2 * std::numbers::pi * std::sqrt(1.2 / 9.8) * (1 + angle * angle / 16);
        VERIFY_NEAR(fit.period.value().value, period, 0.001 * period);
    }

    void aGentleSwingHidesTheNaturalLength()
    {
        const MotionFit fit = fitPendulum(filmed(classroomSpring(0.04, 0)), 9.8).value();
        QVERIFY(!fit.stiffnessPerMass);
        QVERIFY(!fit.restLength);
        VERIFY_ESTIMATE(fit.decay, 0.05);
    }

    void aPlainBounceHasNoLength()
    {
        TimeSeries record = filmed(classroomSpring(0, 0.05));
        for (std::size_t i = 0; i < record.size(); ++i) // a camera held a little askew
            record.channels[0][i] += 0.05 * record.channels[1][i];
        const MotionFit fit = fitPendulum(record, 9.8).value();
        QCOMPARE(fit.shape, FitShape::Bounce);
        VERIFY_ESTIMATE(fit.stiffnessPerMass, 60.0);
        VERIFY_ESTIMATE(fit.decay, 0.05);
        QVERIFY(!fit.restLength && !fit.anchor && !fit.yPointsUp.has_value());
    }

    void aWaitBeforeTheReleaseIsLeftOut()
    {
        const Setup setup = classroomSpring();
        TimeSeries record = filmed(setup, {421, 1.0 / 30, 0.002, {}, 1});
        for (auto& channel : record.channels) {
            channel.insert(channel.begin(), 60, channel.front());
            channel.resize(record.size());
        }
        const MotionFit fit = fitPendulum(record, 9.8).value();
        verifySpring(fit, setup);
        QVERIFY(fit.firstPoint >= 60 && fit.firstPoint < 70);
    }

    void stopsWhereTheBallIsKnocked()
    {
        const Setup setup = classroomSpring();
        TimeSeries record = filmed(setup, {700, 1.0 / 30, 0.002, {}, 1});
        const TimeSeries other = filmed(classroomSpring(-0.4, -0.05), {700, 1.0 / 30, 0.002, {}, 1});
        for (const std::size_t channel : {0, 1})
            std::copy_n(other.channels[channel].begin(), 300, record.channels[channel].begin() + 400);
        const MotionFit fit = fitPendulum(record, 9.8).value();
        verifySpring(fit, setup);
        QVERIFY(fit.measured.size() <= 400);
    }

    void noiseAndDriftDetermineNothing()
    {
        TimeSeries record = filmed(classroomSpring(0, 0));
        for (const MotionFit& fit :
             {fitPendulum(record, 9.8).value(), fitOscillator(sensed({1, 0, 0})).value()}) {
            QCOMPARE(fit.quality, FitQuality::Unusable);
            QVERIFY(!fit.period && !fit.stiffnessPerMass && !fit.restLength && !fit.decay && !fit.anchor);
        }
        record.channels = {record.times};
        QVERIFY(!fitOscillator(record).value().period);
    }

    void anotherLawFitsPoorly()
    {
        Setup cord = classroomSpring();
        cord.springLaw = SpringLaw::Cord;
        cord.position = {0.15, 0};
        QVERIFY(fitPendulum(filmed(cord), 9.8).value().quality >= FitQuality::Poor);
    }

    void oscillatorGivesTheClosedForm()
    {
        for (const Wave& wave : {Wave{}, Wave{0.15, 0, 0.02, 1}, Wave{2, 1.2, 0.2, 4}}) {
            const MotionFit fit = fitOscillator(sensed(wave)).value();
            QCOMPARE(fit.quality, FitQuality::Good);
            VERIFY_ESTIMATE(fit.period, wave.period);
            VERIFY_ESTIMATE(fit.decay, wave.decay);
            VERIFY_ESTIMATE(fit.stiffnessPerMass, wave.stiffnessPerMass());
        }
    }

    void periodErrorIsTheCramerRaoBound()
    {
        const Wave wave{0.9, 0, 0.05, 1};
        const TimeSeries record = sensed(wave);
        const double rateError = 0.002 / wave.amplitude * std::sqrt(24.0 / 361) / record.duration();
        const double bound = rateError * wave.period * wave.period / (2 * std::numbers::pi);
        const std::vector<double>& signal = record.channels[0];
        const std::optional peak = peakPeriod(record, signal, strongestPeak(record, signal), 0.002);
        VERIFY_ESTIMATE(peak, wave.period);
        VERIFY_NEAR(peak->error, bound, 0.1 * bound);
        VERIFY_NEAR(fitOscillator(record).value().period.value().error, bound, 0.15 * bound);
    }

    void twoErrorsCoverTheTruth()
    {
        constexpr int records = 60;
        const CoverageStudy study = studyCoverage(records);
        int within = 0;
        for (const Coverage& coverage : {study.stiffness, study.restLength, study.drag, study.wavePeriod,
                                         study.waveStiffness, study.waveDecay}) {
            QCOMPARE(coverage.determined, records);
            QVERIFY(coverage.within >= 52); // 95.4% of 60, less three binomial deviations
            QVERIFY(coverage.worst < 5);
            within += coverage.within;
        }
        QVERIFY(within < 6 * records - 4); // errors that are too wide would cover everything
    }

    void reportsProgressAndCancels()
    {
        const TimeSeries pendulum = filmed(classroomSpring());
        const TimeSeries signal = sensed({});
        for (const bool single : {false, true}) {
            const auto fit = [&](const FitProgress& progress) {
                return single ? fitOscillator(signal, progress) : fitPendulum(pendulum, 9.8, progress);
            };
            std::vector<double> fractions;
            QVERIFY(fit([&](double fraction) {
                fractions.push_back(fraction);
                return true;
            }));
            QVERIFY(std::is_sorted(fractions.begin(), fractions.end()));
            QCOMPARE(fractions.front(), 0.0);
            QCOMPARE(fractions.back(), 1.0);

            std::size_t calls = 0;
            QVERIFY(!fit([&](double) { return ++calls < fractions.size() / 2; }));
            QCOMPARE(calls, fractions.size() / 2);
        }
    }
};

const bool motionFitTestAdded = addToSuite<MotionFitTest>();

} // namespace springlab

#include "MotionFitTest.moc"
