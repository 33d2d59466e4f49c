#include "app/items/stage/Pins.h"

#include "app/items/stage/Apparatus.h"
#include "app/models/plots/Axis.h"

namespace springlab {

QRectF boxAround(const std::vector<Pin>& pins, double metre)
{
    Range x;
    Range y;
    for (const Pin& pin : pins) {
        const QPointF point = Camera::offset(pin.place, metre) + pin.arrow;
        x.include(point.x());
        y.include(point.y());
    }
    return {x.low, y.low, x.size(), y.size()};
}

double fillingScale(std::vector<Pin> pins, const QRectF& room)
{
    for (Pin& pin : pins) // in pixels, which would count as metres here
        pin.arrow = {};
    const QSizeF extent = boxAround(pins, 1).size();
    const double widest = std::max(extent.width() / room.width(), extent.height() / room.height());
    return widest > 1e-12 ? 1 / widest : std::min(room.width(), room.height());
}

double largestScale(const std::vector<Pin>& pins, const QRectF& room, double limit)
{
    double fitting = 0;
    for (int halving = 0; halving < 14; ++halving) {
        const double middle = (fitting + limit) / 2;
        const QRectF box = boxAround(pins, middle);
        (box.width() <= room.width() && box.height() <= room.height() ? fitting : limit) = middle;
    }
    return limit;
}

double scaleFor(double pixels, double size, double current)
{
    const double ideal = pixels / (size > 1e-8 ? size : 1);
    return current > 0.6 * ideal && current < 1.3 * ideal ? current : ideal;
}

void sizeBodies(Camera& camera, const Body& run, double side, double shortest, double longest)
{
    const double full = camera.size = fullSize(side);
    if (!run.apparatus)
        return;
    const Setup& setup = run.apparatus->setup;
    const double radii = ballRadius(setup) + ballRadius(setup, TheAnchor);
    camera.size =
        hasSpring(setup) ? std::clamp(0.62 * shortest * camera.metre / radii, 0.85 * full, full) : full;
    longest = setup.springLaw == SpringLaw::PushOnly ? setup.restLength : longest;
    const double span = longest * camera.metre / camera.size - radii - 16;
    camera.turns = static_cast<int>(std::clamp(span / (1.5 * coilRadius), 6.0, 16.0));
}

double sideOf(const QRectF& room)
{
    return std::min(room.height(), 1.15 * room.width());
}

} // namespace springlab
