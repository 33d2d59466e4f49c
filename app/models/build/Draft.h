#pragma once

#include "app/models/build/Hand.h"

#include <functional>

namespace springlab::build {

/// How a number is drawn.
struct Mark {
    enum Form {
        Unseen,
        Note,  // at `first`, towards `side`
        Span,  // from `first` to `second`, drawn out towards `side`
        Angle, // at `first`, from `side` to the direction `second.off`
        Ray,   // from a centre
        Arrow, // from `first` along `side`
    };
    /// Surfaces are drawn a body's radius from the line that centres follow, so `off` is in such radii.
    struct Point {
        Vec2 at{};
        Vec2 off{};
    };

    Form form = Unseen;
    Point first{};
    Point second{};
    Vec2 side{};
    double lift = 0; // radii that a span stands further out, to clear the bodies
};

/// A number that a paper might give, as this world has it.
struct Measure {
    Given given;
    double value = 0;
    Mark mark{};
    std::vector<Thing> owners{};               // whose number it is
    std::function<void(World&, double)> set{}; // for the world that it was read from; none if it is live
    bool minor = false;                        // it is drawn only as a given
    int places = none;                         // the body whose place it tells

    [[nodiscard]] bool isOf(const Thing& thing) const
    {
        return std::ranges::any_of(owners, [&thing](const Thing& owner) { return owner.is(thing); });
    }
};

/// The start of a world, with all its numbers.
struct Draft {
    /// A world with no figure gets the givens that a paper would print.
    explicit Draft(World start);

    [[nodiscard]] const Measure* find(const Given& given) const;
    /// Null unless it is on the picture.
    [[nodiscard]] const Given* shown(const Given& given) const;
    [[nodiscard]] const world::Figure& figure() const { return *world.figure; }

    World world;
    Stretches stretches;
    std::vector<Measure> measures;
    std::vector<Thing> pairs; // of neighbours that may meet

private:
    void measureBody(int index); // in BodyMeasures.cpp
    void measureMotion(int index, const std::optional<Spot>& seat);
    void measurePlace(int index, const Spot& seat);
    void measureHeight(int index, const std::optional<Spot>& seat);
    void measureGaps(int index, const Spot& seat);
    void measureGuides(int index);
    void measurePiece(const Stretch& stretch); // in TrackMeasures.cpp
    void measureArc(const Stretch& stretch, const Thing& owner);
    void measureStraight(const Stretch& stretch, const Thing& owner);
    void measureSlope(const Stretch& stretch, const Thing& owner);
    void measureContacts(int index);
    void measurePairs();
    void measureLink(int index); // in LinkMeasures.cpp
    void measureSpring(int index);
    Measure& add(Given given, double value, Thing owner, std::function<void(World&, double)> set,
                 Mark mark = {});
};

/// Sets a number, and keeps the other givens as they were where it can. Nothing if there is no room for it.
std::optional<World> retyped(const Draft& draft, const Given& given, double value);
/// The same with bodies of a size that suits the figure's, if they have come to be far from that.
World resized(const Draft& draft);
/// What a figure that takes sin 37° as 0.6 means by an angle.
double schoolAngle(double degrees);
bool isAngle(Given::Kind kind);
/// Whether it is of the start alone, so that it cannot be changed in the middle of a run.
bool isOfStart(Given::Kind kind);
/// Along its surface. A straight piece grows to hold it, if its end is free.
void slide(World& world, int body, const Stretch& stretch, double along);
world::Rebound reboundOf(const World& world, int one, int other);

/// Static friction follows, unless it was set apart and the surface stays rough.
inline void setFriction(double& friction, double& staticFriction, double value)
{
    staticFriction = friction == staticFriction || value == 0 ? value : std::max(staticFriction, value);
    friction = value;
}

} // namespace springlab::build
