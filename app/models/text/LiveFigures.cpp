#include "app/models/text/LiveFigures.h"

#include "app/models/text/Numbers.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace springlab {
namespace {

constexpr int mostSharedFigures = 5;

double roundedTo(double value, int decimals)
{
    const double scale = std::pow(10.0, decimals);
    return std::round(value * scale) / scale;
}

QString liveFigure(double value, int decimals)
{
    if (std::abs(value) >= 1e6)
        return withFigures(value);
    return decimals > 5 ? shortest(value) : withDecimals(value, decimals);
}

} // namespace

QStringList liveFigures(std::span<const LiveValue> values, int figures, Sum sum)
{
    double largest = 0;
    for (const LiveValue& each : values)
        largest = std::max(largest, each.peak);
    const double noise = std::max(1e-9 * largest, 1e-10);
    const auto needed = [noise](const LiveValue& each) {
        return each.peak > noise ? decimalsFor(each.peak, 2) : 0;
    };
    int shared = largest > noise ? decimalsFor(largest, figures) : 0;
    for (const LiveValue& each : values) {
        if (sum == Sum::Always && needed(each) <= decimalsFor(largest, mostSharedFigures))
            shared = std::max(shared, needed(each));
    }

    std::vector<int> decimals;
    std::vector<double> shown;
    for (const LiveValue& each : values) {
        decimals.push_back(std::max(shared, needed(each)));
        shown.push_back(roundedTo(each.value, decimals.back()));
    }
    if (sum != Sum::No && decimals.back() == shared) {
        // The largest part that changes anyway takes up the difference.
        double parts = 0;
        std::size_t bent = values.size() - 1;
        double bentSize = 5 * std::pow(10.0, -shared);
        for (std::size_t index = 0; index + 1 < values.size(); ++index) {
            parts += shown[index];
            if (!values[index].steady && decimals[index] == shared && std::abs(shown[index]) > bentSize) {
                bent = index;
                bentSize = std::abs(shown[index]);
            }
        }
        const double shortfall = roundedTo(shown.back() - parts, shared);
        if (bent + 1 < values.size())
            shown[bent] += shortfall;
        else if (shown.back() != shortfall)
            shown.back() -= shortfall;
    }
    QStringList texts;
    for (std::size_t index = 0; index < values.size(); ++index)
        texts << liveFigure(roundedTo(shown[index], decimals[index]), decimals[index]);
    return texts;
}

} // namespace springlab
