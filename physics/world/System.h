#pragma once

#include "physics/world/Hold.h"

namespace springlab::world {

using Lightness = std::array<double, mostBodies>;

/// Unknown sizes, each of which acts on the bodies along its `effect`, and must bring `gradient` · (result) +
/// `offset` to zero. The same system gives forces from accelerations, impulses from velocities, and shifts
/// from gaps. It keeps its storage from one use to the next.
class System {
public:
    struct Demand {
        Gradient gradient;
        Gradient effect;
        double offset = 0;
        double size = 0;
        bool repeats = false; // what those before it demand, so its size stays zero
    };

    void clear() { m_demands.clear(); }
    Demand& add(const Gradient& gradient, double offset) { return m_demands.emplace_back(gradient, offset); }
    [[nodiscard]] Demand& operator[](std::size_t place) { return m_demands[place]; }

    /// Returns false if any demand repeats those before it, so that they leave less than `leastPivot` of its
    /// weight.
    bool factor(const Model& model, double leastPivot = 1e-15);
    /// As if all free bodies had one mass, so that a light one between heavy ones makes no repeat.
    void factorEvenly(const Model& model, double leastPivot);
    /// After either: changes the vectors to meet the demands.
    void meet(PerBody& vectors);

private:
    struct Row : Demand {
        Row(const Gradient& way, double wanted) : Demand{way, way, wanted} {}
        double change = 0;
    };

    bool eliminate(double leastPivot);
    void improve(PerBody& vectors);

    Lightness m_lightness{};
    bool m_lopsided = false;
    std::vector<Row> m_demands;
    std::vector<double> m_matrix; // its LU factors, by rows
};

} // namespace springlab::world
