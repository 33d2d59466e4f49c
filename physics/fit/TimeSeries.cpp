#include "physics/fit/TimeSeries.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace springlab {
namespace {

template <typename IndexOf>
TimeSeries pickedPoints(const TimeSeries& record, std::size_t count, IndexOf indexOf)
{
    const auto pick = [&](const std::vector<double>& values, double origin) {
        std::vector<double> picked(count);
        for (std::size_t i = 0; i < count; ++i)
            picked[i] = values[indexOf(i)] - origin;
        return picked;
    };
    TimeSeries result{pick(record.times, record.times[indexOf(0)]), {}};
    for (const auto& channel : record.channels)
        result.channels.push_back(pick(channel, 0));
    return result;
}

} // namespace

double TimeSeries::usualStep() const
{
    std::vector<double> steps;
    for (std::size_t i = 1; i < size(); ++i) {
        if (times[i] > times[i - 1])
            steps.push_back(times[i] - times[i - 1]);
    }
    if (steps.empty())
        return 0;
    const auto middle = steps.begin() + std::ssize(steps) / 2;
    std::nth_element(steps.begin(), middle, steps.end());
    return *middle;
}

double TimeSeries::spread() const
{
    double variance = 0;
    for (const auto& channel : channels)
        variance += varianceOf(channel);
    return std::sqrt(variance);
}

std::size_t TimeSeries::countWithin(double span) const
{
    const auto end = std::upper_bound(times.begin(), times.end(), times.front() + span);
    return static_cast<std::size_t>(end - times.begin());
}

TimeSeries TimeSeries::part(std::size_t first, std::size_t count) const
{
    return pickedPoints(*this, count, [first](std::size_t i) { return first + i; });
}

TimeSeries TimeSeries::sample(std::size_t count, std::size_t most) const
{
    if (count <= most)
        return part(0, count);
    const double stride = static_cast<double>(count) / static_cast<double>(most);
    return pickedPoints(*this, most, [=](std::size_t i) {
        const auto place = static_cast<double>(i);
        const double jitter = std::fmod(place * std::numbers::phi, 1.0);
        return std::min(count - 1, static_cast<std::size_t>(place * stride + jitter * (stride - 1)));
    });
}

TimeSeries TimeSeries::widestChannel() const
{
    return {times, {*std::ranges::max_element(channels, {}, varianceOf)}};
}

double meanOf(std::span<const double> values)
{
    // Counting from the first value makes the mean of a constant exact.
    const double origin = values.front();
    const double sum =
        std::accumulate(values.begin(), values.end(), 0.0,
                        [origin](double total, double value) { return total + (value - origin); });
    return origin + sum / static_cast<double>(values.size());
}

double varianceOf(std::span<const double> values)
{
    const double mean = meanOf(values);
    double sum = 0;
    for (const double value : values)
        sum += (value - mean) * (value - mean);
    return sum / static_cast<double>(values.size());
}

Vec2 solvePair(Vec2 first, Vec2 second, Vec2 sum)
{
    const double area = dot(perpendicular(first), second);
    if (!(std::abs(area) > 1e-13 * norm(first) * norm(second)))
        return {};
    return Vec2{dot(perpendicular(sum), second), dot(perpendicular(first), sum)} / area;
}

} // namespace springlab
