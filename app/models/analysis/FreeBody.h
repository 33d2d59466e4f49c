#pragma once

#include "app/models/text/Names.h"

namespace springlab {

/// With coordinate pairs and dot products, or with angles, sines and cosines.
enum class AnalysisForm { Vectors, School };

/// The first `analysisSteps` are the steps of the vector form, in order.
enum class AnalysisStep {
    Gravity,
    Spring,
    Drag,
    Parallelogram,
    Net,
    Components,
    Acceleration,
    Advance,
    Resolve,
    Newton,
    Result
};
inline constexpr int analysisSteps = 8;

/// The axes that a textbook would choose for this body.
AxesKind usualAxes(const Instant& instant, int body);

/// One instant, taken apart for the force analysis. The panel, the stage and the worksheet all print its
/// figures, so they agree.
struct FreeBody {
    FreeBody(const Instant& instant, Cast forces, AxesKind kind, AnalysisForm manner = AnalysisForm::Vectors);

    /// Those of its form. A body of a world that has no link skips the steps about one.
    [[nodiscard]] std::vector<AnalysisStep> steps() const;
    [[nodiscard]] Vec2 of(const Vector& vector) const { return valueOf(vector, moment, body); }
    [[nodiscard]] const world::World& world() const { return *moment.world; }
    [[nodiscard]] bool isAtRest() const { return norm(motion.velocity) < leastSpeed; }
    [[nodiscard]] bool hasSpring() const { return tether.law <= SpringLaw::PushOnly; }
    [[nodiscard]] bool isLinked() const { return tether.law != SpringLaw::None; }

    /// A force's components on `on`, rounded so that the forces add up to the net force as printed.
    [[nodiscard]] Vec2 printed(const Vector& force, const Axes& on) const;
    /// A force's size, never at odds with its printed components.
    [[nodiscard]] QString sizeText(const Vector& force) const;
    [[nodiscard]] QString forceText(double newtons) const;
    /// What a pupil's calculator makes of a printed force over the mass.
    [[nodiscard]] QString accelerationText(double newtons) const;
    /// Enough for k × ΔL to give the printed tension.
    [[nodiscard]] int lengthDecimals() const;
    /// Whether a force is zero as printed.
    [[nodiscard]] bool vanishes(Vec2 force) const;

    /// The size of the largest single force, in N.
    [[nodiscard]] double largest() const;
    /// Those beyond gravity and the link's, which the analysis takes together.
    [[nodiscard]] std::vector<Vector> otherForces() const;

    Instant moment;
    Cast cast; // in a world, only the forces that act now
    int body;
    Instant::OfBody motion;
    double mass;
    QString massSymbol = QStringLiteral("m"); // as it stands between dollar signs
    world::Tether tether;
    Vector link; // its force
    AnalysisForm form;
    Axes axes;
    int decimals;         // of a force in N
    double smallStep;     // s
    Instant::OfBody next; // one small step later: velocity first, then position
};

} // namespace springlab
