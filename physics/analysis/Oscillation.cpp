#include "physics/analysis/Oscillation.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <vector>

namespace springlab {
namespace {

struct TurningPoint {
    double time;
    double value;
};

/// Tops and bottoms in turn. One counts once the signal has come back from it by more than the noise.
std::vector<TurningPoint> turningPoints(std::span<const double> samples, double interval, double noise)
{
    std::vector<TurningPoint> points;
    double heading = 0;
    std::size_t extreme = 0;
    for (std::size_t index = 1; index < samples.size(); ++index) {
        const double change = samples[index] - samples[extreme];
        if (change * heading > 0) {
            extreme = index;
        } else if (std::abs(change) > noise) {
            if (heading != 0) {
                const Vertex vertex = vertexOf(samples[extreme - 1], samples[extreme], samples[extreme + 1]);
                points.push_back({(static_cast<double>(extreme) + vertex.offset) * interval, vertex.value});
            }
            heading = change > 0 ? 1 : -1;
            extreme = index;
        }
    }
    return points;
}

/// Three turning points of a damped oscillation lie at c + a, c − qa and c + q²a, which fixes c whatever the
/// damping. Larger swings count for more.
double centreOf(const std::vector<TurningPoint>& points)
{
    double sum = 0;
    double weights = 0;
    for (std::size_t index = 1; index + 1 < points.size(); ++index) {
        const double in = points[index - 1].value - points[index].value;
        const double out = points[index + 1].value - points[index].value;
        sum += std::abs(in + out) * (points[index].value + in * out / (in + out));
        weights += std::abs(in + out);
    }
    return sum / weights;
}

} // namespace

Vertex vertexOf(double before, double middle, double after)
{
    const double bend = (before - middle) + (after - middle);
    const double offset = bend == 0 ? 0 : 0.5 * (before - after) / bend;
    return {offset, middle - 0.25 * (before - after) * offset};
}

std::optional<Oscillation> measureOscillation(std::span<const double> samples, double interval, double noise)
{
    std::vector<TurningPoint> points = turningPoints(samples, interval, noise);
    if (points.size() < 3)
        return std::nullopt;
    if (points.size() % 2 == 0) // whole periods only: the two halves of one need not be equally long
        points.pop_back();

    const std::size_t halves = points.size() - 1;
    const auto amplitude = [&points](std::size_t half) {
        return 0.5 * std::abs(points[half + 1].value - points[half].value);
    };
    double shortest = std::numeric_limits<double>::infinity();
    double longest = 0;
    double weakest = amplitude(0);
    for (std::size_t half = 0; half < halves; ++half) {
        shortest = std::min(shortest, points[half + 1].time - points[half].time);
        longest = std::max(longest, points[half + 1].time - points[half].time);
        weakest = std::min(weakest, amplitude(half));
    }
    const double halfPeriod = (points.back().time - points.front().time) / static_cast<double>(halves);
    const double decay = std::log(amplitude(0) / amplitude(halves - 1));
    const double decrement = decay / static_cast<double>(halves - 1);
    return Oscillation{.period = 2 * halfPeriod,
                       .cycles = 0.5 * static_cast<double>(halves),
                       .centre = centreOf(points),
                       .dampingRatio = decrement / std::hypot(std::numbers::pi, decrement),
                       .unevenness = (longest - shortest) / halfPeriod,
                       .decay = decay,
                       .weakest = weakest};
}

} // namespace springlab
