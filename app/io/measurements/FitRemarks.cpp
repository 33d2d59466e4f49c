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
    const auto isNegative = [](const std::optional<Estimate>& estimate) {
        return estimate && estimate->value < -3 * estimate->error - 1e-6;
    };
    if (isNegative(report.decay))
        report.warnings << [] {
            return MeasurementWords::tr(
                "The motion grows instead of dying away, so the drag comes out negative.");
        };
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

} // namespace

void remarkOnFit(FitReport& report)
{
    remarkOnQuality(report);
    if (report.fit.quality == FitQuality::Unusable)
        return;
    remarkOnShape(report);
    remarkOnSwing(report);
    remarkOnValues(report);
}

} // namespace springlab
