#include "app/models/work/WorkTables.h"

#include "app/models/text/Names.h"
#include "app/models/text/Numbers.h"

#include <cmath>
#include <numeric>

namespace springlab {
namespace {

constexpr double sameFigure = 0.05; // of the last digit: closer than this, two values are printed as one

int tableDecimals(double largest)
{
    return largest > 1e-9 ? std::min(decimalsFor(largest, largest < 1 ? 3 : 4), 9) : 2;
}

double lastDigit(int decimals)
{
    return std::pow(10.0, -decimals);
}

double toDecimals(double value, int decimals)
{
    return std::round(value / lastDigit(decimals)) * lastDigit(decimals);
}

double sumOfAll(const std::vector<double>& parts)
{
    return std::accumulate(parts.begin(), parts.end(), 0.0);
}

/// A theorem that holds must not seem to fail where its two sides lie either side of a rounding.
double besideSum(double result, double sum, double shownSum, int decimals)
{
    return std::abs(result - sum) < sameFigure * lastDigit(decimals) ? shownSum
                                                                     : toDecimals(result, decimals);
}

void addColumn(std::vector<WorkRow>& rows, const std::vector<double>& values, int decimals)
{
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const double value = toDecimals(values.at(index), decimals);
        rows[index].values << value;
        rows[index].figures << withDecimals(value, decimals);
    }
}

bool readsZero(const WorkRow& row)
{
    return std::ranges::all_of(row.values, [](double value) { return value == 0; });
}

/// A table's last row is what its two sides differ by.
void dropErrorIfNone(WorkTable& table)
{
    if (readsZero(table.rows.back()))
        table.rows.pop_back();
}

WorkRow errorRow()
{
    return {WorkTables::tr("Solver’s error"), "$ε$", Hue::Muted};
}

} // namespace

WorkTables::WorkTables(const Interval& interval, const std::vector<Cast>& casts,
                       const std::function<bool(const world::Source&)>& isInner)
    : m_interval(interval), m_cast(casts.front())
{
    for (const Cast& cast : casts) {
        m_sum.add(interval.accounts.of(cast.bodies[cast.subject].name));
        for (const auto& [end, sign] : {std::pair{&interval.first, -1}, {&interval.last, 1}}) {
            const Vec2 velocity = end->body(cast.in(*end)).velocity;
            const Vec2 momentum = sign * end->massOf(cast.in(*end)) * velocity;
            m_momentumGain = m_momentumGain + momentum;
            m_kineticGain += 0.5 * dot(momentum, velocity);
        }
        for (Vector force : cast.singleForces()) {
            const auto isOuter = [&](const BodyAccount::Entry& entry) {
                return force.takes(entry.source) && !isInner(entry.source);
            };
            if (isInner && casts.size() > 1 &&
                (force.source ? isInner(*force.source)
                              : force == Vector::Spring && std::ranges::none_of(m_sum.entries, isOuter)))
                continue;
            if (casts.size() > 1) // of bodies taken together, each kind has one row
                force = {force.kind, force.law};
            const auto isIt = [&force](const Vector& each) {
                return each.kind == force.kind && each.source == force.source;
            };
            if (std::ranges::none_of(m_forces, isIt))
                m_forces.push_back(force);
        }
    }
    std::erase_if(m_sum.entries, [&](const BodyAccount::Entry& entry) {
        const bool inner = isInner && isInner(entry.source);
        m_inner.work += inner ? entry.work : 0;
        m_inner.struck += inner ? entry.struck : 0;
        return inner;
    });
    const Energy& was = interval.first.energy;
    const Energy& is = interval.last.energy;
    double largest = std::max({m_sum.mostKinetic, was.kinetic, is.kinetic, std::abs(m_sum.handWork),
                               std::abs(is.gravitational - was.gravitational),
                               std::abs(is.elastic - was.elastic), is.heat - was.heat});
    for (const Vector& force : m_forces)
        largest = std::max(largest, std::abs(entryOf(force).work));
    m_decimals = tableDecimals(largest);
}

BodyAccount::Entry WorkTables::entryOf(const Vector& force) const
{
    BodyAccount::Entry sum = force == Vector::Net ? m_inner : BodyAccount::Entry();
    for (const BodyAccount::Entry& entry : m_sum.entries) {
        if (force.takes(entry.source))
            sum = {{},
                   sum.work + entry.work,
                   sum.impulse + entry.impulse,
                   sum.blows + entry.blows,
                   sum.struck + entry.struck};
    }
    return sum;
}

bool WorkTables::handActs() const
{
    return std::abs(m_sum.handWork) + norm(m_sum.handImpulse) > 1e-9;
}

/// Zero unless they slip on each other, or stretch a spring.
double WorkTables::innerWork() const
{
    return std::abs(m_inner.work - m_inner.struck) > 1e-8 * (1 + m_sum.mostKinetic)
               ? m_inner.work - m_inner.struck
               : 0;
}

/// They have a row of their own, since a class is taught that a fixed floor does no work.
bool WorkTables::hasImpacts() const
{
    return std::abs(entryOf(Vector::Net).struck) > 1e-9 * (1 + m_sum.mostKinetic);
}

std::vector<WorkRow> WorkTables::partRows(QChar letter) const
{
    std::vector<WorkRow> rows;
    for (const Vector& force : m_forces) {
        // A force with a subscript lends that, and one without lends its letter.
        const QString own = Names::symbol(force).remove(u'$');
        const QString number = force.number > 0 ? QString::number(force.number) : QString();
        const QString tag = force == Vector::Friction ? tr("fr", "subscript: friction") + number
                            : *rowOf(force).subscript && own.startsWith(rowOf(force).letter)
                                ? own.section(u'{', 1).chopped(1)
                                : own.left(1) + number;
        rows.push_back({Names::of(force), QStringLiteral("$%1_{%2}$").arg(letter, tag), hueOf(force)});
    }
    if (handActs())
        rows.push_back({tr("Hand or slider"), {}, Hue::Muted});
    return rows;
}

std::vector<double> WorkTables::works() const
{
    std::vector<double> parts;
    parts.reserve(m_forces.size() + 2);
    for (const Vector& force : m_forces)
        parts.push_back(entryOf(force).work - entryOf(force).struck);
    if (handActs())
        parts.push_back(m_sum.handWork);
    if (innerWork() != 0)
        parts.push_back(innerWork());
    if (hasImpacts())
        parts.push_back(entryOf(Vector::Net).struck);
    roundToAddUp(parts, lastDigit(m_decimals));
    return parts;
}

WorkTable WorkTables::work() const
{
    WorkTable table{tr("Work–energy theorem (J)"), {QString()}, partRows(u'W')};
    if (innerWork() != 0)
        table.rows.push_back({tr("Inner forces"), {}, Hue::Muted});
    if (hasImpacts())
        table.rows.push_back({tr("Impacts"), {}, Hue::Muted});
    table.rows.push_back({tr("Total work"), tr("$W_{net}$"), Hue::Text, WorkRow::Sum});
    table.rows.push_back({tr("Kinetic energy"), "$ΔE_k$", Hue::Velocity, WorkRow::Result});
    table.rows.push_back(errorRow());
    std::vector<double> values = works();
    const double sum = sumOfAll(values);
    const double gain = besideSum(m_kineticGain, entryOf(Vector::Net).work + m_sum.handWork, sum, m_decimals);
    values.insert(values.end(), {sum, gain, gain - sum});
    addColumn(table.rows, values, m_decimals);
    dropErrorIfNone(table);
    return table;
}

/// If these forces' work is what took `joules` from the ball, their rounding serves for both.
std::optional<double> WorkTables::asWorkShowsIt(double joules,
                                                const std::function<bool(const Vector&)>& counts) const
{
    const std::vector<double> rounded = works();
    double exact = 0;
    double shown = 0;
    for (std::size_t index = 0; index < m_forces.size(); ++index) {
        if (counts(m_forces[index])) {
            exact -= entryOf(m_forces[index]).work - entryOf(m_forces[index]).struck;
            shown -= rounded[index];
        }
    }
    if (hasImpacts() && counts(Vector::Normal)) {
        exact -= entryOf(Vector::Net).struck;
        shown -= rounded.back();
    }
    return std::abs(exact - joules) < sameFigure * lastDigit(m_decimals) ? std::optional(shown)
                                                                         : std::nullopt;
}

WorkTable WorkTables::energy() const
{
    const Energy& was = m_interval.first.energy;
    const Energy& is = m_interval.last.energy;
    const std::array exact{is.kinetic - was.kinetic, is.gravitational - was.gravitational,
                           is.elastic - was.elastic, is.heat - was.heat};
    const double digit = lastDigit(m_decimals);
    const WorkTable ofWork = work();
    const double shownGain = std::ranges::find(ofWork.rows, WorkRow::Result, &WorkRow::role)->values.first();
    const auto isElastic = [this](const Vector& force) {
        return force == Vector::Spring && m_cast.spring &&
               (!force.source || force.law <= SpringLaw::PushOnly);
    };
    const std::array<std::optional<double>, 4> settled{
        std::abs(exact[0] - m_kineticGain) < sameFigure * digit ? std::optional(shownGain) : std::nullopt,
        asWorkShowsIt(exact[1], [](const Vector& force) { return force == Vector::Gravity; }),
        asWorkShowsIt(exact[2], isElastic), asWorkShowsIt(exact[3], [&](const Vector& force) {
            return force != Vector::Gravity && force != Vector::Push && !isElastic(force);
        })};
    std::array<double, 4> shown{};
    for (std::size_t index = 0; index < shown.size(); ++index)
        shown.at(index) = settled.at(index).value_or(toDecimals(exact.at(index), m_decimals));

    // Those that the work table has not settled may each go to their other neighbour, for the total's sake.
    const double total = is.total() - was.total();
    const auto shownTotal = [&shown] { return std::accumulate(shown.begin(), shown.end(), 0.0); };
    for (std::size_t index = 0; index < shown.size(); ++index) {
        const double shortfall = std::round((toDecimals(total, m_decimals) - shownTotal()) / digit);
        if (!settled.at(index) && shortfall * (exact.at(index) - shown.at(index)) > 1e-6 * digit)
            shown.at(index) += std::copysign(digit, shortfall);
    }
    const double outside = besideSum(m_interval.last.outsideWork - m_interval.first.outsideWork, total,
                                     shownTotal(), m_decimals);

    WorkTable table{tr("Changes in energy (J)"),
                    {QString()},
                    {{tr("Kinetic energy"), "$ΔE_k$", Hue::Velocity},
                     {tr("Gravitational energy"), tr("$ΔE_g$"), Hue::Gravity},
                     {tr("Elastic energy"), tr("$ΔE_s$"), Hue::Spring},
                     {tr("Mechanical energy"), tr("$ΔE_{mech}$"), Hue::Text, WorkRow::Sum},
                     {tr("Heat produced"), "$Q$", Hue::Drag},
                     {tr("Total energy"), tr("$ΔE_{total}$"), Hue::Muted, WorkRow::Sum},
                     {tr("Outside work"), tr("$W_{out}$"), Hue::Muted, WorkRow::Result},
                     errorRow()}};
    addColumn(table.rows,
              {shown[0], shown[1], shown[2], shownTotal() - shown[3], shown[3], shownTotal(), outside,
               shownTotal() - outside},
              m_decimals);
    dropErrorIfNone(table);
    if (table.rows.back().role == WorkRow::Result && readsZero(table.rows.back()))
        table.rows.pop_back();
    if (!m_cast.spring)
        table.rows.erase(table.rows.begin() + 2);
    return table;
}

WorkTable WorkTables::impulse() const
{
    WorkTable table{tr("Impulse theorem (N·s)"), {}, partRows(u'I')};
    table.rows.push_back({tr("Total impulse"), tr("$I_{net}$"), Hue::Text, WorkRow::Sum});
    table.rows.push_back({tr("Momentum"), "$Δp$", Hue::Velocity, WorkRow::Result});
    table.rows.push_back(errorRow());

    std::vector<Vec2> parts;
    parts.reserve(m_forces.size() + 1);
    for (const Vector& force : m_forces)
        parts.push_back(entryOf(force).impulse + entryOf(force).blows);
    if (handActs())
        parts.push_back(m_sum.handImpulse);
    Vec2 largest;
    for (const Vec2 part : parts)
        largest = {std::max(largest.x, std::abs(part.x)), std::max(largest.y, std::abs(part.y))};

    for (const auto& [axis, letter] : {std::pair{&Vec2::x, "$x$"}, {&Vec2::y, "$y$"}}) {
        const bool unused = largest.*axis <= 1e-9 * norm(largest);
        if (unused && (axis == &Vec2::x || !table.columns.isEmpty()))
            continue;
        const int decimals = tableDecimals(std::max(largest.*axis, m_sum.mostMomentum));
        std::vector<double> values(parts.size());
        std::ranges::transform(parts, values.begin(), axis);
        const double exact = sumOfAll(values);
        roundToAddUp(values, lastDigit(decimals));
        const double sum = sumOfAll(values);
        const double gain = besideSum(m_momentumGain.*axis, exact, sum, decimals);
        values.insert(values.end(), {sum, gain, gain - sum});
        addColumn(table.rows, values, decimals);
        table.columns << letter;
    }
    dropErrorIfNone(table);
    return table;
}

} // namespace springlab
