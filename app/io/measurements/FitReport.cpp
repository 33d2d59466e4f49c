#include "app/io/measurements/FitReport.h"

#include "app/io/measurements/Words.h"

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

void remarkOnQuality(FitReport& report)
{
    const MotionFit& fit = report.fit;
    const double missed =
        fit.rms * std::sqrt(static_cast<double>(report.columns.size())) / fit.measured.spread();
    const QString percent = QString::number(100 * missed, 'f', 0);
    if (fit.quality == FitQuality::Unusable) {
        report.warnings << [] {
            return MeasurementWords::tr(
                "The fit is too poor to use: the model does not describe these data. Check "
                "the columns and their units, and that the record shows a free oscillation.");
        };
    } else if (fit.quality == FitQuality::Poor) {
        report.warnings << [percent] {
            return MeasurementWords::tr(
                       "The fit is poor: the residuals are %1% of the motion. Check the units and "
                       "the calibration, and cut off any part where the ball was disturbed.")
                .arg(percent);
        };
    } else if (fit.quality == FitQuality::Fair) {
        report.warnings << [percent] {
            return MeasurementWords::tr(
                       "The residuals, %1% of the motion, show a pattern that the model lacks. The "
                       "uncertainties allow for it only roughly.")
                .arg(percent);
        };
    }
}

void remarkOnSpan(const TimeSeries& whole, FitReport& report)
{
    const MotionFit& fit = report.fit;
    const auto seconds = [&whole](std::size_t point) { return QString::number(whole.times[point], 'f', 2); };
    if (fit.firstPoint > 0) {
        report.warnings << [wait = seconds(fit.firstPoint)] {
            return MeasurementWords::tr("Little moves in the first %1 s, so the fit starts after them.")
                .arg(wait);
        };
    }
    if (const std::size_t end = fit.firstPoint + fit.measured.size(); end < whole.size()) {
        report.warnings << [until = seconds(end - 1)] {
            return MeasurementWords::tr(
                       "The fit is poor beyond %1 s into the record, so it stops there. The motion "
                       "may be chaotic, or the ball was disturbed.")
                .arg(until);
        };
    }
}

void remarkOnShape(FitReport& report)
{
    const MotionFit& fit = report.fit;
    if (fit.quality == FitQuality::Poor && fit.shape != FitShape::Oscillator)
        return; // what does not show may only be hidden by the misfit
    if (fit.shape == FitShape::String) {
        report.warnings << [] {
            return MeasurementWords::tr(
                "No stretching shows, as with a string, so the stiffness is undetermined. "
                "To measure a spring, let it bounce too.");
        };
    } else if (fit.shape == FitShape::Bounce) {
        report.warnings << [] {
            return MeasurementWords::tr(
                "No swing shows, so the natural length and the anchor are undetermined. To "
                "measure them, let the ball swing too.");
        };
    } else if (fit.shape == FitShape::Oscillator) {
        report.notes << [name = report.columns.constFirst(), bounce = report.request.columns.bounce] {
            return (bounce
                        ? MeasurementWords::tr(
                              "Column “%1” is taken as a bounce on a spring; k and c hold only if it is one.")
                        : MeasurementWords::tr(
                              "Column “%1” is not taken as a bounce on a spring, so it gives no k or c."))
                .arg(name);
        };
    } else if (!report.stiffness || !report.restLength) {
        report.warnings << [] {
            return MeasurementWords::tr(
                "The motion is too small or too short to determine everything. Record a "
                "larger swing and bounce.");
        };
    }
    if (fit.shape != FitShape::Elastic && fit.shape != FitShape::String)
        return;
    if (!fit.yPointsUp.has_value())
        report.notes << [] {
            return MeasurementWords::tr("The path does not show whether y points up; it is taken to.");
        };
    else if (!*fit.yPointsUp)
        report.notes <<
            [] { return MeasurementWords::tr("In the file y points down; it has been turned over."); };
}

void remarkOnValues(FitReport& report)
{
    const auto isNegative = [](const std::optional<Estimate>& estimate) {
        return estimate && estimate->value < -3 * estimate->error - 1e-6;
    };
    if (isNegative(report.decay))
        report.warnings << [] {
            return MeasurementWords::tr(
                "The motion grows instead of dying away, so the drag comes out negative.");
        };
    if (isNegative(report.restLength))
        report.warnings << [] {
            return MeasurementWords::tr(
                "The natural length comes out negative. Check the calibration and the value of g.");
        };
    if (report.period && !report.decay)
        report.warnings << [] {
            return MeasurementWords::tr("The record is too short or too noisy to determine the decay.");
        };
    if (!report.period)
        report.warnings << [] {
            return MeasurementWords::tr(
                "The record is too short or too noisy to determine both the period and the decay.");
        };
    constexpr double slowestLikelyPeriod = 30; // s
    if (report.period && report.period->value > slowestLikelyPeriod)
        report.warnings << [] {
            return MeasurementWords::tr(
                "The period is very long. Check the unit of the time: it may be milliseconds or frames.");
        };
}

} // namespace

std::optional<FitReport> fitMeasurements(const MeasurementTable& table, const FitRequest& request,
                                         const FitProgress& progress)
{
    const ChosenRecord chosen = chosenRecord(table, request.columns);
    const bool single = request.columns.signal.isSet();
    std::optional<MotionFit> fit = single ? fitOscillator(chosen.record, progress)
                                          : fitPendulum(chosen.record, request.gravity, progress);
    if (!fit)
        return std::nullopt;

    FitReport report;
    report.source = table.source;
    report.request = request;
    report.columns = chosen.names;
    report.kind = chosen.kind;
    report.unit = chosen.unit;
    report.period = fit->period;
    report.restLength = fit->restLength;
    report.decay = fit->decay;
    if (!single || request.columns.bounce) {
        report.stiffness = scaledEstimate(fit->stiffnessPerMass, request.mass);
        report.drag = scaledEstimate(fit->decay, 2 * request.mass);
    }
    report.residuals = residualsOfFit(*fit);
    report.fit = std::move(*fit);

    report.warnings = chosen.warnings;
    report.notes = chosen.notes;
    remarkOnQuality(report);
    remarkOnSpan(chosen.record, report);
    if (report.fit.quality != FitQuality::Unusable) {
        remarkOnShape(report);
        remarkOnValues(report);
    }
    return report;
}

} // namespace springlab
