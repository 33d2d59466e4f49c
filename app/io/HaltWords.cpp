#include "app/io/HaltWords.h"

#include "app/io/Translations.h"
#include "app/io/world/WorldWords.h"
#include "physics/parts/Constraint.h"

#include <QCoreApplication>

namespace springlab {
namespace {

class HaltMessages {
    Q_DECLARE_TR_FUNCTIONS(HaltMessages)
};

QString namesOfParts(unsigned parts, const Setup& setup)
{
    const QString link = setup.springLaw == SpringLaw::Rod      ? HaltMessages::tr("the rod")
                         : setup.springLaw == SpringLaw::String ? HaltMessages::tr("the string")
                         : setup.springLaw == SpringLaw::Cord   ? HaltMessages::tr("the cord")
                                                                : HaltMessages::tr("the spring");
    const std::array<std::pair<Constraint::Kind, QString>, 5> kinds{
        {{Constraint::Link, link},
         {Constraint::OnRail, HaltMessages::tr("the rail")},
         {Constraint::Thread, HaltMessages::tr("the thread")},
         {Constraint::Floor, HaltMessages::tr("the floor")},
         {Constraint::Wall, HaltMessages::tr("the wall")}}};
    QStringList names;
    for (const auto& [kind, name] : kinds) {
        if ((parts & (Constraint::bitOf(kind, TheBall) | Constraint::bitOf(kind, TheAnchor))) != 0)
            names << name;
    }
    return names.isEmpty() ? HaltMessages::tr("its forces")
                           : QLocale(installedLanguage()).createSeparatedList(names);
}

} // namespace

LiveText wordsForHalt(const History& run)
{
    if (const Run* apparatus = run.apparatus())
        return wordsFor(apparatus->halt().value_or(Halt()), apparatus->setupAt(run.endTime()));
    return wordsFor(run.world()->halt().value_or(world::Halt()));
}

LiveText wordsFor(const Halt& halt, const Setup& setup)
{
    return [halt, setup] {
        const QString parts = namesOfParts(halt.parts, setup);
        switch (halt.cause) {
        case Halt::Jammed:
            return (hasDrivenAnchor(setup) ? HaltMessages::tr("The anchor is driven further than %1 allow. "
                                                              "Move it less, or take one of them away.")
                                           : HaltMessages::tr("The ball is wedged by %1, and the laws give "
                                                              "no answer. Tilt one, or take one away."))
                .arg(parts);
        case Halt::TooQuick:
            return (hasSpring(setup)
                        ? HaltMessages::tr("The motion under %1 is too quick to follow accurately. Use a "
                                           "softer spring or a slower ball.")
                        : HaltMessages::tr(
                              "The motion under %1 is too quick to follow accurately. Use a slower ball."))
                .arg(parts);
        case Halt::TooFar:
            return HaltMessages::tr(
                "The ball has gone a million kilometres, which is as far as it is followed.");
        case Halt::OpenLedger:
            return HaltMessages::tr("The energies no longer add up under %1, so what follows would be false.")
                .arg(parts);
        case Halt::BlewUp:
            break;
        }
        return HaltMessages::tr("The solver blows up. Choose a shorter step or the accurate solver.");
    };
}

} // namespace springlab
