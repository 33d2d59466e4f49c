#pragma once

#include "physics/phases/Phases.h"

#include <QCoreApplication>

namespace springlab {

/// Names the divisions of a motion, as plain text. A clause has no capital and no full stop.
class PhaseWords {
    Q_DECLARE_TR_FUNCTIONS(PhaseWords)
public:
    /// As in "A and B reach a common velocity".
    static QString ending(const world::Phase& phase);
    static QString clause(const world::Model& model, const world::Happening& happening);
    /// A piece of track, as in "the arc".
    static QString piece(const world::Model& model, int segment);
    static QString body(const world::Model& model, int body);
    /// With its capital, unless it begins with a name that the user gave.
    static QString capitalised(const QString& clause);

private:
    static QString ofFriction(const world::Model& model, const world::Happening& happening);
    static QString ofLink(const world::Model& model, const world::Happening& happening);
    static QString ofSegment(const world::Model& model, const world::Happening& happening);
    static QString clauses(const world::Incident& incident);
};

} // namespace springlab
