#include "app/cli/Command.h"
#include "app/cli/Console.h"
#include "app/cli/Options.h"
#include "app/io/Files.h"
#include "app/io/JsonField.h"
#include "app/io/ScenarioFile.h"
#include "app/io/measurements/FitJson.h"
#include "app/io/measurements/FittedScenario.h"
#include "app/io/measurements/Words.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <algorithm>
#include <utility>

namespace springlab {
namespace {

class FitCommand {
    Q_DECLARE_TR_FUNCTIONS(FitCommand)
};

void declareFit(QCommandLineParser& parser)
{
    parser.addPositionalArgument("FILE",
                                 FitCommand::tr("Measurements from Tracker, phyphox or a spreadsheet."));
    parser.addOptions({
        {"mass", FitCommand::tr("The ball's mass. Needed, because motion shows only k/m and c/m."), "KG"},
        {"gravity", FitCommand::tr("The gravitational acceleration (default 9.8)."), "G", "9.8"},
        {"column", FitCommand::tr("The column to fit, by name or number. Give it twice for x and y."),
         "NAME"},
        {"time", FitCommand::tr("The column of times, by name or number."), "NAME"},
        {"unit", FitCommand::tr("The unit of the fitted columns, such as cm."), "UNIT"},
        {"time-unit", FitCommand::tr("The unit of the times, such as ms."), "UNIT"},
        {"signal", FitCommand::tr("What a single column shows: bounce, which gives k and c, or swing."),
         "KIND"},
        {"run", FitCommand::tr("The run to fit, by name or number, where the file holds several."), "RUN"},
        {"from", FitCommand::tr("Fit from this time on, in seconds on the file’s clock."), "SECONDS"},
        {"to", FitCommand::tr("Fit up to this time."), "SECONDS"},
        {"length", FitCommand::tr("A string’s length to the ball’s centre, in metres, which gives g."), "L"},
        {"encoding", FitCommand::tr("The file’s encoding, such as GBK or Windows-1252."), "NAME"},
        {"save", FitCommand::tr("Also write the fit as a scenario file."), "SCENARIO"},
    });
}

double parameterOption(const QCommandLineParser& parser, std::string_view key)
{
    const Parameter& parameter = *findParameter(key);
    return numberOption(parser, toQString(key), parameter.minimum, parameter.maximum,
                        toQString(parameter.unit));
}

void printRemarks(const QList<LiveText>& remarks)
{
    for (const LiveText& remark : remarks)
        printMessage(remark());
}

/// The run that was asked for, and the names as they are meant within it.
ColumnChoice columnsGiven(const QCommandLineParser& parser, const MeasurementTable& table)
{
    const QStringList names = parser.values("column");
    if (names.size() > 2)
        throw Problem(
            [] { return FitCommand::tr("Give --column once for a single signal, or twice for x and y."); });
    ColumnChoice given;
    const std::vector<MeasuredRun> runs = runsSideBySide(table);
    if (parser.isSet("run") && !runs.empty())
        given.run = runNamed(table, runs, parser.value("run"));
    const auto named = [&](const QString& name) {
        try {
            return columnNamed(table, name, given.run < 0 ? nullptr : &runs[given.run]);
        } catch (const Problem&) {
            if (runs.empty() || given.run >= 0)
                throw;
            columnNamed(table, name, runs.data()); // if each run has one, the question is which run
            throw Unsettled(table.source, guessColumns(table).question, {"--run"});
        }
    };
    if (parser.isSet("time"))
        given.time = named(parser.value("time"));
    if (names.size() == 2) {
        given.x = named(names[0]);
        given.y = named(names[1]);
    } else if (names.size() == 1) {
        given.signal = named(names[0]);
        given.bounce = looksLikeBounce(table.columns[given.signal.column]);
    }
    return given;
}

ColumnChoice columnsToFit(const QCommandLineParser& parser, const MeasurementTable& table)
{
    ColumnChoice given = columnsGiven(parser, table);
    ColumnGuess guess = guessColumns(table, given);
    if (parser.isSet("run") && given.run < 0) { // runs below one another show only once the time is known
        given.run = runNamed(table, guess.runs, parser.value("run"));
        guess = guessColumns(table, given);
    }
    if (guess.question) {
        if (!table.encoding.isEmpty() && !parser.isSet("encoding") && !guess.options.isEmpty())
            guess.options << "--encoding";
        throw Unsettled(table.source, guess.question, guess.options);
    }
    printRemarks(guess.notes);
    ColumnChoice& choice = guess.choice;
    constexpr double latestTime = 1e12; // s
    if (parser.isSet("from"))
        choice.from = numberOption(parser, "from", -latestTime, latestTime, "s");
    if (parser.isSet("to"))
        choice.to = numberOption(parser, "to", choice.from.value_or(-latestTime), latestTime, "s");
    const auto chosenId = [&parser](const QString& option, const QStringList& ids) {
        const JsonField field(parser.value(option), FitCommand::tr("command line"), "--" + option);
        return ids[field.choice(ids)];
    };
    if (parser.isSet("time-unit"))
        choice.time.unit = parser.value("time-unit");
    if (parser.isSet("unit"))
        choice.x.unit = choice.y.unit = choice.signal.unit = parser.value("unit");
    if (parser.isSet("signal")) {
        if (!choice.signal.isSet())
            throw Problem([] {
                return FitCommand::tr("--signal describes a single column. Choose it with --column.");
            });
        choice.bounce = chosenId("signal", {"bounce", "swing"}) == "bounce";
        choice.bounceStated = true;
    }
    return choice;
}

MeasurementTable tableToFit(const QCommandLineParser& parser, const QString& path)
{
    MeasurementTable table = readMeasurements(path, {}, parser.value("encoding"));
    printRemarks(table.notes);
    const auto isUndecoded = [](const MeasuredColumn& column) {
        return column.heading.contains(QChar::ReplacementCharacter);
    };
    if (std::any_of(table.columns.begin(), table.columns.end(), isUndecoded))
        printMessage(FitCommand::tr("To read the headings, name the file’s encoding with --encoding."));
    return table;
}

/// What the window offers as buttons.
void wordSuggestions(FitReport& report)
{
    for (const FitSuggestion& suggestion : std::as_const(report.suggestions)) {
        const LiveText text = [suggestion] {
            return FitCommand::tr("%1: add %2.").arg(suggestion.label(), suggestion.options);
        };
        report.notes << text;
        if (suggestion.mends)
            report.warnings << text;
    }
}

void fitAndPrint(const QCommandLineParser& parser)
{
    if (parser.positionalArguments().isEmpty() || !parser.isSet("mass"))
        throw Problem(
            [] { return FitCommand::tr("Give a file and the ball's mass, as in: fit data.csv --mass 0.2"); });
    const QString path = parser.positionalArguments().constFirst();
    if (parser.isSet("save") && QFileInfo::exists(path) && QFileInfo(parser.value("save")) == QFileInfo(path))
        throw Problem(
            [] { return FitCommand::tr("--save would overwrite the measurements. Give another name."); });
    FitRequest request{{}, parameterOption(parser, "mass"), parameterOption(parser, "gravity")};
    if (parser.isSet("length"))
        request.length = numberOption(parser, "length", stringLengths.minimum, stringLengths.maximum, "m");
    const MeasurementTable table = tableToFit(parser, path);
    request.columns = columnsToFit(parser, table);

    FitReport report = fitMeasurements(table, request).value();
    wordSuggestions(report);
    printRemarks(report.notes);
    printOutput(QString::fromUtf8(fitJson(report)));
    if (parser.isSet("save")) {
        const FittedScenario fitted = scenarioOf(report);
        printRemarks(fitted.notes);
        writeFile(parser.value("save"), scenarioBytes(fitted.scenario));
    }
}

void fitFile(const QCommandLineParser& parser)
{
    try {
        fitAndPrint(parser);
    } catch (const Unsettled& refusal) {
        if (refusal.options().isEmpty())
            throw;
        throw Problem([refusal] {
            return FitCommand::tr("%1 Settle it with %2.")
                .arg(refusal.message(), refusal.options().join(", "));
        });
    }
}

} // namespace

Command fitCommand()
{
    return {"fit", FitCommand::tr("Fit the model to measurements and print the result as JSON."), declareFit,
            1, fitFile};
}

} // namespace springlab
