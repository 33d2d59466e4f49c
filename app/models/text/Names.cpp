#include "app/models/text/Names.h"

#include "app/io/JsonField.h"

#include <QRegularExpression>

namespace springlab {
namespace {

template <typename Enum>
QString pickName(Enum value, const QStringList& names)
{
    return names.at(static_cast<qsizetype>(value));
}

QString nameOfKind(const Vector& vector)
{
    const world::Source source = vector.source.value_or(world::Source());
    if (vector.throughPulley)
        return Names::tr("Pulley’s pull");
    if (vector == Vector::Spring && (vector.law == SpringLaw::String || vector.law == SpringLaw::Rod))
        return vector.law == SpringLaw::String ? Names::tr("Tension") : Names::tr("Rod’s force");
    if (source.kind == world::Force::Hand)
        return Names::tr("Driving force");
    if (source.kind == world::Force::Touch)
        return Names::tr("Contact force");
    if (source.kind == world::Force::Normal && source.carries)
        return Names::tr("Pressing force");
    return QCoreApplication::translate("Vectors", rowOf(vector).name);
}

} // namespace

QString Names::of(const Vector& vector)
{
    const world::Source source = vector.source.value_or(world::Source());
    const bool saysAgent = vector.number > 0 || source.carries || source.kind == world::Force::Touch;
    return saysAgent && !source.agent.empty()
               ? tr("%1 (%2)").arg(nameOfKind(vector), PartNames::shown(source.agent))
               : nameOfKind(vector);
}

QString Names::of(SpringLaw law)
{
    return pickName(law, {tr("Spring (Hooke’s law)"), tr("Elastic cord"), tr("Always pulls (wrong)"),
                          tr("Loose spring"), tr("String"), tr("Rod"), tr("No link")});
}

QString Names::of(Solver solver)
{
    return pickName(
        solver, {tr("Accurate"), tr("Runge–Kutta 4"), tr("Verlet"), tr("Semi-implicit Euler"), tr("Euler")});
}

QString Names::symbol(const Vector& vector, const QString& axis)
{
    if (vector == Vector::Net && axis.isEmpty())
        return tr("$F$", "the net force");
    const VectorRow& row = rowOf(vector);
    const bool tension =
        vector == Vector::Spring && (vector.law == SpringLaw::String || vector.law == SpringLaw::Rod);
    const QChar letter = tension && !vector.throughPulley ? u'T' : row.letter;
    QString subscript =
        tension || !*row.subscript ? QString() : QCoreApplication::translate("Vectors", row.subscript);
    subscript += (tension && vector.throughPulley ? "T" : "") +
                 (vector.number > 0 ? QString::number(vector.number) : QString()) + axis;
    return subscript.isEmpty() ? QStringLiteral("$%1$").arg(letter)
                               : QStringLiteral("$%1_{%2}$").arg(letter, subscript);
}

QString Names::vectorSymbol(const Vector& vector)
{
    return symbol(vector).insert(1, u'*');
}

std::array<QString, 2> Names::axisLetters(AxesKind kind)
{
    return {pickName(kind, {"x", "r", "t", "x′"}), pickName(kind, {"y", "θ", "n", "y′"})};
}

QString Names::ofBody(const world::World& world, int body)
{
    return world.make == world::World::Own ? toQString(world.bodies.at(body).name)
                                           : tr("Ball %1").arg(body + 1);
}

QString Names::ofBody(const Cast& cast, int body)
{
    if (cast.make == world::World::Own)
        return toQString(cast.bodies.at(body).name);
    return cast.hasSeveral() ? tr("Ball %1").arg(body + 1) : body == 0 ? tr("Ball") : tr("Anchor");
}

QString Names::tagOf(const Cast& cast, int body)
{
    static const QRegularExpression brief("^[A-Za-z][A-Za-z0-9]?$");
    const QString name = cast.make == world::World::Own ? ofBody(cast, body) : QString();
    return name.contains(brief) ? name : QString::number(body + 1);
}

QString Names::ofRun(const History& run, qsizetype place)
{
    return QStringView(run.world() ? u"ⅠⅡⅢ" : u"ABC").at(place);
}

} // namespace springlab
