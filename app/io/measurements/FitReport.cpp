#include "app/io/measurements/FitReport.h"

#include "app/io/measurements/ReportParts.h"
#include "app/io/measurements/Words.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace springlab {
namespace {

std::optional<Estimate> scaledEstimate(const std::optional<Estimate>& estimate, double factor)
{
    if (!estimate)
        return std::nullopt;
    return Estimate{factor * estimate->value, factor * estimate->error};
}

TimeSeries residualsOfFit(const MotionFit& fit)
{
    TimeSeries residuals = fit.measured;
    for (std::size_t channel = 0; channel < residuals.channels.size(); ++channel) {
        for (std::size_t i = 0; i < residuals.size(); ++i)
            residuals.channels[channel][i] -= fit.curve.channels[channel][i];
    }
    return residuals;
}

/// Nothing in a classroom swings for half a minute, or is timed once a second.
bool doubtsSeconds(const MeasurementTable& table, FitReport& report)
{
    constexpr double slowestLikelyPeriod = 30; // s
    const MotionFit& fit = report.fit;
    const bool stated = !report.request.columns.time.unit.isEmpty();
    const bool slow = report.period && report.period->value > slowestLikelyPeriod;
    if (!slow && isTimedInSeconds(report.request.columns, fit.measured))
        return false;
    report.warnings << [] {
        return MeasurementWords::tr(
            "The period is very long. Check the unit of the time: it may be milliseconds or frames.");
    };
    if (stated)
        return false;
    report.suggestions.clear();
    constexpr double longestMillisecondStep = 1000;
    if (const double step = fit.measured.usualStep(); step > 1) {
        ColumnChoice columns = report.request.columns;
        columns.time.unit = step > longestMillisecondStep ? "µs" : "ms";
        report.suggestions.prepend(
            {[unit = columns.time.unit, name = table.columns[columns.time.column].name] {
                 return MeasurementWords::tr("Take “%1” in %2").arg(name, unit);
             },
             columns, step > longestMillisecondStep ? "--time-unit us" : "--time-unit ms", true});
    }
    return true;
}

void deriveValues(FitReport& report)
{
    const MotionFit& fit = report.fit;
    report.restLength = fit.restLength;
    // Any wandering signal passes for a few periods of a poor wave.
    const bool wanders = fit.shape == FitShape::Oscillator && fit.quality == FitQuality::Poor &&
                         report.period && fit.measured.duration() < 4 * report.period->value;
    if (!wanders && (fit.shape != FitShape::Oscillator || report.bounce)) {
        report.stiffness = scaledEstimate(fit.stiffnessPerMass, report.request.mass);
        report.drag = scaledEstimate(fit.decay, 2 * report.request.mass);
    }
    const std::optional<Estimate> period = report.swingPeriod();
    if (report.request.length && report.isSwing() && period && fit.quality != FitQuality::Unusable) {
        const double gravity = *report.request.length * std::pow(2 * std::numbers::pi / period->value, 2);
        report.gravity = {gravity, 2 * gravity * period->error / period->value};
        report.restLength.reset(); // it rests on the g that was assumed
    }
}

} // namespace

FitReport reportOf(const MeasurementTable& table, const FitRequest& request, const ChosenRecord& chosen,
                   MotionFit fit)
{
    FitReport report;
    report.source = table.source;
    report.request = request;
    report.columns = chosen.names;
    report.kind = chosen.kind;
    report.unit = chosen.unit;
    report.period = fit.period;
    report.decay = fit.decay;
    report.start = chosen.start + chosen.record.times[fit.firstPoint];
    report.residuals = residualsOfFit(fit);
    report.fit = std::move(fit);
    report.warnings = chosen.warnings;
    report.notes = chosen.notes;
    remarkOnSpan(chosen, report);
    return report;
}

bool isTimedInSeconds(const ColumnChoice& columns, const TimeSeries& record)
{
    return !columns.time.unit.isEmpty() || record.usualStep() < 1;
}

bool isTooLargeForMetres(const FitReport& report)
{
    constexpr double mostAcceleration = 20; // m/s², as a root mean square
    return report.period &&
           report.fit.measured.spread() * std::pow(2 * std::numbers::pi / report.period->value, 2) >
               std::max(mostAcceleration, 2 * report.request.gravity);
}

std::optional<FitReport> fitMeasurements(const MeasurementTable& table, const FitRequest& request,
                                         const FitProgress& progress)
{
    // The work may take several fits, of which the first is usually the only one.
    double reached = 0;
    const FitProgress onward = [&](double fraction) {
        reached = std::max(reached, 0.9 * fraction);
        return !progress || progress(reached);
    };
    try {
        FitReport report =
            (request.columns.signal.isSet() ? reportOnSignal : reportOnPair)(table, request, onward);
        if (doubtsSeconds(table, report)) {
            report.fit.quality = std::max(report.fit.quality, FitQuality::Poor);
            report.fit.anchor.reset();
        } else {
            deriveValues(report);
            remarkOnFit(report);
        }
        checkIn(progress, 1);
        return report;
    } catch (const Cancelled&) {
        return std::nullopt;
    }
}

} // namespace springlab
