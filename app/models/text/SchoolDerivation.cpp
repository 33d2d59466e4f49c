// The steps of the force analysis that only its school form has.

#include "app/models/analysis/Resolution.h"
#include "app/models/text/Derivation.h"
#include "app/models/text/Numbers.h"

namespace springlab {
namespace {

QString unbroken(QString text)
{
    return text.replace(u'~', u'\u00a0');
}

/// The end of a line whose numbers make `value`.
QString comesTo(double value, const QString& printed, const QString& unit)
{
    return unbroken(u' ' + equalsSign(value, printed) + u'~' + printed + u'~' + unit);
}

double onAxis(Vec2 pair, std::size_t axis)
{
    return axis == 0 ? pair.x : pair.y;
}

/// The forces along one axis as a sum, with those that point its way first.
QString sumAlong(const Resolution& resolution, std::size_t axis,
                 const std::function<QString(const Resolution::Part&)>& term)
{
    QString sum;
    for (const int sign : {1, -1}) {
        for (const Resolution::Part& part : resolution.parts) {
            if (sign * onAxis(part.printed, axis) <= 0)
                continue;
            const QString before =
                sum.isEmpty() ? QString(sign > 0 ? "" : "−") : QString(sign > 0 ? " +~" : " −~");
            sum += before + term(part);
        }
    }
    return unbroken(sum);
}

/// The forces that one normal force balances along an axis, with those that oppose it counted as positive,
/// and that force. It is the surface's under the body. Nothing if it does not lie along that axis.
std::optional<std::pair<Resolution, Vector>> againstNormal(Resolution resolution, std::size_t axis)
{
    const auto normal = std::ranges::find_if(resolution.parts, [axis](const Resolution::Part& part) {
        return part.force == Vector::Normal && !part.angle && onAxis(part.printed, axis) != 0;
    });
    if (normal == resolution.parts.end())
        return std::nullopt;
    const Vector force = normal->force;
    const double sign = onAxis(normal->printed, axis) > 0 ? -1 : 1;
    resolution.parts.erase(normal);
    for (Resolution::Part& part : resolution.parts)
        part.printed = sign * part.printed;
    return std::pair(resolution, force);
}

} // namespace

void Derivation::resolve()
{
    const Resolution resolution(m_body);
    m_title = tr("Resolve the forces");
    const QStringList choices{tr("Take $x$ to the right and $y$ up."),
                              tr("Take $y$ towards the anchor, and $x$ at right angles to it."),
                              tr("Take $x$ along the velocity, and $y$ towards the inside of the bend."),
                              m_body.world().bodies[m_body.body].rail
                                  ? tr("Take $x$ along the rail, and $y$ at right angles to it.")
                                  : tr("Take $x$ along the surface, and $y$ at right angles to it.")};
    m_remark = tr("%1 %2", "two sentences")
                   .arg(choices.at(static_cast<int>(m_body.axes.kind)),
                        resolution.angles.empty()
                            ? tr("Every force lies along an axis, so none needs resolving.")
                            : tr("Each force off the axes is replaced by its two components."));
    std::size_t named = 0;
    for (const Resolution::Part& part : resolution.parts) {
        if (!part.angle)
            continue;
        const Resolution::Angle& angle = resolution.angles.at(*part.angle);
        const QString degrees = degreesText(angle.size);
        if (*part.angle == named) {
            ++named;
            m_lines << Line{tr("From the %1 axis to %2: %3")
                                .arg(part.fromFirstAxis ? "$x$" : "$y$",
                                     Resolution::symbolOf(m_body, part.force), angle.symbol),
                            unbroken("=~" + statedAngle(angle.size))};
        }
        for (const std::size_t axis : {0U, 1U}) {
            const bool adjacent = part.fromFirstAxis == (axis == 0);
            const QString size = m_body.sizeText(part.force);
            m_lines << Line{
                part.terms.at(axis),
                unbroken(QStringLiteral("=~%1~N ×~%2~%3").arg(size, adjacent ? "cos" : "sin", degrees)) +
                    comesTo(size.toDouble() * (adjacent ? std::cos(angle.size) : std::sin(angle.size)),
                            m_body.forceText(std::abs(onAxis(part.printed, axis))), "N")};
        }
    }
}

void Derivation::applyNewton()
{
    const Resolution resolution(m_body);
    const Vec2 net = m_body.printed(Vector::Net, m_body.axes);
    m_title = tr("Newton’s second law");
    m_remark =
        tr("Along each axis the forces add up to $ma$. Those that point against the axis count as negative.");
    if (m_body.axes.kind == AxesKind::Spring && !m_body.hasSpring() && m_body.tether.fixed &&
        !m_body.vanishes(m_body.of(m_body.link)))
        m_remark = tr("%1 %2", "two sentences").arg(m_remark, tr("On a circle, $a_y = v²/L$."));
    if (endsASlide())
        m_remark = tr("%1 %2", "two sentences").arg(m_remark, slidingRemark());
    for (const std::size_t axis : {0U, 1U}) {
        const QString letter = axis == 0 ? "x" : "y";
        const QString acceleration = Names::symbol(Vector::Acceleration, letter);
        const QString along = tr("Along %1: %2").arg(u'$' + letter + u'$');
        const auto termOf = [axis](const Resolution::Part& part) { return part.terms.at(axis); };
        const auto numberOf = [&](const Resolution::Part& part) {
            return m_body.forceText(std::abs(onAxis(part.printed, axis))) + "~N";
        };
        const QString terms = sumAlong(resolution, axis, termOf);
        const QString numbers = sumAlong(resolution, axis, numberOf);
        const bool balanced = m_body.vanishes({onAxis(net, axis), 0});
        const auto others = againstNormal(resolution, axis);
        if (terms.isEmpty()) {
            m_lines << Line{along.arg(tr("no force, so %1").arg(acceleration)), "= 0"};
        } else if (balanced && others) { // this is how the normal force is found
            const QString sum = sumAlong(others->first, axis, numberOf);
            const QString size = " =~" + m_body.sizeText(others->second) + "~N";
            m_lines << Line{along.arg(terms + " = 0"), {}}
                    << Line{Names::symbol(others->second) + unbroken(" =~") +
                                sumAlong(others->first, axis, termOf),
                            unbroken("=~" + sum + (sum.count(u'N') > 1 ? size : QString()))};
        } else if (balanced) {
            m_lines << Line{along.arg(terms + " = 0"), {}} << Line{terms, unbroken("=~" + numbers + " =~0")};
        } else {
            const bool several = numbers.count(u'N') > 1;
            m_lines << Line{along.arg(terms + unbroken(" =~$" + m_body.massSymbol + u'$') + acceleration), {}}
                    << Line{acceleration, unbroken(QStringLiteral("=~%1 /~%2~kg")
                                                       .arg(several ? u'(' + numbers + u')' : numbers,
                                                            shortest(m_body.mass))) +
                                              comesTo(onAxis(net, axis) / m_body.mass,
                                                      m_body.accelerationText(onAxis(net, axis)), "m/s²")};
        }
    }
}

void Derivation::conclude()
{
    const Vec2 net = m_body.printed(Vector::Net, m_body.axes);
    const QString symbol = Names::symbol(Vector::Net);
    m_title = tr("Net force and acceleration");
    if (m_body.vanishes(net)) {
        m_remark = tr("The forces balance: the net force is zero.");
        m_lines = {{symbol, "= 0"}, {"$a$", "= 0"}};
        return;
    }
    m_remark = tr("The acceleration points along the net force, whichever way the body is moving.");
    const QString size = m_body.sizeText(Vector::Net);
    if (m_body.vanishes({net.x, 0}) || m_body.vanishes({0, net.y})) {
        m_lines = {
            {symbol + " = |" + Names::symbol(Vector::Net, m_body.vanishes({net.x, 0}) ? "y" : "x") + u'|',
             unbroken("=~" + size + "~N")}};
    } else {
        m_lines = {{symbol + " = √($F_x² + F_y²$)",
                    unbroken(QStringLiteral("=~√(%1² + %2²)~N")
                                 .arg(m_body.forceText(std::abs(net.x)), m_body.forceText(std::abs(net.y)))) +
                        comesTo(norm(net), size, "N")}};
    }
    m_lines << Line{
        "$a$ = " + symbol + " / $" + m_body.massSymbol + u'$',
        unbroken(QStringLiteral("=~%1~N /~%2~kg").arg(size, shortest(m_body.mass))) +
            comesTo(size.toDouble() / m_body.mass, m_body.accelerationText(size.toDouble()), "m/s²")};
}

} // namespace springlab
