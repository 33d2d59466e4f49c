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
        const QRegularExpression line(QRegularExpression::escape(pattern).replace("\\…", ".*") +
                                      R"((?![\d.]\d))");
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
        const auto faultIn = [&](WorkedLine::Kind kind, QString maths) {
            return Marker(solution).faultIn({kind, {}, maths.replace(u'~', u'\u00a0')});
        };
        QCOMPARE(faultIn(WorkedLine::Law, "$gh =~⟦1¦2⟧v^2$"), QString());
        QCOMPARE(faultIn(WorkedLine::Result, "$v =~√⟦2gh⟧ =~√⟦2~×~10~×~0.8⟧$~m/s$ =~4$~m/s$$"), QString());
        QVERIFY(!faultIn(WorkedLine::Law, "$gh =~v^2$").isEmpty());
        QVERIFY(!faultIn(WorkedLine::Result, "$v =~√⟦2gh⟧ ≈~√⟦2~×~10~×~0.81⟧$~m/s$ ≈~4.00$~m/s$$").isEmpty());
        QVERIFY(!faultIn(WorkedLine::Result, "$v ≈~4.01$~m/s$$").isEmpty());
        QVERIFY(!faultIn(WorkedLine::Law, "$u =~v$").isEmpty());
        solution.symbols["θ"] = 1e-6;
        QCOMPARE(faultIn(WorkedLine::Result, "$θ ≈~5.73×10⁻⁵°$"), QString());
        QVERIFY(!faultIn(WorkedLine::Result, "$θ ≈~5.73×10⁻⁴°$").isEmpty());
    }

    void noLineOfARandomWorldIsFalse()
    {
        RandomWorld worlds(21);
        const int count = qEnvironmentVariableIsSet("SPRINGLAB_WORLD_COUNT")
                              ? qEnvironmentVariableIntValue("SPRINGLAB_WORLD_COUNT")
                              : 250;
        int marked = 0;
        for (int index = 0; index < count; ++index) {
            const world::World world = worlds.next();
            const QString fault = firstFaultIn(Solution::of(world, {}, 2), &marked);
            QVERIFY2(fault.isEmpty(),
                     qPrintable(QString::number(index) + ": " + fault + u'\n' +
                                QJsonDocument(worldToJson(world)).toJson(QJsonDocument::Compact)));
        }
        QVERIFY2(marked > 20 * count, qPrintable(QString::number(marked)));
    }

    void noLineOfAReadySceneIsFalse()
    {
        const QString printed = qEnvironmentVariable("SPRINGLAB_SOLUTION_PRINT");
        installLanguage(printed.isEmpty() ? "en" : printed);
        for (const QString& id : worlds::referenceNames() + presetIds()) {
            const Solution solution =
                solutionOf(worlds::referenceNames().contains(id) && !presetIds().contains(id)
                               ? readScenario(worlds::referencePath(id))
                               : loadPreset(id),
                           6);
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
        QTest::newRow("atwood") << QStringList{
            "mAg − T1 = mAa1", "T1 − mBg = mBa1",   "a1 = ((mA − mB)g)/(mA + mB) = … = 2 m/s²",
            "T1 = … = 24 N",   "v1 = … ≈ 1.79 m/s", "mBv2 = (mA + mB)v3",
            "v3 = … 0.716 m/s"};
        QTest::newRow("crane") << QStringList{"2T − m1g = m1a1", "2v3 = v4"};
        QTest::newRow("swinging-atwood") << QStringList{"no school formula", "T = … ≈ 8.73 N"};
        QTest::newRow("up-a-free-cart") << QStringList{"mv0 = (m + M)vc", "h = … = 0.6 m",
                                                       "= 2 m/s, to the left", "= 2 m/s, to the right"};
        QTest::newRow("off-a-dome") << QStringList{"mg cos θ = (mv1²)/R", "cos θ = … = 0.7"};
        QTest::newRow("beads-in-a-tube") << QStringList{"= 6mAg"};
        QTest::newRow("growing-push")
            << QStringList{"as a whole", "F1 = … = 4.8 N", "in isolation", "F2 = … = 18 N"};
        QTest::newRow("cradle") << QStringList{"speed of A just afterwards: … = 0",
                                               "of C just afterwards: … = 2 m/s"};
        QTest::newRow("glancing-blow") << QStringList{"of B just afterwards: … = 1.6 m/s", "= 1.2 m/s"};
        QTest::newRow("thrown-by-a-spring") << QStringList{"about to part", "x2 = 0", "v2 = … ≈ 1.58 m/s"};
        QTest::newRow("launcher-and-loop") << QStringList{"Ep = … = 0.008 J", "Rise of the slider: … 0.1 m"};
        QTest::newRow("rough-arc-and-bounces")
            << QStringList{"From the run, … ≈ 4.00 m/s", "N = … 3.60 N", "in the air: … = 2.4 s"};
        QTest::newRow("arc-and-stick")
            << QStringList{"v1 = √(2gR) = √(2 × 10 × 0.2) m/s = 2 m/s", "v2 = … = 1 m/s", "= 0.25 m"};
        QTest::newRow("hit-onto-a-belt")
            << QStringList{"N1 = … = 30 N", "rise of A: … = 0.2 m", "Whole time of B on the belt: … = 1 s"};
        QTest::newRow("plank-hits-a-wall")
            << QStringList{"Δx = … = 6 m", "Q2 = μ1mgΔx = … = 24 J", "s = … = 6.5 m"};
        QTest::newRow("plank-hits-a-block")
            << QStringList{"speed of the plank just afterwards: … = 2 m/s",
                           "of the block just afterwards: … = 3 m/s", "vc = … = 3 m/s"};
    }

    void thePublishedAnswersAppear()
    {
        QFETCH(QStringList, lines);
        expectLines(solutionOf(readScenario(worlds::referencePath(QTest::currentDataTag()))), lines);
    }

    void aThrowOntoItsOwnSlopeTakesTheAngleOfIt()
    {
        // t = 2v tan θ / g
        expectLines(
            solutionOf(
                worlds::typed(
                    "'bodies': [{'name': 'P', 'mass': 1, 'position': [0, 0], 'velocity': [4, 0]}],"
                    "'tracks': [{'name': 'hill', 'from': [0, 0], 'pieces': [{'length': 20, 'angle': -45}]}]"),
                1),
            {"horizontal throw", "From the figure", "= 0.8 s", "= 3.2 m"});
    }

    void aChaseIsOneProblem()
    {
        // 5t − ½ · 2t² − t = 3, so t = 1 s
        expectLines(
            solutionOf(worlds::typed("'tracks': [FLOOR], 'contacts': [{'between': ['A', 'floor'], "
                                     "'friction': 0.2}], 'bodies': ["
                                     "{'name': 'A', 'mass': 1, 'position': [0, 0], 'velocity': [5, 0]},"
                                     "{'name': 'B', 'mass': 1, 'position': [3.1, 0], 'velocity': [1, 0]}]"),
                       1.5),
            {"= 3 m", "From the figure", "t = 1 s", "The impact"});
    }

    void aStringGoesSlackWhereGravityAloneTurnsIt()
    {
        // cos θ = (v² − 2gL) / 3gL, above the centre
        expectLines(
            solutionOf(
                worlds::typed("'bodies': [{'name': 'P', 'mass': 1, 'position': [0, -1], 'velocity': [6, 0]}],"
                              "'links': [{'name': 'string', 'law': 'string', 'from': [0, 0], 'to': 'P'}]"),
                0.8),
            {"The string goes slack", "= 46 N", "exerts no force", "cos θ = … ≈ 0.533"});
    }

    void aQuestionSaysWhatItsDistanceCountsFrom()
    {
        const Solution solution = solutionOf(loadPreset("slope-to-floor"));
        QCOMPARE(solution.questions.last(),
                 "Find the displacement of P, from when P reaches B until P comes to rest.");
        QVERIFY(toPlainText(solution.answers.last()).endsWith("=\u00a02\u00a0m"));
    }

    void aUsersNameStaysText()
    {
        const Solution solution = solutionOf(
            worlds::typed("'tracks': [FLOOR], 'bodies': [{'name': '$a_b$', 'mass': 1, 'position': [0, 1]}]"));
        QVERIFY2(pageOf(solution).contains("free fall for the $a_b$,") ||
                     pageOf(solution).contains("free fall for $a_b$,"),
                 qPrintable(pageOf(solution)));
    }
};

const bool solutionTestAdded = addToSuite<SolutionTest>();

} // namespace springlab

#include "SolutionTest.moc"
