#pragma once

// With r from the other ball and Δ = |r| − L₀, the force is −T r/|r|, and zero at r = 0.
//   hooke  T = kΔ     cord  T = k·max(Δ, 0)     push-only  T = k·min(Δ, 0)     always-pull  T = k|Δ|
// All but the first change mode at Δ = 0.

#include "physics/parts/Part.h"

namespace springlab {

/// In N; negative where the spring pushes. A string's or a rod's does not follow from its length.
inline double tension(const Setup& setup, double extension)
{
    switch (setup.springLaw) {
    case SpringLaw::Hooke:
        return setup.stiffness * extension;
    case SpringLaw::Cord:
        return setup.stiffness * std::max(extension, 0.0);
    case SpringLaw::PushOnly:
        return setup.stiffness * std::min(extension, 0.0);
    case SpringLaw::AlwaysPull:
        return setup.stiffness * std::abs(extension);
    default:
        return 0;
    }
}

/// The work done against the spring from its natural length to this extension.
inline double elasticEnergy(const Setup& setup, double extension)
{
    // Every law is a straight line from zero to this extension, so the area is a triangle.
    return 0.5 * tension(setup, extension) * extension;
}

inline bool springHasKink(const Setup& setup)
{
    return hasSpring(setup) && setup.springLaw != SpringLaw::Hooke && setup.restLength > 0;
}

struct SpringPart {
    static constexpr auto slot = &Forces::spring;
    static constexpr auto energy = &Energy::elastic;

    static bool inUse(const Setup& setup, const FreeBall& /*body*/) { return hasSpring(setup); }
    static double rate(const Setup& setup, const FreeBall& /*body*/) { return bounceRate(setup); }
    static Vec2 force(const Setup& setup, const FreeBall& body)
    {
        if (body.stretch == Modes::onAnchor)
            return {};
        const double length = norm(body.fromOther);
        const double extension = length - setup.restLength;
        // Within a mode its straight line carries on past the kink, so that a trial step stays smooth.
        const double pull = body.stretch == 0 ? tension(setup, extension)
                                              : body.stretch * tension(setup, body.stretch) * extension;
        return length > 0 ? -pull * (body.fromOther / length) : Vec2{};
    }
    static double stored(const Setup& setup, const FreeBall& body)
    {
        return body.ball == TheBall ? elasticEnergy(setup, norm(body.fromOther) - setup.restLength)
                                    : 0; // once
    }
};

} // namespace springlab
