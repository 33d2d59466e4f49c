#include "app/io/world/WorldWords.h"

#include "app/io/JsonField.h"
#include "app/io/Translations.h"

#include <QCoreApplication>

namespace springlab {
namespace {

class WorldHalts {
    Q_DECLARE_TR_FUNCTIONS(WorldHalts)
};

QString causeOf(const world::Halt& halt)
{
    using world::Halt;
    QStringList names;
    for (const std::string& name : halt.names)
        names << u'“' + toQString(name) + u'”';
    const QString parts = names.isEmpty() ? WorldHalts::tr("the bodies")
                                          : QLocale(installedLanguage()).createSeparatedList(names);
    switch (halt.cause) {
    case Halt::Jammed:
        return WorldHalts::tr("There is a jam at %1: no force, however large, lets every part hold.")
            .arg(parts);
    case Halt::Wedged:
        return WorldHalts::tr("Friction wedges %1, and its law has no solution there. Use less friction.")
            .arg(parts);
    case Halt::ReachesPulley:
        return WorldHalts::tr("An end of %1 has reached its pulley.").arg(parts);
    case Halt::Unwinds:
        return WorldHalts::tr("The link %1 has unwound from its pulley.").arg(parts);
    case Halt::TooQuick:
        return WorldHalts::tr("The motion of %1 is too quick to follow accurately.").arg(parts);
    case Halt::TooFar:
        return WorldHalts::tr("The body %1 has gone a million kilometres, which is as far as it is followed.")
            .arg(parts);
    case Halt::OpenLedger:
        return WorldHalts::tr("The energies of %1 no longer add up, so what follows would be false.")
            .arg(parts);
    case Halt::Overlap:
        return WorldHalts::tr("There is no room for %1. Bodies’ centres must be at least “size” apart.")
            .arg(parts);
    case Halt::NoLength:
        return WorldHalts::tr("The string or rod %1 must be at least 1 mm long.").arg(parts);
    case Halt::BeyondString:
        return WorldHalts::tr(
                   "The string %1 is too short to reach. Make it longer, or leave “restLength” out.")
            .arg(parts);
    case Halt::OffRod:
        return WorldHalts::tr(
                   "The rod %1 does not fit between its ends. Move them, or leave “restLength” out.")
            .arg(parts);
    case Halt::InsidePulley:
        return WorldHalts::tr("The link %1 has an end, or another pulley, inside a pulley.").arg(parts);
    case Halt::AcrossRail:
        return WorldHalts::tr("The velocity of %1 must be along its rail.").arg(parts);
    case Halt::AlongRod:
        return WorldHalts::tr("The velocities at the ends of the rod %1 would change its length.").arg(parts);
    case Halt::TooMany:
        break;
    }
    return WorldHalts::tr("A world has at most %1 bodies, %2 links, %3 pulleys and %4 pieces of track.")
        .arg(world::mostBodies)
        .arg(world::mostLinks)
        .arg(world::mostPulleys)
        .arg(world::mostPieces);
}

} // namespace

LiveText wordsFor(const world::Halt& halt)
{
    return [halt] { return causeOf(halt); };
}

Problem problemOf(const world::Halt& halt, const QString& source)
{
    return Problem(
        [halt, source, when = QString::number(halt.time, 'g', 5)] {
            if (!halt.isRefusal())
                return WorldHalts::tr("The run stops at t = %1 s. %2").arg(when, causeOf(halt));
            return halt.time > 0
                       ? WorldHalts::tr("%1, the edit at t = %2 s: %3").arg(source, when, causeOf(halt))
                       : WorldHalts::tr("%1: %2").arg(source, causeOf(halt));
        },
        halt.isRefusal() ? Problem::Kind::BadInput : Problem::Kind::Failure);
}

} // namespace springlab
