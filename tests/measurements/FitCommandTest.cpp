#include "app/io/Files.h"
#include "app/io/ScenarioFile.h"
#include "tests/measurements/Synthetic.h"
#include "tests/support/Refusal.h"
#include "tests/support/Suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>

namespace springlab {

using namespace synthetic;

/// Runs the real program.
class FitCommandTest : public QObject {
    Q_OBJECT

    struct Outcome {
        int status = -1;
        QJsonObject result;
        QString errors;

        [[nodiscard]] double value(const QString& key) const { return result[key]["value"].toDouble(); }
    };

    [[nodiscard]] Outcome fit(const QString& arguments) const
    {
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.start(SPRINGLAB_CLI, QProcess::splitCommand("fit --lang en " + arguments));
        const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
        return {ended ? process.exitCode() : -1,
                QJsonDocument::fromJson(process.readAllStandardOutput()).object(),
                QString::fromUtf8(process.readAllStandardError())};
    }

    QTemporaryDir m_folder;

private slots:
    void initTestCase()
    {
        const TimeSeries record = filmed(classroomSpring());
        writeFile(m_folder.filePath("plain.csv"), asCsv("t,x,y", record));
        writeFile(m_folder.filePath("odd.csv"), asCsv("when,p,q", record, 1000, 100));
        writeFile(m_folder.filePath("signal.csv"), asCsv("t,reading", sensed({})));
        TimeSeries runs = sensed({});
        runs.channels.push_back(sensed({0.7}).channels[0]);
        writeFile(m_folder.filePath("runs.csv"),
                  asCsv("Time (s),Position (m) Run #1,Position (m) Run #2", runs));
        writeFile(m_folder.filePath("cyrillic.csv"), asCsv("t,\xEF\xF3\xF2\xFC,other", runs));
    }

    void printsTheFitAndSavesIt()
    {
        const Outcome outcome = fit("plain.csv --mass 0.2 --save fitted.json");
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.result["model"], "elastic-pendulum");
        QCOMPARE(outcome.result["points"], 361);
        QCOMPARE(outcome.result["columns"], (QJsonArray{"x", "y"}));
        QCOMPARE(outcome.result["warnings"], QJsonArray());
        VERIFY_NEAR(outcome.value("stiffness"), 12.0, 0.12);
        VERIFY_NEAR(outcome.value("restLength"), 0.3, 0.003);
        VERIFY_NEAR(outcome.value("drag"), 0.02, 0.002);
        VERIFY_NEAR(outcome.result["anchor"][1].toDouble(), 0.9, 0.002);
        VERIFY_NEAR(outcome.result["rms"].toDouble(), 0.002, 0.0002);
        QVERIFY(outcome.result["period"]["error"].toDouble() > 0);
        VERIFY_NEAR(readScenario(m_folder.filePath("fitted.json")).setup.stiffness, 12.0, 0.12);
    }

    void optionsSettleWhatIsUnclear()
    {
        VERIFY_CONTAINS(fit("odd.csv --mass 0.2").errors, "--column");
        const Outcome chosen =
            fit("odd.csv --mass 0.2 --time when --time-unit ms --column p --column 3 --unit cm");
        VERIFY_NEAR(chosen.value("restLength"), 0.3, 0.003);

        const Outcome unknown = fit("signal.csv --mass 1");
        QCOMPARE(unknown.result["model"], "oscillator");
        VERIFY_NEAR(unknown.value("period"), 0.9, 0.001);
        QVERIFY(unknown.result["stiffness"].isNull() && unknown.result["anchor"].isNull());
        VERIFY_NEAR(fit("signal.csv --mass 1 --signal bounce").value("stiffness"), Wave().stiffnessPerMass(),
                    0.1);
    }

    void optionsChooseTheRunTheSpanAndTheEncoding()
    {
        VERIFY_NEAR(fit("runs.csv --mass 1 --run 2").value("period"), 0.7, 0.001);
        VERIFY_NEAR(fit("runs.csv --mass 1 --run \"Run #1\" --column Position").value("period"), 0.9, 0.001);
        VERIFY_NEAR(fit("runs.csv --mass 1 --column \"Position (m) Run #2\"").value("period"), 0.7, 0.001);

        const Outcome part = fit("signal.csv --mass 1 --from 2 --to 8 --length 0.2");
        QCOMPARE(part.result["points"], 181);
        QCOMPARE(part.result["span"], (QJsonArray{2, 8}));
        VERIFY_NEAR(part.value("gravity"), 0.2 * std::pow(2 * std::numbers::pi / 0.9, 2),
                    0.045); // four errors

        QCOMPARE(fit("cyrillic.csv --mass 1 --column 2 --encoding windows-1251").result["columns"].toArray(),
                 QJsonArray{"путь"});
    }

    void badInputEndsWithStatusTwo()
    {
        const QList<std::pair<QString, QString>> cases{
            {"plain.csv", "--mass"},
            {"plain.csv --mass 0", "--mass"},
            {"missing.csv --mass 1", "missing.csv"},
            {"plain.csv --mass 1 --column z", "No single column"},
            {"plain.csv --mass 1 --unit furlong", "furlong"},
            {"plain.csv --mass 1 --signal bounce", "--column"},
            {"plain.csv --mass 1 --from 50", "--from"},
            {"plain.csv --mass 1 --from 5 --to 2", "--to"},
            {"plain.csv --mass 1 --run 2", "only one run"},
            {"plain.csv --mass 1 --length 0", "--length"},
            {"runs.csv --mass 1", "--run"},
            {"runs.csv --mass 1 --column Position", "--run"},
            {"runs.csv --mass 1 --column 2 --column 3", "different runs"},
            {"cyrillic.csv --mass 1", "--encoding"},
            {"plain.csv --mass 1 --save ./plain.csv", "overwrite"},
        };
        for (const auto& [arguments, cause] : cases) {
            const Outcome outcome = fit(arguments);
            QCOMPARE(outcome.status, 2);
            QVERIFY(outcome.result.isEmpty());
            VERIFY_CONTAINS(outcome.errors, cause);
        }
    }
};

const bool fitCommandTestAdded = addToSuite<FitCommandTest>();

} // namespace springlab

#include "FitCommandTest.moc"
