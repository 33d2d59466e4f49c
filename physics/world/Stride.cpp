#include "physics/world/Stride.h"

#include <boost/math/tools/toms748_solve.hpp>
#include <boost/numeric/odeint/stepper/runge_kutta_fehlberg78.hpp>

namespace springlab::world {
namespace {

/// Heat and work, then each body's position and velocity. They count from the step's start, so that their
/// past does not loosen its error.
using Changes = std::vector<double>;

constexpr double finestTime = 2e-15; // s, of a change of mode

void ratesOf(const Model& model, const Motion& motion, const Dynamics& dynamics, Changes& rates)
{
    rates.resize(2 + 4 * model.bodyCount());
    auto next = rates.begin();
    *next++ = dynamics.loads.heatPower;
    *next++ = dynamics.loads.outsidePower;
    for (int body = 0; body < model.bodyCount(); ++body) {
        for (const Vec2 rate : {motion.velocity[body], dynamics.acceleration[body]}) {
            *next++ = rate.x;
            *next++ = rate.y;
        }
    }
}

} // namespace

struct Stride::Scratch {
    boost::numeric::odeint::runge_kutta_fehlberg78<Changes> fehlberg;
    Changes rates;
    Changes zero;
    Changes change;
    Changes errors;
};

Stride::Stride(const Model& model) : m_model(model), m_scratch(std::make_unique<Scratch>()) {}

Stride::~Stride() = default;

bool Stride::begin(const State& start)
{
    m_start = &start;
    m_steady = true;
    return m_opening.solve(first());
}

bool Stride::isAtRest() const
{
    return !m_opening.loads.varies && m_start->motion.velocity == PerBody{} &&
           m_opening.acceleration == PerBody{};
}

double Stride::longest() const
{
    double longest = never;
    for (const Part* part : parts)
        longest = std::min(longest, part->longestStep ? part->longestStep(first(), m_opening) : never);
    return longest;
}

Motion Stride::coasted(const Motion& from, const PerBody& acceleration, double time) const
{
    Motion motion = from;
    motion.since += time;
    for (int body = 0; body < m_model.bodyCount(); ++body) {
        motion.position[body] =
            from.position[body] + time * (from.velocity[body] + 0.5 * time * acceleration[body]);
        motion.velocity[body] = from.velocity[body] + time * acceleration[body];
    }
    followDrives(m_model, motion);
    return motion;
}

bool Stride::trySteady(double step)
{
    const auto staysSteady = [this](Dynamics& dynamics, double time) {
        m_end = coasted(m_start->motion, m_opening.acceleration, time);
        bool steady = dynamics.solve(last());
        for (int body = 0; body < m_model.bodyCount(); ++body) {
            const Vec2 opening = m_opening.acceleration[body];
            steady = steady &&
                     Now::roughSize(dynamics.acceleration[body] - opening) <= 1e-14 * Now::roughSize(opening);
        }
        return steady;
    };
    if (!staysSteady(m_within, 0.5 * step) || !staysSteady(m_closing, step))
        return false;
    const auto simpson = [&](double Loads::*power) {
        return step / 6 * (m_opening.loads.*power + 4 * m_within.loads.*power + m_closing.loads.*power);
    };
    m_heat = simpson(&Loads::heatPower);
    m_work = simpson(&Loads::outsidePower);
    return true;
}

double Stride::tryFehlberg(double step)
{
    Changes& rates = m_scratch->rates;
    Changes& change = m_scratch->change;
    Changes& errors = m_scratch->errors;
    const Motion& from = m_start->motion;
    bool bounded = true;
    const auto reach = [&](const Changes& by, double time, Dynamics& dynamics) {
        m_end.since = from.since + time;
        for (int body = 0; body < m_model.bodyCount(); ++body) {
            const double* own = &by[2 + 4 * body];
            m_end.position[body] = from.position[body] + Vec2{own[0], own[1]};
            m_end.velocity[body] = from.velocity[body] + Vec2{own[2], own[3]};
        }
        followDrives(m_model, m_end);
        bounded = dynamics.solve(last()) && bounded;
    };
    m_end = from;
    ratesOf(m_model, from, m_opening, rates);
    for (Changes* each : {&m_scratch->zero, &change, &errors})
        each->resize(rates.size());
    const auto motion = [&](const Changes& by, Changes& found, double time) {
        reach(by, time, m_within);
        ratesOf(m_model, m_end, m_within, found);
    };
    m_scratch->fehlberg.do_step(motion, m_scratch->zero, rates, 0.0, change, step, errors);
    reach(change, step, m_closing);
    m_heat = change[0];
    m_work = change[1];

    // Far from the origin, rounding alone is more than the usual tolerance.
    double farthest = 10;
    for (int body = 0; body < m_model.bodyCount(); ++body) {
        if (m_opening.acceleration[body] != m_closing.acceleration[body])
            farthest = std::max(farthest, Now::roughSize(from.position[body]));
    }
    double worst = bounded ? 0 : never;
    for (std::size_t index = 2; index < errors.size(); ++index) {
        const std::size_t body = (index - 2) / 4;
        const double size = Now::roughSize((index - 2) % 4 < 2 ? from.position[body] : from.velocity[body]);
        const double noise = 1e-15 * step * m_opening.loads.scales[body] * m_model.lightness[body];
        const double share =
            std::abs(errors[index]) / (1e-14 * farthest * (1 + size + std::abs(change[index])) + noise);
        worst = share <= worst ? worst : share >= 0 ? share : never; // also when it is not a number
    }
    return worst;
}

double Stride::tryStep(double step)
{
    ++m_effort;
    m_steady = m_steady && trySteady(step);
    return m_steady ? 0 : tryFehlberg(step);
}

void Stride::finish(State& state) const
{
    state.motion = m_end;
    state.heat += std::max(m_heat, 0.0);
    state.work += m_work;
}

void Stride::listWatches(double step)
{
    m_watches.clear();
    const Now now = first();
    Outlook outlook{now, m_opening, {}, m_watches};
    for (int body = 0; body < m_model.bodyCount(); ++body) {
        outlook.travel[body] =
            Now::roughSize(m_end.position[body] - now.positionOf(body)) +
            step * (Now::roughSize(now.velocityOf(body)) + Now::roughSize(m_end.velocity[body])) +
            passedSlacks * now.gapSlack(body);
    }
    for (const Part* part : parts) {
        if (part->watch)
            part->watch(outlook);
    }
}

/// A force's rate is a difference over a sliver of the step. In a steady step forces do not turn.
void Stride::measure(const Now& now, const Dynamics& dynamics, double step, std::vector<Margin>& margins)
{
    margins.clear();
    for (const Watch& watch : m_watches)
        margins.push_back(watch.measure(now, dynamics, watch));
    if (m_steady || std::ranges::none_of(m_watches, &Watch::isForce))
        return;
    const double sliver = 1e-4 * step;
    const Motion later = coasted(now.motion, dynamics.acceleration, sliver);
    const Now then{m_model, now.modes, later};
    if (!m_within.solve(then))
        return;
    for (std::size_t index = 0; index < margins.size(); ++index) {
        if (const Watch& watch = m_watches[index]; watch.isForce)
            margins[index].rate = (watch.measure(then, m_within, watch).size - margins[index].size) / sliver;
    }
}

/// Below this the margin has run out.
double Stride::floorOf(std::size_t watch) const
{
    const double opening = m_firstMargins[watch].size;
    return opening < -m_watches[watch].depth ? -never : std::min(opening, 0.0) - m_watches[watch].slack;
}

/// A margin can cross zero and come back within a step. Gives the first time at which one turns near zero,
/// by the cubic through the step's ends.
std::optional<double> Stride::nearMiss(double step) const
{
    double soonest = 1;
    for (std::size_t index = 0; index < m_watches.size(); ++index) {
        const Margin& first = m_firstMargins[index];
        const Margin& last = m_lastMargins[index];
        const double slack = m_watches[index].slack;
        const double bend = step * std::abs(last.rate - first.rate);
        if (first.rate * last.rate >= 0 || bend < 8 * slack)
            continue;
        const double s = first.rate / (first.rate - last.rate);
        const double turn = (1 - s) * (1 - s) * ((1 + 2 * s) * first.size + s * step * first.rate) +
                            s * s * ((3 - 2 * s) * last.size - (1 - s) * step * last.rate);
        const bool dips = first.rate < 0 && floorOf(index) > -never && turn < 1e-3 * bend &&
                          0.5 * bend * std::min(s, 1 - s) * std::min(s, 1 - s) > 0.1 * slack;
        const bool peeps = first.rate > 0 && first.size <= 0 && last.size < 0 && turn > -1e-3 * bend &&
                           0.5 * bend * s * s > slack;
        if ((dips || peeps) && s > 1e-9)
            soonest = std::min(soonest, s);
    }
    return soonest < 1 ? std::optional(soonest * step) : std::nullopt;
}

/// Tries the step that ends just as the margin runs out. A gap is met at zero, so that a bounce gains
/// nothing.
double Stride::runningOut(std::size_t watch, double step)
{
    const Watch& watched = m_watches[watch];
    const double level = m_firstMargins[watch].size > 0 && !watched.isForce ? 0 : floorOf(watch);
    const auto margin = [&](double time) {
        tryStep(time);
        return watched.measure(last(), m_closing, watched).size - level;
    };
    const auto close = [](double early, double late) { return late - early <= finestTime; };
    const double opening = m_firstMargins[watch].size - level;
    const double closing = watched.measure(last(), m_closing, watched).size - level;
    std::uintmax_t tries = 100;
    if (opening > 0)
        step = boost::math::tools::toms748_solve(margin, 0.0, step, opening, closing, close, tries).second;
    tryStep(step);
    return step;
}

bool Stride::stopAtChange(double& step)
{
    listWatches(step);
    measure(first(), m_opening, step, m_firstMargins);
    for (int round = 0; round < 5; ++round) {
        measure(last(), m_closing, step, m_lastMargins);
        const std::optional<double> earlier = nearMiss(step);
        if (!earlier)
            break;
        tryStep(step = *earlier);
    }

    std::size_t cause = m_watches.size();
    for (std::size_t index = 0; index < m_watches.size(); ++index) {
        Watch& watch = m_watches[index];
        if (index == cause || !(watch.measure(last(), m_closing, watch).size < floorOf(index)))
            continue;
        const double time = runningOut(index, step);
        if (watch.counts && !watch.counts(last(), watch)) {
            watch.depth = -never;
            tryStep(step);
        } else if (cause = index; time < step - 4 * finestTime) {
            step = time;
            index = static_cast<std::size_t>(-1); // another may have run out, and come back, before it
        } else {
            step = time;
        }
    }
    return cause < m_watches.size();
}

} // namespace springlab::world
