#include "physics/fit/OtherDrag.h"

#include "physics/fit/Jolt.h"
#include "physics/fit/Release.h"

#include <algorithm>
#include <cmath>

namespace springlab {
namespace {

/// Every shape keeps it first.
double linearDecayIn(const FitValues& values)
{
    return values[WaveValue::Decay];
}

/// Σ|v|³ / Σv² along a path: the speed at which a linear drag takes as much energy as a quadratic one.
double draggingSpeed(const TimeSeries& path)
{
    double cubes = 0;
    double squares = 0;
    for (std::size_t i = 1; i < path.size(); ++i) {
        const double step = path.times[i] - path.times[i - 1];
        const Vec2 move{path.channels[0][i] - path.channels[0][i - 1],
                        path.channels[1][i] - path.channels[1][i - 1]};
        const double speed = step > 0 ? norm(move) / step : 0;
        squares += step * speed * speed;
        cubes += step * speed * speed * speed;
    }
    return squares > 0 ? cubes / squares : 0;
}

} // namespace

bool mayShowOtherDrag(const TimeSeries& record, double period)
{
    const double periods = record.duration() / period;
    if (periods < 3)
        return false;
    const double stretch = std::max(1.0, std::floor(periods / 5));
    const auto after = [&](double stretches) {
        return record.countWithin((0.5 + stretches * stretch) * period);
    };
    const Liveliness liveliness(record, period);
    return liveliness.share(after(0), after(1)) > 1.02 * liveliness.share(after(1), after(2));
}

std::vector<CurveModel> withDragLaw(std::vector<CurveModel> models, DragLaw law)
{
    if (law == DragLaw::Linear)
        return models;
    std::erase_if(models, [law](const CurveModel& model) {
        return law == DragLaw::Dry && model.shape == FitShape::Elastic; // nothing rubs on a hanging ball
    });
    for (CurveModel& model : models) {
        model.dragLaw = law;
        model.values.push_back(0);
        model.scales.push_back(linearDecayIn(model.scales));
    }
    return models;
}

Standings refitUnderLaw(const TimeSeries& record, const std::vector<Contender>& linear, DragLaw law,
                        const FitWatch& watch)
{
    constexpr int mostSteps = 3;
    Standings standings{record.size(), {}};
    for (const Contender& contender : linear) {
        for (const CurveModel& model : withDragLaw({contender.model}, law))
            standings.contenders.push_back({model, {}, mostSteps});
    }
    return finishFit(record, standings, watch);
}

bool explainsBetter(const Contender& other, const Contender& rival, const TimeSeries& record, double period,
                    const FitWatch& watch)
{
    const Misfit& misfit = other.misfit;
    if (misfit.quality == FitQuality::Unusable || other.model.addedDecayIn(other.model.values) <= 0 ||
        !(lossAgainst(rival.misfit, misfit) > convincingGain) || misfit.pattern > 0.7 * rival.misfit.pattern)
        return false;
    // A negative linear part feeds the motion, and lets either law follow a drive.
    const Estimate linear = estimatesOf(other, record, {linearDecayIn}, watch).front();
    const double mean = meanDecayOf(other)(other.model.values);
    if (mean <= 0 || -linear.value > std::clamp(3 * linear.error, 0.15 * mean, mean))
        return false;
    // Either also passes roughly for a knock.
    return misfit.quality == FitQuality::Good ||
           (misfit.pattern < 0.2 &&
            (other.model.shape == FitShape::Elastic ? misfit.pattern < 0.4 * rival.misfit.pattern
                                                    : !firstJolt(record, period, watch)));
}

FitQuantity meanDecayOf(const Contender& contender)
{
    const CurveModel& model = contender.model;
    if (model.dragLaw == DragLaw::Linear)
        return linearDecayIn;
    if (model.shape == FitShape::Elastic) {
        return [speed = draggingSpeed(contender.misfit.curve)](const FitValues& values) {
            return linearDecayIn(values) + speed * values.back();
        };
    }
    return [law = model.dragLaw, duration = contender.misfit.curve.duration()](const FitValues& values) {
        const auto energyAt = [&](double time) {
            return std::pow(amplitudeLeft(law, linearDecayIn(values), values.back(), time), 2);
        };
        constexpr int steps = 2000;
        double integral = 0;
        for (int step = 0; step < steps; ++step)
            integral += energyAt(duration * (step + 0.5) / steps) * duration / steps;
        return (1 - energyAt(duration)) / (2 * integral);
    };
}

void reportDrag(const Contender& contender, double topSpeed, MotionFit& fit)
{
    const CurveModel& model = contender.model;
    fit.dragLaw = model.dragLaw;
    if (model.dragLaw == DragLaw::Dry) {
        fit.motion.decay = meanDecayOf(contender)(model.values);
    } else if (model.dragLaw == DragLaw::Quadratic) {
        const double added = model.addedDecayIn(model.values);
        fit.motion.quadraticDrag =
            model.shape == FitShape::Elastic ? 2 * added : quadraticDragFor(added, topSpeed);
    }
}

} // namespace springlab
