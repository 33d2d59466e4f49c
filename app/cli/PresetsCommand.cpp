#include "app/cli/Command.h"
#include "app/cli/Console.h"
#include "app/io/Presets.h"
#include "app/io/Translations.h"

#include <QCoreApplication>

namespace springlab {
namespace {

void printPresets(const QCommandLineParser& /*parser*/)
{
    qsizetype widest = 0;
    for (const QString& id : presetIds())
        widest = std::max(widest, id.size());
    QString lines;
    for (const QString& id : presetIds())
        lines += id.leftJustified(widest + 2) + loadPreset(id).title.in(installedLanguage()) + u'\n';
    printOutput(lines);
}

} // namespace

Command presetsCommand()
{
    return {"presets", QCoreApplication::translate("PresetsCommand", "List the built-in experiments."),
            [](QCommandLineParser& /*parser*/) {}, 0, printPresets};
}

} // namespace springlab
