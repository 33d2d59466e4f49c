#include "app/models/text/Derivation.h"

#include "app/models/text/Markup.h"
#include "app/models/text/Numbers.h"

#include <algorithm>

namespace springlab {
namespace {

/// Its spaces do not break, so that a pair stays on one line.
QString pairText(Vec2 pair, int decimals)
{
    return QStringLiteral("(%1,\u00a0%2)")
        .arg(withDecimals(pair.x, decimals), withDecimals(pair.y, decimals));
}

QString pairText(Vec2 pair)
{
    return pairText(pair, norm(pair) < 1e-8 ? 0 : decimalsFor(std::max(norm(pair), 1e-3), 3));
}

QString filled(const char* pattern, const QStringList& values)
{
    QString text = QString::fromUtf8(pattern);
    for (const QString& value : values)
        text = text.arg(value);
    return text.replace(u'~', u'\u00a0');
}

} // namespace

Derivation::Derivation(const FreeBody& body, AnalysisStep step) : m_body(body)
{
    constexpr std::array steps{&Derivation::weigh,       &Derivation::stretch, &Derivation::resist,
                               &Derivation::addTwo,      &Derivation::addDrag, &Derivation::project,
                               &Derivation::accelerate,  &Derivation::advance, &Derivation::resolve,
                               &Derivation::applyNewton, &Derivation::conclude};
    (this->*steps.at(static_cast<std::size_t>(step)))();
    if (body.form == AnalysisForm::School) // the steps that both forms share, without their bold vectors
        m_lines.removeIf([](const Line& line) { return line.formula.contains(u'*'); });
}

QString Derivation::forcePair(Vec2 force) const
{
    return pairText(force, m_body.decimals);
}

QString Derivation::printedPair(const Vector& force) const
{
    return forcePair(m_body.printed(force, {}));
}

void Derivation::weigh()
{
    m_title = tr("Gravity");
    m_remark = m_body.world().gravity > 0
                   ? tr("Gravity pulls straight down, wherever the body is and however it moves.")
                   : tr("With $g$ = 0 the body has no weight.");
    m_lines = {
        {filled("$G = %1g$", {m_body.massSymbol}),
         filled("=~%1 × %2~N =~%3~N", {shortest(m_body.mass), shortest(m_body.world().gravity),
                                       m_body.forceText(m_body.mass * m_body.world().gravity)})},
        {filled("$*G = (0, −%1g)$", {m_body.massSymbol}), filled("=~%1~N", {printedPair(Vector::Gravity)})}};
}

void Derivation::stretch()
{
    const bool shorter = m_body.tether.extension() < 0;
    if (!m_body.hasSpring()) {
        tether();
        return;
    }
    m_title = tr("Spring force");
    if (m_body.tether.length == 0) {
        m_remark =
            tr("The ball is on the anchor, where the spring has no direction. Its force counts as zero.");
        m_lines = {{Names::symbol(m_body.link), "= 0"}};
        return;
    }
    const bool school = m_body.form == AnalysisForm::School;
    const bool idle = m_body.tether.law == (shorter ? SpringLaw::Cord : SpringLaw::PushOnly);
    if (idle)
        m_remark = shorter ? tr("The cord is slack, so it exerts no force.")
                           : tr("The body is off the spring, which cannot pull it.");
    else if (m_body.vanishes(m_body.of(m_body.link)))
        m_remark = tr("The spring is at its natural length, so it exerts no force.");
    else if (!shorter)
        m_remark = school
                       ? tr("It is stretched, so it pulls along itself, towards its other end. Textbooks "
                            "write this as $F = kx$.")
                       : tr("It is stretched, so it pulls towards the anchor, against the unit vector $*u$.");
    else if (m_body.tether.law != SpringLaw::AlwaysPull)
        m_remark =
            school ? tr("It is compressed, so it pushes along itself, away from its other end. Textbooks "
                        "write this as $F = kx$.")
                   : tr("It is compressed, so it pushes away from the anchor, along the unit vector $*u$.");
    else
        m_remark = tr("It is compressed and yet it pulls. No real spring does that.");

    const int decimals = m_body.lengthDecimals();
    const QString extension = withDecimals(m_body.tether.extension(), decimals);
    const QString size = Names::symbol(m_body.link);
    const QString vector = Names::vectorSymbol(m_body.link);
    if (idle) { // L − L₀ is then a gap, not an extension
        m_lines = {{size, "= 0"}};
        return;
    }
    m_lines = {
        {"$ΔL = L − L_0$", filled("=~%1~m − %2~m =~%3~m", {withDecimals(m_body.tether.length, decimals),
                                                           shortest(m_body.tether.restLength), extension})}};
    const bool pushes = m_body.tether.tension < 0;
    m_lines << Line{size + (shorter ? " $= k |ΔL|$" : " $= k ΔL$"),
                    filled("≈~%1 × %2~N ≈~%3~N", {shortest(m_body.tether.stiffness),
                                                  withDecimals(std::abs(m_body.tether.extension()), decimals),
                                                  m_body.forceText(std::abs(m_body.tether.tension))})}
            << Line{m_body.tether.other.position == Vec2{} ? "$*u = (x, y) / L$" : "$*u = (Δx, Δy) / L$",
                    filled("≈~%1", {pairText(unit(m_body.tether.reach), 3)})}
            << Line{vector + (pushes ? " = " : " = −") + size + " $*u$",
                    filled("≈~%1~N", {printedPair(m_body.link)})};
}

void Derivation::resist()
{
    if (m_body.cast.make != world::World::Pendulum) {
        touch();
        return;
    }
    const bool still = m_body.isAtRest();
    m_title = tr("Air drag");
    if (m_body.world().drag == 0)
        m_remark = tr("With $c$ = 0 there is no drag.");
    else
        m_remark = still ? tr("The ball is at rest at this instant, so there is no drag.")
                         : tr("Drag points against the velocity, and grows with the speed.");
    if (still || m_body.world().drag == 0) {
        m_lines = {{"$f = cv$", "= 0"}};
        return;
    }
    const QString coefficient = shortest(m_body.world().drag);
    const Vec2 velocity = m_body.motion.velocity;
    m_lines = {
        {"$f = cv$", filled("≈~%1 × %2~N ≈~%3~N", {coefficient, withFigures(norm(velocity)),
                                                   withFigures(m_body.world().drag * norm(velocity))})},
        {"$*f = −c*v$",
         filled("≈~−%1 × %2~N ≈~%3~N", {coefficient, pairText(velocity), printedPair(Vector::Drag)})}};
}

void Derivation::addTwo()
{
    m_title = tr("The parallelogram rule");
    if (m_body.vanishes(m_body.of(Vector::Gravity)) || m_body.vanishes(m_body.of(m_body.link)))
        m_remark = tr("One of the two forces is zero, so their sum is simply the other.");
    else if (std::abs(dot(perpendicular(unit(m_body.of(Vector::Gravity))), unit(m_body.of(m_body.link)))) <
             1e-3)
        m_remark = tr("The two forces lie on one line, so the parallelogram is flat.");
    else
        m_remark = m_body.hasSpring()
                       ? tr("Gravity and the spring force are two sides. Their sum is the diagonal.")
                       : tr("Gravity and the tension are two sides. Their sum is the diagonal.");
    const Vec2 sum = m_body.printed(Vector::Gravity, {}) + m_body.printed(m_body.link, {});
    m_lines = {
        {"$*F_1 = *G +$ " + Names::vectorSymbol(m_body.link),
         filled("=~%1~N +~%2~N =~%3~N",
                {printedPair(Vector::Gravity), printedPair(m_body.link), forcePair(sum)})},
        {"$F_1$",
         filled("≈~%1~N", {m_body.forceText(norm(m_body.of(Vector::Gravity) + m_body.of(m_body.link)))})}};
}

void Derivation::addDrag()
{
    const bool weightAlone = m_body.cast.make == world::World::Own && !m_body.isLinked(); // there is no F₁
    m_title = tr("Net force");
    if (m_body.vanishes(m_body.of(Vector::Net)))
        m_remark = tr("The forces balance: the net force is zero.");
    else if (weightAlone && m_body.otherForces().empty())
        m_remark = tr("No other force acts on the body.");
    else if (m_body.cast.make != world::World::Pendulum)
        m_remark = m_body.otherForces().empty()
                       ? tr("There is nothing to add, so the net force is $*F_1$.")
                       : tr("The other forces are added tip to tail, at their true scale.");
    else if (norm(m_body.of(Vector::Drag)) < 1e-9 * norm(m_body.of(Vector::Net)))
        m_remark = tr("There is no drag to add, so the net force is $*F_1$.");
    else if (norm(m_body.of(Vector::Drag)) < 0.03 * norm(m_body.of(Vector::Net)))
        m_remark = tr("Drag is added tip to tail. At its true scale it is too short to see.");
    else
        m_remark = tr("Drag is added tip to tail, at its true scale.");
    const Vec2 sum = m_body.printed(Vector::Gravity, {}) + m_body.printed(m_body.link, {});
    QString formula = Names::vectorSymbol(Vector::Net) + (weightAlone ? " $= *G$" : " $= *F_1$");
    QString terms = forcePair(sum) + "~N";
    for (const Vector& force : m_body.otherForces()) {
        formula += " + " + Names::vectorSymbol(force);
        terms += " +~" + printedPair(force) + "~N";
    }
    m_lines = {{formula, filled("=~%1 =~%2~N", {terms, printedPair(Vector::Net)})},
               {Names::symbol(Vector::Net), filled("≈~%1~N", {m_body.sizeText(Vector::Net)})}};
}

void Derivation::project()
{
    m_title = tr("Components");
    m_remark = m_body.vanishes(m_body.of(Vector::Net))
                   ? tr("The net force is zero, and so are both of its components.")
                   : tr("The dot product with an axis’s unit vector gives the component along that axis.");
    const Vec2 parts = m_body.printed(Vector::Net, m_body.axes);
    const auto letters = Names::axisLetters(m_body.axes.kind);
    const int decimals = m_body.axes.kind == AxesKind::Cartesian ? 0 : 3;
    const auto line = [&](const QString& letter, Vec2 axis, double part) -> Line {
        return {filled("%1 = %2 · $*e_{%3}$",
                       {Names::symbol(Vector::Net, letter), Names::vectorSymbol(Vector::Net), letter}),
                filled("=~%1~·~%2~N ≈~%3~N",
                       {printedPair(Vector::Net), pairText(axis, decimals), m_body.forceText(part)})};
    };
    m_lines = {line(letters[0], m_body.axes.first, parts.x), line(letters[1], m_body.axes.second, parts.y)};
}

void Derivation::accelerate()
{
    m_title = tr("Newton’s second law");
    if (m_body.vanishes(m_body.of(Vector::Net)))
        m_remark = tr("With no net force, the velocity does not change at this instant.");
    else if (m_body.axes.kind == AxesKind::Rail && m_body.world().bodies[m_body.body].rail)
        m_remark = tr("Across the rail the forces balance, so the acceleration lies along it.");
    else if (m_body.axes.kind == AxesKind::Path)
        m_remark = tr("The tangential part changes the speed, and the normal part turns the body.");
    else
        m_remark = tr("The acceleration points along the net force, wherever the body is heading.");
    const Vec2 force = m_body.printed(Vector::Net, m_body.axes);
    const Vec2 parts = m_body.axes.resolve(m_body.motion.acceleration);
    const auto letters = Names::axisLetters(m_body.axes.kind);
    const auto line = [&](const QString& letter, double newtons, double part) -> Line {
        return {filled("%1 = %2 $/ %3$", {Names::symbol(Vector::Acceleration, letter),
                                          Names::symbol(Vector::Net, letter), m_body.massSymbol}),
                filled("=~%1~N / %2~kg ≈~%3~m/s²", {m_body.forceText(newtons), shortest(m_body.mass),
                                                    atScale(part, std::max(norm(parts), 0.01))})};
    };
    m_lines = {line(letters[0], force.x, parts.x), line(letters[1], force.y, parts.y)};
}

void Derivation::advance()
{
    const Instant::OfBody& now = m_body.motion;
    const QString step = shortest(m_body.smallStep);
    m_title = tr("One small step");
    m_remark = tr("Over $Δt$ = %1 s, acceleration changes the velocity, and that moves the position $*r$. "
                  "This is an estimate: a shorter step comes closer.")
                   .arg(step);
    const int speedDecimals =
        decimalsFor(std::max({norm(now.velocity), norm(m_body.next.velocity), 0.01}), 3);
    const int placeDecimals = decimalsFor(std::max(norm(m_body.next.position - now.position), 1e-4), 2);
    const QString velocity = pairText(m_body.next.velocity, speedDecimals);
    m_lines = {{"$*v_1 = *v + *a Δt$", filled("=~%1~m/s +~%2~×~%3~m/s ≈~%4~m/s",
                                              {pairText(now.velocity, speedDecimals),
                                               pairText(m_body.motion.acceleration), step, velocity})},
               {"$*r_1 = *r + *v_1 Δt$",
                filled("=~%1~m +~%2~×~%3~m ≈~%4~m", {pairText(now.position, placeDecimals), velocity, step,
                                                     pairText(m_body.next.position, placeDecimals)})}};
}

QStringList Derivation::table(const FreeBody& body)
{
    const QList<QStringList> headings{
        {"$x$", "$y$"}, {tr("Along"), tr("Across")}, {tr("Tangent"), tr("Normal")}, {"$x′$", "$y′$"}};
    QStringList cells = QStringList{tr("Force (N)")} << headings.at(static_cast<int>(body.axes.kind))
                                                     << tr("Size");
    for (const Vector& force : body.cast.forces) {
        const Vec2 parts = body.printed(force, body.axes);
        cells << asMarkup(Names::of(force)) + u' ' + Names::symbol(force) << body.forceText(parts.x)
              << body.forceText(parts.y) << body.sizeText(force);
    }
    return cells;
}

} // namespace springlab
