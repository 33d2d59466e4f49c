#include "physics/Axes.h"

#include "physics/parts/Rail.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace springlab {

static Axes axesFrom(AxesKind kind, Vec2 reach, Vec2 velocity, Vec2 net, std::optional<Vec2> surface)
{
    if (kind == AxesKind::Rail && surface)
        return {kind, *surface, perpendicular(*surface)};
    if (kind == AxesKind::Spring && reach != Vec2{})
        return {kind, unit(reach), perpendicular(unit(reach))};
    if (kind == AxesKind::Path && norm(velocity) >= leastSpeed) {
        const Vec2 left = perpendicular(unit(velocity));
        return {kind, unit(velocity), dot(left, net) < 0 ? -left : left};
    }
    return {};
}

Axes axesAt(AxesKind kind, const Moment& moment, const std::optional<Rail>& rail)
{
    return axesFrom(kind, moment.state.link(), moment.state.velocity, moment.forces.net,
                    rail ? std::optional(railDirection(*rail)) : std::nullopt);
}

Axes axesAt(AxesKind kind, const world::Moment& moment, int body)
{
    const std::optional<Rail> rail = body == world::none || body >= std::ssize(moment.bodies)
                                         ? std::nullopt
                                         : moment.world->bodies[body].rail;
    return axesFrom(kind, tetherOf(moment, body).reach, moment.body(body).velocity, moment.netOn(body),
                    rail ? railDirection(*rail) : surfaceUnder(moment, body));
}

bool isAtRest(const Moment& moment)
{
    return norm(moment.state.velocity) < leastSpeed;
}

void roundToAddUp(std::span<double> parts, double quantum)
{
    const double sum = std::accumulate(parts.begin(), parts.end(), 0.0);
    double shortfall = std::round(sum / quantum);
    std::vector<double> leftOver;
    for (double& part : parts) {
        const double whole = std::round(part / quantum);
        leftOver.push_back(part / quantum - whole);
        shortfall -= whole;
        part = whole * quantum;
    }
    for (std::size_t moved = 0; moved < parts.size() && shortfall != 0; ++moved) {
        const double way = shortfall > 0 ? 1 : -1;
        const auto worst = way > 0 ? std::ranges::max_element(leftOver) : std::ranges::min_element(leftOver);
        parts[static_cast<std::size_t>(worst - leftOver.begin())] += way * quantum;
        *worst -= way;
        shortfall -= way;
    }
}

} // namespace springlab
