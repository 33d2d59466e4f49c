#include "app/models/plots/Gauge.h"

#include "app/models/plots/Axis.h"
#include "app/models/plots/Viewpoint.h"
#include "physics/parts/Rail.h"

namespace springlab {
namespace {

/// How far the ball is expected to range in x and y.
Vec2 expectedSwing(const RunModel& run, const Viewpoint& viewpoint)
{
    Range x;
    Range y;
    const auto include = [&](const Moment& moment) {
        const Vec2 position = viewpoint.seen(moment).state.position;
        x.include(position.x);
        y.include(position.y);
    };
    std::ranges::for_each(run.outlook().moments, include);
    include(run.history().at(run.history().undisturbedSince(run.time())));
    return {x.size(), y.size()};
}

} // namespace

Gauge gaugeFor(const RunModel& run, Ball subject, std::optional<bool> upright)
{
    const Viewpoint viewpoint = Viewpoint::fromEquilibrium(run, subject);
    Gauge gauge;
    if (!viewpoint.hasEquilibrium())
        gauge.origin = Gauge::Start;
    else if (Viewpoint::isRelative(run.setup()))
        gauge.origin = Gauge::OtherEnd;
    if (const std::optional<Rail>& rail = fittingsOf(run.setup(), subject).rail) {
        const Vec2 way = railDirection(*rail);
        gauge.line = way.x < 0 || (way.x == 0 && way.y < 0) ? -way : way;
        return gauge;
    }
    const Vec2 swing = expectedSwing(run, viewpoint);
    gauge.hasChoice = std::min(swing.x, swing.y) > 1e-6 * norm(swing);
    const bool mostlyUpright = swing.y >= swing.x;
    gauge.line =
        (gauge.hasChoice ? upright.value_or(mostlyUpright) : mostlyUpright) ? Vec2{0, 1} : Vec2{1, 0};
    return gauge;
}

} // namespace springlab
