// A forced motion has settled once each cycle of the drive brings the ball back to the same state.

#include "physics/Moment.h"
#include "physics/parts/Drive.h"
#include "physics/trials/Measure.h"
#include "physics/trials/RailTilt.h"

#include <vector>

namespace springlab {
namespace {

constexpr double settledWithin = 1e-6; // of the amplitude

/// A run under a shaken anchor, as seen from where the anchor would be without the shaking.
class ShakenRun {
public:
    ShakenRun(Probe& probe, const Rest& rest)
        : m_probe(probe), m_setup(probe.setup()), m_drive(m_setup.anchor.value_or(Anchor())), m_rest(rest),
          m_way(m_setup.fittings.rail ? railDirection(*m_setup.fittings.rail) : rest.way),
          m_period(1 / m_drive.frequency)
    {
    }

    /// Light damping takes hours to settle. But where the force is linear, three short runs show which start
    /// repeats itself from the outset, and one more checks that it does.
    std::optional<State> settledAtOnce()
    {
        const std::optional<Rail>& rail = m_setup.fittings.rail;
        const bool straight =
            rail ? linkLiesOnRail(m_setup, TheBall) && !rail->isRough() : keepsToLine(m_setup, m_way);
        if (!straight || m_setup.springLaw != SpringLaw::Hooke || m_setup.quadraticDrag > 0 ||
            m_setup.fittings.thread || m_setup.floor || m_setup.wall)
            return std::nullopt;
        const double rate = bounceRate(m_setup);
        const auto startAt = [&](Vec2 phase) { // its x is a displacement, and its y a velocity over `rate`
            Setup start = m_setup;
            start.position = m_rest.link() + phase.x * m_way;
            start.velocity = m_drive.velocity + rate * phase.y * m_way;
            return startState(start);
        };
        const auto driftFrom = [&](Vec2 phase) {
            const State later = m_probe.after(startAt(phase), m_period);
            return Vec2{dot(placeOf(later) - m_rest.link(), m_way), dot(velocityOf(later), m_way) / rate} -
                   phase;
        };
        const double nudge = 0.01 * std::max(m_rest.length, norm(m_drive.amplitude));
        Vec2 phase;
        Vec2 drift = driftFrom(phase);
        const Vec2 byPlace = (driftFrom({nudge, 0}) - drift) / nudge;
        const Vec2 bySpeed = (driftFrom({0, nudge}) - drift) / nudge;
        const double determinant = dot(perpendicular(byPlace), bySpeed);
        const bool dies = determinant > 0 && determinant + byPlace.x + bySpeed.y < 0 &&
                          4 + 2 * (byPlace.x + bySpeed.y) + determinant > 0; // Jury's test
        for (int round = 0; dies && round < 4 && !m_probe.spent(); ++round) {
            const Vec2 step =
                Vec2{dot(perpendicular(bySpeed), drift), -dot(perpendicular(byPlace), drift)} / determinant;
            phase = phase + step;
            if (norm(step) <= settledWithin * norm(phase) + noise())
                return startAt(phase);
            drift = driftFrom(phase);
        }
        return std::nullopt;
    }

    /// Looks after ever longer waits, each an even number of cycles, since a swing may take two.
    std::optional<State> settledInTime()
    {
        State state = startState(m_setup);
        for (int pairs = 4; !m_probe.spent(); pairs += pairs / 3) {
            const State later = m_probe.after(state, 2 * pairs * m_period);
            if (repeats(state, later) && repeats(later, m_probe.after(later, 2 * m_period)) &&
                !m_probe.spent())
                return later;
            state = later;
            state.clock =
                std::round(state.clock / m_period) * m_period; // a sum of steps lets the phase drift
            followDrive(m_setup, state);
        }
        return std::nullopt;
    }

    /// Along the link and, unless a rail holds the ball, across it: whichever is the larger motion.
    Readings read(const State& settled)
    {
        const Readings along = readAlong(m_way, settled);
        if (m_setup.fittings.rail || keepsToLine(m_setup, m_way))
            return along;
        const Readings across = readAlong(perpendicular(m_way), settled);
        return across.amplitude > along.amplitude ? across : along;
    }

private:
    [[nodiscard]] double noise() const { return 1e-12 * (m_rest.length + 1e-3); }
    [[nodiscard]] Vec2 placeOf(const State& state) const
    {
        return state.position - state.clock * (m_drive.velocity + 0.5 * state.clock * m_drive.acceleration);
    }
    [[nodiscard]] Vec2 velocityOf(const State& state) const
    {
        return state.velocity - m_drive.velocity - state.clock * m_drive.acceleration;
    }

    [[nodiscard]] bool repeats(const State& state, const State& later) const
    {
        const double rate = driveRate(m_setup);
        const double size = norm(placeOf(later) - m_rest.link()) + norm(velocityOf(later)) / rate;
        const double change =
            norm(placeOf(later) - placeOf(state)) + norm(velocityOf(later) - velocityOf(state)) / rate;
        return change <= 10 * settledWithin * size + noise();
    }

    /// Half the way between the two ends, and the time from one visit of an end to the next.
    Readings readAlong(Vec2 way, State state)
    {
        const double stride = m_setup.solver == Solver::Accurate
                                  ? std::min(m_period / 32, 0.5 / bounceRate(m_setup))
                                  : m_period / std::ceil(m_period / m_setup.timeStep - 1e-9);
        const auto headingOf = [&](const State& now) {
            const double speed = dot(velocityOf(now), way);
            return speed > 0 ? 1 : speed < 0 ? -1 : 0;
        };
        std::vector<std::pair<double, double>> tops; // s and m
        double low = dot(placeOf(state), way);
        double high = low;
        for (const double end = state.clock + 4.5 * m_period; state.clock < end && !m_probe.spent();) {
            const State next = m_probe.after(state, stride);
            if (const int heading = headingOf(state); heading != 0 && headingOf(next) != heading) {
                const State turn =
                    m_probe
                        .firstWhen(state, stride, [&](const State& now) { return headingOf(now) != heading; })
                        .state;
                const double place = dot(placeOf(turn), way);
                low = std::min(low, place);
                high = std::max(high, place);
                if (heading > 0)
                    tops.emplace_back(turn.clock, place);
            }
            state = next;
        }
        if (m_probe.spent())
            return {.lack = Lack::Unfinished};
        if (high - low < 100 * noise())
            return {.amplitude = 0.0, .lack = Lack::AtRest};
        std::erase_if(tops, [&](const auto& top) { return high - top.second > 1e-3 * (high - low); });
        Readings readings{.amplitude = 0.5 * (high - low), .motion = Motion::Forced, .lack = Lack::Uneven};
        if (tops.size() > 1) {
            readings.period = (tops.back().first - tops.front().first) / static_cast<double>(tops.size() - 1);
            readings.lack = Lack::None;
        }
        return readings;
    }

    Probe& m_probe;
    const Setup& m_setup;
    Anchor m_drive;
    Rest m_rest;
    Vec2 m_way;
    double m_period; // s
};

} // namespace

Readings timeForcedMotion(Probe& probe, const std::optional<Rest>& rest)
{
    const Setup& setup = probe.setup();
    if (setup.drag == 0 && setup.quadraticDrag == 0 && !setup.fittings.rail.value_or(Rail()).isRough())
        return {.lack = Lack::Undamped};
    if (!rest)
        return {.lack = Lack::NoReturn};
    ShakenRun run(probe, *rest);
    std::optional<State> settled = run.settledAtOnce();
    if (!settled)
        settled = run.settledInTime();
    return settled ? run.read(*settled) : Readings{.lack = Lack::Unfinished};
}

} // namespace springlab
