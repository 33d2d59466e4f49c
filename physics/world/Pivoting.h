#pragma once

#include "physics/world/Dynamics.h"

namespace springlab::world {

/// Holds that act on bodies, and the accelerations or velocities that come of it.
struct Trial {
    std::vector<Hold> holds;
    PerBody vectors{};
    Scales scales{};
};

/// Finds which holds bear, and which of those that are stuck give way. It begins with all bearing, and
/// mends the first that breaks its law until none does. It never tries a choice twice, and gives up after a
/// fixed number. Where the laws leave the shares open, the earlier hold takes the load.
class Pivoting {
public:
    /// A law may be broken by `leniency` of its scale.
    Pivoting(const Model& model, double leniency) : m_model(model), m_leniency(leniency) {}

    /// `free` has the vectors as they would be without the holds.
    std::optional<Trial> choose(const Trial& free);
    /// The same choice, if it keeps every law.
    std::optional<Trial> check(const Trial& free, const std::vector<Hold>& holds);
    /// Whether the holds that bear leave this one free to slide.
    bool canSlide(const Trial& trial, const Hold& hold);
    /// Marks what only repeats the holds before it.
    void markIdle(std::vector<Hold>& holds);

private:
    bool search(const Trial& free, Trial& trial);
    bool solve(const Trial& free, Trial& trial);
    [[nodiscard]] double driftSlack(const Trial& trial, const Hold& hold) const;
    /// What the bond should become, if its force or its gap is wrong; or if not `across`, its friction.
    [[nodiscard]] std::optional<Bond> mended(const Trial& trial, const Hold& hold, bool across) const;

    const Model& m_model;
    double m_leniency;
    System m_system;
    std::vector<std::vector<Bond>> m_tried;
};

} // namespace springlab::world
