#include "physics/Axes.h"

#include "physics/parts/Rail.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace springlab {

Axes axesAt(AxesKind kind, const Moment& moment, const std::optional<Rail>& rail)
{
    if (kind == AxesKind::Rail && rail)
        return {kind, railDirection(*rail), perpendicular(railDirection(*rail))};
    if (kind == AxesKind::Spring && moment.length > 0) {
        const Vec2 outward = unit(moment.state.link());
        return {kind, outward, perpendicular(outward)};
    }
    if (kind == AxesKind::Path && !isAtRest(moment)) {
        const Vec2 tangent = unit(moment.state.velocity);
        const Vec2 left = perpendicular(tangent);
        return {kind, tangent, dot(left, moment.forces.net) < 0 ? -left : left};
    }
    return {};
}

bool isAtRest(const Moment& moment)
{
    return norm(moment.state.velocity) < 1e-8;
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
