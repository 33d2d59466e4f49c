#include "app/items/stage/LiveArrows.h"

#include "app/models/text/LiveFigures.h"

namespace springlab {

std::vector<LiveArrow> liveArrows(const Instant& moment, const Peaks& peaks, const Cast& cast)
{
    const int body = cast.in(moment);
    Vec2 longest;
    for (const Vector& force : cast.forces)
        longest = norm(valueOf(force, moment, body)) > norm(longest) ? valueOf(force, moment, body) : longest;
    const Vec2 line = unit(longest);
    const bool inLine = std::ranges::all_of(cast.forces, [&](const Vector& force) {
        return std::abs(dot(perpendicular(line), valueOf(force, moment, body))) <= 1e-9 * norm(longest);
    });
    std::vector<LiveValue> forces;
    for (const Vector& force : cast.forces) {
        const Vec2 value = valueOf(force, moment, body);
        forces.push_back({inLine ? dot(line, value) : norm(value),
                          std::max(std::min(peaks.of(force), peaks.force()), norm(value) / 10),
                          force == Vector::Gravity});
    }
    const Sum sum = !inLine ? Sum::No : peaks.keepsInLine() ? Sum::Always : Sum::ForNow;
    QStringList figures = liveFigures(forces, 3, sum).replaceInStrings("−", "");

    std::vector<LiveArrow> arrows;
    std::vector<Vector> vectors = cast.forces;
    vectors.insert(vectors.end(), {Vector::Velocity, Vector::Acceleration});
    for (const Vector& vector : vectors) {
        const double size = norm(valueOf(vector, moment, body));
        const LiveValue own{size, std::max(peaks.of(vector), size / 10)};
        arrows.push_back({vector, figures.isEmpty() ? liveFigures({&own, 1}, 3).first() : figures.takeFirst(),
                          peaks.drawnFactor(vector, size)});
    }
    return arrows;
}

} // namespace springlab
