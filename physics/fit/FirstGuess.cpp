#include "physics/fit/FirstGuess.h"

#include <algorithm>
#include <numbers>

namespace springlab {
namespace {

/// The record as points with y up.
struct UprightPath {
    const TimeSeries& record;
    double ySign;

    [[nodiscard]] Vec2 at(std::size_t i) const
    {
        return {record.channels[0][i], ySign * record.channels[1][i]};
    }
    [[nodiscard]] Vec2 centre() const
    {
        return {meanOf(record.channels[0]), ySign * meanOf(record.channels[1])};
    }
};

struct SpringGuess {
    Vec2 anchor;
    double length = 0; // m, hanging
    double rate = 0;   // rad/s
};

double nyquistRate(const TimeSeries& record)
{
    return std::numbers::pi / record.usualStep();
}

/// A point late enough to give the starting velocity through the noise, and early enough to miss the turn.
std::size_t pointSoonAfterStart(const TimeSeries& record, double rate)
{
    return std::min(record.countWithin(0.4 / rate), record.size() - 1);
}

/// The mean acceleration round one point, from the points `reach` before and after it.
struct AccelerationSample {
    std::size_t middle = 0;
    Vec2 bySpring; // m/s², with gravity taken out
};

std::vector<AccelerationSample> accelerationSamples(const UprightPath& path, std::size_t reach,
                                                    double gravity)
{
    const std::vector<double>& times = path.record.times;
    const double usual = static_cast<double>(reach) * path.record.usualStep();
    std::vector<AccelerationSample> samples;
    for (std::size_t i = reach; i + reach < times.size(); ++i) {
        const double before = times[i] - times[i - reach];
        const double after = times[i + reach] - times[i];
        if (std::min(before, after) < 0.5 * usual || std::max(before, after) > 1.6 * usual)
            continue;
        const Vec2 change =
            (path.at(i + reach) - path.at(i)) / after - (path.at(i) - path.at(i - reach)) / before;
        samples.push_back({i, 2 * change / (before + after) + Vec2{0, gravity}});
    }
    return samples;
}

/// Matches Newton's law to the measured accelerations, which works however wild the motion is. For a given
/// anchor the spring's part, −(k/m) r + (k L₀/m) r/|r|, is linear in two unknowns, so only the anchor is
/// searched for.
std::optional<SpringGuess> guessFromForces(const UprightPath& whole, double gravity, double period)
{
    constexpr std::size_t mostPoints = 240;
    const TimeSeries opening =
        whole.record.sample(std::max(whole.record.countWithin(10 * period), fewestFitPoints), mostPoints);
    const UprightPath path{opening, whole.ySign};
    const auto reach = static_cast<std::size_t>(std::clamp(period / 6 / opening.usualStep(), 1.0, 8.0));
    const std::vector<AccelerationSample> samples = accelerationSamples(path, reach, gravity);

    // A second difference is the acceleration averaged under a triangle, so the force is averaged likewise.
    const auto averaged = [reach](const std::vector<Vec2>& values, std::size_t middle) {
        Vec2 sum = static_cast<double>(reach) * values[middle];
        for (std::size_t away = 1; away < reach; ++away)
            sum = sum + static_cast<double>(reach - away) * (values[middle - away] + values[middle + away]);
        return sum / static_cast<double>(reach * reach);
    };
    std::optional<SpringGuess> best;
    double mostExplained = 0;
    std::vector<Vec2> inward(opening.size());
    std::vector<Vec2> outward(opening.size());
    const auto tryAnchor = [&](Vec2 anchor) {
        for (std::size_t i = 0; i < opening.size(); ++i) {
            inward[i] = anchor - path.at(i);
            outward[i] = -unit(inward[i]);
        }
        Vec2 byPull;
        Vec2 byPush;
        Vec2 byMeasured;
        for (const auto& [middle, measured] : samples) {
            const Vec2 pull = averaged(inward, middle);
            const Vec2 push = averaged(outward, middle);
            byPull = byPull + Vec2{dot(pull, pull), dot(pull, push)};
            byPush = byPush + Vec2{dot(push, pull), dot(push, push)};
            byMeasured = byMeasured + Vec2{dot(measured, pull), dot(measured, push)};
        }
        const Vec2 weights = solvePair(byPull, byPush, byMeasured);
        const double explained = dot(weights, byMeasured);
        if (weights.x > 0 && weights.y + gravity > 0 && explained > mostExplained) {
            mostExplained = explained;
            best = {anchor, (weights.y + gravity) / weights.x, std::sqrt(weights.x)};
        }
    };
    const Vec2 centre = path.centre();
    const double spread = opening.spread();
    for (int across = -3; across <= 3; ++across) {
        for (int up = 0; up < 48; ++up) // from level with the centre to over a hundred spreads above it
            tryAnchor(centre + spread * Vec2{0.15 * across, 0.5 * std::expm1(0.12 * up)});
    }
    return best;
}

/// The anchor and length of a simple pendulum that swings as x does.
SpringGuess guessFromSwing(const UprightPath& path, double gravity, double swingRate)
{
    const double variance = varianceOf(path.record.channels[0]);
    double length = gravity / (swingRate * swingRate);
    length /= 1 + std::min(variance / (4 * length * length), 0.3); // a wide swing is slower
    const double meanDepth = std::sqrt(std::max(length * length - variance, 0.25 * length * length));
    return {path.centre() + Vec2{0, meanDepth}, length, swingRate};
}

/// Bounce rates worth trying. The strongest peak may be the swing's rise and fall, hence the faster one.
std::vector<double> likelyBounceRates(const UprightPath& path, const SpringGuess& swing,
                                      SpectralPeak heightPeak)
{
    std::vector<double> lengths(path.record.size());
    for (std::size_t i = 0; i < lengths.size(); ++i)
        lengths[i] = norm(path.at(i) - swing.anchor);
    const SpectralPeak fast = strongestPeak(path.record, lengths, 2.5 * swing.rate);
    std::vector<double> rates{fast.standsOut ? fast.rate : 4.5 * swing.rate};
    for (const SpectralPeak& peak : {heightPeak, strongestPeak(path.record, lengths)}) {
        const auto isNear = [&](double rate) { return std::abs(rate - peak.rate) < 0.02 * rate; };
        if (peak.standsOut && std::none_of(rates.begin(), rates.end(), isNear))
            rates.push_back(peak.rate);
    }
    return rates;
}

CurveModel pendulumModel(FitShape shape, const UprightPath& path, double gravity, const SpringGuess& guess)
{
    const TimeSeries& record = path.record;
    const double spread = record.spread();
    const double fastest = nyquistRate(record);
    const double rate = std::min(guess.rate, 0.9 * fastest);
    const double slowRate = gravity > 0 ? std::min(rate, std::sqrt(gravity / guess.length)) : rate;
    const std::size_t soon = pointSoonAfterStart(record, rate);
    const Vec2 start = path.at(0);
    const Vec2 velocity = (path.at(soon) - start) / record.times[soon];

    CurveModel model{shape,
                     path.ySign,
                     gravity,
                     fastest,
                     {0, guess.anchor.x, guess.anchor.y - guess.length, std::log(guess.length)},
                     {0.03 * slowRate, 0.5 * spread, 0.5 * spread, 0.15}};
    if (shape == FitShape::Elastic) {
        model.values.insert(model.values.end(), {std::log(rate), start.x, start.y, velocity.x, velocity.y});
        model.scales.insert(model.scales.end(), {0.1, spread, spread, spread * rate, spread * rate});
    } else {
        const Vec2 arm = start - guess.anchor;
        const double angle = std::min(spread / guess.length, 1.0);
        model.values.insert(model.values.end(), {std::atan2(arm.x, -arm.y),
                                                 dot(velocity, perpendicular(unit(arm))) / guess.length});
        model.scales.insert(model.scales.end(), {angle, angle * rate});
    }
    return model;
}

} // namespace

std::size_t releasePoint(const TimeSeries& record, SpectralPeak peak)
{
    if (!peak.standsOut || record.size() < 4 * fewestFitPoints)
        return 0;
    // Even from rest, an oscillation leaves this neighbourhood within an eighth of its period.
    const double reach = 0.3 * record.spread();
    for (std::size_t i = 1; i < record.size() / 2; ++i) {
        double distance = 0;
        for (const auto& channel : record.channels)
            distance = std::hypot(distance, channel[i] - channel[0]);
        if (distance > reach) {
            const bool waited = record.times[i - 1] - record.times[0] > 0.25 * peak.period();
            return waited && record.times[i] < record.times.back() ? i : 0;
        }
    }
    return 0;
}

CurveModel guessWave(const TimeSeries& record, double rate)
{
    const std::vector<double>& signal = record.channels.back();
    const double level = meanOf(signal);
    const double spread = record.spread();
    const double fastest = nyquistRate(record);
    CurveModel model{FitShape::Oscillator,
                     1,
                     0,
                     fastest,
                     {0, level, std::log(std::min(rate, 0.99 * fastest)), signal[0] - level, 0},
                     {0.03 * rate, spread, 0.1, 2 * spread, 2 * spread}};
    if (record.channels.size() == 2) {
        model.shape = FitShape::Bounce;
        model.values.insert(model.values.end(), {meanOf(record.channels[0]), 0});
        model.scales.insert(model.scales.end(), {spread, 0.1});
    }
    return model;
}

std::vector<CurveModel> guessPendulums(const TimeSeries& record, double gravity,
                                       std::span<const SpectralPeak> peaks, const FitWatch& watch)
{
    const SpectralPeak& across = peaks[0];
    const SpectralPeak& height = peaks[1];
    const double widthVariance = varianceOf(record.channels[0]);
    const double heightVariance = varianceOf(record.channels[1]);
    const bool heightIsQuicker = height.standsOut && height.rate > across.rate;
    const double quickPeriod = (heightIsQuicker || !across.standsOut ? height : across).period();

    std::vector<CurveModel> guesses;
    if (heightVariance > widthVariance || !across.standsOut) {
        guesses.push_back(guessWave(record, height.rate));
        guesses.back().gravity = gravity;
    }
    for (const double ySign : {1.0, -1.0}) {
        watch.poll();
        const UprightPath path{record, ySign};
        if (const auto guess = guessFromForces(path, gravity, quickPeriod))
            guesses.push_back(pendulumModel(FitShape::Elastic, path, gravity, *guess));
        if (gravity <= 0) {
            const SpringGuess orbit{path.centre(), 0.7 * record.spread(), 2 * across.rate};
            guesses.push_back(pendulumModel(FitShape::Elastic, path, gravity, orbit));
            continue;
        }
        SpringGuess swing = guessFromSwing(path, gravity, across.rate);
        if (heightVariance < 4 * widthVariance)
            guesses.push_back(pendulumModel(FitShape::String, path, gravity, swing));
        for (const double rate : likelyBounceRates(path, swing, height)) {
            swing.rate = rate;
            guesses.push_back(pendulumModel(FitShape::Elastic, path, gravity, swing));
        }
    }
    return guesses;
}

} // namespace springlab
