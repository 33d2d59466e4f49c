#include "physics/fit/FirstGuess.h"
#include "physics/fit/FreePart.h"
#include "physics/fit/OtherDrag.h"
#include "physics/fit/Release.h"
#include "physics/fit/SwingModel.h"
#include "physics/fit/WaveReport.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace springlab {
namespace {

/// A swing from near the top follows any step, so it must be seen to come back.
constexpr double fewestSwings = 2;

/// The best model of its kind for a signal.
struct SignalFit {
    Contender best;
    std::size_t soundCount = 0; // of the points from the start that it follows well
};

SignalFit stagedSignal(const TimeSeries& record, const std::vector<CurveModel>& guesses, double period,
                       FitWatch& watch)
{
    const StagedResult staged = fitInStages(record, guesses, period, watch);
    return {staged.whole.contenders.front(), staged.lastSound.count};
}

SignalFit bestWave(const TimeSeries& record, SpectralPeak peak, DragLaw law, FitWatch& watch)
{
    const CurveModel guess = withDragLaw({guessWave(record, peak.rate)}, law).front();
    SignalFit wave = stagedSignal(record, {guess}, peak.period(), watch);
    if (wave.best.misfit.quality != FitQuality::Good) {
        // A disturbed start can lead the stages astray, while the whole record's peak is still right.
        const Contender direct = finishFit(record, {record.size(), {{guess, {}}}}, watch).contenders.front();
        if (direct.misfit.squares < wave.best.misfit.squares)
            wave.best = direct;
    }
    return wave;
}

/// A wave through the first few periods, over which even a wide swing keeps time.
SignalFit openingWave(const TimeSeries& record, SpectralPeak peak, FitWatch& watch)
{
    const TimeSeries opening =
        record.part(0, std::max(record.countWithin(3 * peak.period()), fewestFitPoints));
    SignalFit wave = stagedSignal(opening, {guessWave(record, peak.rate)}, peak.period(), watch);
    wave.best.model.values[WaveValue::Decay] = std::max(wave.best.model.values[WaveValue::Decay], 0.0);
    return wave;
}

bool clearlyBetters(const Misfit& misfit, const Misfit& other)
{
    return lossAgainst(other, misfit) > convincingGain && misfit.pattern <= 0.6 * other.pattern;
}

/// A swing of known width has no more values than a wave, so it need only fit as well.
SignalFit bestUnderLaw(const TimeSeries& record, SpectralPeak peak, const SwingHints& hints, DragLaw law,
                       FitWatch& watch)
{
    SignalFit chosen = bestWave(record, peak, law, watch);
    const bool repeats = record.duration() > fewestSwings * peak.period() &&
                         (peak.standsOut || chosen.best.misfit.quality != FitQuality::Unusable);
    if (hints.readings.empty() || !repeats)
        return chosen;
    const SignalFit opening = openingWave(record, peak, watch);
    std::size_t soundCount = chosen.soundCount;
    const auto swingWith = [&](double radiansPerUnit) {
        const SignalFit swing = stagedSignal(
            record, withDragLaw(guessSwings(opening.best.model, hints.readings, radiansPerUnit), law),
            peak.period(), watch);
        soundCount = std::max(soundCount, swing.soundCount);
        return swing;
    };
    if (hints.radiansPerUnit > 0) {
        if (const SignalFit swing = swingWith(hints.radiansPerUnit);
            lossAgainst(swing.best.misfit, chosen.best.misfit) < convincingGain / 3)
            chosen = swing;
    }
    if (chosen.best.misfit.quality != FitQuality::Good) {
        if (const SignalFit swing = swingWith(0); clearlyBetters(swing.best.misfit, chosen.best.misfit))
            chosen = swing;
    }
    chosen.soundCount = soundCount;
    return chosen;
}

/// The best model under another law. Swings are slow to fit, so they are tried only where they have a chance.
SignalFit challengerOf(const SignalFit& linear, const TimeSeries& record, SpectralPeak peak,
                       const SwingHints& hints, DragLaw law, FitWatch& watch)
{
    const Contender& rival = linear.best;
    if (rival.misfit.quality == FitQuality::Good) // noise can hide the pattern, but then the minimum is near
        return {refitUnderLaw(record, {rival}, law, watch).contenders.front()};
    SignalFit other = bestWave(record, peak, law, watch);
    if (rival.model.reading && rival.misfit.pattern < 0.3) {
        const CurveModel guess = withDragLaw({rival.model}, law).front();
        const SignalFit swing = stagedSignal(record, {guess}, peak.period(), watch);
        other.soundCount = std::max(other.soundCount, swing.soundCount);
        if (swing.best.misfit.squares < other.best.misfit.squares)
            other.best = swing.best;
    }
    const Misfit& misfit = other.best.misfit;
    if (hints.readings.empty() || misfit.pattern > 0.2 || misfit.squares > 0.8 * rival.misfit.squares)
        return other;
    SignalFit thorough = bestUnderLaw(record, peak, hints, law, watch);
    thorough.soundCount = std::max(thorough.soundCount, other.soundCount);
    return clearlyBetters(misfit, thorough.best.misfit) ? other : thorough;
}

SignalFit bestSignal(const TimeSeries& record, SpectralPeak peak, const SwingHints& hints, FitWatch& watch)
{
    const SignalFit linear = bestUnderLaw(record, peak, hints, DragLaw::Linear, watch);
    SignalFit chosen = linear;
    if (!mayShowOtherDrag(record, peak.period()) ||
        (!peak.standsOut && linear.best.misfit.quality == FitQuality::Unusable))
        return chosen;
    for (const DragLaw law : otherDragLaws) {
        const SignalFit other = challengerOf(linear, record, peak, hints, law, watch);
        if (other.best.misfit.squares < chosen.best.misfit.squares &&
            explainsBetter(other.best, linear.best, record, peak.period(), watch))
            chosen.best = other.best;
        if (law == DragLaw::Quadratic) // dry friction would follow the first fall of a beat
            chosen.soundCount = std::max(chosen.soundCount, other.soundCount);
        if (chosen.best.model.dragLaw != DragLaw::Linear && chosen.best.misfit.quality == FitQuality::Good)
            break;
    }
    return chosen;
}

/// Turns the wave of a signal that repeats twice into the swing behind it.
void halveRates(MotionFit& fit)
{
    fit.repeatedTwice = true;
    fit.stiffnessPerMass.reset();
    if (fit.period)
        fit.period = {2 * fit.period->value, 2 * fit.period->error};
    if (fit.decay)
        fit.decay = {fit.decay->value / 2, fit.decay->error / 2};
    fit.motion.rate /= 2;
    fit.motion.decay /= 2;
    fit.motion.velocity = fit.motion.velocity / 2;
}

MotionFit oscillatorOf(const TimeSeries& span, const SwingHints& hints, FitWatch& watch)
{
    const SpectralPeak peak = peakOfOscillation(span);
    MotionFit fit;
    fit.measured = span;
    SignalFit chosen = bestSignal(span, peak, hints, watch);
    // A knock or a catch ends the free oscillation, but a few sound periods of something else are none.
    if (chosen.best.misfit.quality >= FitQuality::Poor && chosen.soundCount > 0 &&
        Liveliness(span, peak.period()).share(0, chosen.soundCount) > 0.4) {
        TimeSeries sound = span.part(0, chosen.soundCount);
        SignalFit shorter = bestSignal(sound, peakOfOscillation(sound), hints, watch);
        if (shorter.best.misfit.quality <= FitQuality::Fair) {
            fit.measured = std::move(sound);
            chosen = std::move(shorter);
        }
    }

    const Contender& best = chosen.best;
    fit.quality = best.misfit.quality;
    fit.rms = best.misfit.rms;
    fit.pattern = best.misfit.pattern;
    fit.curve = best.misfit.curve;
    (best.model.reading ? reportSwing : reportWave)(best, fit.measured, watch, fit);
    if (!fit.swing && !hints.readings.empty() && std::ranges::all_of(hints.readings, repeatsTwice))
        halveRates(fit);
    return fit;
}

} // namespace

std::optional<MotionFit> fitOscillator(const TimeSeries& record, const FitProgress& progress)
{
    return fitSwing(record, {}, progress);
}

std::optional<MotionFit> fitSwing(const TimeSeries& record, const SwingHints& hints,
                                  const FitProgress& progress)
{
    return watched(progress, [&](FitWatch& watch) {
        return fitFreePart(
            record, [&](const TimeSeries& span) { return oscillatorOf(span, hints, watch); }, watch);
    });
}

std::optional<SwingSigns> swingSignsIn(const TimeSeries& record, const std::vector<SwingReading>& readings,
                                       const FitProgress& progress)
{
    return watched(progress, [&](FitWatch& watch) {
        constexpr double periodsJudged = 60;
        const SpectralPeak peak = peakOfOscillation(record);
        if (record.duration() <= 2 * fewestSwings * peak.period())
            return SwingSigns::Open;
        const TimeSeries judged =
            record.part(0, std::max(record.countWithin(periodsJudged * peak.period()), fewestFitPoints));
        const Misfit wave = bestWave(judged, peak, DragLaw::Linear, watch).best.misfit;
        const auto guesses = guessSwings(openingWave(judged, peak, watch).best.model, readings, 0);
        const Misfit swing = stagedSignal(judged, guesses, peak.period(), watch).best.misfit;
        if (clearlyBetters(swing, wave) && swing.quality <= FitQuality::Fair)
            return SwingSigns::For;
        return lossAgainst(swing, wave) > convincingGain ? SwingSigns::Against : SwingSigns::Open;
    });
}

} // namespace springlab
