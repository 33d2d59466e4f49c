#pragma once

#include "physics/Start.h"
#include "physics/parts/Rail.h"

#include <QRandomGenerator>

namespace springlab {

/// Any apparatus that can start. Round angles and resting starts are common, as in a textbook, because that
/// is where parts touch exactly.
class RandomApparatus {
public:
    explicit RandomApparatus(quint32 seed) : m_random(seed) {}

    Setup next()
    {
        for (;;) {
            if (const Setup setup = tautened(drawnOntoParts(any()));
                !faultOf(setup) && !isPlain(setup) && !mayJam(setup))
                return setup;
        }
    }

private:
    bool chance(int percent) { return m_random.bounded(100) < percent; }
    double between(double low, double high) { return low + (high - low) * m_random.generateDouble(); }
    Vec2 within(double size) { return {between(-size, size), between(-size, size)}; }
    double angle() { return chance(60) ? 30 * m_random.bounded(12) : 5 * m_random.bounded(72); }

    /// A drive does not give way, so it can pull a rigid link until it has nowhere to go.
    static bool mayJam(const Setup& setup)
    {
        return hasDrivenAnchor(setup) && hasRigidLink(setup) &&
               (setup.fittings.rail || setup.fittings.thread || setup.floor || setup.wall);
    }

    Fittings fittings(Vec2 position)
    {
        Fittings made;
        if (chance(45)) {
            const double friction = chance(50) ? between(0.02, 0.8) : 0;
            made.rail = {angle(), friction, friction * (chance(50) ? 1 : between(1, 1.5))};
        }
        if (chance(20))
            made.push = within(15);
        if (chance(20))
            made.thread = position + between(0.3, 2) * railDirection({angle()});
        return made;
    }

    Setup any()
    {
        constexpr std::array laws{SpringLaw::Hooke,  SpringLaw::Hooke,  SpringLaw::Cord, SpringLaw::PushOnly,
                                  SpringLaw::String, SpringLaw::String, SpringLaw::Rod,  SpringLaw::None};
        Setup setup{.mass = between(0.2, 5),
                    .gravity = chance(15) ? 0.0 : 10.0,
                    .stiffness = between(10, 400),
                    .restLength = between(0.4, 2),
                    .drag = chance(70) ? 0 : between(0, 1)};
        setup.springLaw = laws.at(m_random.bounded(static_cast<quint32>(laws.size())));
        setup.quadraticDrag = chance(85) ? 0 : between(0, 1);
        setup.position = setup.restLength * (chance(50) ? 1 : between(0.5, 1.5)) * railDirection({angle()});
        setup.velocity = chance(50) ? Vec2{} : within(5);
        setup.fittings = fittings(setup.position);
        if (chance(25))
            setup.floor = std::min(setup.position.y, 0.0) - (chance(50) ? 0 : between(0, 1));
        if (chance(20))
            setup.wall = std::min(setup.position.x, 0.0) - (chance(50) ? 0 : between(0, 1));
        if (chance(40))
            setup.anchor = {.mass = between(0.2, 5),
                            .velocity = chance(60) ? Vec2{} : within(3),
                            .fittings = fittings({})};
        else if (chance(35))
            setup.anchor = {.amplitude = within(0.2),
                            .frequency = between(0.2, 3),
                            .acceleration = chance(70) ? Vec2{} : within(3)};
        return setup;
    }

    QRandomGenerator m_random;
};

} // namespace springlab
