#pragma once

// A constant force, such as a hand's or a field's.

#include "physics/parts/Part.h"

namespace springlab {

struct PushPart {
    static constexpr auto slot = &Forces::push;

    static bool inUse(const Setup& setup, const FreeBall& body)
    {
        return fittingsOf(setup, body.ball).push.has_value();
    }
    static double rate(const Setup& /*setup*/, const FreeBall& /*body*/) { return 0; }
    static Vec2 force(const Setup& setup, const FreeBall& body)
    {
        return fittingsOf(setup, body.ball).push.value_or(Vec2{});
    }
};

} // namespace springlab
