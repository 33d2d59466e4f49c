#pragma once

#include "app/io/world/WorldFile.h"
#include "physics/History.h"

#include <QCoreApplication>

namespace springlab {

/// The names that the app gives to parts.
class PartNames {
    Q_DECLARE_TR_FUNCTIONS(PartNames)
public:
    /// Plain text. A name that the app gives in English, as the ready scenes have, follows the language.
    static QString shown(const std::string& name);
    /// The same within a sentence: "the floor", but "B".
    static QString inSentence(const std::string& name);
};

/// Two balls and their link as a world with names, which moves as they do with the accurate solver.
world::World namedWorldOf(const Setup& setup);
/// The start and the edits of any run. One that has forgotten them starts anew with the numbers in force.
WorldScene worldSceneOf(const History& given);

} // namespace springlab
