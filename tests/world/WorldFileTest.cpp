#include "app/io/RunCsv.h"
#include "app/io/lessons/Lesson.h"
#include "app/io/lessons/LessonFile.h"
#include "tests/support/Refusal.h"
#include "tests/support/Suite.h"
#include "tests/world/Worlds.h"

#include <QBuffer>

namespace springlab {

class WorldFileTest : public QObject {
    Q_OBJECT

    static constexpr const char* pair = "'bodies': [{'name': 'A', 'mass': 1, 'position': [0, 0]}, {'name': "
                                        "'B', 'mass': 2, 'position': [1, 0]}]";

private slots:
    void aBadWorldIsRefusedByThePartsName_data()
    {
        QTest::addColumn<QByteArray>("keys");
        QTest::addColumn<QString>("message");
        const auto add = [](const QByteArray& keys, const char* message) {
            QTest::newRow(message) << keys << QString::fromUtf8(message);
        };
        const auto withBody = [](const QByteArray& keys) {
            return "'bodies': [{'name': 'A', 'mass': 1, 'position': [0, 0]" + keys + "}]";
        };
        const auto withLink = [](const QByteArray& keys) {
            return pair + (", 'links': [{'name': 'rope', " + keys + "}]");
        };
        add("'bodies': []", "“bodies”");
        add("'bodies': [{'name': 'A', 'mass': 0, 'position': [0, 0]}]", "bodies.A.mass");
        add("'bodies': [{'name': 'A.1', 'mass': 1, 'position': [0, 0]}]", "no dot");
        add(withBody(", 'velocty': [1, 0]"), "velocity");
        add(withBody(", 'rail': {}, 'velocity': [0, 1]"), "The velocity of “A” must be along its rail");
        add(withBody("}, {'name': 'B', 'mass': 1, 'position': [0.05, 0]"), "no room for");
        add(withBody("}, {'name': 'A', 'mass': 1, 'position': [5, 0]"), "no other body, track or link");
        add(withBody("") +
                ", 'tracks': [{'name': 't', 'from': [0, 0], 'pieces': [{'length': 1}, {'radius': 1}]}]",
            "tracks.t.pieces.2");
        add(withBody("") + ", 'springLaw': 'rod'", "springLaw");
        add(withLink("'from': 'A', 'to': 'C'"), "the name of a body (A, B)");
        add(withLink("'law': 'string', 'from': 'A', 'to': 'B', 'restLength': 0.9"),
            "The string “rope” is too short");
        add(withLink("'law': 'rod', 'from': 'A', 'to': 'B', 'restLength': 1.1"),
            "The rod “rope” does not fit");
        add(withLink(
                "'from': 'A', 'to': 'B', 'over': [{'at': [0, 0.1], 'radius': 0.5, 'turn': 'clockwise'}]"),
            "inside a pulley");
        add(pair + QByteArray(", 'contacts': [{'between': ['A', 'B'], 'friction': 0.2}]"),
            "since bodies are smooth");
        add(pair + QByteArray(", 'edits': [{'time': 1, 'bodies.C.mass': 2}]"), "The choices are A, B");
        add(pair + QByteArray(", 'edits': [{'time': 1, 'bodies.A.position': [1, -5]}]"),
            "the edit at t = 1 s");
        add(withBody("") + ", 'tracks': [{'name': 't', 'from': [0, 0], 'pieces': [" +
                QByteArray("{'length': 1}, ").repeated(120) + "{'length': 1}]}]",
            "120");
    }

    void aBadWorldIsRefusedByThePartsName()
    {
        QFETCH(QByteArray, keys);
        QFETCH(QString, message);
        VERIFY_CONTAINS(refusalOf([&keys] { worlds::Watched{keys}; }), message);
    }

    void aWorldIsSavedAsVersionThreeAndReadsBackWhole()
    {
        for (const QString& name : worlds::referenceNames()) {
            const Scenario scenario = readScenario(worlds::referencePath(name));
            VERIFY_CONTAINS(scenarioBytes(scenario), "\"version\": 3");
            QVERIFY2(parseScenario(scenarioBytes(scenario), name) == scenario, qPrintable(name));
        }
        const Scenario changed =
            worlds::typed(pair + QByteArray(", 'tracks': [FLOOR], 'links': [{'name': 'k', 'from': 'A', 'to': "
                                            "'B'}], 'compare': [{'bodies.B': null}, "
                                            "{'tracks.floor.pieces.1.friction': 0.2, 'restitution': "
                                            "'stick'}], 'edits': [{'time': 1, 'bodies.A.velocity.1': 0, "
                                            "'bodies.C': {'mass': 1, 'position': [5, 5]}}, {'time': 2, "
                                            "'links.k': null, 'bodies.A.rail': {}}]"));
        QVERIFY(parseScenario(scenarioBytes(changed), "saved") == changed);
    }

    void anEditsJumpInEnergyIsOutsideWork()
    {
        worlds::Watched run(pair + QByteArray(", 'zeroHeight': -2, 'tracks': [FLOOR], 'edits': [{'time': 1, "
                                              "'bodies.A.velocity': [-3, 0], 'bodies.B.mass': 3}]"));
        VERIFY_NEAR(run.at(2).outsideWork, 4.5 + 20, 1e-12);
        VERIFY_NEAR(run.at(2).energy.gravitational, 80, 1e-12);
        VERIFY_NEAR(run.at(2).ledgerError, 0, 1e-12);
        QCOMPARE(run.run.justBefore(1).bodies[0].velocity, Vec2{});
    }

    void aNameStaysTextInASpreadsheet()
    {
        const worlds::Watched run("'bodies': [{'name': '=1+1, or', 'mass': 1, 'position': [0, 0]}]");
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        writeRuns(buffer, {}, {run.run, run.run}, {});
        QVERIFY(buffer.data().startsWith("t (s),\"'=1+1, or.x (m)\","));
        QVERIFY(buffer.data().contains(",run\n") && buffer.data().endsWith(",B\n"));
    }

    void aLessonReadsAnyBodyAndChangesTheWorldByPaths()
    {
        const QByteArray text = QByteArray("{'scene': {'gravity': 10, ") + pair +
                                ", 'view': {'ball': 2}}, 'steps': [{'scene': {'bodies.A.velocity': [-3, 0]}, "
                                "'values': {'end': 1}, 'explanation': {'en': '{{mass}} {{bodies.A.x(1)}} "
                                "{{max.speed(0, 1)}} {{netForce(1)}}'}}]}";
        const LessonDraft draft = parseLessonDraft(QByteArray(text).replace('\'', '"'), "test");
        QCOMPARE(lessonOf(draft, "test").steps[0].explanation.in("en").simplified(), "2 −3 10 20");
        VERIFY_CONTAINS(lessonBytes(draft), "\"version\": 2");
        QVERIFY(parseLessonDraft(lessonBytes(draft), "saved") == draft);
    }
};

const bool worldFileTestAdded = addToSuite<WorldFileTest>();

} // namespace springlab

#include "WorldFileTest.moc"
