#include "app/models/trials/VaryModel.h"

#include "app/io/TypedNumber.h"
#include "app/io/trials/TrialColumns.h"
#include "app/models/text/Numbers.h"
#include "physics/trials/Variation.h"

#include <cmath>
#include <utility>

namespace springlab {
namespace {

TrialPlan suggestedPlan(const QString& key, const Setup& setup)
{
    const Parameter& range = *rangeOfKey(key.toStdString());
    if (range.unit == "°")
        return {key, 10, 60, 6};
    if (range.unit.empty()) // a coefficient of friction
        return {key, 0, 0.1, 6};
    const auto planOf = [&](double from, double to, int count) {
        const auto allowed = [&range](double value) {
            return std::clamp(roundToFigures(value, 3), range.minimum, range.maximum);
        };
        return TrialPlan{key, allowed(from), allowed(to), count};
    };
    if (key == "anchor.frequency") { // one figure, so that it tells nothing of an unknown
        const double natural = std::min(roundToFigures(bounceRate(setup) / (2 * std::numbers::pi), 1), 30.0);
        return planOf(0.5 * natural, 1.5 * natural, 21);
    }
    const double present =
        key == "start.distance" ? 0.2 * std::max(setup.restLength, 0.1) : cellOf({setup}, key).value_or(0);
    if (present == 0)
        return planOf(0, 1, 6);
    const double step = std::min(roundStepAbove(std::abs(present) / 5), roundStepBelow(range.maximum / 6));
    const double first = std::copysign(std::max(step, range.minimum), present);
    return planOf(first, 6 * first, 6);
}

TrialPlan suggestedPlan(const QString& key, double present, bool seeks)
{
    const Parameter range = WorldTrials::rangeOf(key);
    const auto planOf = [&](double from, double to, int count) {
        return TrialPlan{key, std::clamp(roundToFigures(from, 3), range.minimum, range.maximum),
                         std::clamp(roundToFigures(to, 3), range.minimum, range.maximum), count};
    };
    if (range.unit == "°")
        return seeks ? planOf(1, std::min(range.maximum, 180.0) - 1, 6) : planOf(10, 60, 6);
    if (range.unit.empty())
        return seeks ? planOf(0, 1, 6) : planOf(0.1, 0.5, 5);
    const double step = roundStepAbove((present > 0 ? present : 5) / 5);
    return seeks ? planOf(step / 2, 20 * step, 6) : planOf(step, 6 * step, 6);
}

} // namespace

void VaryModel::setLab(Lab* lab)
{
    m_lab = lab;
    if (!lab)
        return;
    m_keys = lab->trials()->keysToVary();
    const QString usual =
        lab->trials()->world() || hasSpring(lab->trials()->present()) ? m_keys.first() : "restLength";
    for (const QString& key : {lab->experiment()->trials().plan.key, QString("anchor.frequency"), usual}) {
        if (m_keys.contains(key))
            return setKey(static_cast<int>(m_keys.indexOf(key)));
    }
}

QStringList VaryModel::keyNames() const
{
    QStringList names;
    for (const QString& key : m_keys)
        names << words().name(key);
    return names;
}

void VaryModel::setKey(int place)
{
    const TrialPlan& last = m_lab->experiment()->trials().plan;
    const QString key = m_keys.at(place);
    const std::optional<WorldTrials> world = m_lab->trials()->world();
    m_plan = last.key == key && !m_seeks ? last
             : world                     ? suggestedPlan(key, world->valueOf(key).value_or(0), m_seeks)
                                         : suggestedPlan(key, m_lab->trials()->present());
    m_refusal.clear();
    emit changed();
}

void VaryModel::chooseKey(const QString& key)
{
    if (m_keys.contains(key))
        setKey(static_cast<int>(m_keys.indexOf(key)));
}

void VaryModel::setSeeks(bool seeks)
{
    m_seeks = seeks;
    chooseKey(m_plan.key);
}

QStringList VaryModel::fields() const
{
    return {shortest(m_plan.from), shortest(m_plan.to), QString::number(m_plan.count)};
}

void VaryModel::enter(int field, const QString& typed)
{
    const bool counts = field == 2;
    const Parameter range =
        counts ? Parameter{{}, {}, 2, TrialPlan::mostValues, nullptr} : WorldTrials::rangeOf(m_plan.key);
    QString number = typed.trimmed();
    if (!counts && number.endsWith(unit()))
        number.chop(unit().size());
    const std::optional<double> value = hasAmbiguousComma(number) ? std::nullopt : parseTypedNumber(number);
    m_refusal.clear();
    if (!value || !range.allows(*value) || (counts && *value != std::floor(*value))) {
        m_refusal = (counts ? tr("Give a whole number from %1 to %2, not “%3”.")
                            : tr("Give a number from %1 to %2, not “%3”."))
                        .arg(shortest(range.minimum), shortest(range.maximum), typed);
    } else if (counts) {
        m_plan.count = static_cast<int>(*value);
    } else {
        (field == 0 ? m_plan.from : m_plan.to) = *value;
    }
    emit changed();
}

QString VaryModel::unit() const
{
    return givenKindOf(m_plan.key) ? words().unit({m_plan.key}) : columnUnit(m_plan.key);
}

QString VaryModel::preview() const
{
    if (!m_lab)
        return {};
    QStringList values;
    for (const double value : TrialsModel::valuesOf(m_plan))
        values << shortest(value);
    if (values.size() > 8)
        values = values.first(3) + QStringList{"…", values.last()};
    return words().symbol({m_plan.key}) + " = " + TrialWords::withUnit(values.join(", "), unit());
}

QString VaryModel::problem() const
{
    if (!m_refusal.isEmpty() || trialCount() > 0 || !m_lab)
        return m_refusal;
    if (m_plan.from == m_plan.to)
        return tr("The first and the last value must differ.");
    return tr("The table holds %1 trials, and has %2. Ask for fewer, or clear it.")
        .arg(TrialTable::mostRows)
        .arg(m_lab->trials()->count());
}

int VaryModel::trialCount() const
{
    if (!m_lab || m_plan.from == m_plan.to)
        return 0;
    const int count = m_plan.count * (m_lab->trials()->world() || m_lab->trials()->isLab()
                                          ? 1
                                          : static_cast<int>(m_lab->experiment()->runs().size()));
    return m_seeks || std::cmp_less_equal(count + m_lab->trials()->count(), TrialTable::mostRows) ? count : 0;
}

void VaryModel::run(const QString& reading)
{
    m_lab->trials()->world() ? m_lab->trials()->vary(m_plan, reading) : m_lab->trials()->vary(m_plan);
}

} // namespace springlab
