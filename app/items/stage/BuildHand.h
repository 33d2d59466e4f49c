#pragma once

#include "app/items/stage/Dimensions.h"

namespace springlab {

/// Turns a finger on a figure into the builder's changes. Outside building, only the givens take it.
class BuildHand {
public:
    /// The stage as the finger sees it.
    struct Sight {
        const Scene& scene;
        const Camera& camera;
        const std::vector<Tag>& tags;
        QRectF room;
        double unit;

        [[nodiscard]] build::Stroke stroke(QPointF from, QPointF to) const
        {
            return {camera.toWorld(from), camera.toWorld(to), 14 * unit / camera.metre,
                    camera.toWorld(room.center())};
        }
    };

    static bool findsSomethingAt(QPointF point, const Builder& builder, const Sight& sight);

    [[nodiscard]] bool holds() const { return m_from.has_value(); }
    /// Returns false if there is nothing for it there.
    bool press(Builder& builder, QPointF point, const Sight& sight);
    void move(Builder& builder, QPointF point, const Sight& sight);
    /// Returns the tag of a number that was tapped, to be typed.
    std::optional<Tag> release(Builder& builder);
    void drop() { m_from.reset(); }

private:
    struct Target {
        std::optional<build::Grip> grip{};
        std::optional<Tag> number{};
    };

    static Target targetAt(QPointF point, const Sight& sight);

    std::optional<QPointF> m_from;
    Target m_target;
    bool m_moved = false;
};

} // namespace springlab
