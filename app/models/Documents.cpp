#include "app/models/Documents.h"

#include "app/io/Files.h"
#include "app/io/RunCsv.h"
#include "app/io/ScenarioFile.h"

#include <QFileInfo>

namespace springlab {
namespace {

/// Notepad adds ".txt" unasked, so the first character counts as well as the name.
bool isScenarioFile(const QString& path)
{
    QFile file(path);
    if (path.endsWith(".json", Qt::CaseInsensitive) || !file.open(QIODevice::ReadOnly))
        return true;
    const QByteArray start = file.read(256);
    const auto* first = std::find_if(start.constData(), start.constData() + start.size(),
                                     [](char byte) { return byte > ' ' && byte <= '~'; });
    return *first == '{';
}

} // namespace

void Documents::open(const QString& path)
{
    const QFileInfo file(path);
    if (isScenarioFile(path)) {
        Scenario scenario = readScenario(path);
        if (scenario.title == Wording())
            scenario.title.original = file.completeBaseName();
        m_lab.open(scenario);
    } else {
        m_lab.openMeasurements(readMeasurements(path));
    }
    m_lab.preferences()->addRecentFile(file.absoluteFilePath());
}

void Documents::saveScenario(const QString& path)
{
    Scenario scenario = m_lab.experiment()->scenario();
    bool whole = m_lab.run()->history().edits().has_value();
    QByteArray bytes;
    try {
        bytes = scenarioBytes(scenario);
    } catch (const Problem&) { // the edits are more than the format holds
        whole = false;
        scenario.edits.clear();
        scenario.setup = m_lab.run()->restartSetup();
        bytes = scenarioBytes(scenario);
    }
    saveBytes(path, bytes);
    m_lab.preferences()->addRecentFile(QFileInfo(path).absoluteFilePath());
    if (!whole) {
        m_lab.notice()->warn([] {
            return tr("The present set-up was saved, from t = 0. The changes made during the run do not fit "
                      "in a file.");
        });
    }
}

void Documents::saveCsv(const QString& path, const QLocale& locale)
{
    constexpr double interval = 0.01; // s, as on the command line
    Run run = m_lab.run()->history();
    writeFile(path, [&](QIODevice& device) {
        RunCsv(device, CsvStyle::spreadsheet(locale)).write(run, run.endTime(), interval);
    });
    saySaved(path);
}

void Documents::saveBytes(const QString& path, const QByteArray& bytes)
{
    writeFile(path, bytes);
    saySaved(path);
}

void Documents::saySaved(const QString& path)
{
    m_lab.notice()->say([name = QFileInfo(path).fileName()] { return tr("Saved “%1”.").arg(name); });
}

} // namespace springlab
