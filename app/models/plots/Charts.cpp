#include "app/models/plots/Charts.h"

namespace springlab {
namespace {

template <Vector Which>
Series seriesOf(const QString& name, const QString& axis)
{
    Series series{name, Names::symbol(Which, axis), hueOf(Which)};
    series.steady = Which == Vector::Gravity;
    if (axis == "x")
        series.value = [](const Moment& moment) { return valueOf(Which, moment).x; };
    else if (axis == "y")
        series.value = [](const Moment& moment) { return valueOf(Which, moment).y; };
    else
        series.value = [](const Moment& moment) { return norm(valueOf(Which, moment)); };
    return series;
}

template <Vector Which>
std::vector<Series> componentSeries()
{
    std::vector<Series> both{seriesOf<Which>(Charts::tr("Horizontal"), "x"),
                             seriesOf<Which>(Charts::tr("Vertical"), "y")};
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

std::vector<Series> Charts::energies()
{
    return {{tr("Kinetic"), "$E_k$", Hue::Velocity, Stroke::Solid,
             [](const Moment& m) { return m.energy.kinetic; }},
            {tr("Gravitational"), tr("$E_g$", "gravitational energy"), Hue::Gravity, Stroke::Solid,
             [](const Moment& m) { return m.energy.gravitational; }},
            {tr("Elastic"), tr("$E_s$", "elastic energy"), Hue::Spring, Stroke::Dashed,
             [](const Moment& m) { return m.energy.elastic; }},
            {tr("Heat"), "$Q$", Hue::Drag, Stroke::Solid, [](const Moment& m) { return m.energy.heat; }},
            {tr("Total"), tr("$E$", "total energy"), Hue::Text, Stroke::Solid,
             [](const Moment& m) { return m.energy.total(); }, false, true}};
}

std::vector<Series> Charts::forces(const QString& axis)
{
    return {seriesOf<Vector::Gravity>(Names::of(Vector::Gravity), axis),
            seriesOf<Vector::Spring>(Names::of(Vector::Spring), axis),
            seriesOf<Vector::Drag>(Names::of(Vector::Drag), axis),
            seriesOf<Vector::Net>(Names::of(Vector::Net), axis)};
}

ChartSpec Charts::timeSpec(const QString& id)
{
    constexpr ChartKind time = ChartKind::Time;
    if (id == "force-x" || id == "force-y")
        return {time, tr("Force"), "N", forces(id.right(1)), true};
    if (id == "force-size")
        return {time, tr("Force"), "N", forces({})};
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
        series.push_back(seriesOf<Vector::Velocity>(tr("Speed"), {}));
        series.back().hue = Hue::Text;
        series.back().stroke = Stroke::Dotted; // a component shows through where it equals the speed
        return {time, Names::of(Vector::Velocity), "m/s", series};
    }
    if (id == "acceleration")
        return {time, Names::of(Vector::Acceleration), "m/s²", componentSeries<Vector::Acceleration>()};
    return {time, tr("Energy"), "J", energies(), true};
}

ChartSpec Charts::spec(const QString& id)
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
        return {ChartKind::Shape, tr("Energy against height"), "J", energies(), true, "$y$ (m)", yOf};
    if (id == "phase-x")
        return {ChartKind::Shape,
                tr("Horizontal phase portrait"),
                "m/s",
                {seriesOf<Vector::Velocity>(Names::of(Vector::Velocity), "x")},
                false,
                "$x$ (m)",
                xOf};
    if (id == "phase-y")
        return {ChartKind::Shape,
                tr("Vertical phase portrait"),
                "m/s",
                {seriesOf<Vector::Velocity>(Names::of(Vector::Velocity), "y")},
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
    return timeSpec(id);
}

} // namespace springlab
