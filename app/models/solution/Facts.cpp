#include "app/models/solution/Facts.h"

#include "app/io/JsonField.h"
#include "app/io/phases/PhaseWords.h"
#include "app/io/world/NamedWorld.h"
#include "app/models/text/GivenWords.h"
#include "app/models/text/Markup.h"
#include "app/models/text/Numbers.h"
#include "physics/world/parts/Strands.h"

#include <QRegularExpression>

namespace springlab::solution {
namespace {

constexpr double radiansPerDegree = std::numbers::pi / 180;

Vec2 sumOfComponents(const std::vector<Component>& components)
{
    Vec2 sum;
    for (const Component& each : components)
        sum = sum + each.size.value() * each.axis.way;
    return sum;
}

} // namespace

QStringList Facts::shownSymbols() const
{
    QStringList symbols;
    for (const Given& given : m_draft.figure().givens) {
        if (!given.isLive() && m_draft.find(given))
            symbols << GivenWords::symbol(m_draft, given).remove(u'$');
    }
    return symbols;
}

QString Facts::names(const Shot& shot, Bodies bodies)
{
    return asMarkup(PhaseWords::bodies(shot.model(), bodies));
}

QString Facts::nameOfLink(const Shot& shot, int link)
{
    return asMarkup(PartNames::inSentence(shot.world().links[link].name));
}

QString Facts::agentOf(const Shot& shot, const world::Hold& hold)
{
    const world::Bond& bond = hold.bond;
    return bond.link() != none                 ? nameOfLink(shot, bond.link())
           : bond.kind == world::Bond::Meeting ? names(shot, bitOf(bond.other))
           : bond.kind == world::Bond::Weld    ? names(shot, hold.gradient.bodies() & ~bitOf(bond.body))
                                               : asMarkup(PhaseWords::piece(shot.model(), bond.other));
}

QString Facts::directionOf(Vec2 way, bool onSlope)
{
    way = unit(way);
    if (!isSlanted(way))
        return isNil(way.y) ? way.x > 0 ? tr("to the right") : tr("to the left")
               : way.y > 0 ? tr("upwards")
                            : tr("downwards");
    if (onSlope)
        return way.y > 0 ? tr("up the slope") : tr("down the slope");
    const double angle = std::atan2(std::abs(way.y), std::abs(way.x)) / radiansPerDegree;
    const bool whole = agree(build::schoolAngle(std::round(angle)), angle);
    return (way.y > 0 ? tr("%1, %2° above the horizontal") : tr("%1, %2° below the horizontal"))
        .arg(way.x > 0 ? tr("rightwards") : tr("leftwards"),
             whole ? shortest(std::round(angle)) : withFigures(angle));
}

QString Facts::tagOf(const Shot& shot, Bodies bodies)
{
    static const QRegularExpression brief("^[A-Za-z][A-Za-z0-9]?$");
    const QString name = toQString(shot.world().bodies[firstOf(bodies)].name);
    return shot.model().bodyCount() > 1 && std::has_single_bit(bodies) && name.contains(brief) ? name
                                                                                               : QString();
}

Quantity* Facts::sought(const QString& letter, double value, const QString& unit, const QString& meaning,
                        const QString& tag)
{
    return sheet.add(
        {letter, std::abs(value) < 1e-9 ? 0 : std::abs(value), unit, meaning, Quantity::Sought, tag});
}

Quantity* Facts::soughtOver(Quantity::Span span, const QString& letter, double value, const QString& unit,
                            const QString& meaning, const QString& tag)
{
    Quantity* made = sought(letter, value, unit, meaning, tag);
    made->span = span;
    return made;
}

Quantity* Facts::shown(std::initializer_list<Given::Kind> kinds, double value,
                       const std::vector<std::string>& owners)
{
    for (const build::Measure& measure : m_draft.measures) {
        const Given* given = m_draft.shown(measure.given);
        const double own =
            std::abs(measure.value) * (build::isAngle(measure.given.kind) ? radiansPerDegree : 1);
        if (!given || std::ranges::count(kinds, given->kind) == 0 || !agree(own, value) ||
            (!owners.empty() && std::ranges::count(owners, given->of) == 0))
            continue;
        Quantity*& known = m_shown[&measure];
        if (!known)
            known = sheet.add({GivenWords::symbol(m_draft, *given).remove(u'$'),
                               own,
                               QString::fromUtf8(GivenWords::rowOf(given->kind).unit),
                               {},
                               Quantity::Shown});
        return known;
    }
    return nullptr;
}

Quantity* Facts::stated(Quantity quantity)
{
    const auto same = std::ranges::find_if(m_stated, [&quantity](const Quantity* each) {
        return each->meaning == quantity.meaning && agree(each->value, quantity.value);
    });
    quantity.standing = Quantity::Stated;
    return same != m_stated.end() ? *same : m_stated.emplace_back(sheet.add(std::move(quantity)));
}

Quantity* Facts::datum(Given::Kind kind, double value, const std::vector<std::string>& owners,
                       const QString& meaning, const QString& tag)
{
    const QString symbol = QString::fromUtf8(GivenWords::rowOf(kind).symbol);
    Quantity* known = shown({kind}, value, owners);
    return known || value == 0
               ? known
               : stated({symbol.section(u'_', 0, 0), value, QString::fromUtf8(GivenWords::rowOf(kind).unit),
                         meaning, Quantity::Stated, symbol.section(u'_', 1) + tag});
}

Sum Facts::gravity(const Shot& shot)
{
    return shot.world().gravity == 0
               ? nullptr
               : stated({"g", shot.world().gravity, "m/s²", tr("acceleration of free fall")});
}

Sum Facts::mass(const Shot& shot, Bodies bodies)
{
    Sum sum;
    for (int index = 0;
         const world::Body& body : shot.world().bodies) { // all of them, so that they keep their order
        const Bodies own = bitOf(index++);
        Quantity* mass = datum(Given::Mass, body.mass, {body.name}, tr("mass of %1").arg(names(shot, own)),
                               tagOf(shot, own));
        sum = (own & bodies) != 0 ? sum + mass : sum;
    }
    return sheet.bracket(sum);
}

Sum Facts::stiffness(const Shot& shot, int link)
{
    const world::Link& given = shot.world().links[link];
    return datum(Given::Stiffness, given.stiffness, {given.name},
                 tr("stiffness of %1").arg(nameOfLink(shot, link)));
}

Sum Facts::beltSpeed(double speed)
{
    return datum(Given::BeltSpeed, std::abs(speed), {}, tr("speed of the belt"));
}

Quantity* Facts::strain(const Shot& shot, int link, bool stated)
{
    const std::string& name = shot.world().links[link].name;
    const double extension = strandsOf(shot.frame.now(), link).length - shot.model().restLengths[link];
    if (isNil(extension))
        return nullptr;
    if (Quantity* given =
            shown({extension > 0 ? Given::Extension : Given::Compression}, std::abs(extension), {name}))
        return given;
    const QString meaning =
        (extension > 0 ? tr("stretch of %1") : tr("compression of %1")).arg(nameOfLink(shot, link));
    for (Quantity* known : m_strains[name]) {
        if (agree(known->value, std::abs(extension)) && known->meaning == meaning)
            return known;
    }
    Quantity* made =
        m_strains[name].emplace_back(sought("x", extension, "m", meaning, shot.time == 0 ? "0" : ""));
    made->standing = stated ? Quantity::Stated : Quantity::Sought;
    return made;
}

Sum Facts::length(const Shot& shot, Bodies bodies, const Bearing& along, double value, const QString& meaning,
                  const Sum& covered)
{
    const bool upright = isNil(along.way.x);
    const auto onFigure = [&](double size) {
        return upright ? shown({Given::Height, Given::Rise, Given::Gap}, size)
                       : shown({Given::Length, Given::Gap, Given::FromStart, Given::FromEnd}, size);
    };
    const QString letter = upright ? "h" : "x";
    if (isNil(value))
        return {};
    if (!covered.isZero()) {
        const Sum whole = length(shot, bodies, along, value + covered.value(),
                                 tr("whole way that %1 has to go").arg(names(shot, bodies)));
        return sheet.define(soughtOver(Quantity::Leg, letter, value, "m", meaning), whole - covered);
    }
    if (const Sum& last = memoryOf(shot, firstOf(bodies)).distance; agree(last.value(), value))
        return last;
    if (Quantity* given = onFigure(value))
        return given;
    if (Quantity* height = isSlanted(along.way)
                               ? shown({Given::Height, Given::Rise}, value * std::abs(along.way.y))
                               : nullptr)
        return sheet.define(soughtOver(Quantity::Leg, letter, value, "m", meaning),
                            height / cosine(along, upwards).size());
    if (const world::Hold* foot = shot.footOf(bodies);
        foot && foot->bond.kind == world::Bond::Track && !shot.isCurved(*foot)) {
        const auto& [first, last] = shot.model().segments[foot->bond.other].ends;
        if (agree(norm(last.point - first.point), value))
            return stated({"L", value, "m", tr("length of %1").arg(agentOf(shot, *foot))});
    }
    return stated({.letter = letter, .value = value, .unit = "m", .meaning = meaning, .span = Quantity::Leg});
}

Quantity* Facts::knownAngle(double angle, Given::Kind kind)
{
    if (Quantity* given = shown({kind}, angle))
        return given;
    const auto same =
        std::ranges::find_if(m_angles, [angle](const Quantity* each) { return agree(each->value, angle); });
    return same != m_angles.end() ? *same : nullptr;
}

Sum Facts::cosine(const Bearing& one, const Bearing& other, bool seek)
{
    const double value = dot(one.way, other.way);
    if (isNil(value) || areInLine(one.way, other.way))
        return std::round(value);
    const Bearing& own = isSlanted(one.way) ? one : other;
    const Bearing& rest = isSlanted(one.way) ? other : one;
    const auto lineOf = [](const Bearing& each) { return each.line == Vec2{} ? each.way : each.line; };
    const bool toUpright = own.kind == Given::Swing || own.kind == Given::Bearing;
    const Vec2 reference = isSlanted(rest.way) ? lineOf(rest) : toUpright ? upwards.way : rightwards.way;
    const double angle =
        std::atan2(std::abs(world::cross(lineOf(own), reference)), std::abs(dot(lineOf(own), reference)));
    bool sine = areInLine(own.way, lineOf(own)) != areInLine(rest.way, reference);

    Quantity* known = knownAngle(angle, own.kind);
    for (const Given::Kind kind :
         {Given::Angle, Given::Swing, Given::Bearing, Given::Turn, Given::Direction, Given::ForceAngle}) {
        known = known ? known : knownAngle(angle, kind);
        if (!known && (known = knownAngle(std::numbers::pi / 2 - angle, kind)))
            sine = !sine;
    }
    if (!known) {
        const QString meaning = tr("angle between %1 and %2")
                                    .arg(own.name, isSlanted(rest.way) ? rest.name
                                                   : toUpright         ? tr("the vertical")
                                                                       : tr("the horizontal"));
        known = m_angles.emplace_back(
            sheet.add({own.kind == Given::Direction || own.kind == Given::ForceAngle ? "α" : "θ", angle, "°",
                       meaning, seek ? Quantity::Found : Quantity::Stated}));
        Quantity* cosine = sheet.ratio(Quantity::Cosine, known);
        cosine->standing = seek ? Quantity::Sought : Quantity::Found;
        cosine->meaning = tr("cosine of the %1").arg(meaning);
    }
    return signedAs(value, sheet.ratio(sine ? Quantity::Sine : Quantity::Cosine, known));
}

Bearing Facts::headingOf(const Shot& shot, Bodies bodies)
{
    return {unit(shot.velocity(bodies)), tr("the velocity of %1").arg(names(shot, bodies)), Given::Direction};
}

Sum Facts::speed(const Shot& shot, Bodies bodies, const QString& tag)
{
    const double value = norm(shot.velocity(bodies));
    if (isNil(value))
        return {};
    std::vector<std::string> owners;
    for (const int body : listOf(bodies)) {
        if (agree(memoryOf(shot, body).speed.value(), value))
            return memoryOf(shot, body).speed;
        owners.push_back(shot.world().bodies[body].name);
    }
    Memory& memory = memoryOf(shot, firstOf(bodies));
    if (shot.time == 0 && isNil(shot.world().bodies[firstOf(bodies)].velocity - shot.velocity(bodies)))
        return memory.speed = datum(Given::Speed, value, owners,
                                    tr("initial speed of %1").arg(names(shot, bodies)), "0");
    Sum square;
    for (const Component& each : memory.velocity)
        square = square + squared(each.size);
    Quantity* found = sought("v", value, "m/s", tr("speed of %1").arg(names(shot, bodies)), tag);
    found->direction = directionOf(shot.velocity(bodies));
    return memory.speed = sheet.define(found, square, true);
}

std::vector<Component> Facts::velocityOf(const Shot& shot, Bodies bodies)
{
    for (const int body : listOf(bodies)) {
        if (const std::vector<Component>& known = memoryOf(shot, body).velocity;
            isNil(sumOfComponents(known) - shot.velocity(bodies)))
            return known;
    }
    return {{headingOf(shot, bodies), speed(shot, bodies)}};
}

Sum Facts::along(const Shot& shot, Bodies bodies, const Bearing& axis)
{
    const double value = dot(shot.velocity(bodies), axis.way);
    if (isNil(value))
        return {};
    if (areInLine(shot.velocity(bodies), axis.way))
        return signedAs(value, speed(shot, bodies));
    Sum sum;
    for (const Component& each : velocityOf(shot, bodies))
        sum = sum + each.size * cosine(each.axis, axis);
    if (sum.single())
        return sum;
    const bool level = isNil(axis.way.y);
    const QString meaning =
        isSlanted(axis.way)
            ? (axis.line == Vec2{} ? tr("speed of %1 along %2") : tr("speed of %1 square to %2"))
                  .arg(names(shot, bodies), axis.name)
            : (level ? tr("horizontal speed of %1") : tr("vertical speed of %1")).arg(names(shot, bodies));
    return signedAs(value, sheet.define(sought("v", value, "m/s", meaning,
                                               isSlanted(axis.way) ? ""
                                               : level             ? "x"
                                                                   : "y"),
                                        sum.size()));
}

void Facts::remember(const Shot& shot, Bodies bodies, const std::vector<Component>& velocity)
{
    for (const int body : listOf(bodies)) {
        Memory& memory = memoryOf(shot, body);
        memory.velocity = velocity;
        std::erase_if(memory.velocity, [](const Component& each) { return each.size.value() == 0; });
        memory.speed = memory.velocity.size() == 1 ? memory.velocity.front().size.size() : Sum();
    }
}

void Facts::rememberDistance(const Shot& shot, Bodies bodies, const Sum& distance)
{
    memoryOf(shot, firstOf(bodies)).distance = distance.size();
}

Facts::Tally& Facts::tallyOf(const Shot& shot, int body, int piece)
{
    Tally& tally = memoryOf(shot, body).tally;
    return tally = tally.piece == piece ? tally : Tally{piece};
}

void Facts::closeTally(const Shot& shot, int body, const QString& piece)
{
    const Tally tally = std::exchange(memoryOf(shot, body).tally, {});
    const QString who = names(shot, bitOf(body));
    const QString tag = tr("total", "a subscript");
    if (tally.time.terms.size() < 2)
        return;
    const QString meaning = piece.isEmpty() ? tr("whole time of %1 in the air").arg(who)
                                            : tr("whole time of %1 on %2").arg(who, piece);
    sheet.ask(
        sheet.define(soughtOver(Quantity::Whole, "t", tally.time.value(), "s", meaning, tag), tally.time), 5);
    if (const Sum& way = tally.distance; way.terms.size() > 1 &&
                                         way.quantities().front()->standing == Quantity::Found &&
                                         shot.isAtRest(bitOf(body)))
        sheet.ask(sheet.define(soughtOver(Quantity::Whole, "s", way.value(), "m",
                                          tr("whole distance that %1 goes on %2").arg(who, piece)),
                               way),
                  5);
}

} // namespace springlab::solution
