#include "app/cli/Command.h"
#include "app/cli/Console.h"
#include "app/cli/Options.h"
#include "app/io/Files.h"
#include "app/io/JsonField.h"
#include "app/io/JsonText.h"
#include "app/io/Presets.h"
#include "app/io/RunCsv.h"
#include "app/io/ScenarioFile.h"
#include "physics/Sampler.h"
#include "physics/Solvers.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QRegularExpression>

namespace springlab {
namespace {

class SimulateCommand {
    Q_DECLARE_TR_FUNCTIONS(SimulateCommand)
};

constexpr double longestSimulation = 1e7; // s
constexpr double shortestInterval = 1e-6; // s

void declareSimulate(QCommandLineParser& parser)
{
    parser.addPositionalArgument("SCENARIO", SimulateCommand::tr("A scenario file."), "[SCENARIO]");
    parser.addOptions({
        {"preset", SimulateCommand::tr("A built-in experiment instead of a file."), "ID"},
        {"set",
         SimulateCommand::tr(
             "Change one key, as in mass=2, position=1,-2 or rail.angle=30. May be repeated."),
         "KEY=VALUE"},
        {"duration", SimulateCommand::tr("How long to simulate (default 10)."), "SECONDS", "10"},
        {"every", SimulateCommand::tr("The time between rows (default 0.01)."), "SECONDS", "0.01"},
        {{"o", "output"}, SimulateCommand::tr("Write to a file instead of standard output."), "FILE"},
    });
}

QJsonObject assignmentJson(const QString& assignment)
{
    if (!assignment.contains(u'=')) {
        throw Problem([assignment] {
            return SimulateCommand::tr("--set needs KEY=VALUE, as in mass=2, not “%1”.")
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

Scenario chosenScenario(const QCommandLineParser& parser)
{
    QString source = parser.value("preset");
    QJsonObject keys;
    if (!parser.positionalArguments().isEmpty()) {
        if (parser.isSet("preset"))
            throw Problem([] { return SimulateCommand::tr("Give a scenario file or --preset, not both."); });
        source = parser.positionalArguments().constFirst();
        keys = readScenarioJson(source);
    } else if (parser.isSet("preset")) {
        keys = presetJson(source);
    }

    Scenario scenario = scenarioFromJson(keys, source);
    if (parser.isSet("set") && !scenario.edits.empty())
        throw Problem([] {
            return SimulateCommand::tr(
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

Problem blowUp(Solver solver, double time)
{
    return Problem(
        [solver, when = QString::number(time)] {
            if (solver == Solver::Accurate)
                return SimulateCommand::tr("The accurate solver cannot follow the motion after t = %1 s.")
                    .arg(when);
            return SimulateCommand::tr("The solver %1 blew up after t = %2 s. Use a smaller timeStep or the "
                                       "accurate solver.")
                .arg(toQString(solverInfo(solver).id), when);
        },
        Problem::Kind::Failure);
}

void simulate(const QCommandLineParser& parser)
{
    const Scenario scenario = chosenScenario(parser);
    const Setup& setup = scenario.setup;
    const double duration = numberOption(parser, "duration", 0, longestSimulation, "s");
    const double interval = numberOption(parser, "every", shortestInterval, longestSimulation, "s");

    if (!scenario.compare.empty()) {
        printMessage(SimulateCommand::tr("These rows are run %1. The runs in “compare” are left out.")
                         .arg(QChar(u'A' + static_cast<int>(scenario.compare.size()))));
    }

    Scenario alone = scenario;
    alone.compare.clear();
    std::vector<Run> runs = runsOf(alone, parser.positionalArguments().value(0));

    const auto writeRows = [&](QIODevice& device) {
        RunCsv csv(device, {}, setupsIn(runs));
        if (!scenario.edits.empty()) {
            Run& run = runs.back();
            if (!csv.write(run, duration, interval))
                throw blowUp(run.setupAt(run.endTime()).solver, run.endTime());
            return;
        }
        Sampler sampler(setup, interval);
        const std::int64_t lastRow = wholeSteps(duration, sampler.interval());
        for (std::int64_t row = 0; row <= lastRow; ++row) {
            const std::optional<Moment> moment = sampler.next();
            if (!moment)
                throw blowUp(setup.solver, sampler.reached());
            csv.write(*moment);
        }
    };
    if (parser.isSet("output") && parser.value("output") != "-")
        writeFile(parser.value("output"), writeRows);
    else
        writeOutput(writeRows);
}

} // namespace

Command simulateCommand()
{
    return {"simulate", SimulateCommand::tr("Solve a scenario and write its motion as CSV."), declareSimulate,
            1, simulate};
}

} // namespace springlab
