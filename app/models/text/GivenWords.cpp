#include "app/models/text/GivenWords.h"

#include "app/io/JsonField.h"
#include "app/models/text/Names.h"
#include "app/models/text/Numbers.h"

#include <QRegularExpression>
#include <QUrl>

namespace springlab {
namespace {

using world::Given;

// clang-format off
constexpr std::array<GivenWords::Row, world::givenIds.size()> givenRows{{
    {QT_TRANSLATE_NOOP("GivenWords", "Mass"), "m", "kg", 1e-3, 1e5, 0.01, 100},
    {QT_TRANSLATE_NOOP("GivenWords", "Initial speed"), "v", "m/s", 0, 1000, 1, 30},
    {QT_TRANSLATE_NOOP("GivenWords", "Angle of throw"), "α", "°", -90, 90, 0, 90},
    {QT_TRANSLATE_NOOP("GivenWords", "Force"), "F", "N", 0, 1e9, 1, 200},
    {QT_TRANSLATE_NOOP("GivenWords", "Angle of the force"), "α", "°", -90, 90, 0, 90},
    {QT_TRANSLATE_NOOP("GivenWords", "Acts for (0 is always)"), "t", "s", 0, 3600, 1, 20},
    {QT_TRANSLATE_NOOP("GivenWords", "Height"), "h", "m", 0, 500, 0.5, 20},
    {QT_TRANSLATE_NOOP("GivenWords", "Gap"), "d", "m", 0, 200, 0.5, 20},
    {QT_TRANSLATE_NOOP("GivenWords", "To the left end"), "s", "m", 0, 200, 0.5, 20},
    {QT_TRANSLATE_NOOP("GivenWords", "To the right end"), "s", "m", 0, 200, 0.5, 20},
    {QT_TRANSLATE_NOOP("GivenWords", "Angle to the vertical"), "θ", "°", 0, 180, 0, 180},
    {QT_TRANSLATE_NOOP("GivenWords", "Amplitude"), "A", "m", 0, 100, 0.05, 2},
    {QT_TRANSLATE_NOOP("GivenWords", "Frequency"), "f", "Hz", 0, 50, 0.2, 10},
    {QT_TRANSLATE_NOOP("GivenWords", "Acceleration"), "a", "m/s²", -1000, 1000, 1, 20},
    {QT_TRANSLATE_NOOP("GivenWords", "Length"), "L", "m", 0.01, 200, 0.2, 10},
    {QT_TRANSLATE_NOOP("GivenWords", "Angle to the vertical"), "θ", "°", 0, 180, 0, 180},
    {QT_TRANSLATE_NOOP("GivenWords", "Stiffness"), "k", "N/m", 1e-3, 1e10, 1, 1e4},
    {QT_TRANSLATE_NOOP("GivenWords", "Natural length"), "L_0", "m", 0.01, 200, 0.2, 10},
    {QT_TRANSLATE_NOOP("GivenWords", "Stretched by"), "x_0", "m", 0, 200, 0.1, 2},
    {QT_TRANSLATE_NOOP("GivenWords", "Compressed by"), "x_0", "m", 0, 200, 0.1, 2},
    {QT_TRANSLATE_NOOP("GivenWords", "Length"), "L", "m", 0.01, 200, 0.5, 20},
    {QT_TRANSLATE_NOOP("GivenWords", "Angle"), "θ", "°", 0, 90, 0, 90},
    {QT_TRANSLATE_NOOP("GivenWords", "Height"), "h", "m", 0.01, 200, 0.5, 20},
    {QT_TRANSLATE_NOOP("GivenWords", "Radius"), "R", "m", 0.01, 200, 0.2, 10},
    {QT_TRANSLATE_NOOP("GivenWords", "Angle of the arc"), "φ", "°", 1, 360, 0, 360},
    {QT_TRANSLATE_NOOP("GivenWords", "Friction"), "μ", "", 0, 2, 0, 1},
    {QT_TRANSLATE_NOOP("GivenWords", "Static friction"), "μ_s", "", 0, 2, 0, 1},
    {QT_TRANSLATE_NOOP("GivenWords", "Belt’s speed"), "u", "m/s", 0.001, 1000, 1, 20},
    {QT_TRANSLATE_NOOP("GivenWords", "Restitution"), "e", "", 0, 1, 0, 1},
    {QT_TRANSLATE_NOOP("GivenWords", "Stretch or compression"), "x", "m", 0, 0, 0, 0},
    {QT_TRANSLATE_NOOP("GivenWords", "Slip"), "Δx", "m", 0, 0, 0, 0},
    {QT_TRANSLATE_NOOP("GivenWords", "Range"), "x", "m", 0, 0, 0, 0},
    {QT_TRANSLATE_NOOP("GivenWords", "Distance moved"), "x", "m", 0, 0, 0, 0},
    {QT_TRANSLATE_NOOP("GivenWords", "Rise or fall"), "Δh", "m", 0, 0, 0, 0},
}};
// clang-format on

/// A paper gives a plank or a wedge the capital.
QString letterFor(const build::Draft& draft, const Given& given)
{
    const int body = world::indexOf(draft.world.bodies, given.of);
    const bool large = given.kind == Given::Mass && body != world::none && draft.world.bodies[body].track &&
                       draft.world.bodies.size() == 2;
    return large ? "M" : QString::fromUtf8(GivenWords::rowOf(given.kind).symbol);
}

/// A slope that joins a floor is a piece of that floor's track, but nobody calls it the floor.
QString ownerOf(const build::Draft& draft, const Given& given)
{
    const build::Stretch* piece = build::stretchIn(draft.stretches, given.of, given.piece);
    const QString whole = PartNames::shown(given.of);
    if (!piece || piece->carrier != world::none || (piece->free[0] && piece->free[1]))
        return whole;
    if (piece->isBelt() || !piece->isLevel())
        return PartNames::shown(piece->isBelt()    ? "belt"
                                : piece->isSlope() ? "slope"
                                : piece->isArc()   ? "track"
                                                   : "wall");
    return whole == PartNames::shown("slope") ? PartNames::shown("floor") : whole;
}

} // namespace

const GivenWords::Row& GivenWords::rowOf(Given::Kind kind)
{
    return givenRows.at(kind);
}

QString GivenWords::keyOf(const Given& given)
{
    QStringList words{toQString(world::givenIds.at(given.kind)), toQString(given.of), toQString(given.to),
                      given.piece == world::none ? QString() : QString::number(given.piece + 1)};
    words.removeAll(QString());
    return QString::fromLatin1(QUrl::toPercentEncoding(words.join(u'.')));
}

QString GivenWords::name(const build::Draft& draft, const build::Measure& measure,
                         const build::Thing& seenFrom)
{
    const Given& given = measure.given;
    const QString own = tr(rowOf(given.kind).name);
    if (seenFrom.kind != build::Thing::Nothing) {
        const bool isGuest = !measure.owners.front().is(seenFrom);
        if (given.kind == Given::Gap)
            return tr("Gap to %1")
                .arg(PartNames::shown(seenFrom.kind == build::Thing::Link ? given.of : given.to));
        if (given.kind == Given::Friction && (isGuest || !given.to.empty()))
            return tr("Friction on %1").arg(isGuest ? ownerOf(draft, given) : PartNames::shown(given.to));
        return given.kind == Given::Friction && given.piece != world::none &&
                       seenFrom.kind == build::Thing::Body
                   ? tr("Friction on top")
                   : own;
    }
    const auto isAlike = [&](const Given& other) {
        return !other.names(given) && tr(rowOf(other.kind).name) == own && draft.find(other);
    };
    if (std::ranges::none_of(draft.figure().givens, isAlike))
        return own;
    return tr("%1 (%2)").arg(own, ownerOf(draft, given) +
                                      (given.to.empty() ? QString() : u'–' + PartNames::shown(given.to)));
}

QString GivenWords::symbol(const build::Draft& draft, const Given& given)
{
    static const QRegularExpression brief("^[A-Za-z][A-Za-z0-9]?$");
    const QString letter = letterFor(draft, given);
    // They count in the order of the parts, so typing one does not number them anew.
    int count = 0;
    int place = 0;
    for (const build::Measure& each : draft.measures) {
        const bool isIt = each.given.names(given);
        if ((isIt || draft.shown(each.given)) && letterFor(draft, each.given) == letter)
            place = ++count > 0 && isIt ? count : place;
    }
    const bool named =
        (given.kind == Given::Mass || given.kind == Given::Speed || given.kind == Given::Force) &&
        toQString(given.of).contains(brief);
    const bool several = count > 1 && (named || draft.shown(given));
    const QString tag = !several ? QString(given.kind == Given::Speed ? "0" : "")
                        : named  ? toQString(given.of)
                                 : QString::number(place);
    const QString subscript = letter.section(u'_', 1) + tag;
    return u'$' + letter.section(u'_', 0, 0) + (subscript.isEmpty() ? QString() : "_{" + subscript + u'}') +
           u'$';
}

double GivenWords::typed(const build::Measure& measure)
{
    const double whole = std::round(measure.value);
    return build::isAngle(measure.given.kind) && std::abs(build::schoolAngle(whole) - measure.value) < 1e-6
               ? whole
               : measure.value;
}

QString GivenWords::equation(const build::Draft& draft, const build::Measure& measure, int figures)
{
    const QString unit = QString::fromUtf8(rowOf(measure.given.kind).unit);
    const double value = typed(measure);
    return symbol(draft, measure.given) + " = " +
           (measure.given.isLive() ? atScale(value, std::max(value, draft.world.size))
                                   : shortest(roundToFigures(value, figures))) +
           (unit.isEmpty() || unit == "°" ? unit : u' ' + unit);
}

QString GivenWords::statement(const build::Draft& draft, const build::Measure& measure, bool covered)
{
    const Given* shown = draft.shown(measure.given);
    if (covered || (shown && shown->asLetter))
        return symbol(draft, measure.given);
    return measure.given.kind == Given::Friction && measure.value == 0 ? tr("smooth")
                                                                       : equation(draft, measure);
}

} // namespace springlab
