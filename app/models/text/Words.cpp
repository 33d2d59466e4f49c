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
    return {Names::of(SpringLaw::Hooke), Names::of(SpringLaw::Cord), Names::of(SpringLaw::AlwaysPull)};
}

QStringList Words::solverNames()
{
    QStringList names;
    for (const SolverInfo& info : solvers())
        names << Names::of(info.solver);
    return names;
}

QStringList Words::vectorNames()
{
    QStringList names;
    for (const Vector vector : allVectors)
        names << Names::of(vector);
    return names;
}

QStringList Words::vectorSymbols()
{
    QStringList symbols;
    for (const Vector vector : allVectors)
        symbols << Names::symbol(vector);
    return symbols;
}

} // namespace springlab
