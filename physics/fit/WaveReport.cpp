#include "physics/fit/WaveReport.h"

#include "physics/fit/OtherDrag.h"

#include <algorithm>
#include <numbers>

namespace springlab {

FittedMotion hungAsBounce(FittedMotion motion, double gravity)
{
    const double amplitude = std::hypot(motion.position.y, motion.velocity.y / motion.rate);
    const double stretch = gravity / (motion.rate * motion.rate);
    motion.hangingLength = stretch + std::max(stretch, 3 * amplitude);
    motion.position.y -= motion.hangingLength;
    return motion;
}

void reportWave(const Contender& wave, const TimeSeries& record, const FitWatch& watch, MotionFit& fit)
{
    const auto rateOf = [](const FitValues& values) { return std::exp(values[WaveValue::LogRate]); };
    const auto decayOf = [](const FitValues& values) { return values[WaveValue::Decay]; };
    const auto periodOf = [&](const FitValues& values) { return 2 * std::numbers::pi / rateOf(values); };
    // Drag slows an oscillation: ω² = k/m − decay².
    const auto stiffnessOf = [&](const FitValues& values) {
        return std::pow(rateOf(values), 2) + std::pow(decayOf(values), 2);
    };

    const FitValues& values = wave.model.values;
    const double height = values[WaveValue::Cosine];
    fit.motion = {std::sqrt(stiffnessOf(values)),
                  decayOf(values),
                  0,
                  {0, height},
                  {0, rateOf(values) * values[WaveValue::Sine] - decayOf(values) * height}};
    const double amplitude = std::hypot(height, values[WaveValue::Sine]);
    fit.motion.velocity.y -= wave.model.addedDecayIn(values) * height;
    reportDrag(wave, rateOf(values) * amplitude, fit);
    // A slow enough wave follows any drift, and a quickly dying one any step.
    constexpr double mostDecayInAPeriod = 7;
    if (periodOf(values) > (fit.quality == FitQuality::Good ? 1.4 : 1) * record.duration() ||
        std::abs(decayOf(values)) * periodOf(values) > mostDecayInAPeriod)
        fit.quality = FitQuality::Unusable;
    if (fit.quality == FitQuality::Unusable)
        return;
    const std::vector<Estimate> found =
        estimatesOf(wave, record, {periodOf, stiffnessOf, meanDecayOf(wave)}, watch);
    fit.period = ifWithin(found[0], 0.25 * found[0].value);
    fit.stiffnessPerMass = ifWithin(found[1], 0.25 * found[1].value);
    fit.decay = ifDecayShows(found[2], record.duration());
}

} // namespace springlab
