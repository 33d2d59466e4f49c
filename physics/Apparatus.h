#pragma once

// Two balls and one link are a world like any other, and the world's solver moves them.

#include "physics/Reactions.h"
#include "physics/Witness.h"
#include "physics/world/Solver.h"

namespace springlab {

/// Of the bodies of that world, by `Ball`.
inline constexpr std::array ballNames{"ball", "anchor"};

/// The ball is its first body, and an anchor that moves its second. The link is its first link.
world::World worldOf(const Setup& setup);

/// One set-up's world, ready to be solved, and the way between its states and the set-up's.
class Apparatus {
public:
    struct GiveBack {
        void operator()(Apparatus* apparatus) const;
    };
    using Loan = std::unique_ptr<Apparatus, GiveBack>;

    /// The last few are kept, since making one costs more than a step does. Any thread may borrow.
    static Loan borrow(const Setup& setup);
    explicit Apparatus(const Setup& given);

    /// Sets `state`, and gives it as the parts see it.
    world::Now take(const State& given);
    [[nodiscard]] State give(const world::State& found) const;
    /// The member of `Forces` that a force adds to. Nothing for one on an anchor that is not free.
    [[nodiscard]] Vec2 Forces::*slotOf(const world::Force& force) const;
    [[nodiscard]] unsigned bitOf(const world::Bond& bond) const;
    /// Passes on to `witness` what it hears, until it is asked again.
    const world::Witness* relayTo(const Witness* witness);

    const Setup setup;
    world::Model model;
    world::Solver solver;
    world::Dynamics dynamics;
    world::State state;
    std::vector<world::Force> forces;

private:
    [[nodiscard]] world::Bond bondOf(Constraint::Kind kind, Ball ball) const;
    void takeBonds(const State& given);

    world::Witness m_relay;
};

} // namespace springlab
