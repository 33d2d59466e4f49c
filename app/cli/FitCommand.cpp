#include "app/cli/Command.h"
#include "app/cli/Console.h"
#include "app/cli/Options.h"
#include "app/io/Files.h"
#include "app/io/JsonField.h"
#include "app/io/ScenarioFile.h"
#include "app/io/measurements/FitJson.h"
#include "app/io/measurements/FittedScenario.h"

#include <QCoreApplication>
#include <QFileInfo>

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

ColumnChoice columnsGiven(const QCommandLineParser& parser, const MeasurementTable& table)
{
    ColumnChoice given;
    if (parser.isSet("time"))
        given.time = columnNamed(table, parser.value("time"));
    const QStringList names = parser.values("column");
    if (names.size() > 2)
        throw Problem(
            [] { return FitCommand::tr("Give --column once for a single signal, or twice for x and y."); });
    if (names.size() == 2) {
        given.x = columnNamed(table, names[0]);
        given.y = columnNamed(table, names[1]);
    } else if (names.size() == 1) {
        given.signal = columnNamed(table, names[0]);
        given.bounce = looksLikeBounce(table.columns[given.signal.column]);
    }
    return given;
}

ColumnChoice columnsToFit(const QCommandLineParser& parser, const MeasurementTable& table)
{
    auto [choice, notes, question] = guessColumns(table, columnsGiven(parser, table));
    if (question) {
        throw Problem([source = table.source, why = question] {
            return FitCommand::tr("%1: %2 Use --time and --column to choose.").arg(source, why());
        });
    }
    printRemarks(notes);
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
    }
    return choice;
}

void fitFile(const QCommandLineParser& parser)
{
    if (parser.positionalArguments().isEmpty() || !parser.isSet("mass"))
        throw Problem(
            [] { return FitCommand::tr("Give a file and the ball's mass, as in: fit data.csv --mass 0.2"); });
    const QString path = parser.positionalArguments().constFirst();
    if (parser.isSet("save") && QFileInfo::exists(path) && QFileInfo(parser.value("save")) == QFileInfo(path))
        throw Problem(
            [] { return FitCommand::tr("--save would overwrite the measurements. Give another name."); });
    FitRequest request{{}, parameterOption(parser, "mass"), parameterOption(parser, "gravity")};
    const MeasurementTable table = readMeasurements(path);
    printRemarks(table.notes);
    request.columns = columnsToFit(parser, table);

    const FitReport report = fitMeasurements(table, request).value();
    printRemarks(report.notes);
    printOutput(QString::fromUtf8(fitJson(report)));
    if (parser.isSet("save")) {
        const FittedScenario fitted = scenarioOf(report);
        printRemarks(fitted.notes);
        writeFile(parser.value("save"), scenarioBytes(fitted.scenario));
    }
}

} // namespace

Command fitCommand()
{
    return {"fit", FitCommand::tr("Fit the model to measurements and print the result as JSON."), declareFit,
            1, fitFile};
}

} // namespace springlab
