#include "physics/GeneralStep.h"

#include "physics/Apparatus.h"
#include "physics/ModeChoice.h"

namespace springlab {
namespace {

Halt haltOf(const Setup& setup, const State& state, world::Halt::Cause cause, double time)
{
    Halt halt{Halt::Jammed, partsInPlay(setup, state), time};
    if (cause == world::Halt::TooQuick || cause == world::Halt::OpenLedger)
        halt.cause = cause == world::Halt::TooQuick ? Halt::TooQuick : Halt::OpenLedger;
    else if (cause == world::Halt::TooFar)
        halt.cause = Halt::TooFar;
    else if (hasSpring(setup)) // it always gives way
        halt.parts &= ~Constraint::bitOf(Constraint::Link, TheBall);
    return halt;
}

} // namespace

std::optional<Halt> tryGeneralStep(const Setup& setup, State& state, double duration, std::int64_t& steps,
                                   const Witness* witness)
{
    if (!state.modes.chosen && !chooseModes(setup, state, witness))
        return haltOf(setup, state, world::Halt::Jammed, 0);
    const Apparatus::Loan apparatus = Apparatus::borrow(setup);
    apparatus->take(state);
    steps -= apparatus->solver.effort();
    const std::optional<world::Halt> halt =
        apparatus->solver.advance(apparatus->state, duration, apparatus->relayTo(witness));
    steps += apparatus->solver.effort();
    state = apparatus->give(apparatus->state);
    return halt ? std::optional(haltOf(setup, state, halt->cause, apparatus->state.motion.since))
                : std::nullopt;
}

State generalStep(const Setup& setup, State state, double duration, std::int64_t& steps,
                  const Witness* witness)
{
    return tryGeneralStep(setup, state, duration, steps, witness)
               ? State{{world::never, world::never}, {}, state.heat}
               : state;
}

} // namespace springlab
