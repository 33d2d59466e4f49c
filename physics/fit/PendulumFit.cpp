#include "physics/fit/FirstGuess.h"
#include "physics/fit/FreePart.h"
#include "physics/fit/OtherDrag.h"
#include "physics/fit/WaveReport.h"

#include <algorithm>
#include <array>
#include <limits>
#include <numbers>

namespace springlab {
namespace {

/// The elastic pendulum can always follow a little of the noise, so it must beat a simpler shape clearly.
const Contender& simplestAdequate(const std::vector<Contender>& ranked)
{
    const Contender& best = ranked.front();
    const auto simpler = std::find_if(ranked.begin(), ranked.end(), [&](const Contender& contender) {
        return contender.model.shape != FitShape::Elastic &&
               lossAgainst(contender.misfit, best.misfit) < convincingGain &&
               contender.misfit.quality <= std::max(best.misfit.quality, FitQuality::Fair);
    });
    return simpler == ranked.end() ? best : *simpler;
}

/// The same shape the other way up, if it fits about as well: only the bend of the path tells them apart.
const Contender* mirrorTwin(const std::vector<Contender>& ranked, const Contender& chosen)
{
    constexpr double threeErrors = 9;
    const auto twin = std::find_if(ranked.begin(), ranked.end(), [&](const Contender& other) {
        return other.model.shape == chosen.model.shape && other.model.ySign != chosen.model.ySign &&
               lossAgainst(other.misfit, chosen.misfit) < threeErrors;
    });
    return twin == ranked.end() ? nullptr : &*twin;
}

double fittedLength(const FitValues& values)
{
    return std::exp(values[ElasticValue::LogLength]);
}

double fittedDecay(const FitValues& values)
{
    return values[ElasticValue::Decay];
}

Vec2 fittedAnchor(const FitValues& values)
{
    return {values[ElasticValue::RestX], values[ElasticValue::RestY] + fittedLength(values)};
}

void reportElastic(const Contender& chosen, const TimeSeries& record, const FitWatch& watch, MotionFit& fit)
{
    const FitValues& best = chosen.model.values;
    const auto stiffnessOf = [](const FitValues& values) {
        return std::exp(2 * values[ElasticValue::LogRate]);
    };
    const auto restLengthOf = [&](const FitValues& values) {
        return fittedLength(values) - chosen.model.gravity / stiffnessOf(values);
    };
    fit.motion = {std::sqrt(stiffnessOf(best)),
                  fittedDecay(best),
                  fittedLength(best),
                  Vec2{best[ElasticValue::X], best[ElasticValue::Y]} - fittedAnchor(best),
                  {best[ElasticValue::VelocityX], best[ElasticValue::VelocityY]}};
    reportDrag(chosen, 0, fit);
    if (fit.quality == FitQuality::Unusable)
        return;
    const auto found = estimatesOf(chosen, record, {stiffnessOf, restLengthOf, meanDecayOf(chosen)}, watch);
    Estimate restLength = found[1];
    // A bounce that stands out of the noise fixes its phase to within a radian over the time that it lasts.
    // Without one, many rates fit about as well, and the error at any one of them says nothing of the rest.
    const double lasts = 1 / std::max(1 / record.duration(), found[2].value / std::numbers::sqrt3);
    const double phaseError = lasts * found[0].error / (2 * fit.motion.rate);
    if (phaseError < std::sqrt(12 / convincingGain))
        fit.stiffnessPerMass = ifWithin(found[0], 0.25 * found[0].value);
    else if (chosen.model.gravity > 0)
        restLength.error = std::hypot(restLength.error, 0.5 * chosen.model.gravity / found[0].value);
    else // a circular orbit shows only k (r − L₀)
        restLength.error = std::numeric_limits<double>::infinity();
    fit.restLength = ifWithin(restLength, 0.1 * fittedLength(best));
    fit.decay = ifDecayShows(found[2], record.duration());
}

/// The standard error, in m, of the stretch mg/k that a seeming string could hide. A spring would follow the
/// changes in tension, so a wide swing rules one out and a gentle swing does not.
double hiddenStretch(const Contender& chosen)
{
    const CurveModel& model = chosen.model;

    // Along a swing, the tension per unit mass changes by 3g/L times the change in height, and the height's
    // variance is a third of its mean square above the lowest point.
    const double length = fittedLength(model.values);
    const double period = 2 * std::numbers::pi * std::sqrt(length / model.gravity);
    // Only this much of the record is sure to have been tried with a spring.
    const TimeSeries& whole = chosen.misfit.curve;
    const TimeSeries curve = whole.sample(whole.countWithin(periodsToDecide * period), mostStagePoints);
    double squares = 0;
    for (const double y : curve.channels[1])
        squares += std::pow(model.ySign * y - model.values[StringValue::RestY], 2) / 3;
    const double error = chosen.misfit.noise[1] * length / (3 * std::sqrt(squares));
    // A stretch goes unreported until its gain is convincing, and two errors must reach that far.
    return error * std::sqrt(convincingGain) / 2;
}

void reportString(const Contender& chosen, const TimeSeries& record, const FitWatch& watch, MotionFit& fit)
{
    const FitValues& best = chosen.model.values;
    const double length = fittedLength(best);
    const Vec2 arm = length * Vec2{std::sin(best[StringValue::Angle]), -std::cos(best[StringValue::Angle])};
    fit.motion = {std::sqrt(chosen.model.gravity / length), fittedDecay(best), length, arm,
                  best[StringValue::AngularVelocity] * perpendicular(arm)};
    const Vec2 swing{best[StringValue::Angle], best[StringValue::AngularVelocity]};
    reportDrag(chosen, length * topSpeedOfSwing(swing, chosen.model.gravity / length), fit);
    if (fit.quality == FitQuality::Unusable)
        return;
    const auto found = estimatesOf(chosen, record, {fittedLength, meanDecayOf(chosen)}, watch);
    fit.restLength = ifWithin({length, std::hypot(found[0].error, hiddenStretch(chosen))}, 0.1 * length);
    fit.decay = ifDecayShows(found[1], record.duration());
    const double period = 2 * std::numbers::pi / fit.motion.rate;
    fit.smallSwingPeriod = ifWithin({period, period * found[0].error / (2 * length)}, 0.25 * period);
}

/// Returns an anchor to draw the bounce from, since any length would do.
Vec2 reportBounce(const Contender& chosen, const TimeSeries& record, const FitWatch& watch, MotionFit& fit)
{
    reportWave(chosen, record, watch, fit);
    fit.motion = hungAsBounce(fit.motion, chosen.model.gravity);
    const FitValues& values = chosen.model.values;
    return {values[WaveValue::RestX], values[WaveValue::Level] + fit.motion.hangingLength};
}

TimeSeries seenFromAnchor(TimeSeries record, Vec2 anchor, double ySign)
{
    for (double& x : record.channels[0])
        x -= anchor.x;
    for (double& y : record.channels[1])
        y = ySign * y - anchor.y;
    return record;
}

MotionFit reportPendulum(const TimeSeries& record, const std::vector<Contender>& ranked,
                         const FitWatch& watch)
{
    const Contender* chosen = &simplestAdequate(ranked);
    const Contender* twin = mirrorTwin(ranked, *chosen);
    if (twin != nullptr && twin->model.ySign > 0)
        chosen = twin;
    const CurveModel& model = chosen->model;

    MotionFit fit;
    fit.shape = model.shape;
    fit.quality = chosen->misfit.quality;
    fit.rms = chosen->misfit.rms;
    fit.pattern = chosen->misfit.pattern;
    Vec2 anchor;
    if (model.shape == FitShape::Bounce) {
        anchor = reportBounce(*chosen, record, watch, fit);
    } else {
        (model.shape == FitShape::Elastic ? reportElastic : reportString)(*chosen, record, watch, fit);
        anchor = fittedAnchor(model.values);
        if (twin == nullptr && fit.quality != FitQuality::Unusable)
            fit.yPointsUp = model.ySign > 0;
        const bool lengthShows =
            fit.restLength || (model.shape == FitShape::String && fit.quality <= FitQuality::Fair);
        if ((fit.yPointsUp.has_value() || model.gravity == 0) && lengthShows)
            fit.anchor = {anchor.x, model.ySign * anchor.y};
    }
    fit.measured = seenFromAnchor(record, anchor, model.ySign);
    fit.curve = seenFromAnchor(chosen->misfit.curve, anchor, model.ySign);
    return fit;
}

/// How often the channel that does so most turns back by a twentieth of the motion's size.
int mostTurns(const TimeSeries& curve)
{
    const double reach = 0.15 * curve.spread();
    int most = 0;
    for (const std::vector<double>& values : curve.channels) {
        int legs = 0;
        double direction = 0;
        double farthest = values.front();
        for (const double value : values) {
            if (direction * (value - farthest) > 0) {
                farthest = value;
            } else if (std::abs(value - farthest) > reach) {
                direction = value > farthest ? 1 : -1;
                farthest = value;
                ++legs;
            }
        }
        most = std::max(most, legs - 1);
    }
    return most;
}

/// Fits a record under the other laws of drag, from where the linear one has led.
StagedResult underBestLaw(const TimeSeries& record, const StagedResult& linear, double period,
                          FitWatch& watch)
{
    const Contender& rival = linear.whole.contenders.front();
    const bool good = rival.misfit.quality == FitQuality::Good;
    const bool lost = rival.misfit.quality == FitQuality::Unusable && linear.lastSound.count == 0;
    if (lost || !mayShowOtherDrag(record, period) || (good && rival.model.shape == FitShape::Elastic))
        return linear;
    // A fit that loses the ball can end far from the start that a shorter one had found.
    const bool astray = rival.misfit.quality >= FitQuality::Poor && linear.lastSound.count > 0;
    std::vector<CurveModel> seeds;
    const std::vector<Contender>& ranked = (astray ? linear.lastSound : linear.whole).contenders;
    // A bounce has its law only averaged, and a spring must not win by that alone.
    const bool onlyBounces = simplestAdequate(ranked).model.shape == FitShape::Bounce;
    for (const Contender& contender : ranked) {
        if (!onlyBounces || contender.model.shape == FitShape::Bounce)
            seeds.push_back(contender.model);
    }

    StagedResult best = linear;
    for (const DragLaw law : otherDragLaws) {
        const std::vector<CurveModel> guesses = withDragLaw(seeds, law);
        if (guesses.empty())
            continue;
        const StagedResult other =
            good ? StagedResult{refitUnderLaw(record, linear.whole.contenders, law, watch), {}}
                 : fitInStages(record, guesses, period, watch);
        const Contender& leader = other.whole.contenders.front();
        if (leader.misfit.squares < best.whole.contenders.front().misfit.squares &&
            explainsBetter(leader, rival, record, period, watch))
            best.whole = other.whole;
        // The part before a disturbance is judged anew, so it goes on as linear models.
        if (best.lastSound.count > 0 && law == DragLaw::Quadratic)
            best.lastSound.count = std::max(best.lastSound.count, other.lastSound.count);
    }
    return best;
}

MotionFit pendulumOf(const TimeSeries& record, double gravity, FitWatch& watch)
{
    const std::size_t widest = varianceOf(record.channels[0]) > varianceOf(record.channels[1]) ? 0 : 1;
    const std::array peaks{strongestPeak(record, record.channels[0]),
                           strongestPeak(record, record.channels[1])};
    watch.reach(0.05);

    const double mainPeriod = peaks[widest].period();
    auto [standings, lastSound] = underBestLaw(
        record, fitInStages(record, guessPendulums(record, gravity, peaks, watch), mainPeriod, watch),
        mainPeriod, watch);
    const double noise = standings.contenders.front().misfit.noise[widest];
    // Chaos, a knock or a catch can end the part that one run of the model is able to follow.
    if (standings.contenders.front().misfit.quality >= FitQuality::Poor && lastSound.count > 0) {
        const TimeSeries sound = record.part(0, lastSound.count);
        standings =
            underBestLaw(sound, {finishFit(sound, lastSound, watch), lastSound}, mainPeriod, watch).whole;
    }

    MotionFit fit = reportPendulum(record.part(0, standings.count), standings.contenders, watch);
    fit.period.reset();
    if (peaks[widest].standsOut || fit.quality != FitQuality::Unusable) {
        const double scatter = std::isfinite(noise) ? noise : record.spread();
        const Estimate period = peakPeriod(record, record.channels[widest], peaks[widest], scatter);
        if (period.value < record.duration())
            fit.period = ifWithin(period, 0.25 * period.value);
    }
    if (!fit.period && mostTurns(fit.curve) < 2) // a slow enough pendulum follows any line or any throw
        fit.withdraw();
    return fit;
}

} // namespace

std::optional<MotionFit> fitFreePendulum(const TimeSeries& record, double gravity,
                                         const FitProgress& progress)
{
    return watched(
        progress, [&](FitWatch& watch) { return pendulumOf(record.part(0, record.size()), gravity, watch); });
}

std::optional<MotionFit> fitPendulum(const TimeSeries& record, double gravity, const FitProgress& progress)
{
    return watched(progress, [&](FitWatch& watch) {
        return fitFreePart(
            record, [&](const TimeSeries& span) { return pendulumOf(span, gravity, watch); }, watch);
    });
}

} // namespace springlab
