#include "app/models/plots/Charts.h"

namespace springlab {
namespace {

Series seriesOf(Vector vector, const QString& name, const QString& axis, SpringLaw link = SpringLaw::Hooke)
{
    Series series{name, Names::symbol(vector, axis, link), hueOf(vector)};
    series.steady = vector == Vector::Gravity;
    const auto read = rowOf(vector).read;
    if (axis == "x")
        series.value = [read](const Moment& moment) { return read(moment).x; };
    else if (axis == "y")
        series.value = [read](const Moment& moment) { return read(moment).y; };
    else
        series.value = [read](const Moment& moment) { return norm(read(moment)); };
    return series;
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
        {tr("Heat"), "$Q$", Hue::Drag, Stroke::Solid, [](const Moment& m) { return m.energy.heat; }},
        {tr("Total"), tr("$E$", "total energy"), Hue::Text, Stroke::Solid,
         [](const Moment& m) { return m.energy.total(); }, false, true}};
    if (!cast.spring)
        series.erase(series.begin() + 2);
    return series;
}

std::vector<Series> Charts::forces(const QString& axis, const Cast& cast)
{
    std::vector<Series> series;
    series.reserve(cast.forces.size());
    for (const Vector force : cast.forces)
        series.push_back(seriesOf(force, Names::of(force, cast.link), axis, cast.link));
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
        series.back().hue = Hue::Text;
        series.back().stroke = Stroke::Dotted; // a component shows through where it equals the speed
        return {time, Names::of(Vector::Velocity), "m/s", series};
    }
    if (id == "acceleration")
        return {time, Names::of(Vector::Acceleration), "m/s²", componentSeries<Vector::Acceleration>()};
    return {time, tr("Energy"), "J", energies(cast), true};
}

ChartSpec Charts::spec(const QString& id, const Cast& cast)
{
    if (id == "velocities" || id == "momentum")
        return pairSpec(id, cast);
    ChartSpec spec = ballSpec(id, cast);
    spec.subject = cast.subject;
    if (cast.twoBalls && spec.unit != "J" && spec.kind != ChartKind::SpringLaw &&
        spec.kind != ChartKind::Spectrum)
        spec.name = tr("%1, ball %2").arg(spec.name).arg(cast.subject + 1);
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
                "$ΔL$ (m)",
                [](const Moment& m) { return m.extension; }};
    }
    if (id == "energy-height")
        return {ChartKind::Shape, tr("Energy against height"), "J", energies(cast), true, "$y$ (m)", yOf};
    if (id == "phase-x")
        return {ChartKind::Shape,
                tr("Horizontal phase portrait"),
                "m/s",
                {seriesOf(Vector::Velocity, Names::of(Vector::Velocity), "x")},
                false,
                "$x$ (m)",
                xOf};
    if (id == "phase-y")
        return {ChartKind::Shape,
                tr("Vertical phase portrait"),
                "m/s",
                {seriesOf(Vector::Velocity, Names::of(Vector::Velocity), "y")},
                false,
                "$y$ (m)",
                yOf};
    if (id == "spectrum")
        return {ChartKind::Spectrum,
                tr("Spectrum"),
                "m",
                {{tr("Horizontal"), "$x$", Hue::Text, Stroke::Dashed}, {tr("Vertical"), "$y$"}},
                false,
                tr("Frequency (Hz)")};
    if (id == "poincare")
        return {ChartKind::Poincare,
                tr("Poincaré section"),
                "m/s",
                {{tr("Each rightward pass below the anchor, with no drag"), "$v_r$", Hue::Velocity,
                  Stroke::Dots}},
                false,
                "$L$ (m)"};
    return timeSpec(id, cast);
}

} // namespace springlab
