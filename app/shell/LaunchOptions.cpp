#include "app/shell/LaunchOptions.h"

#include "app/cli/Options.h"
#include "app/io/Problem.h"
#include "app/io/Translations.h"
#include "app/shell/ParentConsole.h"
#include "physics/Run.h"

#include <QRegularExpression>

namespace springlab {

QSize LaunchOptions::sizeFrom(const QString& text)
{
    const QStringList parts = text.split(QRegularExpression("[xX×*]"));
    const QSize size(parts.value(0).toInt(), parts.value(1).toInt());
    if (parts.size() != 2 || size.width() < 800 || size.height() < 400 || size.width() > 7680 ||
        size.height() > 4320)
        throw Problem([text] { return tr("--size must be from 800x400 to 7680x4320, not “%1”.").arg(text); });
    return size;
}

std::optional<LaunchOptions> LaunchOptions::read(const QStringList& arguments)
{
    chooseLanguage(arguments);
    QCommandLineParser parser;
    parser.setApplicationDescription(tr("An elastic pendulum for the classroom."));
    parser.addPositionalArgument("SCENARIO", tr("A scenario or lesson file to open."), "[SCENARIO]");
    parser.addOptions({
        {"open", tr("If the file cannot be opened, say so in the window instead of exiting.")},
        {"preset", tr("Open a built-in experiment."), "ID"},
        {"lesson", tr("Open a lesson."), "ID"},
        {"theme", tr("light or dark."), "NAME"},
        {"fullscreen", tr("Present in full screen.")},
        {"size", tr("The window’s size, such as 1280x720."), "WxH"},
        {"play", tr("Start at once.")},
        {"at", tr("Run to this time and pause."), "SECONDS"},
        {"screenshot", tr("Save a picture of the window and exit. Needs no display."), "FILE.png"},
    });
    if (!parseOrAnswer(parser, arguments, {}))
        return std::nullopt;
    const QStringList files = parser.positionalArguments();
    if (files.size() + parser.values("preset").size() + parser.values("lesson").size() > 1)
        throw Problem([] {
            return tr("Give only one scenario file, --preset or --lesson. Put a name with spaces in quotes.");
        });

    LaunchOptions options;
    options.scenario = files.value(0);
    options.preset = parser.value("preset");
    options.lesson = parser.value("lesson");
    options.screenshot = parser.value("screenshot");
    options.fullScreen = parser.isSet("fullscreen");
    options.fromDesktop = parser.isSet("open") || !errorsAreSeen();
    options.play = parser.isSet("play");
    if (parser.isSet("lang"))
        options.language = installedLanguage();
    if (parser.isSet("size"))
        options.size = sizeFrom(parser.value("size"));
    if (parser.isSet("at"))
        options.time = numberOption(parser, "at", 0, Run::historyLength, "s");
    if (parser.isSet("theme")) {
        const QString theme = parser.value("theme").toLower();
        if (theme != "light" && theme != "dark")
            throw Problem([theme] { return tr("--theme must be light or dark, not “%1”.").arg(theme); });
        options.dark = theme == "dark";
    }
    if (parser.isSet("screenshot") && !options.screenshot.endsWith(".png", Qt::CaseInsensitive))
        throw Problem([] { return tr("--screenshot needs a file name that ends in .png."); });
    return options;
}

} // namespace springlab
