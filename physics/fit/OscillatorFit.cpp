#include "physics/fit/FirstGuess.h"
#include "physics/fit/WaveReport.h"

namespace springlab {
namespace {

MotionFit oscillatorOf(const TimeSeries& whole, FitWatch& watch)
{
    watch.poll();
    const SpectralPeak peak = strongestPeak(whole, whole.channels[0]);
    MotionFit fit;
    fit.firstPoint = releasePoint(whole, peak);
    fit.measured = whole.part(fit.firstPoint, whole.size() - fit.firstPoint);
    const TimeSeries& record = fit.measured;

    const CurveModel guess = guessWave(record, peak.rate);
    Contender best = fitInStages(record, {guess}, peak.period(), watch).whole.contenders.front();
    if (best.misfit.quality != FitQuality::Good) {
        // A disturbed start can lead the stages astray, while the whole record's peak is still right.
        const Contender direct = finishFit(record, {record.size(), {{guess, {}}}}, watch).contenders.front();
        if (direct.misfit.squares < best.misfit.squares)
            best = direct;
    }

    fit.quality = best.misfit.quality;
    fit.rms = best.misfit.rms;
    fit.curve = best.misfit.curve;
    reportWave(best, record, watch, fit);
    watch.reach(1);
    return fit;
}

} // namespace

std::optional<MotionFit> fitOscillator(const TimeSeries& record, const FitProgress& progress)
{
    try {
        FitWatch watch(progress);
        return oscillatorOf(record, watch);
    } catch (const FitCancelled&) {
        return std::nullopt;
    }
}

} // namespace springlab
