#include "app/io/trials/TrialColumns.h"

#include "app/io/JsonField.h"
#include "app/io/trials/EventReading.h"
#include "physics/PartParameters.h"
#include "physics/trials/Variation.h"

#include <QCoreApplication>

namespace springlab {
namespace {

class TrialLacks {
    Q_DECLARE_TR_FUNCTIONS(TrialLacks)
};

bool playsAPart(const Setup& setup, const QString& key)
{
    const std::optional<double> value = numberIn(setup, key.toStdString());
    if (!value || key == "zeroHeight" || key.contains("thread"))
        return false;
    if (key == "stiffness")
        return hasSpring(setup);
    if (key == "timeStep")
        return setup.solver != Solver::Accurate;
    if (key == "anchor.frequency")
        return setup.anchor.value_or(Anchor()).amplitude != Vec2{};
    if (key.endsWith("staticFriction"))
        return value != numberIn(setup, QString(key).replace("staticF", "f").toStdString());
    return *value != 0 || !(key == "quadraticDrag" || key.endsWith(".x") || key.endsWith(".y"));
}

} // namespace

QStringList numberKeys()
{
    static const QStringList all = [] {
        QStringList keys;
        for (const Parameter& parameter : parameters)
            keys << toQString(parameter.key);
        for (const PartParameter& parameter : partParameters())
            keys << toQString(parameter.key);
        return keys;
    }();
    return all;
}

QStringList variableKeys()
{
    return numberKeys() << toQString(startAngle.key) << toQString(startDistance.key);
}

QStringList allColumns()
{
    return variableKeys() << "weight" << readingColumns();
}

std::optional<world::Given::Kind> givenKindOf(const QString& column)
{
    const qsizetype kind = toQStringList(world::givenIds).indexOf(column.section(u'.', 0, 0));
    return kind >= 0 && column.contains(u'.') && !column.contains(u'@')
               ? std::optional(static_cast<world::Given::Kind>(kind))
               : std::nullopt;
}

QString columnUnit(const QString& column)
{
    if (const std::optional<EventReading> reading = EventReading::fromId(column))
        return reading->unit();
    if (const Parameter* range = rangeOfKey(column.toStdString()))
        return toQString(range->unit);
    return column == "weight" ? "N" : column == "period" ? "s" : "m";
}

std::optional<double> cellOf(const Trial& trial, const QString& column)
{
    if (const auto number = trial.numbers.find(column.toStdString()); !trial.numbers.empty())
        return number == trial.numbers.end() ? std::nullopt : std::optional(number->second);
    using Member = std::optional<double> Readings::*;
    static const QMap<QString, Member> readings{{"period", &Readings::period},
                                                {"amplitude", &Readings::amplitude},
                                                {"extension", &Readings::extension},
                                                {toQString(startAngle.key), &Readings::angle},
                                                {toQString(startDistance.key), &Readings::distance}};
    if (const Member member = readings.value(column))
        return trial.readings.*member;
    if (column == "weight")
        return trial.setup.mass * trial.setup.gravity;
    if (column == "stiffness" && !hasSpring(trial.setup))
        return std::nullopt;
    return numberIn(trial.setup, column.toStdString());
}

std::optional<double> cellOf(const Trial& trial, const TrialAxis& axis)
{
    const std::optional<double> cell = cellOf(trial, axis.column);
    if (!cell || (axis.power < 0 && std::abs(*cell) < 1e-30))
        return std::nullopt;
    return std::pow(*cell, axis.power);
}

QStringList keysInUse(const Setup& setup)
{
    return keysInUse(std::array{Trial{setup}});
}

QStringList keysInUse(std::span<const Trial> rows)
{
    QStringList keys;
    for (const Trial& row : rows) {
        for (const auto& [key, value] : row.numbers)
            keys << (key.find('@') == std::string::npos ? QStringList{toQString(key)} : QStringList());
    }
    keys.removeDuplicates();
    if (!keys.isEmpty())
        return keys;
    keys = numberKeys();
    keys.removeIf([rows](const QString& key) {
        return std::ranges::none_of(rows, [&key](const Trial& row) { return playsAPart(row.setup, key); });
    });
    return keys;
}

QStringList differingKeys(std::span<const Trial> rows)
{
    QStringList keys = keysInUse(rows);
    keys.removeIf([rows](const QString& key) {
        return std::ranges::all_of(
            rows, [&](const Trial& row) { return cellOf(row, key) == cellOf(rows.front(), key); });
    });
    return keys;
}

bool sameParts(const Setup& one, const Setup& other)
{
    const auto alike = [&](const PartParameter& part) {
        return numberIn(one, part.key).has_value() == numberIn(other, part.key).has_value();
    };
    return one.springLaw == other.springLaw && one.solver == other.solver &&
           std::ranges::all_of(partParameters(), alike);
}

LiveText wordsFor(Lack lack)
{
    return [lack] {
        return QStringList{
            QString(),
            TrialLacks::tr("The ball stays at rest, so there is no period."),
            TrialLacks::tr("The ball stops or leaves before one whole cycle, so there is no period."),
            TrialLacks::tr("The cycles differ in length, so there is no one period. Try a gentler start."),
            TrialLacks::tr("With no drag or friction, a forced motion never settles. Add some drag."),
            TrialLacks::tr("The motion did not settle or repeat within a trial’s limit of work."),
            TrialLacks::tr("The ball cannot start at that angle and distance from rest: the anchor or "
                           "another part is in the way.")}
            .at(static_cast<qsizetype>(lack));
    };
}

} // namespace springlab
