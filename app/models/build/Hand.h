#pragma once

#include "app/models/build/Stretch.h"

namespace springlab::build {

/// What the tray has, in its order.
enum class Tool {
    Ball,
    Block,
    Plank,
    Wedge,
    Cart,
    Spring,
    String,
    Rod,
    Pulley,
    Floor,
    Wall,
    Slope,
    Arc,
    Loop,
    Belt,
    Force,
    Velocity,
    Letter
};
inline constexpr int toolCount = static_cast<int>(Tool::Letter) + 1;

/// A stroke of a finger, in m. A drop or a tap begins where it ends.
struct Stroke {
    Vec2 from;
    Vec2 to;
    double reach = 0; // how far a finger may miss
    Vec2 middle{};    // of the stage

    [[nodiscard]] bool isTap() const { return norm(to - from) < 2 * reach; }
    [[nodiscard]] Stroke at(Vec2 point) const { return {point, point, reach, middle}; }
};

/// What a tap can choose.
struct Thing {
    /// And what `index` and `other` are for each.
    enum Kind {
        Nothing,
        Body,
        Piece,  // a fixed track, and its piece
        Link,   // and its node, if the finger is on one
        Pair,   // two bodies that may meet
        Letter, //
    };

    Kind kind = Nothing;
    int index = none;
    int other = none;

    [[nodiscard]] bool is(const Thing& thing) const
    {
        return kind == thing.kind && index == thing.index && (kind == Link || other == thing.other);
    }
    friend bool operator==(const Thing&, const Thing&) = default;
};

} // namespace springlab::build
