#include "app/models/text/Names.h"

#include <QHash>
#include <QRegularExpression>

namespace springlab {
namespace {

template <typename Enum>
QString pickName(Enum value, const QStringList& names)
{
    return names.at(static_cast<qsizetype>(value));
}

/// A ball's own parts go by the same names on either ball.
QString withoutOwner(QString key)
{
    static const QRegularExpression owner(R"(^anchor\.(?=rail|push|thread))");
    return key.remove(owner);
}

} // namespace

QString Names::of(Vector vector, SpringLaw link)
{
    if (vector == Vector::Spring && link == SpringLaw::String)
        return tr("Tension");
    if (vector == Vector::Spring && link == SpringLaw::Rod)
        return tr("Rod’s force");
    return QCoreApplication::translate("Vectors", rowOf(vector).name);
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

QString Names::symbol(Vector vector, const QString& axis, SpringLaw link)
{
    if (vector == Vector::Net && axis.isEmpty())
        return tr("$F$", "the net force");
    const VectorRow& row = rowOf(vector);
    const bool tension = vector == Vector::Spring && (link == SpringLaw::String || link == SpringLaw::Rod);
    const QChar letter = tension ? u'T' : row.letter;
    const QString subscript =
        (tension || !*row.subscript ? QString() : QCoreApplication::translate("Vectors", row.subscript)) +
        axis;
    return subscript.isEmpty() ? QStringLiteral("$%1$").arg(letter)
                               : QStringLiteral("$%1_{%2}$").arg(letter, subscript);
}

QString Names::vectorSymbol(Vector vector, SpringLaw link)
{
    return symbol(vector, {}, link).insert(1, u'*');
}

std::array<QString, 2> Names::axisLetters(AxesKind kind)
{
    return {pickName(kind, {"x", "r", "t", "x′"}), pickName(kind, {"y", "θ", "n", "y′"})};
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
                                        {"vy", tr("Velocity")},
                                        {"quadraticDrag", tr("Drag ∝ v²")},
                                        {"anchor.mass", tr("Mass")},
                                        {"anchor.frequency", tr("Frequency")},
                                        {"anchor.amplitude", tr("Amplitude")},
                                        {"anchor.velocity", tr("Velocity")},
                                        {"anchor.acceleration", tr("Acceleration")},
                                        {"rail.angle", tr("Rail’s angle")},
                                        {"rail.friction", tr("Friction", "the coefficient")},
                                        {"rail.staticFriction", tr("Static friction")},
                                        {"push", tr("Push")},
                                        {"thread.to", tr("Thread’s end")},
                                        {"floor", tr("Floor")},
                                        {"wall", tr("Wall")}};
    const bool component = key.endsWith(".x") || key.endsWith(".y");
    return names.value(withoutOwner(component ? key.chopped(2) : key));
}

QString Names::parameterSymbol(const QString& key)
{
    static const QHash<QString, QString> symbols{{"mass", "$m$"},
                                                 {"gravity", "$g$"},
                                                 {"stiffness", "$k$"},
                                                 {"restLength", "$L_0$"},
                                                 {"drag", "$c$"},
                                                 {"zeroHeight", "$y_0$"},
                                                 {"timeStep", "$Δt$"},
                                                 {"x", "$x$"},
                                                 {"y", "$y$"},
                                                 {"vx", "$v_x$"},
                                                 {"vy", "$v_y$"},
                                                 {"quadraticDrag", "$c_2$"},
                                                 {"anchor.mass", "$m_2$"},
                                                 {"anchor.frequency", "$f_d$"},
                                                 {"anchor.amplitude.x", "$A_x$"},
                                                 {"anchor.amplitude.y", "$A_y$"},
                                                 {"anchor.velocity.x", "$v_{2x}$"},
                                                 {"anchor.velocity.y", "$v_{2y}$"},
                                                 {"anchor.acceleration.x", "$a_{2x}$"},
                                                 {"anchor.acceleration.y", "$a_{2y}$"},
                                                 {"rail.angle", "$θ$"},
                                                 {"rail.friction", "$μ$"},
                                                 {"rail.staticFriction", "$μ_s$"},
                                                 {"push.x", "$F_x$"},
                                                 {"push.y", "$F_y$"},
                                                 {"thread.to.x", "$x$"},
                                                 {"thread.to.y", "$y$"},
                                                 {"floor", "$y$"},
                                                 {"wall", "$x$"}};
    return symbols.value(withoutOwner(key));
}

} // namespace springlab
