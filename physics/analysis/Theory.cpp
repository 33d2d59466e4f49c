#include "physics/analysis/Theory.h"

#include "physics/analysis/Oscillation.h"
#include "physics/analysis/Record.h"

#include <algorithm>
#include <numbers>

namespace springlab {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;
constexpr double largestSmallSwing = fullTurn * 15 / 360; // a pendulum's period is then 0.4% too long
constexpr double heavyDampingRatio = 0.14;                // a period is then 1% too long
constexpr double finestDampingRatio = 1e-7;               // what turning points can resolve

/// What the record shows, before any formula is applied.
struct Observation {
    Setup setup;
    Moment now;
    std::optional<Oscillation> bounce;
    std::optional<Oscillation> swing;
    double duration = 0;       // s
    double noise = 0;          // m
    double leastExtension = 0; // m
    double bounceSize = 0;     // m, half the range of the length
    double swingSize = 0;      // m, the farthest from the vertical
    double widestAngle = 0;    // rad, from the vertical; without gravity, from where the spring first pointed
};

double widestAngleFrom(Vec2 axis, const Record& record)
{
    double leastCosine = 1;
    for (const Vec2 position : record.positions) {
        if (position != Vec2{})
            leastCosine = std::min(leastCosine, dot(unit(position), axis));
    }
    return std::acos(std::max(leastCosine, -1.0));
}

Observation observeRecord(const Run& run, double time)
{
    Observation seen;
    seen.setup = run.setupAt(time);
    seen.now = run.at(time);
    const Record record = recentRecord(run, time);
    const std::optional<Record> closeUp = closeUpRecord(run, time);
    const Record& fine = closeUp ? *closeUp : record;
    seen.duration = record.duration();

    const std::vector<double> lengths = record.read(norm);
    const auto [shortest, longest] = std::ranges::minmax(lengths);
    seen.noise = 1e-10 * std::max(longest, 1e-3);
    seen.leastExtension = shortest - seen.setup.restLength;

    // With no natural length, x and y are independent oscillators of any size, and the length is neither.
    const bool independent = seen.setup.restLength == 0;
    const std::vector<double> bounce =
        fine.read([independent](Vec2 position) { return independent ? -position.y : norm(position); });
    const auto [low, high] = std::ranges::minmax(bounce);
    seen.bounceSize = 0.5 * (high - low);
    seen.bounce = measureOscillation(bounce, fine.interval, seen.noise);

    // A stiff spring's quick bounce shakes x, but not the direction of the spring.
    const Record& swung = independent ? fine : record;
    const std::vector<double> swing =
        swung.read([independent](Vec2 position) { return independent ? position.x : unit(position).x; });
    seen.swing = measureOscillation(swing, swung.interval, independent ? seen.noise : 1e-10);
    for (const Vec2 position : record.positions)
        seen.swingSize = std::max(seen.swingSize, std::abs(position.x));
    if (!independent) {
        const Vec2 axis = seen.setup.gravity > 0 ? Vec2{0, -1} : unit(record.positions.front());
        seen.widestAngle = widestAngleFrom(axis, record);
    }
    return seen;
}

double swingRate(const Setup& setup)
{
    return setup.gravity > 0 ? std::sqrt(setup.gravity / hangingLength(setup)) : 0;
}

double dampingRatioAt(const Setup& setup, double rate)
{
    return setup.drag / (2 * setup.mass * rate);
}

/// How far a small swing alone makes the length vary, twice a swing, in m.
double stretchFromSwing(const Observation& seen)
{
    const double ratio = 2 * swingRate(seen.setup) / bounceRate(seen.setup);
    const double sag = hangingLength(seen.setup) - seen.setup.restLength;
    return 0.75 * sag * seen.widestAngle * seen.widestAngle / std::max(std::abs(1 - ratio * ratio), 0.1);
}

/// A bounce of amplitude A feeds a swing while |ratio − 2| < 3A/(2ℓ), where this exceeds 1. A swing counts as
/// the bounce that its energy could raise.
double couplingOf(const Observation& seen)
{
    if (seen.setup.gravity == 0 || seen.setup.restLength == 0 || seen.swingSize <= seen.noise)
        return 0;
    const double ratio = bounceRate(seen.setup) / swingRate(seen.setup);
    const double amplitude = std::hypot(seen.bounceSize, seen.swingSize / ratio);
    return 1.5 * amplitude / hangingLength(seen.setup) / std::max(std::abs(ratio - 2), 1e-3);
}

bool nearResonance(const Observation& seen)
{
    return couplingOf(seen) > 0.5;
}

/// Well short of resonance, a bounce still makes single swings early or late, which a long record evens out.
bool swingIsDisturbed(const Observation& seen)
{
    if (seen.setup.restLength == 0)
        return false;
    return nearResonance(seen) || seen.bounceSize > 0.15 * hangingLength(seen.setup) ||
           (seen.swing && (seen.swing->unevenness > 0.15 || couplingOf(seen) > 0.1 * seen.swing->cycles));
}

/// What spoils every formula at once.
Caveat commonCaveat(const Observation& seen)
{
    if (seen.setup.springLaw != SpringLaw::Hooke && seen.leastExtension < -seen.noise)
        return seen.setup.springLaw == SpringLaw::Cord ? Caveat::GoesSlack : Caveat::NotHooke;
    if (seen.setup.gravity == 0)
        return seen.widestAngle > 1e-6 ? Caveat::NoGravity : Caveat::None;
    if (seen.widestAngle <= largestSmallSwing)
        return Caveat::None;
    if (seen.swingSize <= seen.noise)
        return Caveat::Upright;
    // Resonance widens a swing, and up to twice the limit it is the greater cause of any difference.
    return seen.widestAngle < 2 * largestSmallSwing && nearResonance(seen) ? Caveat::Coupled
                                                                           : Caveat::LargeSwing;
}

Caveat firstCaveat(std::initializer_list<Caveat> caveats)
{
    const auto* found = std::ranges::find_if(caveats, [](Caveat caveat) { return caveat != Caveat::None; });
    return found == caveats.end() ? Caveat::None : *found;
}

Caveat caveatIf(bool condition, Caveat caveat)
{
    return condition ? caveat : Caveat::None;
}

/// Whether the ball has all but stopped, with the spring bearing its weight: a held ball has not settled.
bool hasSettled(const Observation& seen)
{
    const double stillToGo = norm(seen.now.forces.gravity + seen.now.forces.spring) / seen.setup.stiffness +
                             norm(seen.now.state.velocity) / bounceRate(seen.setup);
    return stillToGo < 1e-3 * std::abs(seen.now.extension) + seen.noise;
}

Comparison equilibriumRow(const Observation& seen)
{
    Comparison row{Quantity::EquilibriumExtension, hangingLength(seen.setup) - seen.setup.restLength, {}, {}};
    if (hasSettled(seen)) {
        row.measured = seen.now.extension;
        const bool obeysHooke = seen.setup.springLaw == SpringLaw::Hooke || seen.now.extension > -seen.noise;
        const bool hangs = seen.setup.gravity == 0 || seen.now.state.position.y < 0;
        row.caveat = obeysHooke && hangs ? Caveat::None : commonCaveat(seen);
        return row;
    }
    if (seen.bounce)
        row.measured = seen.bounce->centre - seen.setup.restLength;
    else if (seen.bounceSize <= seen.noise && seen.widestAngle > 1e-6 && seen.setup.gravity == 0)
        row.measured = seen.now.extension; // a circular orbit
    row.caveat = firstCaveat({commonCaveat(seen), caveatIf(!row.measured, Caveat::NotRunLongEnough)});
    if (row.caveat == Caveat::LargeSwing) // the middle of the bounce is then no equilibrium
        row.measured.reset();
    return row;
}

/// Why the bounce has no period or decay to measure, if it has none.
Caveat missingBounce(const Observation& seen)
{
    if (dampingRatioAt(seen.setup, bounceRate(seen.setup)) >= 1 - 1e-9)
        return Caveat::NoOscillation;
    const bool hadTime = seen.bounce || seen.duration > fullTurn / bounceRate(seen.setup);
    // The quicker ripple sets the turning points, even where it is the smaller.
    const double ripple = stretchFromSwing(seen) * (1 + 2 * swingRate(seen.setup) / bounceRate(seen.setup));
    const bool onlySwings =
        commonCaveat(seen) == Caveat::None && !nearResonance(seen) && seen.bounceSize < 3 * ripple;
    return caveatIf(hadTime && (seen.bounceSize <= seen.noise || onlySwings), Caveat::NoSuchMotion);
}

bool bounceIsDisturbed(const Observation& seen)
{
    return nearResonance(seen) || (seen.bounce && seen.widestAngle > 1e-6 && seen.bounce->unevenness > 0.03);
}

Comparison bouncePeriodRow(const Observation& seen)
{
    const double rate = bounceRate(seen.setup);
    Comparison row{Quantity::BouncePeriod, fullTurn / rate, {}, missingBounce(seen)};
    if (row.caveat == Caveat::NoOscillation)
        row.theory.reset();
    if (row.caveat != Caveat::None)
        return row;
    if (seen.bounce)
        row.measured = seen.bounce->period;
    row.caveat =
        firstCaveat({commonCaveat(seen), caveatIf(bounceIsDisturbed(seen), Caveat::Coupled),
                     caveatIf(dampingRatioAt(seen.setup, rate) > heavyDampingRatio, Caveat::HeavyDrag),
                     caveatIf(!row.measured, Caveat::NotRunLongEnough)});
    return row;
}

Comparison swingPeriodRow(const Observation& seen)
{
    if (seen.setup.gravity == 0)
        return {Quantity::SwingPeriod, {}, {}, Caveat::NoGravity};
    const double rate = swingRate(seen.setup);
    const double damping = dampingRatioAt(seen.setup, rate);
    if (damping >= 1 - 1e-9)
        return {Quantity::SwingPeriod, {}, {}, Caveat::NoOscillation};
    Comparison row{Quantity::SwingPeriod, fullTurn / rate, {}, Caveat::NoSuchMotion};
    if (seen.swingSize <= seen.noise && std::abs(seen.now.state.velocity.x) <= seen.noise)
        return row;
    if (seen.swing)
        row.measured = seen.swing->period;
    row.caveat = firstCaveat({commonCaveat(seen), caveatIf(swingIsDisturbed(seen), Caveat::Coupled),
                              caveatIf(damping > heavyDampingRatio, Caveat::HeavyDrag),
                              caveatIf(!row.measured, Caveat::NotRunLongEnough)});
    return row;
}

Comparison periodRatioRow(const Comparison& swing, const Comparison& bounce)
{
    Comparison row{Quantity::PeriodRatio, {}, {}, firstCaveat({swing.caveat, bounce.caveat})};
    if (swing.theory && bounce.theory)
        row.theory = *swing.theory / *bounce.theory;
    if (swing.measured && bounce.measured)
        row.measured = *swing.measured / *bounce.measured;
    else if (swing.measured)
        row.caveat = bounce.caveat;
    return row;
}

Comparison dampingRatioRow(const Observation& seen)
{
    const double theory = dampingRatioAt(seen.setup, bounceRate(seen.setup));
    Comparison row{Quantity::DampingRatio, theory, {}, missingBounce(seen)};
    if (row.caveat != Caveat::None)
        return row;
    bool masked = false; // a swing moves the turning points by a fair part of what drag does
    if (seen.bounce) {
        row.measured =
            std::abs(seen.bounce->dampingRatio) < finestDampingRatio ? 0 : seen.bounce->dampingRatio;
        const double ripple = stretchFromSwing(seen) / seen.bounce->weakest + std::pow(seen.widestAngle, 2);
        masked = ripple > 0.01 * std::abs(seen.bounce->decay) + 1e-9;
    }
    row.caveat =
        firstCaveat({commonCaveat(seen), caveatIf(masked || bounceIsDisturbed(seen), Caveat::Coupled),
                     caveatIf(!row.measured, Caveat::NotRunLongEnough)});
    return row;
}

/// A fixed step shifts a period by about (ωΔt)²/24, and Euler's adds energy at any step.
Comparison withSolverBlamed(Comparison row, const Setup& setup)
{
    const bool coarse = setup.solver == Solver::Euler ||
                        (setup.solver != Solver::Accurate && bounceRate(setup) * setup.timeStep > 0.4);
    const bool differs =
        row.theory && row.measured && std::abs(*row.measured - *row.theory) > 0.01 * std::abs(*row.theory);
    const bool unexplained = row.caveat == Caveat::None && setup.solver != Solver::Accurate;
    if (differs && (unexplained || (coarse && row.caveat == Caveat::Coupled)))
        row.caveat = Caveat::CoarseSolver;
    return row;
}

} // namespace

std::vector<Comparison> compareWithTheory(const Run& run, double time)
{
    if (!isPlain(run.setupAt(time)))
        return compareApparatus(run, time);
    const Observation seen = observeRecord(run, time);
    const Comparison bounce = bouncePeriodRow(seen);
    const Comparison swing = swingPeriodRow(seen);
    std::vector rows{equilibriumRow(seen), bounce, swing, periodRatioRow(swing, bounce),
                     dampingRatioRow(seen)};
    for (Comparison& row : rows)
        row = withSolverBlamed(row, seen.setup);
    return rows;
}

} // namespace springlab
