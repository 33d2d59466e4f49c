#include "app/io/measurements/FittedScenario.h"

#include "app/io/JsonField.h"
#include "app/io/measurements/Words.h"

#include <QFileInfo>

#include <algorithm>
#include <cmath>

namespace springlab {
namespace {

constexpr double madeUpSize = 0.1; // m or rad

double amplitudeOfSignal(const FittedMotion& motion)
{
    return std::hypot(motion.position.y, motion.velocity.y / motion.rate);
}

/// The signal about its level at rest, times `factor`.
std::vector<double> scaledSignal(const MotionFit& fit, double factor)
{
    const double level = fit.swing ? fit.swing->level : fit.curve.channels[0].front() - fit.motion.position.y;
    std::vector<double> values = fit.measured.channels[0];
    std::transform(values.begin(), values.end(), values.begin(),
                   [=](double value) { return factor * (value - level); });
    return values;
}

FittedMotion scaledMotion(FittedMotion motion, double factor)
{
    motion.position = factor * motion.position;
    motion.velocity = factor * motion.velocity;
    motion.quadraticDrag /= factor;
    return motion;
}

FittedMotion atMadeUpSize(const FittedMotion& motion, FittedScenario& result)
{
    result.notes << [] {
        return MeasurementWords::tr(
            "The signal does not give the size of the motion, so the experiment assumes one.");
    };
    return scaledMotion(motion, madeUpSize / amplitudeOfSignal(motion));
}

FittedMotion stageBounce(const FitReport& report, FittedScenario& result)
{
    constexpr double widestBounce = 4; // m, which keeps the natural length in range
    const MotionFit& fit = report.fit;
    if (report.kind != UnitKind::Length || amplitudeOfSignal(fit.motion) >= widestBounce)
        return hungAsBounce(atMadeUpSize(fit.motion, result), report.request.gravity);
    const FittedMotion motion = hungAsBounce(fit.motion, report.request.gravity);
    for (const double height : scaledSignal(fit, 1))
        result.points.push_back({0, height - motion.hangingLength});
    return motion;
}

/// The motion in radians, with the small swing's rate, and the angles measured if the signal gives them.
FittedMotion swingInRadians(const FitReport& report, double gravity, std::vector<double>& angles,
                            FittedScenario& result)
{
    const MotionFit& fit = report.fit;
    if (fit.swing) {
        const bool sideways = fit.swing->reading == SwingReading::Sideways;
        if (sideways || fit.swing->reading == SwingReading::Angle)
            angles = scaledSignal(fit, fit.swing->radiansPerUnit);
        for (double& angle : angles)
            angle = sideways ? std::asin(std::clamp(angle, -1.0, 1.0)) : angle;
        return fit.motion;
    }
    constexpr double widestSwing = 1; // rad
    const double factor = report.kind == UnitKind::Length ? fit.motion.rate * fit.motion.rate / gravity : 1;
    const bool measured = (report.kind == UnitKind::Length || report.kind == UnitKind::Angle) &&
                          factor * amplitudeOfSignal(fit.motion) < widestSwing;
    if (measured)
        angles = scaledSignal(fit, factor);
    FittedMotion motion = measured ? scaledMotion(fit.motion, factor) : atMadeUpSize(fit.motion, result);
    motion.rate *= swingSlowing(amplitudeOfSignal(motion));
    return motion;
}

FittedMotion stageSwing(const FitReport& report, double gravity, FittedScenario& result)
{
    std::vector<double> angles;
    FittedMotion motion = swingInRadians(report, gravity, angles, result);
    motion.hangingLength = gravity / (motion.rate * motion.rate);
    const auto placeOf = [&motion](double angle) {
        return motion.hangingLength * Vec2{std::sin(angle), -std::cos(angle)};
    };
    motion.position = placeOf(motion.position.y);
    motion.velocity = motion.velocity.y * perpendicular(motion.position);
    motion.quadraticDrag /= motion.hangingLength;
    std::transform(angles.begin(), angles.end(), std::back_inserter(result.points), placeOf);
    result.notes << [] {
        return MeasurementWords::tr(
            "The experiment is a simple pendulum with the measured period and decay.");
    };
    return motion;
}

/// The start must be on the string's circle and along it, whatever had to be brought into range.
void hangOnString(const FittedMotion& motion, Setup& setup)
{
    constexpr double shortestString = 0.001; // m
    setup.restLength = std::max(setup.restLength, shortestString);
    const Vec2 outward = norm(motion.position) > 0 ? unit(motion.position) : Vec2{0, -1};
    const double turning = dot(motion.velocity, perpendicular(outward)) / motion.hangingLength;
    const double speed = std::isfinite(turning) ? setup.restLength * turning : 0;
    setup.position = setup.restLength * outward;
    setup.velocity = std::clamp(speed, -coordinateLimit, coordinateLimit) * perpendicular(outward);
    // A string would go slack above the level of the anchor.
    const double top = setup.position.y + dot(setup.velocity, setup.velocity) / (2 * setup.gravity);
    setup.springLaw = top > 0 ? SpringLaw::Rod : SpringLaw::String;
}

void bringIntoRange(Setup& setup, QList<LiveText>& notes)
{
    const auto limit = [&notes](std::string_view key, double& value, double minimum, double maximum) {
        const double allowed = std::isnan(value) ? minimum : std::clamp(value, minimum, maximum);
        if (allowed != value) {
            notes << [name = toQString(key), was = QString::number(value, 'g', 3),
                      now = QString::number(allowed)] {
                return MeasurementWords::tr(
                           "The fitted %1, %2, is outside the range of an experiment, which uses %3.")
                    .arg(name, was, now);
            };
        }
        value = allowed;
    };
    for (const Parameter& parameter : parameters)
        limit(parameter.key, setup.*parameter.member, parameter.minimum, parameter.maximum);
    for (double Vec2::*axis : {&Vec2::x, &Vec2::y}) {
        limit("position", setup.position.*axis, -coordinateLimit, coordinateLimit);
        limit("velocity", setup.velocity.*axis, -coordinateLimit, coordinateLimit);
    }
}

} // namespace

FittedScenario scenarioOf(const FitReport& report)
{
    const MotionFit& fit = report.fit;
    const bool signal = fit.shape == FitShape::Oscillator;
    const bool swing = report.isSwing();
    if (fit.quality == FitQuality::Unusable)
        throw problemIn(report.source, [] {
            return MeasurementWords::tr("The fit is too poor to make an experiment from.");
        });
    const double gravity = report.gravity ? report.gravity->value : report.request.gravity;
    if (swing && gravity <= 0)
        throw problemIn(report.source,
                        [] { return MeasurementWords::tr("A pendulum cannot swing without gravity."); });

    FittedScenario result;
    FittedMotion motion = fit.motion;
    if (signal) {
        motion = swing ? stageSwing(report, gravity, result) : stageBounce(report, result);
    } else {
        // A length that was given goes before the one that the assumed g implies.
        const double scale = report.gravity ? gravity / report.request.gravity : 1;
        motion = scaledMotion(motion, scale);
        motion.hangingLength *= scale;
        for (std::size_t i = 0; i < fit.measured.size(); ++i)
            result.points.push_back(scale * Vec2{fit.measured.channels[0][i], fit.measured.channels[1][i]});
    }

    Setup& setup = result.scenario.setup;
    setup.mass = report.request.mass;
    setup.gravity = gravity;
    setup.restLength = motion.hangingLength;
    setup.drag = 2 * setup.mass * motion.decay;
    setup.quadraticDrag = setup.mass * motion.quadraticDrag;
    if (fit.dragLaw == DragLaw::Dry) {
        result.notes << [] {
            return MeasurementWords::tr("The experiment has a linear drag in place of the dry friction.");
        };
    }
    setup.position = motion.position;
    setup.velocity = motion.velocity;
    if (!swing) {
        setup.stiffness = setup.mass * motion.rate * motion.rate;
        setup.restLength -= setup.gravity / (motion.rate * motion.rate);
    }
    if (!swing && fit.shape != FitShape::Elastic) {
        result.notes << [] {
            return MeasurementWords::tr(
                "A bounce does not give the natural length, so the experiment assumes one.");
        };
    }

    // Below the whole motion, so that the energies are positive.
    double lowest = std::min(setup.position.y, -1.1 * motion.hangingLength);
    for (const Vec2 point : result.points)
        lowest = std::min(lowest, point.y);
    if (result.points.empty())
        lowest -= 0.1;
    setup.zeroHeight = std::max(std::floor(10 * lowest) / 10, findParameter("zeroHeight")->minimum);
    bringIntoRange(setup, result.notes);
    if (swing)
        hangOnString(motion, setup);

    result.scenario.title.original = QFileInfo(report.source).fileName();
    result.scenario.view.charts = QStringList{"position", "energy"};
    result.scenario.view.timeSpan = std::clamp(std::ceil(fit.measured.duration()), 1.0, 20.0);
    return result;
}

} // namespace springlab
