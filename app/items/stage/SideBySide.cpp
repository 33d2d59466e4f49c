#include "app/items/stage/SideBySide.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace springlab {
namespace {

struct Ray {
    std::size_t place; // among the spokes
    double angle;
    double length;
    double shift = 0;
};

/// Clockwise on the screen, beginning after the widest gap, so that no bunch is cut in two.
std::vector<Ray> raysOf(std::span<const Spoke> spokes)
{
    std::vector<Ray> rays;
    for (std::size_t place = 0; place < spokes.size(); ++place) {
        const QPointF span = spokes[place].span;
        // The small turn settles the order of arrows in one line, whatever the rounding.
        if (const double length = std::hypot(span.x(), span.y()); length > 1)
            rays.push_back({place,
                            std::remainder(std::atan2(span.y(), span.x()) + 1e-4 * static_cast<double>(place),
                                           2 * std::numbers::pi),
                            length});
    }
    std::ranges::sort(rays, {}, &Ray::angle);
    std::size_t first = 0;
    double widest = rays.empty() ? 0 : rays.front().angle + 2 * std::numbers::pi - rays.back().angle;
    for (std::size_t index = 1; index < rays.size(); ++index) {
        if (const double gap = rays[index].angle - rays[index - 1].angle; gap > widest) {
            widest = gap;
            first = index;
        }
    }
    std::rotate(rays.begin(), rays.begin() + static_cast<std::ptrdiff_t>(first), rays.end());
    return rays;
}

/// What is missing from `gap` at the head of the shorter one. It fades as they part, or as one shrinks away.
double roomWanted(const Ray& one, const Ray& other, double gap)
{
    const double between = other.angle - one.angle;
    const double shorter = std::min(one.length, other.length);
    return std::max(0.0, gap - shorter * std::abs(std::sin(between))) *
           std::pow(std::max(0.0, std::cos(between)), 8) * std::min(1.0, shorter / (0.6 * gap));
}

} // namespace

std::vector<QPointF> sideBySide(std::span<const Spoke> spokes, double gap)
{
    std::vector<Ray> rays = raysOf(spokes);
    std::vector<std::size_t> bunchStart(rays.size());
    for (std::size_t index = 0; index < rays.size(); ++index) {
        bunchStart[index] = index;
        for (std::size_t before = 0; before < index; ++before) {
            const double wanted = roomWanted(rays[before], rays[index], gap);
            if (wanted > 0.02 * gap) {
                rays[index].shift = std::max(rays[index].shift, rays[before].shift + wanted);
                std::fill(bunchStart.begin() + static_cast<std::ptrdiff_t>(before),
                          bunchStart.begin() + static_cast<std::ptrdiff_t>(index) + 1,
                          std::size_t{bunchStart[before]});
            }
        }
    }
    // Each bunch is centred on its single forces.
    std::vector<double> moment(rays.size());
    std::vector<double> weight(rays.size());
    for (std::size_t index = 0; index < rays.size(); ++index) {
        const double own = rays[index].length * (spokes[rays[index].place].yields ? 0.01 : 1);
        moment[bunchStart[index]] += own * rays[index].shift;
        weight[bunchStart[index]] += own;
    }
    std::vector<QPointF> shifts(spokes.size());
    for (std::size_t index = 0; index < rays.size(); ++index) {
        const Ray& ray = rays[index];
        const QPointF way = spokes[ray.place].span / ray.length;
        shifts[ray.place] =
            (ray.shift - moment[bunchStart[index]] / weight[bunchStart[index]]) * QPointF(-way.y(), way.x());
    }
    return shifts;
}

} // namespace springlab
