#include "app/io/measurements/ReportParts.h"
#include "app/io/measurements/Words.h"

#include <cmath>
#include <numbers>

namespace springlab {
namespace {

void remarkOnQuality(FitReport& report)
{
    const MotionFit& fit = report.fit;
    const double missed =
        fit.rms * std::sqrt(static_cast<double>(report.columns.size())) / fit.measured.spread();
    const QString percent = QString::number(100 * missed, 'f', 0);
    if (fit.quality == FitQuality::Unusable) {
        report.warnings << [] {
            return MeasurementWords::tr(
                "The fit is too poor to use: the model finds no free oscillation in these data. Check "
                "the columns, their units and the span.");
        };
    } else if (fit.quality == FitQuality::Poor && !report.isMendable()) {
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

void remarkOnShape(FitReport& report)
{
    const MotionFit& fit = report.fit;
    if (fit.quality == FitQuality::Poor && fit.shape != FitShape::Oscillator)
        return; // what does not show may only be hidden by the misfit
    if (fit.shape == FitShape::String) {
        (report.request.length ? report.notes : report.warnings) << [] {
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
        report.notes << [name = report.columns.constFirst(), bounce = report.bounce] {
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
    if (report.period && !report.fit.decay && report.fit.quality <= FitQuality::Fair)
        report.warnings << [] {
            return MeasurementWords::tr("The record is too short or too noisy to determine the decay.");
        };
    if (!report.period)
        report.warnings << [] {
            return MeasurementWords::tr(
                "The record is too short or too noisy to determine both the period and the decay.");
        };
}

void remarkOnDrag(FitReport& report)
{
    if (report.fit.dragLaw == DragLaw::Quadratic) {
        report.warnings << [] {
            return MeasurementWords::tr(
                "The decay slackens as the motion shrinks, as with air drag proportional to v². The fit "
                "allows for that. The decay and c given are averages over the span.");
        };
    } else if (report.fit.dragLaw == DragLaw::Dry) {
        report.warnings << [] {
            return MeasurementWords::tr(
                "The amplitude falls by nearly equal steps, as with dry friction. The fit allows for that. "
                "The decay and c given are averages over the span.");
        };
    }
}

/// A wave fits a driven motion perfectly, so only the lack of decay gives it away.
void doubtFreedom(FitReport& report)
{
    constexpr double periodsToShowDecay = 10;
    MotionFit& fit = report.fit;
    if (!fit.period)
        return;
    if (fit.decay && fit.diesAway()) {
        // A drive off resonance overshoots, and then sinks a little as a free motion would.
        const bool nearDrive = fit.cutBefore == CutCause::Drive || fit.cutAfter == CutCause::Drive;
        const double leastFall = fit.firstPoint > 0 && report.stopsEarly ? 0.6 : 0.3;
        if (nearDrive && fit.decay->value * fit.measured.duration() < leastFall) {
            fit.quality = std::max(fit.quality, FitQuality::Fair);
            report.warnings << [] {
                return MeasurementWords::tr("The part fitted dies away so little that it may be driven too. "
                                            "Record for longer after the drive is switched off.");
            };
        }
        return;
    }
    const bool outlasts = fit.measured.duration() >= periodsToShowDecay * fit.period->value;
    const bool amongOthers = fit.cutBefore != CutCause::Disturbance || report.stopsEarly;
    if (fit.decay && fit.decay->value < -3 * fit.decay->error - 1e-6) {
        const bool plainly = -fit.decay->value * fit.measured.duration() > 0.05;
        fit.quality = std::max(fit.quality, plainly ? FitQuality::Poor : FitQuality::Fair);
        report.warnings << [] {
            return MeasurementWords::tr(
                "The motion grows instead of dying away, so the drag comes out negative. If it was driven, "
                "record it after the drive is switched off.");
        };
    } else if (fit.shape != FitShape::Elastic &&
               fit.quality <= FitQuality::Fair) { // a drive does not keep up two periods at once
        const bool doubted = outlasts || amongOthers;
        if (doubted)
            fit.quality = std::max(fit.quality, FitQuality::Fair);
        (doubted ? report.warnings : report.notes) << [] {
            return MeasurementWords::tr("The motion does not measurably die away. If it was driven, the "
                                        "period is the drive’s and the "
                                        "values are not those of a free oscillation.");
        };
    }
}

void remarkOnSwing(FitReport& report)
{
    const MotionFit& fit = report.fit;
    if (fit.repeatedTwice) {
        report.notes << [] {
            return MeasurementWords::tr(
                "The signal repeats twice in each swing. The period and the decay given "
                "are those of the swing.");
        };
    }
    if (fit.swing && fit.swing->periodChanges) {
        report.notes << [degrees = qRound(fit.swing->amplitude * 180 / std::numbers::pi)] {
            return MeasurementWords::tr(
                       "The swing starts at %1° and quickens as it dies away. The period given is "
                       "that of a small swing.")
                .arg(degrees);
        };
    }
    if (report.request.length && !report.isSwing()) {
        report.notes <<
            [] { return MeasurementWords::tr("This is no swing on a string, so the length gives no g."); };
    }
    if (!report.gravity)
        return;
    report.notes << [corrected = fit.smallSwingPeriod.has_value()] {
        return corrected
                   ? MeasurementWords::tr("g = 4π²L/T² allows for the width of the swing, but not for an "
                                          "error in the length.")
                   : MeasurementWords::tr("g = 4π²L/T² takes the swing to be small, and does not allow for "
                                          "an error in the length.");
    };
    if (std::abs(report.gravity->value - report.request.gravity) > 0.1 * report.request.gravity) {
        report.warnings << [] {
            return MeasurementWords::tr(
                "g is far from the value expected. Check that the length is in metres, from "
                "the anchor to the ball’s centre, and that the period is a whole swing.");
        };
    }
}

QString causeOfLateStart(CutCause cause)
{
    if (cause == CutCause::Drive)
        return MeasurementWords::tr(
            "Before %1 s the motion does not die away, as if driven, so the fit starts there.");
    if (cause == CutCause::Drift)
        return MeasurementWords::tr("Before %1 s the motion differs from the model, so the fit starts there. "
                                    "No knock shows: its period or its damping may depend on the amplitude.");
    return MeasurementWords::tr("The ball does not move freely before %1 s, so the fit starts there.");
}

QString causeOfEarlyEnd(CutCause cause)
{
    if (cause == CutCause::Drive)
        return MeasurementWords::tr(
            "Beyond %1 s the motion stops dying away, as if driven or pushed, so the fit stops there.");
    if (cause == CutCause::Drift)
        return MeasurementWords::tr(
            "Beyond %1 s the motion drifts away from the model, so the fit stops there. No knock shows: its "
            "period or its damping may depend on the amplitude.");
    return MeasurementWords::tr("The fit is poor beyond %1 s, so it stops there. The ball was disturbed, "
                                "or its motion is chaotic.");
}

} // namespace

void remarkOnSpan(const ChosenRecord& chosen, FitReport& report)
{
    const MotionFit& fit = report.fit;
    const auto seconds = [&chosen](std::size_t point) {
        return QString::number(chosen.start + chosen.record.times[point], 'f', 2);
    };
    if (fit.firstPoint > 0 && fit.quality != FitQuality::Unusable) {
        report.warnings << [cause = fit.cutBefore, start = seconds(fit.firstPoint)] {
            return causeOfLateStart(cause).arg(start);
        };
    }
    report.stopsEarly = fit.endPoint() < chosen.record.size();
    if (report.stopsEarly) {
        report.warnings << [cause = fit.cutAfter, until = seconds(fit.endPoint() - 1)] {
            return causeOfEarlyEnd(cause).arg(until);
        };
    }
}

void remarkOnFit(FitReport& report)
{
    remarkOnQuality(report);
    if (report.fit.quality == FitQuality::Unusable)
        return;
    remarkOnShape(report);
    remarkOnSwing(report);
    remarkOnDrag(report);
    remarkOnValues(report);
    doubtFreedom(report);
}

} // namespace springlab
