#include "app/models/text/Words.h"

#include "app/models/text/Names.h"
#include "physics/Solvers.h"

namespace springlab {

LanguageNews* LanguageNews::instance()
{
    static LanguageNews news;
    return &news;
}

Words::Words(QObject* parent) : QObject(parent)
{
    connect(LanguageNews::instance(), &LanguageNews::changed, this, &Words::changed);
}

QStringList Words::springLaws()
{
    QStringList names;
    for (std::size_t law = 0; law < springLawIds.size(); ++law)
        names << Names::of(static_cast<SpringLaw>(law));
    return names;
}

QStringList Words::solverNames()
{
    QStringList names;
    for (const SolverInfo& info : solvers())
        names << Names::of(info.solver);
    return names;
}

QColor Words::colorOf(int hue, bool dark)
{
    return QColor::fromRgb(
        rowOf(vectorOf(static_cast<Hue>(hue)).value_or(Vector::Net)).colours.at(dark ? 1 : 0));
}

constexpr std::array everydayVectors{Vector::Gravity, Vector::Spring,   Vector::Drag,
                                     Vector::Net,     Vector::Velocity, Vector::Acceleration};

QStringList Words::vectorNames()
{
    QStringList names;
    for (const Vector::Kind vector : everydayVectors)
        names << Names::of(vector);
    return names;
}

QStringList Words::vectorSymbols()
{
    QStringList symbols;
    for (const Vector::Kind vector : everydayVectors)
        symbols << Names::symbol(vector);
    return symbols;
}

} // namespace springlab
