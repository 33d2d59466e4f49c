#include "physics/Forces.h"

#include "physics/Moment.h"
#include "physics/parts/Drive.h"

namespace springlab {

Forces forcesAt(const Setup& setup, Vec2 position, Vec2 velocity)
{
    State state = givenState(setup);
    state.position = position;
    state.velocity = velocity;
    return observe(setup, state, 0, {}).forces;
}

double fastestRate(const Setup& setup, const State& state)
{
    double fastest = driveRate(setup);
    for (const Ball ball : freeBalls(setup)) {
        const FreeBall body(setup, state, ball);
        forEachPart(setup, body,
                    [&]<typename Part>(Part) { fastest = std::max(fastest, Part::rate(setup, body)); });
    }
    return fastest;
}

} // namespace springlab
