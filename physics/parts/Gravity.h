#pragma once

// G = (0, −mg), and its energy is mg (y − zero height).

#include "physics/parts/Part.h"

namespace springlab {

struct GravityPart {
    static constexpr auto slot = &Forces::gravity;
    static constexpr auto energy = &Energy::gravitational;

    static bool inUse(const Setup& /*setup*/, const FreeBall& /*body*/) { return true; }
    static double rate(const Setup& /*setup*/, const FreeBall& /*body*/) { return 0; }
    static Vec2 force(const Setup& setup, const FreeBall& body) { return {0, -body.mass * setup.gravity}; }
    static double stored(const Setup& setup, const FreeBall& body)
    {
        return body.mass * setup.gravity * (body.position.y - setup.zeroHeight);
    }
};

} // namespace springlab
