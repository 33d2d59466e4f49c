#include "app/cli/ScenarioOptions.h"

#include "app/cli/Console.h"
#include "app/io/JsonField.h"
#include "app/io/JsonText.h"
#include "app/io/Presets.h"
#include "app/io/ScenarioFile.h"
#include "app/io/world/NamedWorld.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QRegularExpression>

namespace springlab {
namespace {

class ScenarioOptions {
    Q_DECLARE_TR_FUNCTIONS(ScenarioOptions)
};

WorldChange changeOf(const QString& assignment)
{
    if (!assignment.contains(u'=')) {
        throw Problem([assignment] {
            return ScenarioOptions::tr("--set needs KEY=VALUE, as in mass=2, not “%1”.")
                .arg(excerpt(assignment));
        });
    }
    const QString path = assignment.section(u'=', 0, 0);
    QString text = assignment.section(u'=', 1).trimmed();
    static const QStringList pairs{"position", "velocity", "push", "to", "amplitude", "acceleration"};
    static const QStringList places{"from", "to", "at", "between"};
    static const QRegularExpression brackets(R"(^\s*[[(]|[])]\s*$)");
    static const QRegularExpression json(R"(^(null$|true$|false$|\{|\[\s*[][{"]))");
    if (text.contains(json))
        return {path, parseJsonObject("{\"value\": " + text.toUtf8() + '}', "--set").value("value")};
    const QString key = foldedName(path.section(u'.', -1));
    const QStringList cells = QString(text).remove(brackets).replace(u'，', u',').split(u',');
    const bool isPair =
        places.contains(key) ? cells.size() > 1 : pairs.contains(key) || text.startsWith(u'[');
    return {path, isPair ? QJsonValue(QJsonArray::fromStringList(cells)) : text};
}

QJsonObject assignmentJson(const QString& assignment)
{
    auto [path, value] = changeOf(assignment);
    for (QStringList keys = path.split(u'.'); !keys.isEmpty();)
        value = QJsonObject{{keys.takeLast(), value}};
    return value.toObject();
}

/// A later value replaces an earlier one, key by key at every depth.
void mergeInto(QJsonObject& keys, const QJsonObject& change)
{
    const QString key = change.begin().key();
    QJsonValue value = change.begin().value();
    for (const QString& old : keys.keys()) {
        if (foldedName(old) != foldedName(key))
            continue;
        const QJsonValue before = keys.take(old);
        if (QJsonObject inner = before.toObject(); !inner.isEmpty() && value.toObject().size() == 1) {
            mergeInto(inner, value.toObject());
            value = inner;
        }
    }
    keys.insert(key, value);
}

bool namesPosition(const QJsonObject& object)
{
    return std::ranges::any_of(object.keys(),
                               [](const QString& key) { return foldedName(key) == "position"; });
}

} // namespace

void declareScenarioOptions(QCommandLineParser& parser)
{
    parser.addPositionalArgument("SCENARIO", ScenarioOptions::tr("A scenario file."), "[SCENARIO]");
    parser.addOptions({
        {"preset", ScenarioOptions::tr("A built-in experiment instead of a file."), "ID"},
        {"set",
         ScenarioOptions::tr(
             "Change one key, as in mass=2, position=1,-2 or rail.angle=30. May be repeated."),
         "KEY=VALUE"},
    });
}

ScenarioSource chosenSource(const QCommandLineParser& parser)
{
    if (parser.positionalArguments().isEmpty())
        return {parser.value("preset"),
                parser.isSet("preset") ? presetJson(parser.value("preset")) : QJsonObject()};
    if (parser.isSet("preset"))
        throw Problem([] { return ScenarioOptions::tr("Give a scenario file or --preset, not both."); });
    const QString path = parser.positionalArguments().constFirst();
    return {path, readScenarioJson(path)};
}

WorldScene chosenWorld(const QCommandLineParser& parser, const ScenarioSource& source,
                       const QStringList& more)
{
    scenarioFromJson(source.keys, source.name); // so that a fault in the file is not blamed on --set
    QList<WorldChange> changes;
    for (const QString& assignment : parser.values("set") + more)
        changes << changeOf(assignment);
    return worldSceneFromJson(source.keys, source.name, changes);
}

Scenario chosenScenario(const QCommandLineParser& parser, const ScenarioSource& source,
                        const QStringList& more)
{
    Scenario scenario = scenarioFromJson(source.keys, source.name);
    if (parser.isSet("set") && !scenario.edits.empty())
        throw Problem([] {
            return ScenarioOptions::tr(
                "--set cannot change a run that has “edits”. Take them out of the file first.");
        });
    Setup& setup = scenario.setup;
    // Together, since an anchor's rail makes sense only with its mass, in whichever order they come.
    QJsonObject changes;
    for (const QString& assignment : parser.values("set") + more)
        mergeInto(changes, assignmentJson(assignment));
    setup = setupFromJson(changes, "--set", setup);
    if (!namesPosition(source.keys) && !namesPosition(changes)) // as if the keys stood in the file
        setup.position = {setup.restLength, 0};
    setup = checkedStart(setup, "--set");
    return scenario;
}

WorldScene chosenAsWorld(const QCommandLineParser& parser, const ScenarioSource& source,
                         const QStringList& more)
{
    if (holdsWorld(source.keys))
        return chosenWorld(parser, source, more);
    Scenario scenario = chosenScenario(parser, source, more);
    const std::size_t compared = std::exchange(scenario.compare, {}).size();
    WorldScene scene = worldSceneOf(historiesOf(scenario, source.name).back());
    scene.compare.resize(compared);
    return scene;
}

void sayWhichRun(std::size_t compared)
{
    if (compared > 0) {
        printMessage(ScenarioOptions::tr("These rows are run %1. The runs in “compare” are left out.")
                         .arg(QChar(u'A' + static_cast<int>(compared))));
    }
}

} // namespace springlab
