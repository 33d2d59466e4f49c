#include "physics/analysis/Poincare.h"

#include "physics/AccurateSolver.h"
#include "physics/Moment.h"
#include "physics/Stepper.h"

#include <algorithm>
#include <chrono>

namespace springlab {
namespace {

constexpr std::size_t wantedCrossings = 1500;
constexpr double sectionWork = 3e6; // in steps of the accurate solver
constexpr int stridesPerReport = 64;
/// Near a kink in the force a stride can cost a thousand steps, which no count made in advance foresees.
constexpr std::chrono::duration<double> sectionPatience{4};

/// Strides short enough that none holds two crossings.
class SectionWalker {
public:
    explicit SectionWalker(const Setup& setup)
        : m_stepper(setup),
          m_stride(m_stepper.isAccurate() ? std::min(accurateTick, 0.5 / bounceRate(setup)) : setup.timeStep)
    {
    }

    [[nodiscard]] double workPerStride() const
    {
        const Setup& setup = m_stepper.setup();
        const double stepsPerSecond = std::max(bounceRate(setup) / 0.08, setup.drag / setup.mass);
        return m_stepper.isAccurate() ? std::ceil(m_stride * stepsPerSecond) : 0.2;
    }

    [[nodiscard]] std::optional<State> next(const State& state) const
    {
        if (m_stride == m_stepper.stepLength())
            return m_stepper.advance(state, 1);
        const State later = accurateStep(m_stepper.setup(), state, m_stride);
        return std::isfinite(later.position.x) ? std::optional(later) : std::nullopt;
    }

    /// The state at x = 0. A fixed-step solver has none between its steps, and goes in a straight line.
    [[nodiscard]] State crossing(State left, const State& right) const
    {
        if (!m_stepper.isAccurate()) {
            const double part = left.position.x / (left.position.x - right.position.x);
            return {left.position + part * (right.position - left.position),
                    left.velocity + part * (right.velocity - left.velocity)};
        }
        for (int halving = 1; halving <= 36; ++halving) {
            const State middle = accurateStep(m_stepper.setup(), left, std::ldexp(m_stride, -halving));
            if (middle.position.x < 0)
                left = middle;
        }
        return left;
    }

private:
    Stepper m_stepper;
    double m_stride; // s
};

bool staysOnVertical(const State& state)
{
    return std::abs(state.position.x) < 1e-9 && std::abs(state.velocity.x) < 1e-9;
}

} // namespace

std::vector<Vec2> poincareSection(const Setup& setup, const std::function<bool(double fraction)>& keepGoing)
{
    const SectionWalker walker(setup);
    const auto began = std::chrono::steady_clock::now();
    std::vector<Vec2> points;
    State state = startState(setup);
    for (int strides = 0; !staysOnVertical(state) && points.size() < wantedCrossings; ++strides) {
        if (strides % stridesPerReport == 0) {
            const double fraction = std::max({static_cast<double>(points.size()) / wantedCrossings,
                                              strides * walker.workPerStride() / sectionWork,
                                              (std::chrono::steady_clock::now() - began) / sectionPatience});
            if (fraction >= 1)
                break;
            if (!keepGoing(fraction))
                return points;
        }
        const std::optional<State> later = walker.next(state);
        if (!later)
            break;
        if (state.position.x < 0 && later->position.x >= 0) {
            const State crossing = walker.crossing(state, *later);
            if (crossing.position.y < 0)
                points.push_back({-crossing.position.y, -crossing.velocity.y});
        }
        state = *later;
    }
    keepGoing(1);
    return points;
}

} // namespace springlab
