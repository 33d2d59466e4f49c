#pragma once

#include "physics/world/parts/Parts.h"

namespace springlab::world {

/// Steps of any length from one state, all in its modes: adaptive Runge-Kutta-Fehlberg 7(8), or a parabola
/// where the accelerations are steady. It keeps its storage from one step to the next.
class Stride {
public:
    explicit Stride(const Model& model);
    ~Stride();

    /// Returns false if the forces there are unbounded. The state must outlast the step.
    bool begin(const State& start);
    /// Whether nothing moves, or ever will.
    [[nodiscard]] bool isAtRest() const;
    /// In s, as far as the parts allow.
    [[nodiscard]] double longest() const;

    /// Returns its error, as a share of what is allowed.
    double tryStep(double step);
    /// If a margin runs out within the step just tried, cuts the step back to that instant and returns true.
    bool stopAtChange(double& step);
    /// Moves the state on by the step last tried.
    void finish(State& state) const;

    [[nodiscard]] const Dynamics& opening() const { return m_opening; }
    [[nodiscard]] Dynamics& closing() { return m_closing; }
    void countRest() { ++m_effort; }
    /// How many steps it has tried.
    [[nodiscard]] std::int64_t effort() const { return m_effort; }

private:
    struct Scratch;

    [[nodiscard]] Now first() const { return {m_model, m_start->modes, m_start->motion}; }
    [[nodiscard]] Now last() const { return {m_model, m_start->modes, m_end}; }
    bool trySteady(double step);
    double tryFehlberg(double step);
    [[nodiscard]] Motion coasted(const Motion& from, const PerBody& acceleration, double time) const;
    void listWatches(double step);
    void measure(const Now& now, const Dynamics& dynamics, double step, std::vector<Margin>& margins);
    [[nodiscard]] std::optional<double> nearMiss(double step) const;
    [[nodiscard]] double floorOf(std::size_t watch) const;
    double runningOut(std::size_t watch, double step);

    const Model& m_model;
    std::unique_ptr<Scratch> m_scratch;
    const State* m_start = nullptr;
    Motion m_end;
    double m_heat = 0; // J, in the step
    double m_work = 0;
    bool m_steady = false;
    std::int64_t m_effort = 0;
    Dynamics m_opening;
    Dynamics m_within;
    Dynamics m_closing;
    std::vector<Watch> m_watches;
    std::vector<Margin> m_firstMargins;
    std::vector<Margin> m_lastMargins;
};

} // namespace springlab::world
