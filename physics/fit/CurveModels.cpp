#include "physics/fit/CurveModels.h"

#include "physics/Solvers.h"

#include <algorithm>
#include <limits>
#include <numbers>

namespace springlab {
namespace {

/// The longest Runge-Kutta step that keeps a period right to a millionth. It changes in jumps, so that the
/// small changes from which derivatives are taken leave the steps as they were.
double curveStep(double rate)
{
    return 0.1 / std::exp2(std::ceil(4 * std::log2(rate)) / 4);
}

/// Takes `advance` from each time to the next in equal steps, and calls `arrive` with the index there.
template <typename Advance, typename Arrive>
void walkTimes(std::span<const double> times, double longestStep, Advance advance, Arrive arrive)
{
    double now = 0;
    for (std::size_t i = 0; i < times.size(); ++i) {
        const double steps = std::ceil((times[i] - now) / longestStep);
        for (auto left = static_cast<std::int64_t>(steps); left > 0; --left)
            advance((times[i] - now) / steps);
        now = times[i];
        arrive(i);
    }
}

bool traceElastic(const CurveModel& model, const FitValues& values, std::span<const double> times,
                  std::span<double> curve)
{
    const double length = std::exp(values[ElasticValue::LogLength]);
    const double rate = std::exp(values[ElasticValue::LogRate]);
    Setup setup;
    setup.mass = 1;
    setup.gravity = model.gravity;
    setup.stiffness = rate * rate;
    setup.restLength = length - model.gravity / setup.stiffness;
    setup.drag = 2 * values[ElasticValue::Decay];
    setup.quadraticDrag = 2 * model.addedDecayIn(values);
    const double quickest = std::max({rate, std::sqrt(model.gravity / length), std::abs(setup.drag)});
    if (!(quickest > 0 && quickest < model.fastestRate))
        return false;

    const Vec2 anchor{values[ElasticValue::RestX], values[ElasticValue::RestY] + length};
    State state{Vec2{values[ElasticValue::X], values[ElasticValue::Y]} - anchor,
                {values[ElasticValue::VelocityX], values[ElasticValue::VelocityY]}};
    // Fixed steps make the curve a smooth function of the values, which an adaptive solver's is not.
    const auto rungeKutta = solverInfo(Solver::Rk4).step;
    walkTimes(
        times, curveStep(quickest), [&](double step) { state = rungeKutta(setup, state, step); },
        [&](std::size_t i) {
            curve[i] = anchor.x + state.position.x;
            curve[times.size() + i] = model.ySign * (anchor.y + state.position.y);
        });
    return true;
}

/// θ″ = −pull sin θ − friction θ′, for θ in x and θ′ in y.
struct SwingEquation {
    double pull = 0;
    double decay = 0;
    DragLaw law = DragLaw::Linear;
    double addedDecay = 0;
    double firstTopSpeed = 0;

    [[nodiscard]] double frictionAt(Vec2 swing) const
    {
        if (law == DragLaw::Linear)
            return 2 * decay;
        if (law == DragLaw::Quadratic)
            return 2 * decay + quadraticDragFor(addedDecay, firstTopSpeed) * std::abs(swing.y);
        // Dry friction is spread over the period and eased at rest, since its jumps would spoil derivatives.
        const double left = topSpeedOfSwing(swing, pull) / firstTopSpeed;
        return 2 * (decay + addedDecay / std::sqrt(left * left + addedDecay * addedDecay / pull));
    }
};

/// One Runge-Kutta step.
Vec2 swungOn(Vec2 swing, const SwingEquation& equation, double step)
{
    const auto change = [&](Vec2 at) {
        return Vec2{at.y, -equation.pull * std::sin(at.x) - equation.frictionAt(at) * at.y};
    };
    const Vec2 first = change(swing);
    const Vec2 second = change(swing + step / 2 * first);
    const Vec2 third = change(swing + step / 2 * second);
    return swing + step / 6 * (first + 2 * (second + third) + change(swing + step * third));
}

bool traceString(const CurveModel& model, const FitValues& values, std::span<const double> times,
                 std::span<double> curve)
{
    const double length = std::exp(values[StringValue::LogLength]);
    const double pull = model.gravity / length;
    const double friction = 2 * values[StringValue::Decay];
    const double quickest = std::max(std::sqrt(pull), std::abs(friction));
    if (!(quickest > 0 && quickest < model.fastestRate))
        return false;

    Vec2 swing{values[StringValue::Angle], values[StringValue::AngularVelocity]};
    const SwingEquation equation{pull, friction / 2, model.dragLaw, model.addedDecayIn(values),
                                 topSpeedOfSwing(swing, pull)};
    walkTimes(
        times, curveStep(quickest), [&](double step) { swing = swungOn(swing, equation, step); },
        [&](std::size_t i) {
            curve[i] = values[StringValue::RestX] + length * std::sin(swing.x);
            curve[times.size() + i] =
                model.ySign * (values[StringValue::RestY] + length * (1 - std::cos(swing.x)));
        });
    return true;
}

double readingOfSwing(SwingReading reading, double angle, double speed, double radians)
{
    if (repeatsTwice(reading)) {
        const double chord = 2 * std::sin(angle / 2);
        return dot(weightsOf(reading), {speed * speed, chord * chord}) / (radians * radians);
    }
    if (reading == SwingReading::AngularVelocity)
        return speed / radians;
    return (reading == SwingReading::Sideways ? std::sin(angle) : angle) / radians;
}

bool traceSwing(const CurveModel& model, const FitValues& values, std::span<const double> times,
                std::span<double> curve)
{
    const double rate = std::exp(values[SwingValue::LogRate]);
    const double friction = 2 * values[SwingValue::Decay];
    const double quickest = std::max(rate, std::abs(friction));
    if (!(quickest > 0 && quickest < model.fastestRate))
        return false;

    const SwingReading reading = model.reading.value_or(SwingReading::Angle);
    const double radians = model.radiansIn(values);
    Vec2 swing = radians * Vec2{values[SwingValue::Offset], rate * values[SwingValue::Speed]};
    const SwingEquation equation{rate * rate, friction / 2, model.dragLaw, model.addedDecayIn(values),
                                 topSpeedOfSwing(swing, rate * rate)};
    walkTimes(
        times, curveStep(quickest), [&](double step) { swing = swungOn(swing, equation, step); },
        [&](std::size_t i) {
            curve[i] = values[SwingValue::Level] +
                       model.ySign * readingOfSwing(reading, swing.x, swing.y / rate, radians);
        });
    return true;
}

bool traceWave(const CurveModel& model, const FitValues& values, std::span<const double> times,
               std::span<double> curve)
{
    const double rate = std::exp(values[WaveValue::LogRate]);
    if (!(rate < model.fastestRate))
        return false;
    for (std::size_t i = 0; i < times.size(); ++i) {
        const double phase = rate * times[i];
        const double wave =
            amplitudeLeft(model.dragLaw, values[WaveValue::Decay], model.addedDecayIn(values), times[i]) *
            (values[WaveValue::Cosine] * std::cos(phase) + values[WaveValue::Sine] * std::sin(phase));
        curve[curve.size() - times.size() + i] = values[WaveValue::Level] + wave;
        if (model.shape == FitShape::Bounce)
            curve[i] = values[WaveValue::RestX] + values[WaveValue::Lean] * wave;
    }
    return true;
}

} // namespace

double amplitudeLeft(DragLaw law, double decay, double addedDecay, double time)
{
    const double left = std::exp(-decay * time);
    if (law == DragLaw::Linear)
        return left;
    // The solutions of A′ = −decay A − added A², and of A′ = −decay A − added.
    const double added = addedDecay * (decay == 0 ? time : -std::expm1(-decay * time) / decay);
    return law == DragLaw::Quadratic ? left / std::max(1 + added, 0.0) : std::max(left - added, 0.0);
}

double quadraticDragFor(double addedDecay, double topSpeed)
{
    return 0.75 * std::numbers::pi * addedDecay / topSpeed;
}

double topSpeedOfSwing(Vec2 swing, double pull)
{
    return std::sqrt(swing.y * swing.y + pull * std::pow(2 * std::sin(swing.x / 2), 2));
}

Vec2 weightsOf(SwingReading reading)
{
    if (reading == SwingReading::Height)
        return {0, 1};
    return {1, reading == SwingReading::Tension ? -0.5 : 0};
}

double CurveModel::radiansIn(const FitValues& trial) const
{
    if (trial.size() > SwingValue::LogRadians + (dragLaw == DragLaw::Linear ? 0 : 1))
        return std::exp(trial[SwingValue::LogRadians]);
    if (reading == SwingReading::AngularVelocity)
        return radiansPerUnit / std::exp(trial[SwingValue::LogRate]);
    return radiansPerUnit;
}

void CurveModel::trace(const FitValues& trial, std::span<const double> times, std::span<double> curve) const
{
    auto* tracer = reading ? traceSwing : traceWave;
    if (shape == FitShape::Elastic)
        tracer = traceElastic;
    else if (shape == FitShape::String)
        tracer = traceString;
    if (!tracer(*this, trial, times, curve))
        std::fill(curve.begin(), curve.end(), std::numeric_limits<double>::infinity());
}

} // namespace springlab
