#include "physics/analysis/Oscillation.h"
#include "physics/analysis/Record.h"
#include "physics/analysis/Theory.h"
#include "physics/parts/Drive.h"
#include "physics/parts/Rail.h"

namespace springlab {
namespace {

constexpr double wholeTurn = 2 * std::numbers::pi;

/// The motion since the last edit, or its last minute.
struct Watched {
    Watched(const Run& history, double time)
        : setup(history.setupAt(time)), record(recentRecord(history, time))
    {
        if (const std::optional<Record> closeUp = closeUpRecord(history, time))
            record = *closeUp;
        const double from = std::max(history.undisturbedSince(time), time - 60);
        for (Run::Index index = history.indexAt(from); index <= history.indexAt(time); ++index)
            moments.push_back(history.momentOf(index));
    }

    template <typename Test>
    [[nodiscard]] bool always(Test test) const
    {
        return std::ranges::all_of(moments, test);
    }

    [[nodiscard]] bool keepsItsModes() const
    {
        return always([this](const Moment& moment) {
            return moment.state.modes.holding == moments.back().state.modes.holding &&
                   (setup.springLaw == SpringLaw::Hooke || !hasSpring(setup) ||
                    moment.extension * moments.back().extension >= 0);
        });
    }

    /// The line that the link keeps to, if it does.
    [[nodiscard]] std::optional<Vec2> line() const
    {
        const Vec2 way = unit(moments.back().state.link());
        const auto along = [way](const Moment& moment) {
            return std::abs(dot(perpendicular(way), unit(moment.state.link()))) < 1e-4;
        };
        return always(along) ? std::optional(way) : std::nullopt;
    }

    /// Weight and push, less what it takes to keep up with a lift.
    [[nodiscard]] Vec2 load() const
    {
        const Forces& forces = moments.back().forces;
        return forces.gravity + forces.push - setup.mass * setup.anchor.value_or(Anchor()).acceleration;
    }

    Setup setup;
    Record record;
    std::vector<Moment> moments;
};

Comparison periodRow(Quantity quantity, double period, const Watched& seen, const std::vector<double>& signal)
{
    Comparison row{quantity, period, {}, Caveat::NotRunLongEnough};
    if (const std::optional<Oscillation> found = measureOscillation(signal, seen.record.interval, 1e-9)) {
        row.measured = found->period;
        row.caveat = Caveat::None;
    } else if (seen.record.duration() > 2 * period) {
        row.caveat = Caveat::NoSuchMotion;
    }
    return row;
}

/// Gives a cause where the two differ by more than a percent.
Comparison explained(Comparison row, Caveat cause)
{
    if (row.caveat == Caveat::None && row.theory && row.measured &&
        std::abs(*row.measured - *row.theory) > 0.01 * std::abs(*row.theory) + 1e-9)
        row.caveat = cause;
    return row;
}

Caveat likeliestCause(const Watched& seen, Caveat otherwise)
{
    if (seen.setup.solver != Solver::Accurate)
        return Caveat::CoarseSolver;
    return seen.keepsItsModes() ? otherwise : Caveat::Interrupted;
}

void addSwing(std::vector<Comparison>& rows, const Watched& seen)
{
    const Setup& setup = seen.setup;
    const Vec2 down = unit(seen.load());
    if (setup.fittings.rail || hasFreeAnchor(setup) || down == Vec2{} || driveRate(setup) > 0 ||
        setup.springLaw == SpringLaw::None || setup.springLaw == SpringLaw::PushOnly)
        return;
    const double length = setup.restLength + (hasSpring(setup) ? norm(seen.load()) / setup.stiffness : 0);
    const Comparison row =
        periodRow(Quantity::SwingPeriod, wholeTurn * std::sqrt(length * setup.mass / norm(seen.load())), seen,
                  seen.record.read([down](Vec2 link) { return dot(perpendicular(down), unit(link)); }));
    const bool small =
        seen.always([down](const Moment& moment) { return dot(unit(moment.state.link()), down) > 0.966; });
    rows.push_back(explained(row, likeliestCause(seen, !small             ? Caveat::LargeSwing
                                                       : hasSpring(setup) ? Caveat::Coupled
                                                                          : Caveat::HeavyDrag)));
}

void addBounce(std::vector<Comparison>& rows, const Watched& seen, Vec2 line)
{
    const Setup& setup = seen.setup;
    const std::vector<double> lengths = seen.record.read(norm);
    const Quantity period = hasFreeAnchor(setup) ? Quantity::ReducedPeriod : Quantity::BouncePeriod;
    const Caveat cause =
        likeliestCause(seen, setup.drag + setup.quadraticDrag > 0 ? Caveat::HeavyDrag : Caveat::Interrupted);
    if (!hasFreeAnchor(setup)) {
        Comparison rest{Quantity::EquilibriumExtension,
                        dot(seen.load(), line) / setup.stiffness,
                        {},
                        Caveat::NotRunLongEnough};
        const auto [shortest, longest] = std::ranges::minmax(lengths);
        if (const std::optional<Oscillation> found = measureOscillation(lengths, seen.record.interval, 1e-9))
            rest.measured = found->centre - setup.restLength;
        else if (longest - shortest < 1e-9 && seen.record.duration() > 0)
            rest.measured = seen.moments.back().extension;
        if (rest.measured) {
            rest.measured = std::abs(*rest.measured) < 1e-6 * longest ? 0 : rest.measured;
            rest.caveat = Caveat::None;
        }
        rows.push_back(explained(rest, cause));
    }
    rows.push_back(explained(periodRow(period, wholeTurn / bounceRate(setup), seen, lengths), cause));
}

void addForced(std::vector<Comparison>& rows, const Watched& seen, Vec2 line)
{
    const Setup& setup = seen.setup;
    const double period = wholeTurn / driveRate(setup);
    const double shake = std::abs(dot(setup.anchor.value_or(Anchor()).amplitude, line));
    Comparison amplitude{
        Quantity::ForcedAmplitude, forcedAmplitude(setup, shake), {}, Caveat::NotRunLongEnough};
    Comparison timing{Quantity::ForcedPeriod, period, {}, Caveat::NotRunLongEnough};
    std::vector<double> places;
    for (const Moment& moment : seen.moments) {
        if (moment.time >= seen.moments.back().time - 3 * period)
            places.push_back(dot(moment.state.position, line));
    }
    const double tick = seen.moments.size() > 1 ? seen.moments[1].time - seen.moments[0].time : period;
    if (const auto found = measureOscillation(places, tick, 1e-10); found && tick < period / 6) {
        amplitude.measured = found->weakest;
        timing.measured = found->period;
        amplitude.caveat = timing.caveat = Caveat::None;
    }
    const bool rubs = setup.quadraticDrag > 0 || (setup.fittings.rail && setup.fittings.rail->isRough());
    const Caveat cause = likeliestCause(seen, rubs ? Caveat::HeavyDrag : Caveat::NotSettled);
    rows.push_back(explained(amplitude, cause));
    rows.push_back(explained(timing, cause));
}

Comparison momentumRow(const Watched& seen)
{
    const std::optional<Rail>& rail = seen.setup.fittings.rail;
    const Vec2 way = rail ? railDirection(*rail) : Vec2{1, 0};
    const auto outside = [way](const Moment& moment) {
        return std::abs(dot(moment.forces.net + moment.anchorForces.net, way)) > 1e-8;
    };
    const auto last = std::ranges::find_if(seen.moments.rbegin(), seen.moments.rend(), outside);
    const bool acting = last == seen.moments.rbegin();
    const Comparison row{
        Quantity::MomentumAlong, dot((acting ? seen.moments.front() : *last.base()).momentum, way),
        dot(seen.moments.back().momentum, way), acting ? Caveat::OutsideForce : Caveat::None};
    return explained(row, Caveat::Interrupted);
}

/// Only where N is steady, and friction is all that makes heat.
void addFriction(std::vector<Comparison>& rows, const Watched& seen)
{
    const Setup& setup = seen.setup;
    const double normal = norm(seen.moments.back().forces.normal);
    if (!setup.fittings.rail || setup.fittings.rail->friction == 0 || hasFreeAnchor(setup) ||
        setup.drag + setup.quadraticDrag > 0 || !seen.always([normal](const Moment& moment) {
            return std::abs(norm(moment.forces.normal) - normal) < 1e-3 * normal;
        }))
        return;
    double slid = 0;
    for (std::size_t index = 1; index < seen.moments.size(); ++index)
        slid += norm(seen.moments[index].state.position - seen.moments[index - 1].state.position);
    const Comparison row{Quantity::FrictionHeat, setup.fittings.rail->friction * normal * slid,
                         seen.moments.back().state.heat - seen.moments.front().state.heat};
    rows.push_back(explained(row, Caveat::Interrupted));
}

} // namespace

std::vector<Comparison> compareApparatus(const Run& run, double time)
{
    const Watched seen(run, time);
    std::vector<Comparison> rows;
    if (const std::optional<Vec2> line = seen.line();
        line && hasSpring(seen.setup) && seen.setup.springLaw != SpringLaw::PushOnly) {
        const std::optional<Rail>& rail = seen.setup.fittings.rail;
        const Vec2 way = rail ? railDirection(*rail) : unit(seen.load());
        if (hasFreeAnchor(seen.setup) || std::abs(dot(perpendicular(way), *line)) < 1e-4)
            driveRate(seen.setup) > 0 ? addForced(rows, seen, *line) : addBounce(rows, seen, *line);
    }
    if (rows.empty())
        addSwing(rows, seen);
    if (hasFreeAnchor(seen.setup))
        rows.push_back(momentumRow(seen));
    addFriction(rows, seen);
    const Moment now = run.at(time);
    const Comparison kept{Quantity::EnergyKept, now.energy.mechanical() - now.ledgerError,
                          now.energy.mechanical()};
    rows.push_back(explained(kept, Caveat::CoarseSolver));
    return rows;
}

} // namespace springlab
