#include "app/models/UnsavedWork.h"

#include "app/io/ScenarioFile.h"
#include "app/io/Translations.h"
#include "app/models/Preferences.h"
#include "app/models/text/Words.h"

#include <QFileInfo>

namespace springlab {
namespace {

QStringList rescueFolders(const QString& settingsFile)
{
    if (settingsFile.isEmpty())
        return {};
    QStringList folders{QFileInfo(settingsFile).path() + "/unsaved"};
    if (settingsFile == Preferences::usualFile()) // a stick may be read-only
        folders << QFileInfo(Preferences::fileInHome()).path() + "/unsaved";
    folders.removeDuplicates();
    return folders;
}

} // namespace

UnsavedWork::UnsavedWork(const QString& settingsFile, Experiment& experiment,
                         const MeasurementModel& measurement)
    : m_experiment(experiment), m_measurement(measurement), m_folder(rescueFolders(settingsFile)),
      m_leftBehind(m_folder.leftBehind())
{
    m_writer.setMaxThreadCount(1);
    m_soon.setSingleShot(true);
    m_soon.setInterval(250);
    connect(&m_soon, &QTimer::timeout, this, &UnsavedWork::keep);
    connect(LanguageNews::instance(), &LanguageNews::changed, this, &UnsavedWork::changed);
    connect(experiment.changes(), &Changes::stepBeginning, this, [this](Changes::Kind kind) {
        if (kind == Changes::Kind::Replacement && m_soon.isActive())
            keep();
    });
    connect(experiment.changes(), &Changes::made, this, [this] {
        m_saved = isSaved();
        m_begun = m_begun || !m_saved;
        if (!m_saved && !m_soon.isActive())
            m_soon.start();
        emit changed();
    });
}

bool UnsavedWork::isSaved() const
{
    return m_measurement.borrowed() ? m_saved : m_experiment.document()->saved == m_experiment.scenario();
}

QString UnsavedWork::windowTitle() const
{
    const auto& borrowed = m_measurement.borrowed();
    const QString name =
        QFileInfo((borrowed ? borrowed->document : m_experiment.document())->path).fileName();
    if (m_saved)
        return name.isEmpty() ? tr("SpringLab") : tr("%1 (saved) – SpringLab").arg(name);
    return tr("%1 (not saved) – SpringLab").arg(name.isEmpty() ? tr("Untitled") : name);
}

QStringList UnsavedWork::names() const
{
    QStringList names;
    for (const Rescued& work : m_leftBehind) {
        const QString time = QLocale(installedLanguage()).toString(work.time, tr("d MMM, HH:mm"));
        names << time + " · " + (work.name.isEmpty() ? tr("Untitled") : work.name);
    }
    return names;
}

void UnsavedWork::takeOver(const Rescued& work)
{
    Document& document = *m_experiment.document();
    document.path = work.path;
    document.saved.reset();
    m_takenOver.insert(document.id, work);
    m_leftBehind.removeIf([file = work.file](const Rescued& other) { return other.file == file; });
    keep();
}

void UnsavedWork::markSaved(const QString& path, const Scenario& scenario)
{
    Document& document = *m_experiment.document();
    document.path = path;
    document.saved = scenario;
    m_saved = isSaved();
    m_writer.start([this, id = document.id.toString(QUuid::Id128)] { m_folder.discard(id); });
    emit changed();
}

void UnsavedWork::flush()
{
    if (m_soon.isActive())
        keep();
    m_writer.waitForDone();
}

void UnsavedWork::keep()
{
    m_soon.stop();
    const Document& document = *m_experiment.document();
    if (m_measurement.borrowed() || isSaved())
        return;
    const Rescued earlier = m_takenOver.value(document.id);
    QString name = QFileInfo(document.path).fileName();
    if (name.isEmpty())
        name = earlier.file.isEmpty() ? m_experiment.opening().scenario.title.in(installedLanguage())
                                      : earlier.name;
    m_writer.start([this, id = document.id.toString(QUuid::Id128), name, path = document.path,
                    old = earlier.file, scenario = m_experiment.scenario(),
                    present = m_experiment.run()->restartSetup()] {
        try {
            if (m_folder.keep(id, name, path, textThatFits(scenario, present).bytes) && !old.isEmpty())
                QFile::remove(old);
        } catch (const Problem&) { // Save says why, if it is asked
        }
    });
}

} // namespace springlab
