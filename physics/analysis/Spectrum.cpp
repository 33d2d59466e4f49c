#include "physics/analysis/Spectrum.h"

#include "physics/analysis/Oscillation.h"
#include "physics/analysis/Record.h"

#include <unsupported/Eigen/FFT>

#include <algorithm>
#include <bit>
#include <mutex>
#include <numbers>
#include <numeric>

namespace springlab {
namespace {

constexpr std::size_t fewestSpectrumSamples = 8;
constexpr std::size_t mostPeaks = 3;
constexpr double faintestPeak = 0.02; // of the greatest amplitude; the window's side lobes reach 0.0013
constexpr double aboveNoise = 5;      // times the median amplitude

std::vector<double> blackmanWindow(std::size_t count)
{
    std::vector<double> window(count);
    for (std::size_t index = 0; index < count; ++index) {
        const double cosine =
            std::cos(2 * std::numbers::pi * (static_cast<double>(index) + 0.5) / static_cast<double>(count));
        window[index] = 0.34 - 0.5 * cosine + 0.16 * cosine * cosine;
    }
    return window;
}

std::vector<std::complex<double>> halfTransform(const std::vector<double>& samples)
{
    // It keeps its tables, which cost more than a transform. MinGW cannot destroy a thread_local one safely.
    static Eigen::FFT<double> fft;
    static std::mutex inUse;
    const std::scoped_lock lock(inUse);
    fft.SetFlag(Eigen::FFT<double>::HalfSpectrum);
    std::vector<std::complex<double>> bins;
    fft.fwd(bins, samples);
    return bins;
}

double medianAmplitude(std::vector<double> amplitudes)
{
    const auto middle = amplitudes.begin() + std::ssize(amplitudes) / 2;
    std::ranges::nth_element(amplitudes, middle);
    return *middle;
}

std::vector<Peak> peaksOf(const Spectrum& spectrum, double lowestFrequency, double rounding)
{
    const std::vector<double>& amplitudes = spectrum.amplitudes;
    const double least = std::max(
        {faintestPeak * std::ranges::max(amplitudes), aboveNoise * medianAmplitude(amplitudes), rounding});
    std::vector<Peak> peaks;
    for (std::size_t bin = 1; bin + 1 < amplitudes.size(); ++bin) {
        const double amplitude = amplitudes[bin];
        if (amplitude <= least || amplitude <= amplitudes[bin - 1] || amplitude < amplitudes[bin + 1])
            continue;
        const Vertex top = vertexOf(amplitudes[bin - 1], amplitude, amplitudes[bin + 1]);
        const double frequency = (static_cast<double>(bin) + top.offset) * spectrum.frequencyStep;
        if (frequency >= lowestFrequency)
            peaks.push_back({frequency, top.value});
    }
    std::ranges::sort(peaks, std::greater{}, &Peak::amplitude);
    peaks.resize(std::min(peaks.size(), mostPeaks));
    return peaks;
}

/// The size of the box round the path, in m.
double spreadOf(const Record& record)
{
    const auto [left, right] = std::ranges::minmax(record.positions, {}, &Vec2::x);
    const auto [bottom, top] = std::ranges::minmax(record.positions, {}, &Vec2::y);
    return std::hypot(right.x - left.x, top.y - bottom.y);
}

/// Whether a bounce that is too quick for the ticks is large enough to put a false peak in their spectrum.
bool bounceShows(const Record& closeUp, const Record& record)
{
    const auto [shortest, longest] = std::ranges::minmax(closeUp.read(norm));
    return longest - shortest > 0.01 * spreadOf(record) || spreadOf(closeUp) > 0.99 * spreadOf(record);
}

} // namespace

Spectrum spectrumOf(std::span<const double> samples, double interval)
{
    if (samples.size() < fewestSpectrumSamples || interval <= 0)
        return {};
    const std::vector<double> window = blackmanWindow(samples.size());
    const double weight = std::accumulate(window.begin(), window.end(), 0.0);
    const double mean = std::inner_product(window.begin(), window.end(), samples.begin(), 0.0) / weight;

    const std::size_t padding = samples.size() <= 4096 ? 4 : 2; // a long record's bins are close already
    std::vector<double> padded(std::bit_ceil(padding * samples.size()));
    for (std::size_t index = 0; index < samples.size(); ++index)
        padded[index] = window[index] * (samples[index] - mean);
    const std::vector<std::complex<double>> bins = halfTransform(padded);

    Spectrum spectrum;
    spectrum.frequencyStep = 1 / (static_cast<double>(padded.size()) * interval);
    spectrum.amplitudes.reserve(bins.size());
    for (const std::complex<double> bin : bins)
        spectrum.amplitudes.push_back(2 * std::sqrt(bin.real() * bin.real() + bin.imag() * bin.imag()) /
                                      weight);
    const double duration = static_cast<double>(samples.size()) * interval;
    spectrum.peaks = peaksOf(spectrum, 2 / duration, 1e-10 * std::abs(mean));
    return spectrum;
}

static MotionSpectra spectraOf(const Record& record)
{
    MotionSpectra spectra{spectrumOf(record.read([](Vec2 position) { return position.x; }), record.interval),
                          spectrumOf(record.read([](Vec2 position) { return position.y; }), record.interval)};
    // A motion that has died away still has a frequency, far below anything that could be seen.
    for (Spectrum* spectrum : {&spectra.x, &spectra.y})
        std::erase_if(spectrum->peaks, [](const Peak& peak) { return peak.amplitude < 1e-9; });
    return spectra;
}

MotionSpectra spectraOf(const Run& run, double time)
{
    const Record record = recentRecord(run, time);
    const std::optional<Record> closeUp = closeUpRecord(run, time);
    return spectraOf(closeUp && bounceShows(*closeUp, record) ? *closeUp : record);
}

MotionSpectra spectraOf(const History& run, double time, int body)
{
    if (run.apparatus())
        return spectraOf(*run.apparatus(), time);
    Record record{world::tick, {}};
    for (auto index = run.indexAt(std::max(time - 60, run.undisturbedSince(time)));
         index <= run.indexAt(time); ++index)
        record.positions.push_back(run.positionOf(index, body));
    return spectraOf(record);
}

} // namespace springlab
