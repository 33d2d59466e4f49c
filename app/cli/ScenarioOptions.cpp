#include "app/cli/ScenarioOptions.h"

#include "app/cli/Console.h"
#include "app/io/JsonField.h"
#include "app/io/JsonText.h"
#include "app/io/Presets.h"
#include "app/io/ScenarioFile.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QRegularExpression>

namespace springlab {
namespace {

class ScenarioOptions {
    Q_DECLARE_TR_FUNCTIONS(ScenarioOptions)
};

QJsonObject assignmentJson(const QString& assignment)
{
    if (!assignment.contains(u'=')) {
        throw Problem([assignment] {
            return ScenarioOptions::tr("--set needs KEY=VALUE, as in mass=2, not “%1”.")
                .arg(excerpt(assignment));
        });
    }
    QStringList path = assignment.section(u'=', 0, 0).split(u'.');
    QString text = assignment.section(u'=', 1).trimmed();
    static const QStringList pairs{"position", "velocity", "push", "to", "amplitude", "acceleration"};
    static const QRegularExpression brackets(R"(^\s*[[(]|[])]\s*$)");
    QJsonValue value = text;
    if (text == "null")
        value = QJsonValue::Null;
    else if (text.startsWith(u'{'))
        value = parseJsonObject(text.toUtf8(), "--set");
    else if (pairs.contains(foldedName(path.last())))
        value = QJsonArray::fromStringList(text.remove(brackets).replace(u'，', u',').split(u','));
    while (!path.isEmpty())
        value = QJsonObject{{path.takeLast(), value}};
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

Scenario chosenScenario(const QCommandLineParser& parser)
{
    QString source = parser.value("preset");
    QJsonObject keys;
    if (!parser.positionalArguments().isEmpty()) {
        if (parser.isSet("preset"))
            throw Problem([] { return ScenarioOptions::tr("Give a scenario file or --preset, not both."); });
        source = parser.positionalArguments().constFirst();
        keys = readScenarioJson(source);
    } else if (parser.isSet("preset")) {
        keys = presetJson(source);
    }

    Scenario scenario = scenarioFromJson(keys, source);
    if (parser.isSet("set") && !scenario.edits.empty())
        throw Problem([] {
            return ScenarioOptions::tr(
                "--set cannot change a run that has “edits”. Take them out of the file first.");
        });
    Setup& setup = scenario.setup;
    // Together, since an anchor's rail makes sense only with its mass, in whichever order they come.
    QJsonObject changes;
    for (const QString& assignment : parser.values("set"))
        mergeInto(changes, assignmentJson(assignment));
    setup = setupFromJson(changes, "--set", setup);
    if (!namesPosition(keys) && !namesPosition(changes)) // as if the keys stood in the file
        setup.position = {setup.restLength, 0};
    setup = checkedStart(setup, "--set");
    return scenario;
}

void sayWhichRun(const Scenario& scenario)
{
    if (!scenario.compare.empty()) {
        printMessage(ScenarioOptions::tr("These rows are run %1. The runs in “compare” are left out.")
                         .arg(QChar(u'A' + static_cast<int>(scenario.compare.size()))));
    }
}

} // namespace springlab
