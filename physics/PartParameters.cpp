#include "physics/PartParameters.h"

namespace springlab {
namespace {

template <auto Part, auto Number>
double* inFittings(Setup& setup, Ball ball)
{
    auto& part = fittingsOf(setup, ball).*Part;
    return part && (ball == TheBall || hasFreeAnchor(setup)) ? &((*part).*Number) : nullptr;
}

template <auto Stop>
double* inStop(Setup& setup, Ball /*ball*/)
{
    return setup.*Stop ? &*(setup.*Stop) : nullptr;
}

template <auto Pair, auto Axis>
double* inAnchorPair(Setup& setup, Ball /*ball*/)
{
    const bool there = setup.anchor && (setup.anchor->mass == 0 || Pair == &Anchor::velocity);
    return there ? &((*setup.anchor).*Pair.*Axis) : nullptr;
}

template <auto Number>
double* inAnchor(Setup& setup, Ball /*ball*/)
{
    return setup.anchor && (setup.anchor->mass > 0) == (Number == &Anchor::mass) ? &((*setup.anchor).*Number)
                                                                                 : nullptr;
}

std::vector<PartParameter> listPartParameters()
{
    std::vector<PartParameter> all;
    const auto add = [&all](const std::string& key, std::string_view unit, double low, double high,
                            double* (*find)(Setup&, Ball), Ball ball = TheBall) {
        all.push_back({key, {{}, unit, low, high, nullptr, 2}, ball, find});
    };
    constexpr double limit = coordinateLimit;
    add("anchor.mass", "kg", 0.01, 100, inAnchor<&Anchor::mass>);
    add("anchor.frequency", "Hz", 0, 50, inAnchor<&Anchor::frequency>);
    add("anchor.amplitude.x", "m", -10, 10, inAnchorPair<&Anchor::amplitude, &Vec2::x>);
    add("anchor.amplitude.y", "m", -10, 10, inAnchorPair<&Anchor::amplitude, &Vec2::y>);
    add("anchor.velocity.x", "m/s", -limit, limit, inAnchorPair<&Anchor::velocity, &Vec2::x>);
    add("anchor.velocity.y", "m/s", -limit, limit, inAnchorPair<&Anchor::velocity, &Vec2::y>);
    add("anchor.acceleration.x", "m/s²", -limit, limit, inAnchorPair<&Anchor::acceleration, &Vec2::x>);
    add("anchor.acceleration.y", "m/s²", -limit, limit, inAnchorPair<&Anchor::acceleration, &Vec2::y>);
    for (const Ball ball : bothBalls) {
        const std::string own = ball == TheAnchor ? "anchor." : "";
        add(own + "rail.angle", "°", -360, 360, inFittings<&Fittings::rail, &Rail::angle>, ball);
        add(own + "rail.friction", "", 0, 2, inFittings<&Fittings::rail, &Rail::friction>, ball);
        add(own + "rail.staticFriction", "", 0, 2, inFittings<&Fittings::rail, &Rail::staticFriction>, ball);
        add(own + "push.x", "N", -1e4, 1e4, inFittings<&Fittings::push, &Vec2::x>, ball);
        add(own + "push.y", "N", -1e4, 1e4, inFittings<&Fittings::push, &Vec2::y>, ball);
        add(own + "thread.to.x", "m", -limit, limit, inFittings<&Fittings::thread, &Vec2::x>, ball);
        add(own + "thread.to.y", "m", -limit, limit, inFittings<&Fittings::thread, &Vec2::y>, ball);
    }
    add("floor", "m", -limit, limit, inStop<&Setup::floor>);
    add("wall", "m", -limit, limit, inStop<&Setup::wall>);
    return all;
}

} // namespace

const std::vector<PartParameter>& partParameters()
{
    static const std::vector<PartParameter> all = listPartParameters();
    return all;
}

const PartParameter* findPartParameter(std::string_view key)
{
    const auto found = std::ranges::find(partParameters(), key, &PartParameter::key);
    return found == partParameters().end() ? nullptr : &*found;
}

} // namespace springlab
