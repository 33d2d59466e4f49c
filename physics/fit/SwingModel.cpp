#include "physics/fit/SwingModel.h"

#include "physics/fit/OtherDrag.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace springlab {
namespace {

/// With the radians in a unit unknown, so that the last value holds them.
CurveModel swingLike(const CurveModel& wave, SwingReading reading, double sign, double amplitude)
{
    const FitValues& values = wave.values;
    double size = std::max(std::hypot(values[WaveValue::Cosine], values[WaveValue::Sine]), 1e-30);
    double phase = std::atan2(values[WaveValue::Sine], values[WaveValue::Cosine]);
    double level = values[WaveValue::Level];
    double cycles = 1;
    if (repeatsTwice(reading)) {
        const Vec2 weights = weightsOf(reading);
        const double wavePart = sign * (weights.y - weights.x) / 2;
        level -= sign * (weights.x + weights.y) / 2 * size / std::abs(wavePart);
        size = std::sqrt(size / std::abs(wavePart));
        phase = (phase + (wavePart < 0 ? std::numbers::pi : 0)) / 2;
        cycles = 2;
    } else if (reading == SwingReading::AngularVelocity) {
        phase += std::numbers::pi / 2;
    }
    CurveModel model = wave;
    model.reading = reading;
    model.ySign = sign;
    model.values = {values[WaveValue::Decay] / cycles,
                    level,
                    values[WaveValue::LogRate] + std::log(swingSlowing(amplitude) / cycles),
                    size * std::cos(phase),
                    size * std::sin(phase),
                    std::log(amplitude / size)};
    model.scales = {wave.scales[WaveValue::Decay], wave.scales[WaveValue::Level], 0.1, size, size, 0.5};
    return model;
}

double amplitudeOfSwing(const CurveModel& model, const FitValues& values)
{
    const double radians = model.radiansIn(values);
    const double halfChord = std::hypot(std::sin(radians * values[SwingValue::Offset] / 2),
                                        radians * values[SwingValue::Speed] / 2);
    return 2 * std::asin(std::min(halfChord, 1.0));
}

} // namespace

double swingSlowing(double amplitude)
{
    // One over the arithmetic-geometric mean of 1 and cos(θ/2).
    Vec2 means{1, std::max(std::abs(std::cos(amplitude / 2)), 1e-3)};
    for (int round = 0; round < 7; ++round)
        means = {(means.x + means.y) / 2, std::sqrt(means.x * means.y)};
    return 1 / means.x;
}

std::vector<CurveModel> guessSwings(const CurveModel& wave, const std::vector<SwingReading>& readings,
                                    double radiansPerUnit)
{
    std::vector<CurveModel> guesses;
    if (radiansPerUnit > 0) {
        double amplitude =
            radiansPerUnit * std::hypot(wave.values[WaveValue::Cosine], wave.values[WaveValue::Sine]);
        if (readings.front() == SwingReading::AngularVelocity)
            amplitude /= std::exp(wave.values[WaveValue::LogRate]);
        CurveModel model = swingLike(wave, readings.front(), 1, std::min(amplitude, 3.0));
        model.radiansPerUnit = radiansPerUnit;
        model.values.pop_back();
        model.scales.pop_back();
        return {model};
    }
    for (const SwingReading reading : readings) {
        guesses.push_back(swingLike(wave, reading, 1, 0.4));
        guesses.push_back(repeatsTwice(reading) ? swingLike(wave, reading, -1, 0.4)
                                                : swingLike(wave, reading, 1, 1.1));
    }
    return guesses;
}

void reportSwing(const Contender& swing, const TimeSeries& record, const FitWatch& watch, MotionFit& fit)
{
    const CurveModel& model = swing.model;
    const auto decayOf = [](const FitValues& values) { return values[SwingValue::Decay]; };
    const auto smallPeriodOf = [](const FitValues& values) {
        return 2 * std::numbers::pi / std::exp(values[SwingValue::LogRate]);
    };
    const auto periodAt = [&](const FitValues& values, double time) {
        const double amplitude =
            amplitudeOfSwing(model, values) *
            amplitudeLeft(model.dragLaw, decayOf(values), model.addedDecayIn(values), time);
        const double dragShare = decayOf(values) / std::exp(values[SwingValue::LogRate]);
        return smallPeriodOf(values) * swingSlowing(amplitude) / std::sqrt(1 - dragShare * dragShare);
    };
    const FitValues& best = model.values;
    const double middle = 1 / std::max(2 / record.duration(), meanDecayOf(swing)(best));
    const auto middlePeriodOf = [&](const FitValues& values) { return periodAt(values, middle); };

    const double rate = std::exp(best[SwingValue::LogRate]);
    const double radians = model.radiansIn(best);
    const SwingReading reading = model.reading.value_or(SwingReading::Angle);
    fit.motion = {rate,
                  decayOf(best),
                  0,
                  {0, radians * best[SwingValue::Offset]},
                  {0, rate * radians * best[SwingValue::Speed]}};
    reportDrag(swing, topSpeedOfSwing({fit.motion.position.y, fit.motion.velocity.y}, rate * rate), fit);
    const bool periodChanges = periodAt(best, 0) > 1.01 * periodAt(best, record.duration());
    fit.swing = {reading, best[SwingValue::Level], radians, amplitudeOfSwing(model, best), periodChanges, {}};
    fit.repeatedTwice = repeatsTwice(reading);
    if (!(middlePeriodOf(best) < 1.4 * record.duration()))
        fit.quality = FitQuality::Unusable;
    if (fit.quality == FitQuality::Unusable)
        return;
    const auto found = estimatesOf(swing, record, {smallPeriodOf, middlePeriodOf, meanDecayOf(swing)}, watch);
    fit.smallSwingPeriod = ifWithin(found[0], 0.25 * found[0].value);
    fit.swing->middlePeriod = ifWithin(found[1], 0.25 * found[1].value);
    fit.period = periodChanges ? fit.smallSwingPeriod : fit.swing->middlePeriod;
    fit.decay = ifDecayShows(found[2], record.duration());
}

} // namespace springlab
