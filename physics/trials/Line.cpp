#include "physics/trials/Line.h"

namespace springlab {

std::optional<FittedLine> lineThrough(std::span<const Vec2> points)
{
    const auto count = static_cast<double>(points.size());
    Vec2 mean;
    for (const Vec2 point : points)
        mean = mean + point / count;
    Vec2 sums; // of Δx² and of ΔxΔy
    for (const Vec2 point : points)
        sums = sums + (point.x - mean.x) * (point - mean);
    if (!(sums.x > 1e-20 * count * mean.x * mean.x))
        return std::nullopt;

    FittedLine line{sums.y / sums.x, mean.y - sums.y / sums.x * mean.x};
    if (points.size() > 2) {
        double squares = 0;
        for (const Vec2 point : points)
            squares += std::pow(point.y - line.at(point.x), 2);
        const double scatter = std::sqrt(squares / (count - 2));
        line.errors = FittedLine::Errors{scatter / std::sqrt(sums.x),
                                         scatter * std::sqrt(1 / count + mean.x * mean.x / sums.x), scatter};
    }
    return line;
}

} // namespace springlab
