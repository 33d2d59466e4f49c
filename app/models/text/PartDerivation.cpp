// The steps of the force analysis that only an apparatus with parts has.

#include "app/models/text/Derivation.h"
#include "app/models/text/Markup.h"
#include "app/models/text/Numbers.h"

namespace springlab {
namespace {

QString inNewtons(const QString& working)
{
    return working + "\u00a0N";
}

QString forceIs(const FreeBody& body, double newtons)
{
    return inNewtons(equalsSign(newtons, body.forceText(newtons)) + u' ' + body.forceText(newtons));
}

} // namespace

void Derivation::tether()
{
    if (m_body.tether.law == SpringLaw::None) {
        m_title = tr("No link");
        m_remark = tr("Nothing joins the ball to the anchor, so there is no such force.");
        m_lines = {{Names::symbol(m_body.link), "= 0"}};
        return;
    }
    m_title = Names::of(m_body.link);
    if (m_body.tether.law == SpringLaw::Rod)
        m_remark =
            tr("A rod pulls or pushes with whatever force keeps its length. A negative $T$ is a push.");
    else if (m_body.tether.extension() < -1e-9)
        m_remark = tr("The string is slack, so it exerts no force.");
    else
        m_remark = tr(
            "A taut string pulls with whatever force keeps its length, so its tension can change at once.");

    const QString tension = m_body.forceText(m_body.tether.tension);
    const Vec2 outward = unit(m_body.tether.reach);
    const Vec2 others = m_body.of(Vector::Net) - m_body.of(m_body.link);
    if (!m_body.tether.fixed || m_body.link.number > 0 || m_body.vanishes(m_body.of(m_body.link))) {
        m_lines = {{Names::symbol(m_body.link), inNewtons("= " + tension)}};
    } else {
        // Newton's law towards the anchor.
        const QString rest = m_body.forceText(dot(others, outward));
        const double quantum = std::pow(10.0, -m_body.decimals);
        // What is left of the printed tension, so that the line adds up.
        const QString turning = m_body.forceText(quantum * (std::round(m_body.tether.tension / quantum) -
                                                            std::round(dot(others, outward) / quantum)));
        const bool weightOnly =
            outward.y <= 0 && m_body.vanishes(component(others - m_body.of(Vector::Gravity), outward));
        m_lines = {{(weightOnly ? QStringLiteral("$T = %1v²/L + %1g$ cos $θ$")
                                : tr("$T = %1v²/L$ + the other forces away from the anchor"))
                        .arg(m_body.massSymbol),
                    inNewtons(QStringLiteral("≈ %1\u00a0N + %2\u00a0N ≈ %3")
                                  .arg(turning, rest, tension)
                                  .replace("+ −", "− "))}};
    }
    m_lines << Line{Names::vectorSymbol(m_body.link), inNewtons("≈ " + printedPair(m_body.link))};
}

Derivation::Line Derivation::frictionLine(const Vector& force) const
{
    const world::Force* record = recordOf(force, m_body.moment, m_body.body);
    const world::Force friction = record ? *record : world::Force();
    // The normal force of the same surface.
    Vector normal = Vector::Normal;
    for (const Vector& each : m_body.cast.singleForces()) {
        if (each == Vector::Normal && each.source && force.source &&
            each.source->agent == force.source->agent && each.source->carries == force.source->carries &&
            each.source->kind != world::Force::Touch)
            normal = each;
    }
    const double size = norm(m_body.of(force));
    const QString symbol = Names::symbol(force);
    const QString pressing = Names::symbol(normal).mid(1);
    if (friction.coefficient < 0) // of a system on surfaces that differ
        return {symbol, forceIs(m_body, size)};
    if (friction.slides && friction.coefficient > 0) {
        const double coefficient = roundToFigures(friction.coefficient, 4);
        const QString pressed = m_body.forceText(size / friction.coefficient);
        return {symbol + " $= μ" + pressing,
                inNewtons(QStringLiteral("%1 %2 × %3")
                              .arg(equalsSign(size / coefficient, pressed), shortest(coefficient), pressed)) +
                    u' ' + forceIs(m_body, size)};
    }
    if (friction.slides)
        return {symbol, "= 0"};
    return {symbol, QStringLiteral("%1 ≤ $μ_s%2 %3")
                        .arg(forceIs(m_body, size), pressing,
                             forceIs(m_body, friction.coefficient * norm(m_body.of(normal))))};
}

Derivation::Line Derivation::lineFor(const Vector& force) const
{
    if (force == Vector::Friction)
        return frictionLine(force);
    QString formula = Names::symbol(force);
    if (force == Vector::Drag)
        formula += m_body.world().quadraticDrag > 0 ? " $= cv + c_2v²$" : " $= cv$";
    const Vec2 value = m_body.of(force);
    const std::optional<Vec2> surface = surfaceUnder(m_body.moment, m_body.body);
    if (force == Vector::Normal && surface && !m_body.vanishes(value) &&
        m_body.vanishes(component(value, *surface)) &&
        m_body.vanishes(value + component(m_body.of(Vector::Gravity), unit(value))))
        formula += QString(surface->y == 0 ? " $= %1g$" : " $= %1g$ cos $θ$").arg(m_body.massSymbol);
    return {formula,
            inNewtons(equalsSign(norm(value), m_body.sizeText(force)) + u' ' + m_body.sizeText(force))};
}

/// On a fixed surface. Against a belt or a plank, a body at rest may be in the midst of its slide.
bool Derivation::endsASlide() const
{
    const world::Force* friction = recordOf(Vector::Friction, m_body.moment, m_body.body);
    return m_body.isAtRest() && friction && friction->slides &&
           friction->kind == world::Force::RailFriction &&
           dot(friction->vector, m_body.motion.acceleration) > 0;
}

QString Derivation::slidingRemark() const
{
    if (endsASlide())
        return tr(
            "This is the very end of a slide. Friction changes at once as the body stops or turns back.");
    return m_body.isAtRest() && m_body.cast.make != world::World::Own
               ? tr("The body is about to slide, and friction acts against that.")
               : tr("Sliding friction acts against the sliding.");
}

void Derivation::touch()
{
    m_title = tr("The other forces");
    QStringList remarks;
    for (const Vector& force : m_body.otherForces()) {
        m_lines << lineFor(force);
        if (force.source &&
            (force.number > 0 || force.source->carries || force.throughPulley ||
             force.source->kind >= world::Force::Hand || force.source->kind == world::Force::Touch))
            m_lines.last().formula = tr("%1: %2").arg(asMarkup(Names::of(force)), m_lines.last().formula);
        const world::Force* record = recordOf(force, m_body.moment, m_body.body);
        if (record && record->carries)
            remarks << tr("By Newton’s third law, what rides on it exerts equal and opposite forces.");
        else if (force.source && force.source->kind == world::Force::Touch)
            remarks << tr("Bodies that touch push each other apart. Once stuck, they hold each other in any "
                          "direction.");
        else if (force == Vector::Normal)
            remarks << tr("The normal force is square to the surface, and just keeps the body on it.");
        else if (force == Vector::Friction && record && record->slides)
            remarks << slidingRemark();
        else if (force == Vector::Friction)
            remarks << tr("Static friction is whatever holds the body, up to its limit.");
        else if (force == Vector::Thread)
            remarks << tr("The thread pulls only while it is taut.");
        else if (force == Vector::Drag)
            remarks << tr("Drag points against the velocity, and grows with the speed.");
    }
    remarks.removeDuplicates();
    m_remark = m_lines.isEmpty() ? tr("No other force acts on the body.") : remarks.join(u' ');
}

} // namespace springlab
