// Between kinks every spring law is a straight line, so with K its slope and w = 1/|r|
//   m r″ = −K (r − L₀ w r) − c r′ + G.
// Each array holds the terms of a power series in the fraction of the step that has passed. A product's terms
// are a convolution, and those of w = (r · r)^(−½) follow from 2 (r · r) w′ = −(r · r)′ w.

#include "physics/SeriesStep.h"

#include "physics/Forces.h"

#include <utility>

namespace springlab {
namespace {

constexpr std::size_t seriesOrder = 8;
constexpr double negligibleTerm = 1e-15; // of the velocity

class MotionSeries {
public:
    MotionSeries(const Setup& setup, const State& state, Vec2 acceleration, double duration)
        : m_duration(duration), m_restLength(setup.restLength), m_dragRate(setup.drag / setup.mass)
    {
        const double length = norm(state.position);
        const double side = length < setup.restLength ? -1 : 1;
        m_springRate = side * tension(setup, side) / setup.mass;
        m_inverseLength[0] = length > 0 ? 1 / length : 0;
        m_position[0] = state.position;
        m_position[1] = duration * state.velocity;
        m_velocity[0] = state.velocity;
        m_velocity[1] = duration * acceleration;
        // The term's number is a constant so that the compiler unrolls its sums.
        [this]<std::size_t... N>(std::index_sequence<N...>)
        {
            (addTermAfter<N + 1>(), ...);
        }
        (std::make_index_sequence<seriesOrder - 1>());
    }

    [[nodiscard]] bool converged() const
    {
        const auto size = [](Vec2 term) { return std::abs(term.x) + std::abs(term.y); };
        // Of two terms in a row, symmetry can make one vanish but not both.
        const double tail = size(m_velocity[seriesOrder]) + 0.01 * size(m_velocity[seriesOrder - 1]);
        return tail <= negligibleTerm * (size(m_velocity[0]) + size(m_velocity[1]));
    }

    [[nodiscard]] State sum(double drag, double earlierHeat) const
    {
        State end;
        double meanSquareSpeed = 0;
        for (std::size_t n = seriesOrder + 1; n-- > 0;) { // the smallest first
            end.position = end.position + m_position[n];
            end.velocity = end.velocity + m_velocity[n];
            meanSquareSpeed += squareTerm(m_velocity, n) / static_cast<double>(n + 1);
        }
        end.heat = earlierHeat + drag * m_duration * meanSquareSpeed;
        return end;
    }

private:
    template <typename Term>
    using Terms = std::array<Term, seriesOrder + 1>;

    static double squareTerm(const Terms<Vec2>& terms, std::size_t n)
    {
        double term = n % 2 == 0 ? dot(terms[n / 2], terms[n / 2]) : 0;
        for (std::size_t i = 0; 2 * i < n; ++i)
            term += 2 * dot(terms[i], terms[n - i]);
        return term;
    }

    template <std::size_t N>
    void addTermAfter()
    {
        m_squareLength[N] = squareTerm(m_position, N);
        double weighted = 0;
        Vec2 direction;
        for (std::size_t i = 0; i < N; ++i) {
            weighted -= static_cast<double>(N + i) / (2 * N) * m_squareLength[N - i] * m_inverseLength[i];
            direction = direction + m_inverseLength[i] * m_position[N - i];
        }
        m_inverseLength[N] = weighted * (m_inverseLength[0] * m_inverseLength[0]);
        direction = direction + m_inverseLength[N] * m_position[0];
        const Vec2 acceleration =
            m_springRate * (m_restLength * direction - m_position[N]) - m_dragRate * m_velocity[N];
        const double share = m_duration * (1.0 / (N + 1));
        m_position[N + 1] = share * m_velocity[N];
        m_velocity[N + 1] = share * acceleration;
    }

    double m_duration;
    double m_restLength;
    double m_dragRate;       // c/m
    double m_springRate = 0; // K/m
    Terms<Vec2> m_position;
    Terms<Vec2> m_velocity;
    Terms<double> m_squareLength{};
    Terms<double> m_inverseLength{};
};

} // namespace

std::optional<State> seriesStep(const Setup& setup, const State& state, double duration)
{
    return seriesStep(setup, state, plainAcceleration(setup, state.position, state.velocity), duration);
}

std::optional<State> seriesStep(const Setup& setup, const State& state, Vec2 acceleration, double duration)
{
    const MotionSeries series(setup, state, acceleration, duration);
    return series.converged() ? std::optional(series.sum(setup.drag, state.heat)) : std::nullopt;
}

} // namespace springlab
