#include "app/io/Presets.h"

#include "app/io/JsonField.h"
#include "app/io/ScenarioFile.h"

#include <QCoreApplication>
#include <QDir>

// Q_INIT_RESOURCE works only outside any namespace.
static void linkPresets()
{
    Q_INIT_RESOURCE(presets);
}

namespace springlab {
namespace {

/// Each is "topic: id id …".
QStringList orderLines()
{
    linkPresets();
    QFile order(":/presets/order.txt");
    return order.open(QIODevice::ReadOnly) ? QString::fromUtf8(order.readAll()).trimmed().split(u'\n')
                                           : QStringList();
}

QStringList idsIn(const QString& line)
{
    return line.section(u':', 1).simplified().split(u' ');
}

QStringList listPresets()
{
    QStringList ids;
    for (const QString& line : orderLines())
        ids << idsIn(line);
    for (const QFileInfo& file : QDir(":/presets").entryInfoList({"*.json"}))
        ids << file.completeBaseName(); // those that the order leaves out come last
    ids.removeDuplicates();
    return ids;
}

} // namespace

QStringList presetIds()
{
    static const QStringList ids = listPresets();
    return ids;
}

QString presetTopic(const QString& id)
{
    QString topic;
    for (const QString& line : orderLines()) {
        topic = line.section(u':', 0, 0);
        if (idsIn(line).contains(id))
            break;
    }
    return topic;
}

Scenario loadPreset(const QString& id)
{
    return scenarioFromJson(presetJson(id), id);
}

QJsonObject presetJson(const QString& id)
{
    for (const QString& known : presetIds()) {
        if (foldedName(known) == foldedName(id))
            return readScenarioJson(":/presets/" + known + ".json");
    }
    throw Problem([id] {
        return QCoreApplication::translate("Presets", "There is no experiment “%1”. The experiments are %2.")
            .arg(excerpt(id), presetIds().join(", "));
    });
}

} // namespace springlab
