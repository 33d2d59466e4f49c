#include "app/models/analysis/Resolution.h"

#include <algorithm>
#include <numbers>

namespace springlab {
namespace {

constexpr double rightAngle = std::numbers::pi / 2;

/// Where there is a rail or a slope, its angle is θ.
bool maySayTheta(const FreeBody& body, double angle)
{
    const std::optional<Vec2> surface = surfaceUnder(body.moment, body.body);
    return !surface || std::abs(std::abs(surface->y) - std::sin(angle)) < 1e-7 ||
           (surface->y == 0 && body.cast.make == world::World::Own);
}

QString nextLetter(QStringList& letters, bool mayBeTheta, std::size_t count)
{
    if (letters.size() == 1)
        return QStringLiteral("$φ_{%1}$").arg(count);
    return letters.takeAt(letters.first() == "$θ$" && !mayBeTheta ? 1 : 0);
}

} // namespace

QString Resolution::symbolOf(const FreeBody& body, const Vector& force)
{
    return force == Vector::Gravity ? u'$' + body.massSymbol + "g$" : Names::symbol(force);
}

Resolution::Resolution(const FreeBody& body)
{
    // No α, which the back row would take for the acceleration.
    QStringList letters{"$θ$", "$β$", "$γ$", "$δ$", "$ε$", "$ζ$", "$η$", "$ψ$"};
    for (const Vector& force : body.cast.singleForces()) {
        Part part{force, body.printed(force, body.axes)};
        const QString symbol = symbolOf(body, force);
        if (part.printed == Vec2{})
            continue;
        part.terms = {symbol, symbol};
        if (part.printed.x != 0 && part.printed.y != 0) {
            const Vec2 exact = body.axes.resolve(body.of(force));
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
                part.fromFirstAxis = force != Vector::Gravity &&
                                     (force != Vector::Normal || body.axes.kind != AxesKind::Cartesian) &&
                                     (force != Vector::Spring || body.axes.kind == AxesKind::Rail);
                const double size = part.fromFirstAxis ? fromFirst : rightAngle - fromFirst;
                angles.push_back({nextLetter(letters, maySayTheta(body, size), angles.size()), size});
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
    for (const Vector& force : body.cast.singleForces()) {
        const Vec2 parts = body.axes.resolve(body.of(force));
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
