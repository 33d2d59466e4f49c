#pragma once

// f = −c v

#include "physics/parts/Part.h"

namespace springlab {

struct DragPart {
    static constexpr auto slot = &Forces::drag;

    static bool inUse(const Setup& /*setup*/, const FreeBall& /*body*/) { return true; }
    static double rate(const Setup& setup, const FreeBall& body) { return 0.25 * setup.drag / body.mass; }
    static double damping(const Setup& setup, const FreeBall& /*body*/) { return setup.drag; }
};

} // namespace springlab
