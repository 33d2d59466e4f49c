#pragma once

#include "app/models/text/Names.h"

namespace springlab {

/// The steps of the force analysis, in order.
enum class AnalysisStep { Gravity, Spring, Drag, Parallelogram, Net, Components, Acceleration, Advance };
inline constexpr int analysisSteps = 8;

/// One instant, taken apart for the force analysis. The panel, the stage and the worksheet all print its
/// figures, so they agree.
struct FreeBody {
    FreeBody(const Setup& system, const Moment& instant, AxesKind kind);

    /// A force's components on `on`, rounded so that the forces add up to the net force as printed.
    [[nodiscard]] Vec2 printed(Vector force, const Axes& on) const;
    /// A force's size, never at odds with its printed components.
    [[nodiscard]] QString sizeText(Vector force) const;
    [[nodiscard]] QString forceText(double newtons) const;
    /// Enough for k × ΔL to give the printed tension.
    [[nodiscard]] int lengthDecimals() const;
    /// Whether a force is zero as printed.
    [[nodiscard]] bool vanishes(Vec2 force) const;

    /// The size of the largest single force, in N.
    [[nodiscard]] double largest() const;
    /// Those beyond gravity and the link's, which the analysis takes together.
    [[nodiscard]] std::vector<Vector> otherForces() const;

    Setup setup;
    Moment moment;
    Cast cast;
    Axes axes;
    int decimals;     // of a force in N
    double smallStep; // s
    State next;       // one small step later: velocity first, then position
};

} // namespace springlab
