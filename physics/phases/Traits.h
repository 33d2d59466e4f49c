#pragma once

#include "physics/phases/Incidents.h"

namespace springlab::world {

/// One of the things that make a phase what it is.
struct Trait {
    /// And what `other` is for each.
    enum Kind {
        Track, // the first segment of its piece
        Rail,
        Meeting, // a body
        Weld,    // a body
        Link,    // one that is taut, or a loose spring that is pressed; there is no `body`
        Push,    // how many rows have gone by
    };

    Kind kind = Track;
    int body = none;
    int other = none;
    int slide = 0; // the way in which it slips, if it is rough

    [[nodiscard]] bool joins(const Trait& trait) const
    {
        return kind == trait.kind && body == trait.body && other == trait.other;
    }
    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 sees a zero in the generated comparison
    friend auto operator<=>(const Trait&, const Trait&) = default;
};

/// In order.
std::vector<Trait> traitsOf(const Model& model, const Modes& modes);
/// The first segment of the piece that this one is part of.
int headOfPiece(const Model& model, int segment);
/// The body whose track this one rides on, or `none`.
int carrierOf(const Now& now, int body);

/// What has changed between an incident's two frames, which are of one model.
std::vector<Happening> happeningsAt(const Incident& incident);

} // namespace springlab::world
