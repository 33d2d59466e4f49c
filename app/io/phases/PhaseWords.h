#pragma once

#include "physics/phases/Critical.h"
#include "physics/phases/Phases.h"

#include <QCoreApplication>

namespace springlab {

/// Names the divisions of a motion, as plain text. A clause has no capital and no full stop.
class PhaseWords {
    Q_DECLARE_TR_FUNCTIONS(PhaseWords)
public:
    /// As in "A and B reach a common velocity".
    static QString ending(const world::Phase& phase);
    static QString clause(const world::Now& before, const world::Happening& happening);
    /// Of any run in which it may happen, as in "A runs off B".
    static QString clause(const world::Occasion& occasion, const world::World& world = {});
    /// A piece of track, as in "the arc".
    static QString piece(const world::Model& model, int segment);
    /// With a bit for each, as in "A, B and C".
    static QString bodies(const world::Model& model, unsigned bodies);
    /// With its capital, unless it begins with a name that the user gave, and with no space round a Chinese
    /// name.
    static QString sentence(const QString& clause);

private:
    static QString body(const world::Model& model, int body);
    static QString ofFriction(const world::Now& before, const world::Happening& happening);
    static QString ofLink(const world::Model& model, const world::Happening& happening);
    static QString ofSegment(const world::Model& model, const world::Happening& happening);
    static QString clauses(const world::Incident& incident);
};

} // namespace springlab
