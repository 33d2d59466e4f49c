#include "app/models/Resolution.h"

#include "physics/parts/Rail.h"

#include <algorithm>
#include <numbers>

namespace springlab {
namespace {

constexpr double rightAngle = std::numbers::pi / 2;

/// Where there is a rail, the set-up calls its angle θ.
bool maySayTheta(const Setup& setup, double angle)
{
    const std::optional<Rail>& rail = setup.fittings.rail;
    return !rail || std::abs(std::abs(railDirection(*rail).y) - std::sin(angle)) < 1e-7;
}

} // namespace

QString Resolution::symbolOf(Vector force, const FreeBody& body)
{
    return force == Vector::Gravity ? QStringLiteral("$mg$") : Names::symbol(force, {}, body.cast.link);
}

Resolution::Resolution(const FreeBody& body)
{
    // No α, which the back row would take for the acceleration.
    QStringList letters{"$θ$", "$β$", "$γ$", "$δ$", "$ε$", "$ζ$", "$η$", "$ψ$"};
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
                const double size = part.fromFirstAxis ? fromFirst : rightAngle - fromFirst;
                const bool taken = letters.first() == "$θ$" && !maySayTheta(body.setup, size);
                angles.push_back({letters.takeAt(taken ? 1 : 0), size});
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
