// Prints the coverage of the standard errors, and the time that reading and fitting take.

#include "app/io/measurements/FitReport.h"
#include "tests/measurements/Synthetic.h"

#include <array>
#include <cstdio>
#include <ctime>

namespace springlab::synthetic {
namespace {

void printCoverage(const char* name, const Coverage& coverage)
{
    std::printf("%-22s determined %d of %d, within two errors %.1f%%, worst %.1f errors\n", name,
                coverage.determined, coverage.tried, 100.0 * coverage.within / coverage.determined,
                coverage.worst);
}

/// Processor time, which other programs on the machine disturb least.
double secondsToFit(const QByteArray& csv)
{
    const std::clock_t start = std::clock();
    const MeasurementTable table = parseMeasurements(csv, "record");
    fitMeasurements(table, {guessColumns(table).choice});
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

void printTime(const char* name, const QByteArray& header, const TimeSeries& record)
{
    const QByteArray csv = asCsv(header, record);
    std::array seconds{secondsToFit(csv), secondsToFit(csv), secondsToFit(csv)};
    std::sort(seconds.begin(), seconds.end());
    std::printf("%-22s %7zu rows %7.3f s\n", name, record.size(), seconds[1]);
}

void printTimes()
{
    for (const std::size_t frames : {500, 5'000, 50'000}) {
        Camera camera;
        camera.frames = frames;
        Setup setup = classroomSpring();
        setup.drag *= 361.0 / static_cast<double>(frames); // so that the motion lasts
        printTime("x and y", "t,x,y", filmed(setup, camera));
        printTime("one signal", "t,y", sensed({0.9, setup.drag / setup.mass}, camera));
    }
    std::vector<double> seconds;
    for (unsigned seed = 0; seed < 41; ++seed) {
        Dice dice(seed);
        Camera camera;
        camera.frames = 5'000;
        seconds.push_back(secondsToFit(asCsv("t,x,y", filmed(randomSpring(dice), camera, ~seed))));
    }
    std::sort(seconds.begin(), seconds.end());
    std::printf("41 random springs of 5000 rows: median %.2f s, longest %.2f s\n", seconds[20],
                seconds.back());
}

} // namespace
} // namespace springlab::synthetic

int main() // NOLINT(bugprone-exception-escape): an exception should end this tool loudly
{
    using namespace springlab::synthetic;
    printTimes();
    const CoverageStudy study = studyCoverage(1000);
    printCoverage("x and y: k", study.stiffness);
    printCoverage("x and y: L0", study.restLength);
    printCoverage("x and y: c", study.drag);
    printCoverage("one signal: period", study.wavePeriod);
    printCoverage("one signal: k", study.waveStiffness);
    printCoverage("one signal: c", study.waveDecay);
}
