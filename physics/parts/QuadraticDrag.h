#pragma once

// f = −c₂ |v| v

#include "physics/parts/Part.h"

namespace springlab {

struct QuadraticDragPart {
    static constexpr auto slot = &Forces::drag;

    static bool inUse(const Setup& setup, const FreeBall& /*body*/) { return setup.quadraticDrag > 0; }
    static double rate(const Setup& setup, const FreeBall& body)
    {
        return 0.1 * damping(setup, body) / body.mass;
    }
    static double damping(const Setup& setup, const FreeBall& body)
    {
        return setup.quadraticDrag * norm(body.velocity);
    }
};

} // namespace springlab
