#include "app/models/plots/SpectrumPlotter.h"

#include "app/models/plots/Charts.h"
#include "app/models/text/Numbers.h"
#include "physics/analysis/Spectrum.h"

#include <numbers>

namespace springlab {

/// The record grows a second at a time, which keeps the picture calm and the frames cheap.
double SpectrumPlotter::recordEnd() const
{
    return std::floor(m_experiment.run()->time());
}

void SpectrumPlotter::rebuild(Plot& plot)
{
    const RunModel& run = *m_experiment.run();
    const double bounceFrequency = run.history().quickestRate(run.time()) / (2 * std::numbers::pi);
    m_plottedEnd = recordEnd();
    plot.xRange = {0, 2 * bounceFrequency};
    const double recorded = m_plottedEnd - run.history().undisturbedSince(run.time());
    if (recorded < 2 / bounceFrequency) {
        plot.remark = Charts::tr("Let it run for a few periods, and the spectrum appears.");
        return;
    }
    constexpr double headroom = 1.3; // for the labels
    const MotionSpectra spectra = spectraOf(run.history(), m_plottedEnd, m_experiment.subject());
    for (const Spectrum* spectrum : {&spectra.x, &spectra.y}) {
        Curve curve{plot.curves.size(), {}, 0, {}, {}, {0, 0}};
        for (const double amplitude : spectrum->amplitudes) {
            const double frequency = static_cast<double>(curve.points.size()) * spectrum->frequencyStep;
            if (frequency > 1.5 * plot.xRange.high)
                break;
            curve.points.emplace_back(frequency, amplitude);
            curve.range.include(headroom * amplitude);
        }
        // Until the record is long enough to place the tallest peak, labels on lesser ones would mislead.
        const double tallest = curve.range.high / headroom;
        const bool placed = !spectrum->peaks.empty() && spectrum->peaks.front().amplitude > 0.9 * tallest;
        for (const Peak& peak : spectrum->peaks) {
            if (placed && peak.frequency < plot.xRange.high && peak.amplitude > 0.25 * tallest) {
                // A lesser peak's label stands beside it, away from the tallest, where it has room.
                const double beyond = peak.frequency - spectrum->peaks.front().frequency;
                plot.notes.push_back({{peak.frequency, peak.amplitude},
                                      QStringLiteral("%1: %2 Hz")
                                          .arg(plot.series[curve.series].symbol, withFigures(peak.frequency)),
                                      curve.series,
                                      beyond == 0 ? QPointF(0, -1) : QPointF(std::copysign(1.0, beyond), 0)});
            }
        }
        plot.curves.push_back(curve);
    }
}

Plotter::Change SpectrumPlotter::follow(Plot& plot)
{
    if (recordEnd() == m_plottedEnd)
        return Change::None;
    plot.curves.clear();
    plot.notes.clear();
    plot.remark.clear();
    rebuild(plot);
    return Change::All;
}

} // namespace springlab
