#include "physics/fit/Strays.h"

#include <algorithm>

namespace springlab {
namespace {

/// The points that are reached by a step far longer than those round it.
std::vector<std::size_t> leapsIn(const TimeSeries& record)
{
    const double usual = record.usualStep();
    std::vector<double> steps(record.size() - 1);
    for (std::size_t i = 0; i < steps.size(); ++i) {
        for (const auto& channel : record.channels)
            steps[i] = std::hypot(steps[i], channel[i + 1] - channel[i]);
        steps[i] /= std::max(1.0, (record.times[i + 1] - record.times[i]) / usual); // lost frames are no leap
    }
    const std::ptrdiff_t window = std::min<std::ptrdiff_t>(31, std::ssize(steps));
    const double shortestLeap = 0.5 * record.spread();
    std::vector<std::size_t> leaps;
    for (std::ptrdiff_t i = 0; i < std::ssize(steps); ++i) {
        if (steps[i] <= shortestLeap)
            continue;
        const auto first =
            steps.begin() + std::clamp<std::ptrdiff_t>(i - window / 2, 0, std::ssize(steps) - window);
        std::vector<double> nearby(first, first + window);
        const auto brisk = nearby.begin() + window * 4 / 5;
        std::nth_element(nearby.begin(), brisk, nearby.end());
        if (steps[i] > 5 * *brisk)
            leaps.push_back(static_cast<std::size_t>(i) + 1);
    }
    return leaps;
}

} // namespace

std::vector<std::size_t> strayPoints(const TimeSeries& record)
{
    constexpr std::size_t longestSlip = 3;
    std::vector<std::size_t> strays;
    const auto addSlip = [&strays](std::size_t from, std::size_t to) {
        for (std::size_t i = from; i < to; ++i)
            strays.push_back(i);
    };
    const std::vector<std::size_t> leaps = leapsIn(record);
    for (std::size_t i = 0; i < leaps.size(); ++i) {
        if (i + 1 < leaps.size() && leaps[i + 1] - leaps[i] <= longestSlip) {
            addSlip(leaps[i], leaps[i + 1]);
            ++i;
        } else if (i == 0 && leaps[i] <= longestSlip) { // a slip at either end has one leap only
            addSlip(0, leaps[i]);
        } else if (record.size() - leaps[i] <= longestSlip) {
            addSlip(leaps[i], record.size());
        }
    }
    return strays;
}

TimeSeries withoutPoints(const TimeSeries& record, std::span<const std::size_t> points)
{
    const auto rest = [points](const std::vector<double>& values) {
        std::vector<double> kept;
        for (std::size_t i = 0; i < values.size(); ++i) {
            if (!std::binary_search(points.begin(), points.end(), i))
                kept.push_back(values[i]);
        }
        return kept;
    };
    TimeSeries result{rest(record.times), {}};
    std::transform(record.channels.begin(), record.channels.end(), std::back_inserter(result.channels), rest);
    return result;
}

} // namespace springlab
