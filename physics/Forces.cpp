#include "physics/Forces.h"

#include <algorithm>

namespace springlab {

double tension(const Setup& setup, double extension)
{
    switch (setup.springLaw) {
    case SpringLaw::Cord:
        return setup.stiffness * std::max(extension, 0.0);
    case SpringLaw::AlwaysPull:
        return setup.stiffness * std::abs(extension);
    case SpringLaw::Hooke:
        break;
    }
    return setup.stiffness * extension;
}

Forces forcesAt(const Setup& setup, Vec2 position, Vec2 velocity)
{
    const double length = norm(position);
    const Vec2 gravity{0, -setup.mass * setup.gravity};
    const Vec2 spring =
        length > 0 ? -tension(setup, length - setup.restLength) * (position / length) : Vec2{};
    const Vec2 drag = -setup.drag * velocity;
    return {gravity, spring, drag, gravity + spring + drag};
}

Vec2 accelerationAt(const Setup& setup, Vec2 position, Vec2 velocity)
{
    return forcesAt(setup, position, velocity).net / setup.mass;
}

double dragPower(const Setup& setup, Vec2 velocity)
{
    return setup.drag * dot(velocity, velocity);
}

} // namespace springlab
