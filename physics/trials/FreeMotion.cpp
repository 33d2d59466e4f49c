// A free oscillation is timed between its turning points. Unlike its passes through the middle, those stay
// evenly spaced under drag and under dry friction alike.

#include "physics/Moment.h"
#include "physics/trials/Measure.h"
#include "physics/trials/RailTilt.h"

#include <vector>

namespace springlab {
namespace {

constexpr double oneLap = 2 * std::numbers::pi;
constexpr double unevenCycles = 0.1; // cycles that differ by more have no one period

/// The one coordinate of the link that is followed.
struct LinkGauge {
    enum Kind { Along, Length, Angle };

    Kind kind;
    Motion motion;
    Vec2 way;
    bool alone; // nothing else moves, so one cycle is as good as many

    /// An angle runs on from `before`, however many times it goes round.
    [[nodiscard]] double valueOf(Vec2 link, double before) const
    {
        if (kind != Angle)
            return kind == Along ? dot(link, way) : norm(link);
        return before +
               std::remainder(std::atan2(dot(perpendicular(way), link), dot(way, link)) - before, oneLap);
    }

    /// 1, 0 or −1.
    [[nodiscard]] int headingOf(const State& state) const
    {
        const Vec2 onward = kind == Along ? way : kind == Length ? state.link() : perpendicular(state.link());
        const double rate = dot(onward, state.velocity - state.anchorVelocity);
        return rate > 0 ? 1 : rate < 0 ? -1 : 0;
    }
};

/// In rad/s, about that of a small swing at this length.
double swingingRate(const Setup& setup, double length)
{
    const double recoil = hasFreeAnchor(setup) ? 1 + setup.mass / massOf(setup, TheAnchor) : 1;
    return std::sqrt(recoil * norm(steadyLoad(setup)) / (setup.mass * std::max(length, 1e-6)));
}

/// A spring pendulum has two motions, and the larger at the start is the one that is meant.
LinkGauge gaugeFor(const Setup& setup, const Rest& rest)
{
    if (const std::optional<Rail>& rail = setup.fittings.rail)
        return {LinkGauge::Along, linkLiesOnRail(setup, TheBall) ? Motion::Bounce : Motion::Slide,
                railDirection(*rail), true};
    if (keepsToLine(setup, rest.way))
        return {LinkGauge::Along, Motion::Bounce, rest.way, true};
    if (hasRigidLink(setup))
        return {LinkGauge::Angle, Motion::Swing, rest.way, true};
    const State start = givenState(setup);
    const Vec2 velocity = start.velocity - start.anchorVelocity;
    if (setup.restLength == 0) { // the force is then the same in every direction
        const Vec2 away = start.link() - rest.link();
        const bool launched = norm(velocity) / bounceRate(setup) > norm(away);
        return {LinkGauge::Along, Motion::Bounce, unit(launched ? velocity : away), true};
    }
    const LinkGauge swing{LinkGauge::Angle, Motion::Swing, rest.way, false};
    const Vec2 outward = unit(start.link());
    const bool falls = hasFreeAnchor(setup) && !hasConstraints(setup);
    const double rate = falls ? 0 : swingingRate(setup, rest.length);
    const double bounced =
        std::hypot(norm(start.link()) - rest.length, dot(velocity, outward) / bounceRate(setup));
    const double swung =
        std::hypot(rest.length * swing.valueOf(start.link(), 0),
                   dot(velocity, perpendicular(outward)) / (rate > 0 ? rate : bounceRate(setup)));
    return swung >= bounced ? swing : LinkGauge{LinkGauge::Length, Motion::Bounce, rest.way, false};
}

struct Turn {
    double time; // s
    double value;
};

/// Follows a gauge until it has seen enough turns, or no more will come.
class Stopwatch {
public:
    Stopwatch(Probe& probe, const LinkGauge& gauge, const Rest& rest)
        : m_probe(probe), m_setup(probe.setup()), m_gauge(gauge), m_state(startState(m_setup)),
          m_size(std::max({norm(m_setup.position), rest.length, 1e-3})),
          m_noise(1e-11 * (gauge.kind == LinkGauge::Angle ? 1 : m_size)),
          m_first(gauge.valueOf(m_state.link(), 0)), m_value(m_first), m_heading(gauge.headingOf(m_state))
    {
        if (m_heading == 0 &&
            m_setup.solver == Solver::Accurate) // a fixed step's first cycle is a little off
            m_turns.push_back({0, m_first});
    }

    void watch(std::size_t cycles)
    {
        constexpr std::int64_t stepsForAveraging = 300'000;
        const double slow = slowest();
        const bool flies = m_setup.springLaw != SpringLaw::Hooke || m_gauge.motion == Motion::Slide;
        const double patience = 8 * slow + (flies ? 60 : 0);
        Turn moved{0, m_value};
        while (!m_probe.spent() && !m_lap && !m_faded && m_turns.size() < 2 * cycles + 2) {
            stride();
            if (std::abs(m_value - moved.value) > m_noise)
                moved = {m_time, m_value};
            const bool enough = m_turns.size() > 5 && m_probe.steps() > stepsForAveraging;
            if (enough || m_time - moved.time > slow ||
                m_time - (m_turns.empty() ? 0 : m_turns.back().time) > patience)
                break;
        }
        // A turn counts once the ball has come back from it, or has stuck there.
        const bool stuck = m_heading == 0 && m_setup.fittings.rail.value_or(Rail()).isRough();
        if (!m_turns.empty() && !stuck && (m_faded || std::abs(m_value - m_turns.back().value) <= m_noise))
            m_turns.pop_back();
    }

    [[nodiscard]] const std::vector<Turn>& turns() const { return m_turns; }
    [[nodiscard]] double firstValue() const { return m_first; }
    [[nodiscard]] bool keptStill() const { return m_farthest < 1000 * m_noise; }
    /// When the ball had gone right round without turning back, and how far out it was then.
    [[nodiscard]] const std::optional<Turn>& lap() const { return m_lap; }
    /// The first turn since a string last jerked taut, or a ball last met or left a stop.
    [[nodiscard]] std::size_t firstCalmTurn() const { return m_firstCalm; }

private:
    /// In s, about the longest that a cycle takes.
    [[nodiscard]] double slowest() const
    {
        if (m_gauge.kind != LinkGauge::Angle)
            return oneLap / bounceRate(m_setup);
        const double whirl = norm(m_state.velocity - m_state.anchorVelocity) / m_size;
        const double swing = std::sqrt(norm(steadyLoad(m_setup)) / (m_setup.mass * m_size));
        const bool hangs = swing > 0 && !hasFreeAnchor(m_setup);
        return oneLap / std::max(hangs || whirl == 0 ? swing
                                 : swing > 0         ? std::min(swing, whirl)
                                                     : whirl,
                                 1e-3);
    }

    [[nodiscard]] double strideLength() const
    {
        if (m_setup.solver != Solver::Accurate)
            return m_setup.timeStep;
        const double length = std::max(norm(m_state.link()), 0.01 * m_size);
        const double whirl = norm(m_state.velocity - m_state.anchorVelocity) / length;
        return 0.14 / (m_gauge.kind == LinkGauge::Angle
                           ? std::max({swingingRate(m_setup, length), whirl, 1e-3})
                           : bounceRate(m_setup));
    }

    void stride()
    {
        const double duration = strideLength();
        const State next = m_probe.after(m_state, duration);
        if (m_probe.spent())
            return;
        const auto valueIn = [this](const State& state) { return m_gauge.valueOf(state.link(), m_value); };
        const auto lapped = [&](const State& state) { return std::abs(valueIn(state) - m_first) >= oneLap; };
        const auto turned = [this](const State& state) { return m_gauge.headingOf(state) != m_heading; };
        if (m_gauge.kind == LinkGauge::Angle && m_turns.empty() && lapped(next)) {
            const auto [delay, state] = m_probe.firstWhen(m_state, duration, lapped);
            m_lap = {m_time + delay, norm(state.link())};
        } else if (m_heading != 0 && turned(next)) {
            const auto [delay, state] = m_probe.firstWhen(m_state, duration, turned);
            m_faded = !m_turns.empty() && std::abs(valueIn(state) - m_turns.back().value) <= m_noise;
            if (!m_faded && !m_probe.spent())
                m_turns.push_back({m_time + delay, valueIn(state)});
        }
        if (next.modes.holding != m_state.modes.holding)
            m_firstCalm = m_turns.size();
        m_heading = m_gauge.headingOf(next);
        m_value = valueIn(next);
        m_farthest = std::max(m_farthest, std::abs(m_value - m_first));
        m_time += duration;
        m_state = next;
    }

    Probe& m_probe;
    const Setup& m_setup;
    LinkGauge m_gauge;
    State m_state;
    double m_size;  // m
    double m_noise; // in the gauge's unit, as are the next three
    double m_first;
    double m_value;
    double m_farthest = 0;
    double m_time = 0; // s
    int m_heading;
    std::vector<Turn> m_turns;
    std::size_t m_firstCalm = 0;
    std::optional<Turn> m_lap;
    bool m_faded = false;
};

/// The mean of the whole cycles, or nothing if they are uneven.
std::optional<double> meanPeriod(std::span<const Turn> turns)
{
    std::vector<double> cycles;
    for (std::size_t index = 2; index < turns.size(); index += 2)
        cycles.push_back(turns[index].time - turns[index - 2].time);
    const double mean = (turns[2 * cycles.size()].time - turns[0].time) / static_cast<double>(cycles.size());
    const auto [shortest, longest] = std::ranges::minmax(cycles);
    return longest - shortest <= unevenCycles * mean ? std::optional(mean) : std::nullopt;
}

/// Once a motion has faded, the turns of one that was too small to matter take over.
std::span<const Turn> whileStrong(std::span<const Turn> turns)
{
    const auto sweep = [turns](std::size_t end) { return std::abs(turns[end].value - turns[end - 1].value); };
    std::size_t count = 3;
    while (count < turns.size() && sweep(count) > 0.3 * sweep(1))
        ++count;
    return turns.first(count);
}

/// The textbook's amplitude: the farthest from rest among these values, in a straight line.
double amplitudeOf(const std::vector<double>& values, const LinkGauge& gauge, const std::optional<Rest>& rest,
                   double length)
{
    const auto [low, high] = std::ranges::minmax(values);
    const double middle = 0.5 * (low + high);
    const double centre = rest && !rest->slack ? gauge.valueOf(rest->link(), middle) : middle;
    const double farthest = std::max(high - centre, centre - low);
    return gauge.kind == LinkGauge::Angle ? 2 * length * std::sin(0.5 * farthest) : farthest;
}

} // namespace

Readings timeFreeMotion(Probe& probe, const std::optional<Rest>& rest)
{
    const Setup& setup = probe.setup();
    const Vec2 hanging = unit(steadyLoad(setup) == Vec2{} ? setup.position : steadyLoad(setup));
    const Rest about = rest.value_or(Rest{hanging, norm(setup.position)});
    const LinkGauge gauge = gaugeFor(setup, about);
    const bool averages = !gauge.alone || setup.solver != Solver::Accurate;
    Stopwatch watch(probe, gauge, about);
    watch.watch(averages ? 20 : 4);

    if (const std::optional<Turn>& lap = watch.lap()) {
        if (std::abs(lap->value - norm(setup.position)) > 0.01 * lap->value)
            return {.lack = Lack::Uneven};
        return {.period = lap->time, .motion = Motion::Round};
    }
    if (watch.keptStill() && !probe.spent())
        return {.amplitude = 0.0, .lack = Lack::AtRest};
    std::span<const Turn> turns = watch.turns();
    if (turns.size() < 3)
        return {.lack = probe.spent() ? Lack::Unfinished : Lack::NoReturn};

    const bool calms = watch.firstCalmTurn() > 0 && watch.firstCalmTurn() + 3 <= turns.size();
    if (calms)
        turns = turns.subspan(watch.firstCalmTurn());
    std::optional<double> period =
        meanPeriod(averages ? whileStrong(turns) : turns.first(std::min<std::size_t>(turns.size(), 5)));
    if (!period)
        return {.lack = Lack::Uneven};
    if (!averages) // where the period changes as the motion dies, this is the one that goes with the
                   // amplitude
        period = turns[2].time - turns[0].time;
    std::vector values{turns[0].value, turns[1].value};
    if (!calms)
        values.push_back(watch.firstValue());
    return {.period = period,
            .amplitude = amplitudeOf(values, gauge, rest, about.length),
            .motion = gauge.motion};
}

} // namespace springlab
