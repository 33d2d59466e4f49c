#include "app/models/trials/TrialWords.h"

#include "app/io/JsonField.h"
#include "app/io/phases/PhaseWords.h"
#include "app/io/trials/EventReading.h"
#include "app/io/trials/TrialColumns.h"
#include "app/io/world/NamedWorld.h"
#include "app/models/scene/Settings.h"
#include "app/models/text/GivenWords.h"
#include "app/models/text/Markup.h"
#include "app/models/text/Numbers.h"

#include <QHash>
#include <QRegularExpression>

#include <cmath>

namespace springlab {
namespace {

/// A product of powers of named units.
class UnitProduct {
public:
    UnitProduct& times(const QString& whole, int exponent)
    {
        for (const QString& side : whole.split(u'/')) {
            for (QString name : side.split(u'·', Qt::SkipEmptyParts)) {
                const int power = exponent * (name.endsWith(u'²') ? 2 : 1);
                name.remove(u'²');
                const auto known = std::ranges::find(m_factors, name, &Factor::first);
                (known == m_factors.end() ? m_factors.emplace_back(name, 0) : *known).second += power;
            }
            exponent = -exponent;
        }
        return *this;
    }

    /// N·m⁻¹
    [[nodiscard]] QString withPowers() const { return (side(1, 1) + side(-1, -1)).join(u'·'); }

    /// N/m
    [[nodiscard]] QString withStroke() const
    {
        const QStringList above = side(1, 1);
        const QStringList below = side(-1, 1);
        if (above.isEmpty() || below.isEmpty())
            return withPowers();
        return above.join(u'·') + u'/' +
               (below.size() > 1 ? QString(u'(' + below.join(u'·') + u')') : below.first());
    }

private:
    using Factor = std::pair<QString, int>;

    [[nodiscard]] QStringList side(int sign, int writtenSign) const
    {
        QStringList written;
        for (const auto& [name, power] : m_factors) {
            if (const int shown = writtenSign * sign * power; sign * power > 0)
                written << (shown == 1 ? name : QString(name + powerOfTen(shown).mid(2)));
        }
        return written;
    }

    std::vector<Factor> m_factors;
};

} // namespace

QStringList TrialWords::quantityNames()
{
    return {tr("Time"),
            tr("Speed"),
            tr("Horizontal velocity"),
            tr("Vertical velocity"),
            tr("Horizontal displacement"),
            tr("Rise"),
            tr("Displacement"),
            tr("Acceleration"),
            tr("Normal force"),
            tr("Tension or spring force"),
            tr("Kinetic energy"),
            tr("Heat produced")};
}

QString TrialWords::symbolInWorld(const QString& column) const
{
    if (const std::optional<EventReading> reading = EventReading::fromId(column)) {
        const QString stem =
            QStringList{"t", "v", "v_x", "v_y", "Δx", "Δh", "s", "a", "N", "T", "E_k", "Q"}.at(
                reading->quantity);
        const bool atLetter = reading->when.kind == world::Happening::Reaches;
        static const QRegularExpression brief("^[A-Za-z][A-Za-z0-9]?$");
        const QString name = toQString(atLetter ? reading->when.other : reading->body);
        const bool tells =
            atLetter || (m_world && m_world->draft().world.bodies.size() > 1 &&
                         reading->quantity != EventReading::Time && reading->quantity != EventReading::Heat);
        const QString tag = stem.section(u'_', 1) + (tells && name.contains(brief) ? name : QString());
        return u'$' + stem.section(u'_', 0, 0) + (tag.isEmpty() ? QString() : "_{" + tag + u'}') +
               (reading->after ? "′$" : "$");
    }
    const build::Measure* measure = m_world ? m_world->measureOf(column) : nullptr;
    if (!measure) // the figure has lost it since
        return u'$' +
               QString::fromUtf8(GivenWords::rowOf(givenKindOf(column).value_or(world::Given::Mass)).symbol) +
               u'$';
    return GivenWords::symbol(m_world->draft(), measure->given);
}

QString TrialWords::name(const QString& column) const
{
    if (m_lab.column(column))
        return toPlainText(symbol({column})).replace(u'1', u'₁').replace(u'2', u'₂').replace(u'3', u'₃');
    if (const std::optional<EventReading> reading = EventReading::fromId(column)) {
        return PhaseWords::sentence(
            (reading->after ? tr("%1 of %2, just after %3") : tr("%1 of %2, when %3"))
                .arg(quantityNames().at(reading->quantity), PartNames::inSentence(reading->body),
                     PhaseWords::clause(reading->when, m_world ? m_world->draft().world : world::World())));
    }
    if (const std::optional<world::Given::Kind> kind = givenKindOf(column)) {
        const build::Measure* measure = m_world ? m_world->measureOf(column) : nullptr;
        const QString own = GivenWords::tr(GivenWords::rowOf(*kind).name);
        if (!measure)
            return own;
        const world::Given& given = measure->given;
        if (const auto& bodies = m_world->draft().world.bodies;
            bodies.size() == 1 && bodies.front().name == given.of)
            return own; // the stage does not letter a lone body
        const auto isOtherPiece = [&given](const build::Measure& each) {
            return each.given.of == given.of && each.given.piece > 0;
        };
        const QString owner =
            PartNames::shown(given.of) + (given.to.empty() ? QString() : u'–' + PartNames::shown(given.to));
        return given.piece != world::none && std::ranges::any_of(m_world->draft().measures, isOtherPiece)
                   ? tr("%1 (%2, piece %3)")
                         .arg(own,
                              m_world->draft().world.tracks.size() == 1 &&
                                      given.of == m_world->draft().world.tracks.front().name
                                  ? PartNames::shown("track")
                                  : owner,
                              QString::number(given.piece + 1))
                   : tr("%1 (%2)").arg(own, owner);
    }
    const QHash<QString, QString> own{{"period", tr("Period")},
                                      {"amplitude", tr("Amplitude")},
                                      {"extension", tr("Extension at rest")},
                                      {"weight", tr("Weight")},
                                      {"start.angle", tr("Starting angle")},
                                      {"start.distance", tr("Starting distance")},
                                      {"anchor.amplitude.x", tr("Anchor’s amplitude")},
                                      {"anchor.amplitude.y", tr("Anchor’s amplitude")},
                                      {"anchor.frequency", tr("Driving frequency")}};
    QString name = column == "restLength" && m_rigid ? tr("Length")
                                                     : own.value(column, Settings::described(column).name);
    if (column != "anchor.frequency") // plain text has no subscript for its symbol
        name +=
            u' ' + toPlainText(symbol({column})).replace(u'0', u'₀').replace(u'1', u'₁').replace(u'2', u'₂');
    return column.startsWith("anchor.rail") || column.startsWith("anchor.push") ? tr("%1 (ball 2)").arg(name)
                                                                                : name;
}

QString TrialWords::symbol(const TrialAxis& axis) const
{
    QHash<QString, QString> own{{"period", "$T$"}, {"amplitude", "$A$"},     {"extension", "$ΔL$"},
                                {"weight", "$G$"}, {"start.angle", "$θ_0$"}, {"start.distance", "$x_0$"}};
    if (m_rigid)
        own.insert("restLength", "$L$");
    if (m_twoBalls)
        own.insert("mass", "$m_1$");
    for (const LabColumn& column : m_lab.columns)
        own.insert(column.id(), u'$' + column.symbol + u'$');
    const QString plain = givenKindOf(axis.column) || axis.column.indexOf(u'@') > 0
                              ? symbolInWorld(axis.column)
                              : own.value(axis.column, Settings::described(axis.column).symbol);
    return axis.power == 1 ? plain : axis.power == 2 ? QString(plain + u'²') : QString("1/" + plain);
}

QString TrialWords::title(const TrialAxis& axis) const
{
    const QString unit = UnitProduct().times(unitOfColumn(axis.column), axis.power).withPowers();
    if (unit.isEmpty())
        return symbol(axis);
    const auto bracketed = [](const QString& text, bool needed) {
        return needed ? QString(u'(' + text + u')') : text;
    };
    return bracketed(symbol(axis), axis.power < 0) + u'/' +
           bracketed(unit, unit.contains(u'·') || unit == u'°');
}

QString TrialWords::fact(const QString& column, std::optional<double> value) const
{
    const QString shown = value ? withUnit(shortest(roundToFigures(*value, 4)),
                                           givenKindOf(column) ? unit({column}) : columnUnit(column))
                                : QStringLiteral("?");
    return symbol({column}) + " = " + shown;
}

QString TrialWords::unitOfColumn(const QString& column) const
{
    if (const LabColumn* own = m_lab.column(column))
        return own->unit;
    return givenKindOf(column) ? toQString(WorldTrials::rangeOf(column).unit) : columnUnit(column);
}

QString TrialWords::unit(const TrialAxis& axis) const
{
    return UnitProduct().times(unitOfColumn(axis.column), axis.power).withStroke();
}

QString TrialWords::slopeUnit(const TrialAxis& y, const TrialAxis& x) const
{
    return UnitProduct()
        .times(unitOfColumn(y.column), y.power)
        .times(unitOfColumn(x.column), -x.power)
        .withStroke();
}

QString TrialWords::withUnit(const QString& number, const QString& unit)
{
    return unit.isEmpty() || unit == u'°' ? QString(number + unit) : QString(number + u' ' + unit);
}

QString TrialWords::withError(double value, std::optional<double> error, double scale, const QString& unit)
{
    const auto decadeOf = [](double size) {
        return static_cast<int>(std::floor(std::log10(std::max(size, 1e-90))));
    };
    const double size = std::max({std::abs(value), scale, error.value_or(0)});
    const int leading = size > 0 ? decadeOf(roundToFigures(size, 4)) : 0;
    const int last = std::max(leading - 3, decadeOf(roundToFigures(error.value_or(0), 1)));
    const int common = leading < -3 || last > 0 ? leading : 0; // the power of ten that is taken out
    const auto written = [=](double number) {
        return withDecimals(number / std::pow(10.0, common), std::max(common - last, 0));
    };
    QString text = written(value);
    if (error)
        text = u'(' + text + " ± " + written(std::max(*error, std::pow(10.0, last))) + u')';
    return withUnit(common == 0 ? text : QString(text + u'×' + powerOfTen(common)), unit);
}

} // namespace springlab
