#include "app/io/measurements/FittedScenario.h"

#include "app/io/JsonField.h"
#include "app/io/measurements/Words.h"

#include <QFileInfo>

#include <algorithm>

namespace springlab {
namespace {

/// What an oscillator's signal becomes on the stage: metres of bounce, or radians of swing.
struct SignalScale {
    double factor = 1;
    bool measured = false;
};

SignalScale scaleOfSignal(const FitReport& report)
{
    const FittedMotion& motion = report.fit.motion;
    const double amplitude = std::hypot(motion.position.y, motion.velocity.y / motion.rate);
    const double length = report.request.gravity / (motion.rate * motion.rate);
    constexpr double widestSwing = 1;  // rad
    constexpr double widestBounce = 4; // m, which keeps the natural length in range
    constexpr double madeUpSize = 0.1; // m or rad
    if (report.request.columns.bounce) {
        if (report.kind == UnitKind::Length && amplitude < widestBounce)
            return {1, true};
    } else if (report.kind == UnitKind::Angle && amplitude < widestSwing) {
        return {1, true};
    } else if (report.kind == UnitKind::Length && amplitude < widestSwing * length) {
        return {1 / length, true};
    }
    return {madeUpSize / amplitude, false};
}

/// Turns an oscillator into a bounce or a swing, and places its points.
FittedMotion stageSignal(const FitReport& report, FittedScenario& result)
{
    const MotionFit& fit = report.fit;
    const SignalScale scale = scaleOfSignal(report);
    const double level = fit.curve.channels[0].front() - fit.motion.position.y;
    FittedMotion motion = fit.motion;
    motion.position = scale.factor * motion.position;
    motion.velocity = scale.factor * motion.velocity;

    std::function<Vec2(double)> placeOf;
    if (report.request.columns.bounce) {
        motion = hungAsBounce(motion, report.request.gravity);
        placeOf = [&motion](double height) { return Vec2{0, height - motion.hangingLength}; };
    } else {
        // A swing of amplitude θ is slower than a gentle one by θ²/16.
        const double amplitude = std::hypot(motion.position.y, motion.velocity.y / motion.rate);
        motion.hangingLength =
            report.request.gravity / std::pow(motion.rate * (1 + amplitude * amplitude / 16), 2);
        placeOf = [&motion](double angle) {
            return motion.hangingLength * Vec2{std::sin(angle), -std::cos(angle)};
        };
        motion.position = placeOf(motion.position.y);
        motion.velocity = motion.velocity.y * perpendicular(motion.position);
        result.notes << [] {
            return MeasurementWords::tr(
                "The experiment is a simple pendulum with the measured period and decay.");
        };
    }
    if (!scale.measured) {
        result.notes << [] {
            return MeasurementWords::tr(
                "The signal does not give the size of the motion, so the experiment assumes one.");
        };
        return motion;
    }
    for (const double value : fit.measured.channels[0])
        result.points.push_back(placeOf(scale.factor * (value - level)));
    return motion;
}

/// A spring so stiff that the weight stretches it by a thousandth, started so that it does not quiver.
void standInForString(const FittedMotion& motion, Setup& setup)
{
    const Parameter& range = *findParameter("stiffness");
    const double length = motion.hangingLength;
    setup.stiffness = std::clamp(1000 * setup.mass * setup.gravity / length, range.minimum, range.maximum);
    setup.restLength = length - setup.mass * setup.gravity / setup.stiffness;
    const Vec2 outward = unit(motion.position);
    const double pull =
        setup.mass * (dot(motion.velocity, motion.velocity) / length - setup.gravity * outward.y);
    setup.position = (setup.restLength + pull / setup.stiffness) * outward;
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
    const bool swingSignal = fit.shape == FitShape::Oscillator && !report.request.columns.bounce;
    if (fit.quality == FitQuality::Unusable)
        throw problemIn(report.source, [] {
            return MeasurementWords::tr("The fit is too poor to make an experiment from.");
        });
    if (swingSignal && report.request.gravity <= 0)
        throw problemIn(report.source,
                        [] { return MeasurementWords::tr("A pendulum cannot swing without gravity."); });

    FittedScenario result;
    const FittedMotion motion = fit.shape == FitShape::Oscillator ? stageSignal(report, result) : fit.motion;
    if (fit.shape != FitShape::Oscillator) {
        for (std::size_t i = 0; i < fit.measured.size(); ++i)
            result.points.push_back({fit.measured.channels[0][i], fit.measured.channels[1][i]});
    }

    Setup& setup = result.scenario.setup;
    setup.mass = report.request.mass;
    setup.gravity = report.request.gravity;
    setup.stiffness = setup.mass * motion.rate * motion.rate;
    setup.restLength = motion.hangingLength - setup.gravity / (motion.rate * motion.rate);
    setup.drag = 2 * setup.mass * motion.decay;
    setup.position = motion.position;
    setup.velocity = motion.velocity;
    if (swingSignal || fit.shape == FitShape::String) {
        standInForString(motion, setup);
        result.notes << [] { return MeasurementWords::tr("A very stiff spring stands in for the string."); };
    } else if (fit.shape != FitShape::Elastic) {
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

    result.scenario.title.original = QFileInfo(report.source).fileName();
    result.scenario.view.charts = QStringList{"position", "energy"};
    result.scenario.view.timeSpan = std::clamp(std::ceil(fit.measured.duration()), 1.0, 20.0);
    return result;
}

} // namespace springlab
