#include "physics/analysis/Poincare.h"

#include "physics/AccurateSolver.h"
#include "physics/Moment.h"
#include "physics/Stepper.h"

#include <algorithm>

namespace springlab {
namespace {

constexpr std::size_t wantedCrossings = 1500;
constexpr double sectionWork = 3e6; // in steps of the accurate solver
constexpr int stridesPerReport = 64;

/// Strides short enough that none holds two crossings.
class SectionWalker {
public:
    explicit SectionWalker(const Setup& setup)
        : m_stepper(setup),
          m_stride(m_stepper.isAccurate() ? std::min(accurateTick, 0.5 / bounceRate(setup)) : setup.timeStep)
    {
    }

    /// So far, in steps of the accurate solver. A fixed step costs about a fifth of one.
    [[nodiscard]] double work() const
    {
        return static_cast<double>(m_steps) * (m_stepper.isAccurate() ? 1 : 0.2);
    }

    std::optional<State> next(const State& state)
    {
        if (!m_stepper.isAccurate()) {
            ++m_steps;
            return m_stepper.advance(state, 1);
        }
        const State later = countedAccurateStep(m_stepper.setup(), state, m_stride, m_steps);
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
    std::int64_t m_steps = 0;
};

bool staysOnVertical(const State& state)
{
    return std::abs(state.position.x) < 1e-9 && std::abs(state.velocity.x) < 1e-9;
}

} // namespace

std::vector<Vec2> poincareSection(const Setup& setup, const std::function<bool(double fraction)>& keepGoing)
{
    SectionWalker walker(setup);
    std::vector<Vec2> points;
    State state = startState(setup);
    for (int strides = 0; !staysOnVertical(state) && points.size() < wantedCrossings; ++strides) {
        if (strides % stridesPerReport == 0) {
            const double fraction =
                std::max(static_cast<double>(points.size()) / wantedCrossings, walker.work() / sectionWork);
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
