#include "physics/analysis/Poincare.h"
#include "physics/analysis/Spectrum.h"
#include "tests/experiments/Support.h"

#include <algorithm>
#include <random>

using namespace springlab;

namespace {

/// 20 s of sines about a level of 7, at 100 Hz.
std::vector<double> sines(std::initializer_list<Peak> parts)
{
    std::vector<double> samples(2000, 7);
    for (std::size_t index = 0; index < samples.size(); ++index) {
        for (const Peak& part : parts)
            samples[index] +=
                part.amplitude * std::sin(twoPi * part.frequency * 0.01 * static_cast<double>(index) + 1);
    }
    return samples;
}

std::vector<Vec2> wholeSection(const Setup& setup)
{
    return poincareSection(setup, [](double) { return true; });
}

/// The first 12,800 steps or so.
std::vector<Vec2> startOfSection(const Setup& setup)
{
    int reports = 0;
    return poincareSection(setup, [&reports](double) { return ++reports < 200; });
}

} // namespace

class AnalysisTest : public QObject {
    Q_OBJECT

private slots:
    void sineHasOnePeakAndNoSideLobes()
    {
        for (double frequency = 0.31; frequency < 45; frequency *= 1.37) {
            const Spectrum spectrum = spectrumOf(sines({{frequency, 0.25}}), 0.01);
            QCOMPARE(spectrum.peaks.size(), 1U);
            VERIFY_NEAR(spectrum.peaks[0].frequency, frequency, 1e-3);
            VERIFY_NEAR(spectrum.peaks[0].amplitude, 0.25, 1e-3);
            const auto bin = static_cast<std::size_t>(std::lround(frequency / spectrum.frequencyStep));
            VERIFY_NEAR(spectrum.amplitudes.at(bin), 0.25, 3e-3);
        }
    }

    void threeStrongestPeaksComeInOrder()
    {
        const Spectrum spectrum = spectrumOf(sines({{1, 0.2}, {2.3, 1}, {5, 0.1}, {7.7, 0.5}}), 0.01);
        QCOMPARE(spectrum.peaks.size(), 3U);
        VERIFY_NEAR(spectrum.peaks[0].frequency, 2.3, 1e-3);
        VERIFY_NEAR(spectrum.peaks[1].frequency, 7.7, 1e-3);
        VERIFY_NEAR(spectrum.peaks[2].frequency, 1, 1e-3);
    }

    void whatDoesNotRepeatHasNoPeak()
    {
        QVERIFY(spectrumOf({}, 0.01).amplitudes.empty());
        QVERIFY(spectrumOf(sines({}), 0.01).peaks.empty());
        QVERIFY(spectrumOf(sines({{0.02, 1}}), 0.01).peaks.empty());
        std::vector<double> noise(2000);
        std::ranges::generate(noise, std::mt19937(1));
        QVERIFY(spectrumOf(noise, 0.01).peaks.empty());
        QVERIFY(spectraOf(Run(Setup{}), 0).y.peaks.empty());
    }

    void motionShowsSwingAndBounce()
    {
        const Setup setup{.stiffness = 490, .drag = 0, .position = {0.03, -2.22}, .velocity = {}};
        const MotionSpectra spectra = spectraOf(runFor(setup, 70), 70);
        VERIFY_NEAR(spectra.x.peaks.at(0).frequency, std::sqrt(9.8 / 2.2) / twoPi, 1e-3);
        VERIFY_NEAR(spectra.y.peaks.at(0).frequency, 7 / twoPi, 1e-3);
        VERIFY_NEAR(spectra.y.peaks.at(0).amplitude, 0.02, 1e-3);
    }

    void stiffestSpringIsNotAliased()
    {
        const Setup setup{
            .mass = 0.01, .stiffness = 100000, .drag = 0, .position = {0, -2.1}, .velocity = {}};
        const MotionSpectra spectra = spectraOf(runFor(setup, 1), 1);
        QVERIFY(spectra.x.peaks.empty());
        VERIFY_NEAR(spectra.y.peaks.at(0).frequency, std::sqrt(1e7) / twoPi, 0.1);
    }

    void sectionMatchesAnIndependentSolver()
    {
        // SciPy's DOP853 at tolerance 1e-13, with its own event finder.
        const std::vector<Vec2> expected{{4.0385638828, -0.3034266707},
                                         {3.9087014012, -0.0893850288},
                                         {4.0246625629, 0.4850619413},
                                         {3.9381465081, -0.6389599991}};
        Setup setup;
        setup.stiffness = 147;
        setup.drag = 0;
        const std::vector<Vec2> accurate = startOfSection(setup);
        setup.solver = Solver::Rk4;
        setup.timeStep = 0.002;
        const std::vector<Vec2> stepped = startOfSection(setup);
        for (std::size_t index = 0; index < expected.size(); ++index) {
            VERIFY_NEAR(norm(accurate.at(index) - expected[index]), 0, 1e-8);
            VERIFY_NEAR(norm(stepped.at(index) - expected[index]), 0, 1e-4);
        }
    }

    void sectionReportsProgressAndEnds()
    {
        // With no natural length the path is an ellipse, which crosses at the same point every time.
        const Setup setup{
            .stiffness = 100000, .restLength = 0, .drag = 0, .position = {0, -1}, .velocity = {50, 0}};
        std::vector<double> fractions;
        const std::vector<Vec2> points = poincareSection(setup, [&fractions](double fraction) {
            fractions.push_back(fraction);
            return true;
        });
        QVERIFY(!points.empty() && points.size() <= 1500);
        for (const Vec2 point : points)
            VERIFY_NEAR(norm(point - Vec2{1, 0}), 0, 1e-6);
        QVERIFY(std::ranges::is_sorted(fractions) && fractions.front() >= 0 && fractions.back() == 1);
    }

    void sectionStopsWhenCancelled()
    {
        int reports = 0;
        poincareSection(Setup{}, [&reports](double) { return ++reports < 3; });
        QCOMPARE(reports, 3);
    }

    void sectionEndsWhereThereIsNothingToFind()
    {
        Setup setup;
        setup.position = {0, -2};
        QVERIFY(wholeSection(setup).empty());
        setup = {};
        setup.solver = Solver::Euler;
        setup.timeStep = 0.5;
        QVERIFY(wholeSection(setup).size() < 10); // it blows up
    }
};

QTEST_APPLESS_MAIN(AnalysisTest)
#include "AnalysisTest.moc"
