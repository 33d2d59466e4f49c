#pragma once

#include "physics/parts/Drag.h"
#include "physics/parts/Gravity.h"
#include "physics/parts/Push.h"
#include "physics/parts/QuadraticDrag.h"
#include "physics/parts/Spring.h"

namespace springlab {

/// Every force on a `Setup` that follows from the state.
using Parts = std::tuple<GravityPart,       //
                         SpringPart,        //
                         DragPart,          //
                         QuadraticDragPart, //
                         PushPart>;

/// Those that the shortcuts for `isPlain` set-ups were derived for. A new part does not belong here.
using PlainParts = std::tuple<GravityPart, SpringPart, DragPart>;

template <typename Part>
concept Damps = requires
{
    &Part::damping;
};
template <typename Part>
concept Stores = requires
{
    &Part::stored;
};

/// Calls `use(part)` for each that acts on the ball. It unrolls into the parts' own inline code.
template <typename List = Parts, typename Use>
void forEachPart(const Setup& setup, const FreeBall& body, Use use)
{
    std::apply([&](auto... part) { ((part.inUse(setup, body) ? use(part) : void()), ...); }, List{});
}

/// What the parts do to one ball.
struct Load {
    Forces forces;
    double damping = 0;      // N·s/m
    double heatPower = 0;    // W
    double outsidePower = 0; // W
};

template <typename List = Parts>
Load loadOn(const Setup& setup, const FreeBall& body)
{
    Load load;
    forEachPart<List>(setup, body, [&]<typename Part>(Part) {
        Vec2 force;
        if constexpr (Damps<Part>) {
            const double damping = Part::damping(setup, body);
            force = -damping * body.velocity;
            load.damping += damping;
            load.heatPower += damping * dot(body.velocity, body.velocity);
        } else {
            force = Part::force(setup, body);
            if constexpr (!Stores<Part>)
                load.outsidePower += dot(force, body.velocity);
        }
        load.forces.*Part::slot = load.forces.*Part::slot + force;
        load.forces.net = load.forces.net + force;
    });
    return load;
}

} // namespace springlab
