#include "app/models/plots/Gauge.h"

#include "app/models/plots/Axis.h"
#include "app/models/plots/Vantage.h"

namespace springlab {
namespace {

/// How far the ball is expected to range in x and y.
Vec2 expectedSwing(const RunModel& run, const Vantage& vantage, const Cast::Member& body)
{
    Range x;
    Range y;
    const auto include = [&](const Instant& moment) {
        const Vec2 position = vantage.seen(moment).body(body.in(moment)).position;
        x.include(position.x);
        y.include(position.y);
    };
    std::ranges::for_each(run.outlook().moments, include);
    include(run.history().at(run.history().undisturbedSince(run.time())));
    return {x.size(), y.size()};
}

} // namespace

Gauge gaugeFor(const RunModel& run, const Cast::Member& subject, std::optional<bool> upright)
{
    const Vantage vantage = Vantage::fromEquilibrium(run, subject);
    Gauge gauge;
    if (!vantage.hasEquilibrium())
        gauge.origin = Gauge::Start;
    else if (vantage.isRelative())
        gauge.origin = Gauge::OtherEnd;
    if (const int body = subject.in(run.instant());
        body != world::none && run.instant().world->bodies[body].rail) {
        gauge.line = surfaceUnder(run.instant(), body).value_or(gauge.line);
        return gauge;
    }
    const Vec2 swing = expectedSwing(run, vantage, subject);
    gauge.hasChoice = std::min(swing.x, swing.y) > 1e-6 * norm(swing);
    const bool mostlyUpright = swing.y >= swing.x;
    gauge.line =
        (gauge.hasChoice ? upright.value_or(mostlyUpright) : mostlyUpright) ? Vec2{0, 1} : Vec2{1, 0};
    return gauge;
}

} // namespace springlab
