#include "app/models/plots/Charts.h"

#include <QHash>

namespace springlab {
namespace {

/// ∫ of the vector over time.
Vec2 integralOf(Vector vector, const BallAccount& account)
{
    if (!isForce(vector))
        return vector == Vector::Velocity ? account.displacement : account.velocityGain;
    Moment moment;
    moment.forces = account.impulse;
    return valueOf(vector, moment);
}

Series seriesAlong(Vec2 line, Vector vector, const QString& name, const QString& symbol)
{
    Series series{name, symbol, hueOf(vector)};
    series.value = [line, read = rowOf(vector).read](const Moment& moment) {
        return dot(read(moment), line);
    };
    series.area = [line, vector](const Account& account) {
        return dot(integralOf(vector, account[TheBall]), line);
    };
    return series;
}

Series seriesOf(Vector vector, const QString& name, const QString& axis, SpringLaw link = SpringLaw::Hooke)
{
    Series series =
        seriesAlong(axis == "x" ? Vec2{1, 0} : Vec2{0, 1}, vector, name, Names::symbol(vector, axis, link));
    series.steady = vector == Vector::Gravity;
    if (axis.isEmpty()) {
        series.value = [read = rowOf(vector).read](const Moment& moment) { return norm(read(moment)); };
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

template <Vector Which>
std::vector<Series> componentSeries()
{
    std::vector<Series> both{seriesOf(Which, Charts::tr("Horizontal"), "x"),
                             seriesOf(Which, Charts::tr("Vertical"), "y")};
    both.front().stroke = Stroke::Dashed;
    return both;
}

double xOf(const Moment& moment)
{
    return moment.state.position.x;
}

double yOf(const Moment& moment)
{
    return moment.state.position.y;
}

} // namespace

std::vector<Series> Charts::energies(const Cast& cast)
{
    std::vector<Series> series{
        {tr("Kinetic"), "$E_k$", Hue::Velocity, Stroke::Solid,
         [](const Moment& m) { return m.energy.kinetic; }},
        {tr("Gravitational"), tr("$E_g$", "gravitational energy"), Hue::Gravity, Stroke::Solid,
         [](const Moment& m) { return m.energy.gravitational; }},
        {tr("Elastic"), tr("$E_s$", "elastic energy"), Hue::Spring, Stroke::Dashed,
         [](const Moment& m) { return m.energy.elastic; }},
        {tr("Mechanical"), tr("$E_{mech}$"), Hue::Text, Stroke::Solid,
         [](const Moment& m) { return m.energy.mechanical(); }, false, false, true},
        {tr("Heat produced"), "$Q$", Hue::Drag, Stroke::Solid, [](const Moment& m) { return m.energy.heat; }},
        {tr("Total"), tr("$E_{total}$"), Hue::Muted, Stroke::Dashed,
         [](const Moment& m) { return m.energy.total(); }, false, true}};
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
    for (const Vector force : cast.forces) {
        Series& added = series.emplace_back(seriesOf(force, Names::of(force, cast.link), axis, cast.link));
        if (force == Vector::Spring && cast.otherLink) {
            added.name = tr("%1 or %2").arg(added.name, Names::of(force, *cast.otherLink).toLower());
            added.symbol += ", " + Names::symbol(force, axis, *cast.otherLink);
            added.symbolFor = [axis](const Setup& setup) {
                return Names::symbol(Vector::Spring, axis, setup.springLaw);
            };
        }
    }
    return series;
}

/// Both balls in one chart, along the line of their motion.
ChartSpec Charts::pairSpec(const QString& id, const Cast& cast)
{
    const auto along = [line = cast.line](auto read) {
        return [line, read](const Moment& moment) { return dot(read(moment), line); };
    };
    const bool momentum = id == "momentum";
    const QString letter = momentum ? "p" : "v";
    const QString way = cast.line.y == 0 ? "x" : cast.line.x == 0 ? "y" : ""; // or along a slanted rail
    const auto symbol = [&](const char* whose) {
        return QStringLiteral("$%1_{%2%3}$").arg(letter, whose, way);
    };
    Series first{cast.twoBalls ? tr("Ball 1") : tr("Ball"), symbol("1"), Hue::Velocity};
    Series second{cast.twoBalls ? tr("Ball 2") : tr("Anchor"), symbol("2"), Hue::Acceleration,
                  Stroke::Dashed};
    if (momentum) {
        first.value = along([](const Moment& m) { return m.momentum - m.anchorMomentum; });
        second.value = along([](const Moment& m) { return m.anchorMomentum; });
        const Series total{tr("Sum"), symbol(""), Hue::Text, Stroke::Solid,
                           along([](const Moment& m) { return m.momentum; })};
        return {ChartKind::Time, tr("Momentum"), "kg·m/s", {first, second, total}, true};
    }
    first.value = along([](const Moment& m) { return m.state.velocity; });
    second.value = along([](const Moment& m) { return m.state.anchorVelocity; });
    first.area = [line = cast.line](const Account& account) {
        return dot(account[TheBall].displacement, line);
    };
    second.area = [line = cast.line](const Account& account) {
        return dot(account[TheAnchor].displacement, line);
    };
    ChartSpec spec{ChartKind::Time, tr("Both velocities"), "m/s", {first, second}};
    if (cast.twoBalls)
        spec.series.push_back({tr("Centre of mass"), symbol("C"), Hue::Text, Stroke::Dotted,
                               along([](const Moment& m) { return m.centreVelocity; })});
    return spec;
}

ChartSpec Charts::timeSpec(const QString& id, const Cast& cast)
{
    constexpr ChartKind time = ChartKind::Time;
    if (id == "force-x" || id == "force-y")
        return {time, tr("Force"), "N", forces(id.right(1), cast), true};
    if (id == "force-size")
        return {time, tr("Force"), "N", forces({}, cast)};
    if (id == "net-force")
        return {time, tr("Force"), "N", componentSeries<Vector::Net>()};
    if (id == "position") {
        return {time,
                tr("Position"),
                "m",
                {{tr("Horizontal"), "$x$", Hue::Text, Stroke::Dashed, xOf},
                 {tr("Vertical"), "$y$", Hue::Text, Stroke::Solid, yOf}}};
    }
    if (id == "velocity") {
        std::vector<Series> series = componentSeries<Vector::Velocity>();
        series.push_back(seriesOf(Vector::Velocity, tr("Speed"), {}));
        series.back().area = [](const Account& account) { return account[TheBall].distance; };
        series.back().hue = Hue::Text;
        series.back().stroke = Stroke::Dotted; // a component shows through where it equals the speed
        return {time, Names::of(Vector::Velocity), "m/s", series};
    }
    if (id == "acceleration")
        return {time, Names::of(Vector::Acceleration), "m/s²", componentSeries<Vector::Acceleration>()};
    return {time, tr("Energy"), "J", energies(cast), true};
}

bool Charts::isOfOscillation(const QString& id)
{
    return id == "motion" || id.endsWith("displacement");
}

ChartSpec Charts::oscillationSpec(const QString& id, const Gauge& gauge)
{
    const Vec2 line = gauge.line;
    const QString x = line.x == 0 ? "$y$" : "$x$";
    const std::array names{tr("From equilibrium"), tr("From equilibrium, relative to the other end"),
                           tr("From the start: there is no equilibrium")};
    const Series displacement{id == "motion" ? tr("Displacement") : names.at(gauge.origin), x, Hue::Text,
                              Stroke::Solid, [line](const Moment& m) { return dot(m.state.position, line); }};
    const Series velocity = seriesAlong(line, Vector::Velocity, Names::of(Vector::Velocity), "$v$");
    const Series acceleration =
        seriesAlong(line, Vector::Acceleration, Names::of(Vector::Acceleration), "$a$");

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
        spec = {
            ChartKind::Shape,  tr("Kinetic energy against x"), "J", {energies({}).front()}, false, x + "/m",
            displacement.value};
    }
    spec.fromEquilibrium = true;
    return spec;
}

ChartSpec Charts::unlabelledSpec(const QString& id, const Cast& cast, const Gauge& gauge)
{
    if (id == "velocities" || id == "momentum")
        return pairSpec(id, cast);
    ChartSpec spec = isOfOscillation(id) ? oscillationSpec(id, gauge) : ballSpec(id, cast);
    spec.subject = cast.subject;
    if (cast.twoBalls && spec.unit != "J" && spec.kind != ChartKind::SpringLaw &&
        spec.kind != ChartKind::Spectrum)
        spec.name = tr("%1, ball %2").arg(spec.name).arg(cast.subject + 1);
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
                  [](const Moment& m) { return m.outsideWork; }},
                 {tr("Solver’s error"), "$ε$", Hue::Text, Stroke::Solid,
                  [](const Moment& m) { return m.ledgerError; }}}};
    }
    if (id == "distance")
        return {ChartKind::Distance, tr("Distance between runs"), "m", {{tr("Distance"), "$d$"}}};
    if (id == "spring-force") {
        return {ChartKind::SpringLaw,
                tr("Force against extension"),
                "N",
                {{tr("Spring force, positive when it pulls"), Names::symbol(Vector::Spring), Hue::Spring,
                  Stroke::Solid, [](const Moment& m) { return m.tension; }}},
                false,
                "$ΔL$/m",
                [](const Moment& m) { return m.extension; }};
    }
    if (id == "energy-height")
        return {ChartKind::Shape, tr("Energy against height"), "J", energies(cast), true, "$y$/m", yOf};
    if (id == "phase-x")
        return {ChartKind::Shape,
                tr("Horizontal phase portrait"),
                "m/s",
                {seriesOf(Vector::Velocity, Names::of(Vector::Velocity), "x")},
                false,
                "$x$/m",
                xOf};
    if (id == "phase-y")
        return {ChartKind::Shape,
                tr("Vertical phase portrait"),
                "m/s",
                {seriesOf(Vector::Velocity, Names::of(Vector::Velocity), "y")},
                false,
                "$y$/m",
                yOf};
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
