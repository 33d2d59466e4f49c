#pragma once

#include "physics/parts/Constraint.h"

namespace springlab {

/// A list that never allocates, since several are made for each step.
template <typename Item>
class Few {
public:
    /// Two for the link, and for each ball a rail, its grip, a thread and two stops.
    static constexpr std::size_t most = 12;

    void add(const Item& item) { m_items.at(m_size++) = item; }
    [[nodiscard]] std::size_t size() const { return m_size; }
    [[nodiscard]] const Item& operator[](std::size_t place) const { return m_items[place]; }
    [[nodiscard]] const Item* begin() const { return m_items.data(); }
    [[nodiscard]] const Item* end() const { return m_items.data() + m_size; }

private:
    std::array<Item, most> m_items{};
    std::size_t m_size = 0;
};

Few<Constraint> constraintsOf(const Setup& setup, const State& state);

/// One unknown size, which acts on the balls along `effect`, and must change `gradient` · (result) by
/// `wanted`. The same system gives forces from accelerations, impulses from velocities, and corrections from
/// gaps.
struct Demand {
    PerBall gradient{};
    PerBall effect{};
    double wanted = 0;
    Vec2 Forces::*slot = &Forces::normal; // the force that an impulse belongs to
};

struct Supply {
    std::array<double, Few<Demand>::most> sizes{};
    PerBall change{};        // of each ball, as the sizes over its mass
    bool determinate = true; // otherwise a demand repeats the others, and its size is left at zero
};

Supply meet(const Setup& setup, const Few<Demand>& demands);

/// Every force on both balls, in the modes that the state names.
struct Reactions {
    std::array<Forces, 2> forces;
    PerBall acceleration{};  // m/s²
    double heatPower = 0;    // W
    double outsidePower = 0; // W
    double forceScale = 0;   // N, what rounding errors are measured against
    bool determinate = true;

    Few<Constraint> constraints;
    std::array<double, Few<Constraint>::most> holds{}; // N, each constraint's λ
};

/// Moves a driven anchor to the state's clock first.
Reactions reactionsAt(const Setup& setup, State& state);

} // namespace springlab
