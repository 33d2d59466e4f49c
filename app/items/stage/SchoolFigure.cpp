// The force analysis as a school textbook draws it: angles marked, and each slanting force resolved.

#include "app/items/stage/Apparatus.h"
#include "app/items/stage/Arrows.h"
#include "app/models/text/Numbers.h"

namespace springlab {

void Arrows::markAngle(QPointF corner, Vec2 from, Vec2 to, double radius, const QString& text)
{
    const double start = std::atan2(-from.y, from.x);
    const double sweep = -std::atan2(dot(perpendicular(from), to), dot(from, to));
    strokeArc(m_sketch.painter(), corner, radius, start, start + sweep,
              {m_sketch.palette().text, m_sketch.px(1.6)});
    const QPointF middle(std::cos(start + sweep / 2), std::sin(start + sweep / 2));
    m_sketch.mark(text, Hue::Text, corner + (radius + m_sketch.px(14)) * middle, 19);
}

void Arrows::markLinkAngle(const FreeBody& body)
{
    const Resolution resolution(body);
    const Vec2 link = unit(body.tether.reach);
    const double angle = std::acos(std::min(1.0, std::abs(link.y)));
    if (!body.isLinked() || surfaceUnder(body.moment, body.body) || resolution.angles.empty() ||
        std::abs(resolution.angles.front().size - angle) > 1e-6)
        return;
    const QPointF anchor = m_camera.toScreen(body.tether.other.position);
    const Vec2 upright{0, link.y > 0 ? 1.0 : -1.0};
    const double radius = m_camera.size * std::clamp(40 / angle, 62.0, 130.0);
    const QLineF plumb(anchor, anchor + Camera::offset(upright, radius + 60 * m_camera.size));
    m_sketch.guide(
        plumb.pointAt((m_scene.main.apparatus ? radiusOf(m_camera, m_scene.main, 1 - m_scene.subject) : 0) /
                      plumb.length()),
        plumb.p2());
    m_sketch.layout().avoid(plumb);
    markAngle(anchor, upright, link, radius, "$θ$");
}

void Arrows::addWhole(const FreeBody& body, const Vector& force)
{
    const Vec2 value = valueOf(force);
    const double times =
        norm(value) < 0.04 * body.largest() ? magnificationFor(norm(value), 2 * body.largest() / 3) : 1;
    add({m_ball, Camera::offset(value, times * m_camera.newton), hueOf(force), ArrowStyle::Force},
        Resolution::symbolOf(body, force), {}, times);
}

void Arrows::addParts(const FreeBody& body, const Resolution& resolution, const Resolution::Part& part)
{
    const Vec2 whole = valueOf(part.force);
    const QPointF tip = m_ball + Camera::offset(whole, m_camera.newton);
    const double length = norm(whole) * m_camera.newton;
    const double radius = m_radius;
    const Vec2 side = unit(component(whole, part.fromFirstAxis ? body.axes.first : body.axes.second));
    const Resolution::Angle& angle = resolution.angles.at(part.angle.value_or(0));
    if (length < radius + m_sketch.px(16)) { // too short to take apart on the figure
        addWhole(body, part.force);
        markAngle(m_ball, side, unit(whole), radius + m_sketch.px(16), angle.symbol);
        return;
    }
    const bool replaced = m_scene.step == AnalysisStep::Newton;
    add({m_ball, tip - m_ball, hueOf(part.force), replaced ? ArrowStyle::Faded : ArrowStyle::Force},
        Resolution::symbolOf(body, part.force));
    for (const std::size_t axis : {0U, 1U}) {
        const QPointF span =
            Camera::offset(component(whole, axis == 0 ? body.axes.first : body.axes.second), m_camera.newton);
        strokeLine(m_sketch.painter(), m_ball + span, tip,
                   {m_sketch.palette().steel, m_sketch.px(1.3), m_sketch.px(3)});
        add({m_ball, span, hueOf(part.force), ArrowStyle::Component}, part.terms.at(axis));
    }
    markAngle(m_ball, side, unit(whole),
              std::clamp(m_sketch.px(30) / angle.size, radius + m_sketch.px(12),
                         std::max(0.6 * length, radius + m_sketch.px(12))),
              angle.symbol);
}

void Arrows::addResolved(const FreeBody& body)
{
    const Resolution resolution(body);
    markLinkAngle(body);
    std::vector<Vector> drawn{Vector::Net};
    if (m_scene.step == AnalysisStep::Result) {
        const Vec2 parts = body.printed(Vector::Net, body.axes);
        addVector(Vector::Net, body.sizeText(Vector::Net));
        addVector(Vector::Acceleration, body.accelerationText(body.sizeText(Vector::Net).toDouble()));
        if (std::min(std::abs(parts.x), std::abs(parts.y)) > 0.1 * norm(parts))
            addComponents(Vector::Net, {AxesKind::Cartesian, body.axes.first, body.axes.second}, 1,
                          {body.forceText(parts.x), body.forceText(parts.y)});
    } else {
        drawn.clear();
        for (const Resolution::Part& part : resolution.parts) {
            drawn.push_back(part.force);
            if (part.angle)
                addParts(body, resolution, part);
            else
                addWhole(body, part.force);
        }
    }
    for (const auto& [axis, letter] : {std::pair(body.axes.first, "x"), {body.axes.second, "y"}}) {
        double least = 0;
        double most = 0;
        for (const Vector& force : drawn) {
            least = std::min(least, dot(valueOf(force), axis) * m_camera.newton);
            most = std::max(most, dot(valueOf(force), axis) * m_camera.newton);
        }
        paintAxis(axis, least, most, letter);
    }
}

} // namespace springlab
