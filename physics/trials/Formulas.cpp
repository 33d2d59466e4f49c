#include "physics/trials/Formulas.h"

#include "physics/parts/Drive.h"
#include "physics/trials/RailTilt.h"
#include "physics/trials/Rest.h"

namespace springlab {

Textbook textbookCase(const Trial& trial)
{
    const Setup& setup = trial.setup;
    const Motion motion = trial.readings.motion;
    const bool railed = setup.fittings.rail.has_value();
    if (setup.springLaw == SpringLaw::None || setup.fittings.thread || motion == Motion::Round ||
        (railed && (hasRigidLink(setup) || !linkLiesOnRail(setup, TheBall))))
        return Textbook::None;
    if (hasFreeAnchor(setup))
        return hasSpring(setup) && motion == Motion::Bounce ? Textbook::TwoBalls : Textbook::None;
    const Vec2 shake = setup.anchor.value_or(Anchor()).amplitude;
    if (driveRate(setup) > 0 && shake != Vec2{})
        return hasSpring(setup) && keepsToLine(setup, unit(shake)) ? Textbook::Forced : Textbook::None;
    const bool weightAlone = !setup.fittings.push && setup.anchor.value_or(Anchor()).acceleration == Vec2{};
    if (hasRigidLink(setup) || motion == Motion::Swing) {
        if (!weightAlone || setup.gravity == 0)
            return Textbook::None;
        return hasRigidLink(setup) ? Textbook::Pendulum : Textbook::SpringPendulum;
    }
    return weightAlone && !railed && trial.readings.extension.value_or(0) >= 0 ? Textbook::Hanging
                                                                               : Textbook::Sliding;
}

Readings byFormula(const Trial& trial)
{
    constexpr double twoPi = 2 * std::numbers::pi;
    const Setup& setup = trial.setup;
    const Textbook kind = textbookCase(trial);
    Readings readings{.angle = trial.readings.angle, .distance = trial.readings.distance};
    if (kind == Textbook::None)
        return readings;
    const bool swings = kind == Textbook::Pendulum || kind == Textbook::SpringPendulum;
    readings.period =
        swings ? twoPi * std::sqrt(hangingLength(setup) / setup.gravity) : twoPi / bounceRate(setup);
    if (hasSpring(setup) && kind != Textbook::TwoBalls) {
        const Vec2 load = steadyLoad(setup);
        const double pull = trial.readings.extension.value_or(0) < 0 ? -norm(load) : norm(load);
        readings.extension = (setup.fittings.rail ? dot(load, unit(setup.position)) : pull) / setup.stiffness;
    }
    if (kind == Textbook::Forced) {
        readings.period = twoPi / driveRate(setup);
        readings.amplitude = forcedAmplitude(setup, norm(setup.anchor.value_or(Anchor()).amplitude));
    }
    return readings;
}

} // namespace springlab
