#include "app/models/text/Difference.h"

#include "app/io/JsonField.h"
#include "app/models/text/Names.h"
#include "app/models/text/Numbers.h"

#include "physics/PartParameters.h"

#include <algorithm>

namespace springlab {

QStringList Difference::facts(const Setup& setup, int figures)
{
    const auto number = [&setup](std::string_view key) {
        const Parameter& parameter = *findParameter(key);
        return QStringLiteral("%1 = %2 %3")
            .arg(Names::parameterSymbol(toQString(key)), shortest(setup.*parameter.member),
                 toQString(parameter.unit));
    };
    const auto pair = [figures](Vec2 value) {
        return QStringLiteral("(%1, %2)")
            .arg(shortest(roundToFigures(value.x, figures)), shortest(roundToFigures(value.y, figures)));
    };
    QString solver = Names::of(setup.solver);
    if (setup.solver != Solver::Accurate)
        solver += QStringLiteral(" ($Δt$ = %1 s)").arg(shortest(roundToFigures(setup.timeStep, 3)));
    return QStringList{number("mass"),
                       hasSpring(setup) ? number("stiffness") : QString(),
                       hasRigidLink(setup) ? number("restLength").replace("_0", "") : number("restLength"),
                       number("gravity"),
                       number("drag"),
                       Names::of(setup.springLaw),
                       tr("starts at %1 m").arg(pair(setup.position)),
                       QStringLiteral("$*v_0$ = %1 m/s").arg(pair(setup.velocity)),
                       solver} +
           partFacts(setup);
}

QStringList Difference::partFacts(Setup setup)
{
    QStringList facts{setup.quadraticDrag > 0
                          ? QStringLiteral("$c_2$ = %1 N·s²/m²").arg(shortest(setup.quadraticDrag))
                          : QString()};
    for (const PartParameter& parameter : partParameters()) {
        const QString key = QString::fromStdString(parameter.key);
        const double* value = parameter.in(setup);
        const std::optional<Rail>& rail = fittingsOf(setup, parameter.ball).rail;
        const bool place = key.contains("thread") || !key.contains(u'.');
        const bool goesWithoutSaying = !value || (*value == 0 && !place && !key.contains("rail")) ||
                                       (rail && value == &rail->staticFriction && *value == rail->friction);
        QString fact;
        if (!goesWithoutSaying) {
            const QString unit = toQString(parameter.range.unit);
            fact = Names::ofParameter(key) + u' ' + Names::parameterSymbol(key) + " = " +
                   shortest(roundToFigures(*value, 4)) +
                   (unit.size() > 1 || unit == "m" || unit == "N" ? " " : "") + unit;
        }
        facts << (parameter.ball == TheAnchor && !fact.isEmpty() ? tr("%1 (ball 2)").arg(fact) : fact);
    }
    return facts;
}

QString Difference::between(const std::vector<Setup>& setups, const QString& hiddenKey)
{
    std::vector<QStringList> all(setups.size());
    // A start is given to three figures, unless it takes more to tell two runs apart at all.
    for (const int figures : {3, 6}) {
        std::ranges::transform(setups, all.begin(),
                               [figures](const Setup& setup) { return facts(setup, figures); });
        if (std::ranges::adjacent_find(all) == all.end())
            break;
    }
    const QString unknown = Names::parameterSymbol(hiddenKey) + " = ";
    QStringList lines;
    for (const QStringList& own : all) {
        QStringList differing;
        for (qsizetype index = 0; index < own.size(); ++index) {
            if (std::ranges::any_of(all,
                                    [&](const QStringList& other) { return other[index] != own[index]; }))
                differing << (!hiddenKey.isEmpty() && own[index].startsWith(unknown) ? unknown + u'?'
                                                                                     : own[index]);
        }
        if (differing.isEmpty())
            return tr("A is pinned. Change one thing for B, then start.");
        differing.removeAll(QString());
        if (differing.isEmpty())
            differing << tr("without that");
        lines << tr("%1: %2").arg(QStringView(u"ABC").at(lines.size()), differing.join(tr(", ")));
    }
    // Short lines share a row, and each is joined up so that the row breaks only between them.
    constexpr qsizetype shortLine = 24;
    const bool brief =
        std::ranges::all_of(lines, [](const QString& line) { return line.size() <= shortLine; });
    return brief ? lines.replaceInStrings(" ", "\u00a0")
                       .replaceInStrings("/", "/\u2060")
                       .join("\u00a0\u00a0\u00a0\u00a0 ")
                 : lines.join(u'\n');
}

} // namespace springlab
