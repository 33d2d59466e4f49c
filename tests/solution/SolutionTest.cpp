#include "app/io/Presets.h"
#include "app/io/Translations.h"
#include "app/io/world/NamedWorld.h"
#include "app/io/world/WorldJson.h"
#include "app/models/text/Markup.h"
#include "tests/solution/Marker.h"
#include "tests/support/Suite.h"
#include "tests/world/RandomWorld.h"
#include "tests/world/Worlds.h"

#include <QJsonDocument>

namespace springlab {
namespace {

Solution solutionOf(const Scenario& scenario, double duration = 10)
{
    const WorldScene scene = worldSceneOf(historiesOf(scenario, "test").back());
    return Solution::of(scene.world, scene.edits, duration);
}

QString pageOf(const Solution& solution)
{
    QStringList lines;
    for (const WorkedPhase& phase : solution.phases) {
        lines << QString("== %1 to %2: %3").arg(phase.phase.start).arg(phase.phase.end()).arg(phase.ending);
        for (const WorkedLine& line : phase.lines)
            lines << (line.kind == WorkedLine::Heading ? "# " : "") + toPlainText(line.text);
    }
    for (const QString& question : solution.questions)
        lines << "? " + toPlainText(question);
    return lines.join(u'\n').replace(u'\u00a0', u' ').remove(QChar(0x2060));
}

QString firstFaultIn(const Solution& solution, int* marked = nullptr)
{
    for (const WorkedPhase& phase : solution.phases) {
        for (const WorkedLine& line : phase.lines) {
            if (line.kind < WorkedLine::Data)
                continue;
            if (const QString fault = Marker(solution).faultIn(line); !fault.isEmpty())
                return line.maths + ": " + fault;
            if (marked)
                *marked += int(line.kind == WorkedLine::Law || line.kind == WorkedLine::Result);
        }
    }
    return {};
}

/// Each pattern must be in one line, and in this order.
void expectLines(const Solution& solution, const QStringList& patterns)
{
    const QString page = pageOf(solution);
    qsizetype from = 0;
    for (const QString& pattern : patterns) {
        const QRegularExpression line(QRegularExpression::escape(pattern).replace("\\…", ".*") + R"((?![\d.]\d))");
        from = page.indexOf(line, from);
        QVERIFY2(from >= 0, qPrintable(pattern + " is missing from\n" + page));
    }
    QCOMPARE(firstFaultIn(solution), QString());
}

} // namespace

class SolutionTest : public QObject {
    Q_OBJECT

private slots:
    void theMarkerFindsAFalseLine()
    {
        Solution solution;
        solution.symbols = {{"v", 4}, {"g", 10}, {"h", 0.8}};
        const auto faultIn = [&](WorkedLine::Kind kind, QString maths) { return Marker(solution).faultIn({kind, {}, maths.replace(u'~', u'\u00a0')}); };
        QCOMPARE(faultIn(WorkedLine::Law, "$gh =~⟦1¦2⟧v^2$"), QString());
        QCOMPARE(faultIn(WorkedLine::Result, "$v =~√⟦2gh⟧ =~√⟦2~×~10~×~0.8⟧$~m/s$ =~4$~m/s$$"), QString());
        QVERIFY(!faultIn(WorkedLine::Law, "$gh =~v^2$").isEmpty());
        QVERIFY(!faultIn(WorkedLine::Result, "$v =~√⟦2gh⟧ ≈~√⟦2~×~10~×~0.81⟧$~m/s$ ≈~4.00$~m/s$$").isEmpty());
        QVERIFY(!faultIn(WorkedLine::Result, "$v ≈~4.01$~m/s$$").isEmpty());
        QVERIFY(!faultIn(WorkedLine::Law, "$u =~v$").isEmpty());
    }

    void noLineOfARandomWorldIsFalse()
    {
        RandomWorld worlds(21);
        const int count = qEnvironmentVariableIsSet("SPRINGLAB_WORLD_COUNT") ? qEnvironmentVariableIntValue("SPRINGLAB_WORLD_COUNT") : 250;
        int marked = 0;
        for (int index = 0; index < count; ++index) {
            const world::World world = worlds.next();
            const QString fault = firstFaultIn(Solution::of(world, {}, 2), &marked);
            QVERIFY2(fault.isEmpty(), qPrintable(QString::number(index) + ": " + fault + u'\n' + QJsonDocument(worldToJson(world)).toJson(QJsonDocument::Compact)));
        }
        QVERIFY2(marked > 20 * count, qPrintable(QString::number(marked)));
    }

    void noLineOfAReadySceneIsFalse()
    {
        const QString printed = qEnvironmentVariable("SPRINGLAB_SOLUTION_PRINT");
        installLanguage(printed.isEmpty() ? "en" : printed);
        for (const QString& id : worlds::referenceNames() + presetIds()) {
            const Solution solution = solutionOf(worlds::referenceNames().contains(id) && !presetIds().contains(id) ? readScenario(worlds::referencePath(id)) : loadPreset(id), 6);
            if (!printed.isEmpty())
                QTextStream(stdout) << "\n@@ " << id << '\n' << pageOf(solution) << '\n';
            QVERIFY(!solution.phases.empty());
            QCOMPARE(id + firstFaultIn(solution), id);
        }
        installLanguage("en");
    }

    void thePublishedAnswersAppear_data()
    {
        QTest::addColumn<QStringList>("lines");
        //ROWS
    }

    void thePublishedAnswersAppear()
    {
        QFETCH(QStringList, lines);
        expectLines(solutionOf(readScenario(worlds::referencePath(QTest::currentDataTag()))), lines);
    }
};

const bool solutionTestAdded = addToSuite<SolutionTest>();

} // namespace springlab

#include "SolutionTest.moc"
