#pragma once

#include "app/models/scene/Vectors.h"
#include "physics/phases/Incidents.h"

#include <QCoreApplication>

// Several bodies that are taken as one. `members` has a bit for each.

namespace springlab {

/// Whether the members exert it on each other.
bool isInner(const world::World& world, const world::Source& source, unsigned members);

/// The instant with the `lead` member in the place of them all: at their centre of mass, with their mass, and
/// with the outer forces on any of them.
Instant asOne(Instant instant, unsigned members, int lead);
/// Of the forces that act in it.
Cast castAt(const Instant& instant, int body);

/// Says what a system conserves, and why. Its sentences are plain text.
class Conservation {
    Q_DECLARE_TR_FUNCTIONS(Conservation)
public:
    /// Of a stretch with no impact, from some of its instants.
    static QString ofMomentum(std::span<const Instant> instants, unsigned members);
    static QString ofEnergy(std::span<const Instant> instants, unsigned members);
    /// Empty if it leaves the members alone.
    static QString ofImpact(const world::Incident& incident, unsigned members);
};

} // namespace springlab
