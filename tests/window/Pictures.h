#pragma once

#include <QImage>

#include <algorithm>
#include <cmath>

namespace springlab {

inline int colourDistance(QRgb first, QRgb second)
{
    return std::max({std::abs(qRed(first) - qRed(second)), std::abs(qGreen(first) - qGreen(second)),
                     std::abs(qBlue(first) - qBlue(second))});
}

/// Whether a colour shows within `box`, which is in the units of the items.
inline bool showsColour(const QImage& picture, const QColor& colour, const QRectF& box)
{
    const double ratio = picture.devicePixelRatio();
    const QRect pixels = QRectF(ratio * box.topLeft(), ratio * box.size()).toAlignedRect() & picture.rect();
    for (int y = pixels.top(); y <= pixels.bottom(); ++y) {
        for (int x = pixels.left(); x <= pixels.right(); ++x) {
            if (colourDistance(picture.pixel(x, y), colour.rgb()) < 30)
                return true;
        }
    }
    return false;
}

inline bool showsColourAt(const QImage& picture, const QColor& colour, QPointF point)
{
    return showsColour(picture, colour, {point - QPointF(2, 2), QSizeF(4, 4)});
}

/// How many pixels differ by more than the rounding of a blend.
inline int differingPixels(const QImage& first, const QImage& second, int rounding = 4)
{
    if (first.size() != second.size())
        return first.width() * first.height();
    int count = 0;
    for (int y = 0; y < first.height(); ++y) {
        for (int x = 0; x < first.width(); ++x)
            count += colourDistance(first.pixel(x, y), second.pixel(x, y)) > rounding ? 1 : 0;
    }
    return count;
}

/// As WCAG 2 defines it.
inline double contrastRatio(const QColor& first, const QColor& second)
{
    const auto brightness = [](const QColor& colour) {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return 0.05 + 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
               0.0722 * linear(colour.blueF());
    };
    return std::max(brightness(first) / brightness(second), brightness(second) / brightness(first));
}

} // namespace springlab
