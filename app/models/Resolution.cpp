#include "app/models/Resolution.h"

#include <algorithm>
#include <numbers>

namespace springlab {
namespace {

constexpr double rightAngle = std::numbers::pi / 2;

} // namespace

QString Resolution::symbolOf(Vector force, const FreeBody& body)
{
    return force == Vector::Gravity ? QStringLiteral("$mg$") : Names::symbol(force, {}, body.cast.link);
}

Resolution::Resolution(const FreeBody& body)
{
    const QStringList letters{"$θ$", "$α$", "$β$", "$γ$", "$δ$", "$ε$", "$ζ$"};
    for (const Vector force : body.cast.singleForces()) {
        Part part{force, body.printed(force, body.axes)};
        const QString symbol = symbolOf(force, body);
        if (part.printed == Vec2{})
            continue;
        part.terms = {symbol, symbol};
        if (part.printed.x != 0 && part.printed.y != 0) {
            const Vec2 exact = body.axes.resolve(valueOf(force, body.moment));
            const double fromFirst = std::atan2(std::abs(exact.y), std::abs(exact.x));
            const auto known = std::ranges::find_if(angles, [&](const Angle& angle) {
                return std::abs(angle.size - fromFirst) < 1e-7 ||
                       std::abs(angle.size + fromFirst - rightAngle) < 1e-7;
            });
            part.angle = static_cast<std::size_t>(known - angles.begin());
            if (known != angles.end()) {
                part.fromFirstAxis = std::abs(known->size - fromFirst) < 1e-7;
            } else {
                // So that θ is a slope's own angle, or a pendulum's from the vertical.
                part.fromFirstAxis =
                    force != Vector::Gravity && (force != Vector::Spring || body.axes.kind == AxesKind::Rail);
                angles.push_back({letters.at(std::ssize(angles)),
                                  part.fromFirstAxis ? fromFirst : rightAngle - fromFirst});
            }
            const QString& letter = angles.at(*part.angle).symbol;
            part.terms.at(part.fromFirstAxis ? 0 : 1) += "\u00a0cos\u00a0" + letter;
            part.terms.at(part.fromFirstAxis ? 1 : 0) += "\u00a0sin\u00a0" + letter;
        }
        parts.push_back(part);
    }
}

double figureQuality(const FreeBody& body)
{
    const double largest = body.largest();
    std::vector<double> sizes;
    double thinnest = rightAngle / 2;
    for (const Vector force : body.cast.singleForces()) {
        const Vec2 parts = body.axes.resolve(valueOf(force, body.moment));
        if (body.vanishes(parts) || norm(parts) < 0.08 * largest)
            continue;
        sizes.push_back(norm(parts) / largest);
        if (!body.vanishes({parts.x, 0}) && !body.vanishes({0, parts.y}))
            thinnest =
                std::min(thinnest, std::asin(std::min(std::abs(parts.x), std::abs(parts.y)) / norm(parts)));
    }
    if (sizes.size() < 2 || thinnest < rightAngle / 12)
        return 0;
    std::ranges::sort(sizes, std::greater());
    return std::min(1.0, 1.6 * sizes[1]) * std::min(1.0, thinnest / (rightAngle / 3));
}

} // namespace springlab
