#include "app/models/text/Names.h"

#include <QHash>

namespace springlab {
namespace {

template <typename Enum>
QString pickName(Enum value, const QStringList& names)
{
    return names.at(static_cast<qsizetype>(value));
}

} // namespace

Vec2 valueOf(Vector vector, const Moment& moment)
{
    const Forces& forces = moment.forces;
    return std::array{forces.gravity, forces.spring,         forces.drag,
                      forces.net,     moment.state.velocity, moment.acceleration}
        .at(static_cast<std::size_t>(vector));
}

Hue hueOf(Vector vector)
{
    return static_cast<Hue>(vector);
}

Hue hueOfGhost(int ghost)
{
    return ghost == 1 ? Hue::FirstGhost : Hue::SecondGhost;
}

QString unitOf(Vector vector)
{
    static const QStringList units{"N", "N", "N", "N", "m/s", "m/s²"};
    return pickName(vector, units);
}

QString layerOf(Vector vector)
{
    static const QStringList ids{"gravity", "spring", "drag", "net", "velocity", "acceleration"};
    return pickName(vector, ids);
}

QString Names::of(Vector vector)
{
    return pickName(vector, {tr("Gravity"), tr("Spring force"), tr("Air drag"), tr("Net force"),
                             tr("Velocity"), tr("Acceleration")});
}

QString Names::of(SpringLaw law)
{
    return pickName(law, {tr("Spring (Hooke’s law)"), tr("Elastic cord"), tr("Always pulls (wrong)")});
}

QString Names::of(Solver solver)
{
    return pickName(
        solver, {tr("Accurate"), tr("Runge–Kutta 4"), tr("Verlet"), tr("Semi-implicit Euler"), tr("Euler")});
}

QString Names::symbol(Vector vector, const QString& axis)
{
    if (vector == Vector::Net && axis.isEmpty())
        return tr("$F$", "the net force");
    const QChar letter = QStringView(u"GFfFva").at(static_cast<qsizetype>(vector));
    const QString subscript =
        vector == Vector::Spring ? tr("s", "subscript of the spring force") + axis : axis;
    return subscript.isEmpty() ? QStringLiteral("$%1$").arg(letter)
                               : QStringLiteral("$%1_{%2}$").arg(letter, subscript);
}

QString Names::vectorSymbol(Vector vector)
{
    return symbol(vector).insert(1, u'*');
}

std::array<QString, 2> Names::axisLetters(AxesKind kind)
{
    return {pickName(kind, {"x", "r", "t"}), pickName(kind, {"y", "θ", "n"})};
}

QString Names::ofParameter(const QString& key)
{
    const QHash<QString, QString> names{{"mass", tr("Mass")},
                                        {"gravity", tr("Gravity", "the acceleration g")},
                                        {"stiffness", tr("Stiffness")},
                                        {"restLength", tr("Natural length")},
                                        {"drag", tr("Drag", "the coefficient c")},
                                        {"zeroHeight", tr("Zero height")},
                                        {"timeStep", tr("Time step")},
                                        {"x", tr("Position")},
                                        {"y", tr("Position")},
                                        {"vx", tr("Velocity")},
                                        {"vy", tr("Velocity")}};
    return names.value(key);
}

QString Names::parameterSymbol(const QString& key)
{
    static const QHash<QString, QString> symbols{
        {"mass", "$m$"}, {"gravity", "$g$"},      {"stiffness", "$k$"}, {"restLength", "$L_0$"},
        {"drag", "$c$"}, {"zeroHeight", "$y_0$"}, {"timeStep", "$Δt$"}, {"x", "$x$"},
        {"y", "$y$"},    {"vx", "$v_x$"},         {"vy", "$v_y$"}};
    return symbols.value(key);
}

} // namespace springlab
