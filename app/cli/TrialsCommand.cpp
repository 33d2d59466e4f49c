#include "app/cli/Command.h"
#include "app/cli/Console.h"
#include "app/cli/WorldTrials.h"
#include "app/io/JsonField.h"
#include "app/io/PartsJson.h"
#include "app/io/TypedNumber.h"
#include "app/io/trials/TrialColumns.h"
#include "app/io/trials/TrialsCsv.h"
#include "physics/trials/Measure.h"
#include "physics/trials/Variation.h"

#include <QCoreApplication>
#include <QJsonObject>

namespace springlab {
namespace {

class TrialsCommand {
    Q_DECLARE_TR_FUNCTIONS(TrialsCommand)
};

constexpr int printedFigures = 6;

void declareTrials(QCommandLineParser& parser)
{
    declareScenarioOptions(parser);
    parser.addOption({"vary",
                      TrialsCommand::tr("The key to vary and up to %1 values, as in mass=0.1,0.2,0.3.")
                          .arg(TrialTable::mostRows),
                      "KEY=V1,V2,..."});
    declareWorldTrials(parser);
}

QString variedKey(const QString& typed, const Setup& base)
{
    QString key = JsonField(QJsonObject{{typed, 0}}, "--vary").members(variableKeys()).firstKey();
    const bool there = key.startsWith("start.") || numberIn(base, key.toStdString());
    if (!there) {
        throw Problem([key] {
            return TrialsCommand::tr("--vary: this apparatus has no “%1”. Add its part with --set first.")
                .arg(key);
        });
    }
    if (key == "anchor.frequency" && base.anchor.value_or(Anchor()).amplitude == Vec2{}) {
        throw Problem([] {
            return TrialsCommand::tr(
                "--vary: the anchor is not shaken. Add --set anchor.amplitude=0,0.02 or the like.");
        });
    }
    if (key == "start.angle" && base.fittings.rail)
        throw Problem(
            [] { return TrialsCommand::tr("--vary: a ball on a rail cannot start at another angle."); });
    return key;
}

QStringList typedValues(QString list)
{
    QStringList typed = list.replace(u'，', u',').split(u',');
    if (typed.size() > static_cast<qsizetype>(TrialTable::mostRows)) {
        throw Problem([count = typed.size()] {
            return TrialsCommand::tr("--vary takes at most %1 values, not %2.")
                .arg(TrialTable::mostRows)
                .arg(count);
        });
    }
    return typed;
}

std::vector<double> variedValues(const QStringList& typed, const QString& key, const Setup& base)
{
    Parameter range = *rangeOfKey(key.toStdString());
    if (key.endsWith("staticFriction"))
        range.minimum = numberIn(base, QString(key).replace("staticF", "f").toStdString()).value_or(0);
    std::vector<double> values;
    for (const QString& text : typed) {
        const double value =
            JsonField(text, "--vary", key).number(range.minimum, range.maximum, toQString(range.unit));
        if (faultOf(withNumber(base, key.toStdString(), value)) == StartFault::NoLength)
            throw Problem([why = wordsFor(StartFault::NoLength)] {
                return TrialsCommand::tr("--vary: %1").arg(why());
            });
        values.push_back(value);
    }
    return values;
}

void runTrials(const QCommandLineParser& parser)
{
    const QStringList given = parser.values("vary");
    if (given.size() != 1 || !given.first().contains(u'=')) {
        throw Problem(
            [] { return TrialsCommand::tr("Give --vary once, with KEY=V1,V2,… as in mass=0.1,0.2,0.3."); });
    }
    const ScenarioSource source = chosenSource(parser);
    const QStringList typed = typedValues(given.first().section(u'=', 1));
    if (holdsWorld(source.keys) || parser.isSet("read") || parser.isSet("just"))
        return runWorldTrials(parser, source, given.first().section(u'=', 0, 0), typed);
    const Scenario scenario = chosenScenario(parser, source);
    const QString key = variedKey(given.first().section(u'=', 0, 0), scenario.setup);
    const std::vector<double> values = variedValues(typed, key, scenario.setup);
    sayWhatTrialsLeaveOut(scenario.compare.size(), !scenario.edits.empty());

    QStringList headings{key};
    for (const QString& column : readingColumns())
        headings << csvHeading(column, columnUnit(column));
    printOutput(csvHeadings(headings, {}));
    for (const double value : values) {
        const Trial trial = variedTrial(scenario.setup, key.toStdString(), value);
        std::vector<std::optional<double>> cells{value};
        for (const QString& column : readingColumns())
            cells.push_back(roundedReading(cellOf(trial, column), printedFigures));
        printOutput(csvCells(cells, {}));
        if (trial.readings.lack != Lack::None)
            printMessage(key + u'=' + exactNumber(value) + ": " + wordsFor(trial.readings.lack)());
    }
}

} // namespace

Command trialsCommand()
{
    return {"trials", TrialsCommand::tr("Vary one key, measure each run, and write the table as CSV."),
            declareTrials, 1, runTrials};
}

} // namespace springlab
