#include "app/items/paint/Palette.h"

#include <cmath>

namespace springlab {
namespace {

double luminance(const QColor& colour)
{
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
           0.0722 * linear(colour.blueF());
}

} // namespace

double contrast(const QColor& first, const QColor& second)
{
    const double ratio = (luminance(first) + 0.05) / (luminance(second) + 0.05);
    return std::max(ratio, 1 / ratio);
}

QColor blend(const QColor& from, const QColor& to, double fraction)
{
    const auto part = [fraction](int a, int b) { return qRound(a + fraction * (b - a)); };
    return {part(from.red(), to.red()), part(from.green(), to.green()), part(from.blue(), to.blue())};
}

QColor Palette::line(Hue hue) const
{
    if (hue > Hue::SecondGhost)
        return inColour ? QColor::fromRgb(rowOf(vectorOf(hue).value_or(Vector::Net)).colours.at(dark ? 1 : 0))
                        : text;
    return std::array{gravity, spring, drag, text, velocity, acceleration, muted, firstGhost, secondGhost}.at(
        static_cast<std::size_t>(hue));
}

QColor Palette::lettering(Hue hue) const
{
    QColor colour = line(hue);
    for (int count = 0; count < 10 && contrast(colour, surface) < 4.8; ++count)
        colour = blend(colour, text, 0.1);
    return colour;
}

QColor Palette::faded(const QColor& colour, double strength) const
{
    return blend(surface, colour, strength);
}

} // namespace springlab
