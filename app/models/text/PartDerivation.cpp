// The steps of the force analysis that only an apparatus with parts has.

#include "app/models/text/Derivation.h"
#include "app/models/text/Numbers.h"

namespace springlab {
namespace {

QString inNewtons(const QString& working)
{
    return working + "\u00a0N";
}

} // namespace

void Derivation::tether()
{
    const Setup& setup = m_body.setup;
    const Moment& moment = m_body.moment;
    if (setup.springLaw == SpringLaw::None) {
        m_title = tr("No link");
        m_remark = tr("Nothing joins the ball to the anchor, so there is no such force.");
        m_lines = {{Names::symbol(Vector::Spring), "= 0"}};
        return;
    }
    m_title = Names::of(Vector::Spring, setup.springLaw);
    if (setup.springLaw == SpringLaw::Rod)
        m_remark =
            tr("A rod pulls or pushes with whatever force keeps its length. A negative $T$ is a push.");
    else if (moment.extension < -1e-9)
        m_remark = tr("The string is slack, so it exerts no force.");
    else
        m_remark = tr(
            "A taut string pulls with whatever force keeps its length, so its tension can change at once.");

    const QString tension = m_body.forceText(moment.tension);
    const Vec2 outward = unit(moment.state.link());
    const Vec2 others = moment.forces.net - moment.forces.spring;
    if (setup.anchor || m_body.vanishes(moment.forces.spring)) {
        m_lines = {{"$T$", inNewtons("= " + tension)}};
    } else {
        // Newton's law towards the anchor.
        const QString rest = m_body.forceText(dot(others, outward));
        const double quantum = std::pow(10.0, -m_body.decimals);
        // What is left of the printed tension, so that the line adds up.
        const QString turning = m_body.forceText(
            quantum * (std::round(moment.tension / quantum) - std::round(dot(others, outward) / quantum)));
        const bool weightOnly =
            outward.y <= 0 && m_body.vanishes(component(others - moment.forces.gravity, outward));
        m_lines = {{weightOnly ? "$T = mv²/L + mg$ cos $θ$"
                               : tr("$T = mv²/L$ + the other forces away from the anchor"),
                    inNewtons(QStringLiteral("≈ %1\u00a0N + %2\u00a0N ≈ %3")
                                  .arg(turning, rest, tension)
                                  .replace("+ −", "− "))}};
    }
    m_lines << Line{Names::vectorSymbol(Vector::Spring, setup.springLaw),
                    inNewtons("≈ " + printedPair(Vector::Spring))};
}

Derivation::Line Derivation::frictionLine() const
{
    const Rail rail = m_body.setup.fittings.rail.value_or(Rail());
    const double size = norm(m_body.moment.forces.friction);
    const QString symbol = Names::symbol(Vector::Friction);
    if (std::abs(m_body.moment.state.modes.grip[TheBall]) == Modes::Sliding && rail.friction > 0) {
        return {symbol + " $= μN$",
                inNewtons(QStringLiteral("≈ %1 × %2\u00a0N ≈ %3")
                              .arg(shortest(rail.friction), m_body.forceText(size / rail.friction),
                                   m_body.forceText(size)))};
    }
    return {symbol,
            inNewtons(QStringLiteral("≈ %1 N ≤ $μ_sN$ ≈ %2")
                          .arg(m_body.forceText(size),
                               m_body.forceText(rail.staticFriction * norm(m_body.moment.forces.normal))))};
}

Derivation::Line Derivation::lineFor(Vector force) const
{
    if (force == Vector::Friction)
        return frictionLine();
    QString formula = Names::symbol(force);
    if (force == Vector::Drag)
        formula += m_body.setup.quadraticDrag > 0 ? " $= cv + c_2v²$" : " $= cv$";
    const Forces& forces = m_body.moment.forces;
    const std::optional<Rail>& rail = m_body.setup.fittings.rail;
    if (force == Vector::Normal && rail && !m_body.vanishes(forces.normal) &&
        m_body.vanishes(forces.normal + component(forces.gravity, unit(forces.normal))))
        formula += rail->angle == 0 ? " $= mg$" : " $= mg$ cos $θ$";
    return {formula, inNewtons("≈ " + m_body.sizeText(force))};
}

bool Derivation::endsASlide() const
{
    const Moment& moment = m_body.moment;
    return isAtRest(moment) && std::abs(moment.state.modes.grip[TheBall]) == Modes::Sliding &&
           dot(moment.forces.friction, moment.acceleration) > 0;
}

QString Derivation::slidingRemark() const
{
    if (endsASlide())
        return tr(
            "This is the very end of a slide. Friction changes at once as the body stops or turns back.");
    return isAtRest(m_body.moment) ? tr("The body is about to slide, and friction acts against that.")
                                   : tr("Sliding friction acts against the sliding.");
}

void Derivation::touch()
{
    m_title = tr("The other forces");
    QStringList remarks;
    for (const Vector force : m_body.otherForces()) {
        m_lines << lineFor(force);
        if (force == Vector::Normal)
            remarks << tr("The normal force is square to the surface, and just keeps the body on it.");
        else if (force == Vector::Friction &&
                 std::abs(m_body.moment.state.modes.grip[TheBall]) == Modes::Sliding)
            remarks << slidingRemark();
        else if (force == Vector::Friction)
            remarks << tr("Static friction is whatever holds the body, up to its limit.");
        else if (force == Vector::Thread)
            remarks << tr("The thread pulls only while it is taut.");
        else if (force == Vector::Drag)
            remarks << tr("Drag points against the velocity, and grows with the speed.");
    }
    m_remark = m_lines.isEmpty() ? tr("No other force acts on the body.") : remarks.join(u' ');
}

} // namespace springlab
