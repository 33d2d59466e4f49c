#pragma once

#include "app/io/Scenario.h"
#include "app/models/build/Stretch.h"

namespace springlab {

/// An experiment as it came: its scenario, solved as far as its last edit or mark.
struct Opening {
    /// This may take minutes, and any thread may do it.
    explicit Opening(Scenario given, const KeepGoing& keepGoing = {}, const QString& source = {})
        : scenario(withZeroHeight(std::move(given))), runs(historiesOf(scenario, source, keepGoing))
    {
        solveAll(runs, scenario.notes.marks.last(), keepGoing);
    }

    Scenario scenario;
    std::vector<History> runs; // the compared ones, then the main one
    QString fileName;          // stands in for a missing title

private:
    static Scenario withZeroHeight(Scenario scenario)
    {
        if (std::exchange(scenario.findsZeroHeight, false) && scenario.world) {
            const double ground = scenario.world->world.zeroHeight = build::groundOf(scenario.world->world);
            for (world::Edit& edit : scenario.world->edits)
                edit.world.zeroHeight = ground;
            for (world::World& other : scenario.world->compare)
                other.zeroHeight = ground;
        }
        return scenario;
    }
};

/// Where an experiment is kept. Undo leaves it alone, as it does the disk.
struct Document {
    QString path;                  // empty until it is opened from a file or saved to one
    std::optional<Scenario> saved; // what can be had again from there, or from the gallery
    QByteArray fingerprint{};      // of the file when it was last read or written, if that is known
};

} // namespace springlab
