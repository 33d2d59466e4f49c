#pragma once

#include "physics/Setup.h"

// What a tap or a drag does to the apparatus. A new part comes with values that suit what is already there.

namespace springlab {

enum class Part { Rail, Rough, Thread, Push, Floor, Wall };
enum class AnchorKind { Fixed, Shaken, Accelerating, Free };

bool hasPart(const Setup& setup, Ball ball, Part part);
Setup withPart(Setup setup, Ball ball, Part part, bool there);
/// A string or a rod is made long enough to reach.
Setup withLink(Setup setup, SpringLaw law);
AnchorKind anchorKindOf(const Setup& setup);
Setup withAnchor(Setup setup, AnchorKind kind);

/// Static friction follows, unless it was set apart and the surface stays rough.
inline void setFriction(double& friction, double& staticFriction, double value)
{
    staticFriction = friction == staticFriction || value == 0 ? value : std::max(staticFriction, value);
    friction = value;
}

/// Whether the other end of the link lies on this ball's rail, as on a slope with a spring at its foot.
bool railRunsAlongLink(const Setup& setup, Ball ball);
/// Such a rail turns about the anchor and takes the ball along. Any other turns about its ball.
Setup withRailAngle(Setup setup, Ball ball, double angle);

} // namespace springlab
