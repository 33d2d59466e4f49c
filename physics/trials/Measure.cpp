#include "physics/trials/Measure.h"

#include "physics/Start.h"
#include "physics/trials/Variation.h"

namespace springlab {

Readings measureTrial(const Setup& setup, const KeepGoing& keepGoing)
{
    const std::optional<Rest> rest = measureRest(setup, partOf(keepGoing, 0, 0));
    const bool shaken = setup.anchor && setup.anchor->frequency > 0 && setup.anchor->amplitude != Vec2{};
    Probe probe(setup, keepGoing);
    Readings readings = shaken ? timeForcedMotion(probe, rest) : timeFreeMotion(probe, rest);
    if (rest) {
        const StartOffset offset = offsetFrom(*rest, setup);
        readings.extension = rest->extension;
        readings.angle = offset.angle;
        readings.distance = offset.distance;
    }
    return readings;
}

Trial variedTrial(const Setup& base, std::string_view key, double value, const KeepGoing& keepGoing)
{
    if (const std::optional<Setup> setup = varied(base, key, value, keepGoing))
        return {*setup, measureTrial(*setup, keepGoing)};
    Trial trial{drawnOntoParts(withNumber(base, key, value)), {.lack = Lack::NoStart}};
    if (const std::optional<Rest> rest = faultOf(trial.setup) ? std::nullopt : measureRest(trial.setup))
        trial.readings.extension = rest->extension;
    if (key == startAngle.key || key == startDistance.key)
        (key == startAngle.key ? trial.readings.angle : trial.readings.distance) = value;
    return trial;
}

} // namespace springlab
