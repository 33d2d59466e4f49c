#include "app/models/plots/Charts.h"

#include <QHash>

namespace springlab {
namespace {

/// ∫ of the vector over time.
Vec2 integralOf(const Vector& vector, const BodyAccount& account)
{
    if (!isForce(vector))
        return vector == Vector::Velocity ? account.displacement : account.velocityGain;
    Vec2 sum;
    for (const BodyAccount::Entry& entry : account.entries)
        sum = vector.takes(entry.source) ? sum + entry.impulse : sum;
    return sum;
}

Series seriesAlong(Vec2 line, const Vector& vector, const Cast::Member& body, const QString& name,
                   const QString& symbol)
{
    Series series{name, symbol, hueOf(vector)};
    series.value = [=](const Instant& now) { return dot(valueOf(vector, now, body.in(now)), line); };
    series.area = [=](const Accounts& accounts) {
        return dot(integralOf(vector, accounts.of(body.name)), line);
    };
    return series;
}

Series seriesOf(const Vector& vector, const Cast& cast, const QString& name, const QString& axis)
{
    const Cast::Member& body = cast.bodies[cast.subject];
    Series series =
        seriesAlong(axis == "x" ? Vec2{1, 0} : Vec2{0, 1}, vector, body, name, Names::symbol(vector, axis));
    if (const bool along = axis == "x′"; along || axis == "y′")
        series = seriesAlong(along ? body.line : perpendicular(body.line), vector, body, name, series.symbol);
    series.steady = vector == Vector::Gravity;
    series.stroke =
        std::array{Stroke::Solid, Stroke::Dashed, Stroke::Dotted}.at(std::max(vector.number - 1, 0) % 3);
    if (axis.isEmpty()) {
        series.value = [=](const Instant& now) { return norm(valueOf(vector, now, body.in(now))); };
        series.area = nullptr;
    }
    return series;
}

QString symbolForUnit(const QString& unit)
{
    static const QHash<QString, QString> symbols{{"J", "$E$"},   {"N", "$F$"},    {"m", "$x$, $y$"},
                                                 {"m/s", "$v$"}, {"m/s²", "$a$"}, {"kg·m/s", "$p$"}};
    return symbols.value(unit);
}

std::vector<Series> componentSeries(const Vector& vector, const Cast& cast)
{
    std::vector<Series> both{seriesOf(vector, cast, Charts::tr("Horizontal"), "x"),
                             seriesOf(vector, cast, Charts::tr("Vertical"), "y")};
    both.front().stroke = Stroke::Dashed;
    return both;
}

auto placeAlong(Vec2 line, const Cast& cast)
{
    return [line, body = cast.bodies[cast.subject]](const Instant& now) {
        return dot(now.body(body.in(now)).position, line);
    };
}

/// Nothing along a slanted rail.
QString axisOf(Vec2 line)
{
    return line.y == 0 ? "x" : line.x == 0 ? "y" : "";
}

} // namespace

std::vector<Series> Charts::energies(const Cast& cast)
{
    std::vector<Series> series{{tr("Kinetic"), "$E_k$", Hue::Velocity, Stroke::Solid,
                                [](const Instant& m) { return m.energy.kinetic; }},
                               {tr("Gravitational"), tr("$E_g$", "gravitational energy"), Hue::Gravity,
                                Stroke::Solid, [](const Instant& m) { return m.energy.gravitational; }},
                               {tr("Elastic"), tr("$E_s$", "elastic energy"), Hue::Spring, Stroke::Dashed,
                                [](const Instant& m) { return m.energy.elastic; }},
                               {tr("Mechanical"), tr("$E_{mech}$"), Hue::Text, Stroke::Solid,
                                [](const Instant& m) { return m.energy.mechanical(); }, false, false, true},
                               {tr("Heat produced"), "$Q$", Hue::Drag, Stroke::Solid,
                                [](const Instant& m) { return m.energy.heat; }},
                               {tr("Total"), tr("$E_{total}$"), Hue::Muted, Stroke::Dashed,
                                [](const Instant& m) { return m.energy.total(); }, false, true}};
    series[1].shortName = tr("Grav.", "gravitational energy");
    series[4].shortName = tr("Heat");
    if (!cast.spring)
        series.erase(series.begin() + 2);
    return series;
}

std::vector<Series> Charts::forces(const QString& axis, const Cast& cast)
{
    std::vector<Series> series;
    series.reserve(cast.forces.size());
    for (const Vector& force : cast.forces) {
        Series& added = series.emplace_back(seriesOf(force, cast, Names::of(force), axis));
        if (force == Vector::Spring && cast.otherLink) {
            const Vector other(Vector::Spring, *cast.otherLink);
            added.name = tr("%1 or %2").arg(added.name, Names::of(other).toLower());
            added.symbol += ", " + Names::symbol(other, axis);
            added.symbolFor = [axis](const Instant& start) {
                return Names::symbol({Vector::Spring, tetherOf(start, 0).law}, axis);
            };
        }
    }
    return series;
}

/// All the bodies in one chart: each one's velocity along its own line of motion, or the momenta along one.
ChartSpec Charts::pairSpec(const QString& id, const Cast& cast)
{
    const std::array hues{
        Hue::Velocity,         Hue::Acceleration,       Hue::Gravity,         Hue::Spring, Hue::Drag,
        hueOf(Vector::Normal), hueOf(Vector::Friction), hueOf(Vector::Thread)};
    const bool momentum = id == "momentum";
    const Vec2 first = cast.bodies.front().line;
    const bool agree = cast.make != world::World::Own ||
                       std::ranges::count(cast.bodies, first, &Cast::Member::line) == std::ssize(cast.bodies);
    const Vec2 shared = agree ? first : Vec2{1, 0};
    const auto symbol = [momentum](const QString& whose, Vec2 line) {
        return QStringLiteral("$%1_{%2%3}$").arg(momentum ? "p" : "v", whose, axisOf(line)).remove("_{}");
    };
    ChartSpec spec = momentum ? ChartSpec{ChartKind::Time, tr("Momentum"), "kg·m/s", {}, true}
                              : ChartSpec{ChartKind::Time,
                                          cast.bodies.size() > 2    ? tr("Velocities")
                                          : cast.bodies.size() == 2 ? tr("Both velocities")
                                          : cast.isOnSlope()        ? tr("Velocity along the slope")
                                                                    : tr("Velocity along its line"),
                                          "m/s",
                                          {}};
    for (int index = 0; const Cast::Member& body : cast.bodies) {
        const Vec2 line = momentum ? shared : body.line;
        const bool alone = cast.bodies.size() == 1;
        Series& series = spec.series.emplace_back(seriesAlong(
            line, Vector::Velocity, body, alone ? Names::of(Vector::Velocity) : Names::ofBody(cast, index),
            symbol(alone ? QString() : Names::tagOf(cast, index), line)));
        series.hue = hues.at(index % hues.size());
        series.stroke = index++ % 2 == 0 ? Stroke::Solid : Stroke::Dashed;
        if (momentum) {
            series.value = [body, speed = series.value](const Instant& now) {
                return now.massOf(body.in(now)) * speed(now);
            };
            series.area = nullptr;
        }
    }
    if (momentum)
        spec.series.push_back({tr("Sum"), symbol({}, shared), Hue::Text, Stroke::Solid,
                               [shared](const Instant& now) { return dot(now.momentum, shared); }});
    else if (cast.hasSeveral() && cast.make != world::World::Own)
        spec.series.push_back({tr("Centre of mass"), symbol("C", shared), Hue::Text, Stroke::Dotted,
                               [shared](const Instant& now) { return dot(now.centre().velocity, shared); }});
    return spec;
}

ChartSpec Charts::timeSpec(const QString& id, const Cast& cast)
{
    constexpr ChartKind time = ChartKind::Time;
    if ((id == "force-x" || id == "force-y") && cast.isOnSlope())
        return {time, id == "force-x" ? tr("Force along the slope") : tr("Force across the slope"), "N",
                forces(id.right(1) + u'′', cast), true};
    if (id == "force-x" || id == "force-y")
        return {time, tr("Force"), "N", forces(id.right(1), cast), true};
    if (id == "force-size")
        return {time, tr("Force"), "N", forces({}, cast)};
    if (id == "net-force")
        return {time, tr("Force"), "N", componentSeries(Vector::Net, cast)};
    if (id == "position") {
        return {time,
                tr("Position"),
                "m",
                {{tr("Horizontal"), "$x$", Hue::Text, Stroke::Dashed, placeAlong({1, 0}, cast)},
                 {tr("Vertical"), "$y$", Hue::Text, Stroke::Solid, placeAlong({0, 1}, cast)}}};
    }
    if (id == "velocity") {
        std::vector<Series> series = componentSeries(Vector::Velocity, cast);
        series.push_back(seriesOf(Vector::Velocity, cast, tr("Speed"), {}));
        series.back().area = [body = cast.bodies[cast.subject].name](const Accounts& accounts) {
            return accounts.of(body).distance;
        };
        series.back().hue = Hue::Text;
        series.back().stroke = Stroke::Dotted; // a component shows through where it equals the speed
        return {time, Names::of(Vector::Velocity), "m/s", series};
    }
    if (id == "acceleration")
        return {time, Names::of(Vector::Acceleration), "m/s²", componentSeries(Vector::Acceleration, cast)};
    return {time, tr("Energy"), "J", energies(cast), true};
}

bool Charts::isOfOscillation(const QString& id)
{
    return id == "motion" || id.endsWith("displacement");
}

ChartSpec Charts::oscillationSpec(const QString& id, const Cast& cast, const Gauge& gauge)
{
    const Vec2 line = gauge.line;
    const QString x = line.x == 0 ? "$y$" : "$x$";
    const std::array names{tr("From equilibrium"), tr("From equilibrium, relative to the other end"),
                           tr("From the start: there is no equilibrium")};
    const Series displacement{id == "motion" ? tr("Displacement") : names.at(gauge.origin), x, Hue::Text,
                              Stroke::Solid, placeAlong(line, cast)};
    const Series velocity =
        seriesAlong(line, Vector::Velocity, cast.bodies[cast.subject], Names::of(Vector::Velocity), "$v$");
    const Series acceleration = seriesAlong(line, Vector::Acceleration, cast.bodies[cast.subject],
                                            Names::of(Vector::Acceleration), "$a$");

    ChartSpec spec{ChartKind::Time, tr("Displacement"), "m", {displacement}};
    if (id == "motion") {
        spec = {ChartKind::Time,
                gauge.origin == Gauge::OtherEnd ? tr("Relative x, v and a") : tr("x, v and a"),
                {},
                {displacement, velocity, acceleration}};
        spec.upward = {{x, "m"}, {"$v$", "m/s"}, {"$a$", "m/s²"}};
    } else if (id == "acceleration-displacement") {
        spec = {ChartKind::Shape,  tr("Acceleration against x"), "m/s²", {acceleration}, false, x + "/m",
                displacement.value};
    } else if (id == "kinetic-displacement") {
        Series kinetic = energies({}).front();
        if (cast.make == world::World::Own) {
            kinetic.value = [body = cast.bodies[cast.subject]](const Instant& now) {
                const Vec2 velocity = now.body(body.in(now)).velocity;
                return 0.5 * now.massOf(body.in(now)) * dot(velocity, velocity);
            };
        }
        spec = {ChartKind::Shape,  tr("Kinetic energy against x"), "J", {kinetic}, false, x + "/m",
                displacement.value};
    }
    spec.fromEquilibrium = true;
    return spec;
}

ChartSpec Charts::unlabelledSpec(const QString& id, const Cast& cast, const Gauge& gauge)
{
    if (id == "velocities" || id == "momentum")
        return pairSpec(id, cast);
    ChartSpec spec = isOfOscillation(id) ? oscillationSpec(id, cast, gauge) : ballSpec(id, cast);
    spec.subject = cast.bodies[cast.subject];
    const bool own = cast.make == world::World::Own;
    if (own && cast.hasSeveral() && id == "energy-height")
        spec.name = tr("Energy of all against the height of %1").arg(Names::ofBody(cast, cast.subject));
    else if (cast.hasSeveral() && (spec.unit != "J" || (own && spec.kind == ChartKind::Shape)) &&
             (own || (spec.kind != ChartKind::SpringLaw && spec.kind != ChartKind::Spectrum)))
        spec.name = own ? tr("%1, %2").arg(spec.name, Names::ofBody(cast, cast.subject))
                        : tr("%1, ball %2").arg(spec.name).arg(cast.subject + 1);
    return spec;
}

ChartSpec Charts::spec(const QString& id, const Cast& cast, const Gauge& gauge)
{
    ChartSpec spec = unlabelledSpec(id, cast, gauge);
    if (spec.upward.empty()) {
        const QString shared = spec.kind == ChartKind::Spectrum ? "$A$" : symbolForUnit(spec.unit);
        spec.upward = {{spec.series.size() == 1 ? spec.series.front().symbol : shared, spec.unit}};
    }
    return spec;
}

ChartSpec Charts::ballSpec(const QString& id, const Cast& cast)
{
    if (id == "ledger") {
        return {ChartKind::Ledger,
                tr("Energy ledger"),
                "J",
                {{tr("Outside work"), "$W$", Hue::Text, Stroke::Dashed,
                  [](const Instant& m) { return m.outsideWork; }},
                 {tr("Solver’s error"), "$ε$", Hue::Text, Stroke::Solid,
                  [](const Instant& m) { return m.ledgerError; }}}};
    }
    if (id == "distance")
        return {ChartKind::Distance, tr("Distance between runs"), "m", {{tr("Distance"), "$d$"}}};
    if (id == "spring-force") {
        const auto springOf = [body = cast.bodies[cast.subject]](const Instant& now) {
            const world::Tether tether = tetherOf(now, body.in(now));
            return now.world->make == world::World::Own && tether.law > SpringLaw::PushOnly ? world::Tether()
                                                                                            : tether;
        };
        return {ChartKind::SpringLaw,
                tr("Force against extension"),
                "N",
                {{tr("Spring force, positive when it pulls"), Names::symbol(Vector::Spring), Hue::Spring,
                  Stroke::Solid, [springOf](const Instant& m) { return springOf(m).tension; }}},
                false,
                "$ΔL$/m",
                [springOf](const Instant& m) { return springOf(m).extension(); }};
    }
    if (id == "energy-height")
        return {ChartKind::Shape, tr("Energy against height"), "J", energies(cast), true,
                "$y$/m",          placeAlong({0, 1}, cast)};
    if (id == "phase-x")
        return {ChartKind::Shape,
                tr("Horizontal phase portrait"),
                "m/s",
                {seriesOf(Vector::Velocity, cast, Names::of(Vector::Velocity), "x")},
                false,
                "$x$/m",
                placeAlong({1, 0}, cast)};
    if (id == "phase-y")
        return {ChartKind::Shape,
                tr("Vertical phase portrait"),
                "m/s",
                {seriesOf(Vector::Velocity, cast, Names::of(Vector::Velocity), "y")},
                false,
                "$y$/m",
                placeAlong({0, 1}, cast)};
    if (id == "spectrum")
        return {ChartKind::Spectrum,
                tr("Spectrum"),
                "m",
                {{tr("Horizontal"), "$x$", Hue::Text, Stroke::Dashed}, {tr("Vertical"), "$y$"}},
                false,
                "$f$/Hz"};
    if (id == "poincare")
        return {ChartKind::Poincare,
                tr("Poincaré section"),
                "m/s",
                {{tr("Rightward passes below the anchor, no drag"), "$v_r$", Hue::Velocity, Stroke::Dots}},
                false,
                "$L$/m"};
    return timeSpec(id, cast);
}

} // namespace springlab
