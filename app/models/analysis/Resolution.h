#pragma once

#include "app/models/analysis/FreeBody.h"

namespace springlab {

/// A free body's forces on its two axes, in terms of acute angles. The panel and the figure both read it.
struct Resolution {
    struct Angle {
        QString symbol;  // markup
        double size = 0; // rad
    };
    /// One force that is not zero as printed.
    struct Part {
        Vector force = Vector::Gravity;
        Vec2 printed;                       // N, along each axis
        std::optional<std::size_t> angle{}; // of `angles`; none if it lies along an axis
        bool fromFirstAxis = false;         // the angle is measured from x, and so x has the cosine
        std::array<QString, 2> terms{};     // markup for the size of each component: "mg sin θ"
    };

    explicit Resolution(const FreeBody& body);

    /// As it stands in an equation, where the weight is mg.
    static QString symbolOf(const FreeBody& body, const Vector& force);

    std::vector<Angle> angles; // θ comes first, and forces that make the same angle share it
    std::vector<Part> parts;
};

/// How well an instant serves as a figure: 0 where fewer than two forces can be seen or an angle is too thin
/// to mark, and up to 1.
double figureQuality(const FreeBody& body);

} // namespace springlab
