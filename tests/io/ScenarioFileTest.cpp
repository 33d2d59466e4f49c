#include "app/io/ScenarioFile.h"
#include "app/io/Files.h"
#include "app/io/Presets.h"
#include "tests/support/Refusal.h"
#include "tests/support/Suite.h"

#include <QRegularExpression>
#include <QStringEncoder>

namespace springlab {

class ScenarioFileTest : public QObject {
    Q_OBJECT

    /// This file never changes: teachers' files must go on opening.
    static QString versionOnePath() { return SPRINGLAB_SOURCE_DIR "/tests/data/version-1.json"; }

    static Scenario bungee()
    {
        Scenario scenario;
        scenario.title = {"Bungee", {{"zh_CN", "蹦极"}}};
        scenario.description = {"A cord, against a spring.", {{"zh_CN", "弹性绳与弹簧的对比。"}}};
        scenario.setup = {60,        9.81,      150.5, 12,          8,    SpringLaw::Cord,
                          {0.5, -1}, {2, 0.25}, -30,   Solver::Rk4, 0.005};
        scenario.compare = {scenario.setup, scenario.setup};
        scenario.compare[0].springLaw = SpringLaw::Hooke;
        scenario.compare[1].mass = 80;
        scenario.compare[1].restLength = 10;
        scenario.view = {{"trail", "net"}, {"position", "energy"}, 30};
        return scenario;
    }

private slots:
    // Nothing may depend on the user's decimal mark.
    void initTestCase() { QLocale::setDefault(QLocale("de_DE")); }
    void cleanupTestCase() { QLocale::setDefault(QLocale::system()); }

    void versionOneStillOpens() { QVERIFY(readScenario(versionOnePath()) == bungee()); }

    void keysLeftOutTakeTheirDefaults()
    {
        const Setup documented{
            10, 9.8, 100, 2, 0.1, SpringLaw::Hooke, {2, 0}, {0, 0}, 0, Solver::Accurate, 1.0 / 60};
        QVERIFY(parseScenario("{}", "a.json").setup == documented);
        QVERIFY(parseScenario("{\"restLength\": 3}", "a.json").setup.position == (Vec2{3, 0}));
    }

    void keysAreLaidOverABase()
    {
        Scenario expected = bungee();
        expected.setup.restLength = 5;
        expected.view.timeSpan = 2;
        const QJsonObject change{{"restLength", 5}, {"view", QJsonObject{{"timeSpan", 2}}}};
        QVERIFY(scenarioFromJson(change, "lesson", bungee()) == expected);
    }

    void readsAsNotepadSavesIt_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QString clean = QString::fromUtf8(readFile(versionOnePath(), 10'000));
        const auto encoded = [&clean](QStringConverter::Encoding encoding, const QString& mark) {
            return QByteArray(QStringEncoder(encoding).encode(mark + clean));
        };
        const QString mark(QChar::ByteOrderMark);
        QTest::newRow("UTF-8 with a mark") << encoded(QStringConverter::Utf8, mark);
        QTest::newRow("UTF-16LE with a mark") << encoded(QStringConverter::Utf16LE, mark);
        QTest::newRow("UTF-16BE with a mark") << encoded(QStringConverter::Utf16BE, mark);
        QTest::newRow("UTF-16LE") << encoded(QStringConverter::Utf16LE, {});
        QTest::newRow("UTF-16BE") << encoded(QStringConverter::Utf16BE, {});
        QTest::newRow("CRLF") << clean.toUtf8().replace("\n", "\r\n");
        QTest::newRow("letter case") << clean.toUtf8()
                                            .replace("restLength", "RESTLENGTH")
                                            .replace("\"cord", "\"Cord")
                                            .replace("zh_CN", "zh-cn")
                                            .replace("springlab", "SpringLab")
                                            .replace("trail", "Trail");
        QTest::newRow("quoted numbers")
            << QString(clean).replace(QRegularExpression("([ [])(-?[0-9.]+)"), "\\1\"\\2\"").toUtf8();
        QTest::newRow("full-width letters") << clean.toUtf8().replace("rk4", "ｒｋ４");
        QTest::newRow("decimal comma") << clean.toUtf8().replace("9.81", "\"9,81\"");
    }

    void readsAsNotepadSavesIt()
    {
        QFETCH(QByteArray, bytes);
        QVERIFY(parseScenario(bytes, "a.json") == bungee());
    }

    void aRoundedStartIsDrawnOntoItsPart()
    {
        const Scenario typed =
            parseScenario("{\"springLaw\": \"rod\", \"position\": [1.414, -1.414]}", "a.json");
        VERIFY_NEAR(norm(typed.setup.position), 2, 1e-14);
        const Setup string =
            parseScenario("{\"springLaw\": \"string\", \"position\": [1.414, -1.414]}", "a.json").setup;
        VERIFY_NEAR(Run(string).at(0).tension, 98 / std::sqrt(2), 1e-9);
        QVERIFY(parseScenario(scenarioBytes(typed), "b.json") == typed);
    }

    void onlyAFileThatNeedsItIsVersionTwo()
    {
        QVERIFY(!scenarioBytes(bungee()).contains("quadraticDrag"));
        for (const QFileInfo& file :
             QDir(SPRINGLAB_SOURCE_DIR "/tests/data/apparatus").entryInfoList({"*.json"})) {
            const Scenario scenario = readScenario(file.filePath());
            QVERIFY(scenarioBytes(scenario).contains("\"version\": 2"));
            QVERIFY(parseScenario(scenarioBytes(scenario), "b.json") == scenario);
        }
    }

    void anEditThatThePartsForbidIsRefusedByItsTime()
    {
        const Scenario scenario =
            parseScenario("{\"edits\": [{\"time\": 1.3, \"springLaw\": \"string\"}]}", "a.json");
        VERIFY_CONTAINS(refusalOf([&] { runsOf(scenario, "a.json"); }),
                        "a.json, the edit at 1.3 s: The ball is beyond");
    }

    void readsGbk()
    {
        const QByteArray gbk = "{\"title\": \"\xB5\xAF\xBB\xC9\xB0\xDA\"}";
        if (QStringDecoder("GB18030").isValid() || QSysInfo::productType() == "windows")
            QCOMPARE(parseScenario(gbk, "a.json").title.original, "弹簧摆");
        else
            VERIFY_CONTAINS(refusalOf([&] { parseScenario(gbk, "a.json"); }), "UTF-8");
    }

    void refusalsNameTheCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        // ' stands for ", as moc cannot read raw strings.
        const auto row = [](QByteArray bytes, const QString& cause) {
            bytes.replace('\'', '"');
            QTest::newRow(bytes.left(60).toPercentEncoding(" {}[]\":,").constData()) << bytes << cause;
        };
        row("{'mass': 0}", "“mass” must be a number from 0.01 to 100 kg, not 0.");
        row("{'stiffness': 100001}", "from 0.1 to 100000 N/m, not 100001");
        row("{'timeStep': 0}", "from 0.0001 to 0.5 s");
        row("{'drag': true}", "“drag” must be a number");
        row("{'drag': null}", "not null");
        row("{'drag': ''}", "“drag” must be a number");
        row("{'drag': 'NaN'}", "“drag” must be a number");
        row("{'mass': '500 g'}", "“mass” must be a number");
        row("{'stiffness': '1,000'}", "no thousands mark");
        row("{'position': [1]}", "“position” must be a list of 2");
        row("{'velocity': [0, -101]}", "“velocity[1]” must be a number from -100 to 100 m/s");
        row("{'springLaw': 'rope'}", "one of hooke, cord, always-pull");
        row("{'solver': 4}", "one of accurate, rk4, verlet, semi-implicit-euler, euler");
        row("{'title': 7}", "“title” must be text");
        row("{'stifness': 5}", "unknown key “stifness”. Did you mean “stiffness”?");
        row("{'colour': 5}", "The keys are mass, gravity");
        row("{'%2%1': 5}", "unknown key “%2%1”");
        row("{'view': {'chart': []}}", "“view.chart”. Did you mean “charts”?");
        row("{'view': {'show': ['sky']}}", "“view.show[0]” must be one of gravity");
        row("{'view': {'timeSpan': 0}}", "from 0.01 to 3600 s");
        row("{'view': 3}", "“view” must be keys and values");
        row("{'compare': [{}, {}, {}]}", "0 to 2 items");
        row("{'compare': [{'title': 'x'}]}", "unknown key “compare[0].title”");
        row("{'translations': {'fr': {}}}", "en, zh_CN");
        row("{'version': 5, 'added': 1}", "newer SpringLab");
        row("{'version': 0}", "“version” must be 1");
        row("{'springLaw': 'string', 'position': [2.003, 0]}", "beyond the string’s length");
        row("{'springLaw': 'rod', 'position': [1.99, 0]}", "not at the rod’s length");
        row("{'springLaw': 'rod', 'velocity': [1, 1]}", "along the rod");
        row("{'springLaw': 'string', 'restLength': 0}", "at least 1 mm");
        row("{'floor': 0.01}", "under the floor");
        row("{'wall': 1, 'anchor': {'mass': 1}}", "behind the wall");
        row("{'rail': {'angle': 30}, 'velocity': [1, 0]}", "across its rail");
        row("{'rail': {}, 'solver': 'rk4'}", "needs the accurate solver");
        row("{'compare': [{'floor': 1}]}", "compare: A ball is under the floor");
        row("{'rail': {'angle': 90}, 'springLaw': 'rod'}", "forces open");
        row("{'rail': {'angle': 45, 'friction': 1}, 'springLaw': 'rod', 'anchor': {'velocity': [1, 0]}}",
            "wedge");
        row("{'rail': {'friction': 0.3, 'staticFriction': 0.2}}",
            "“rail.staticFriction” must be a number from 0.3 to 2");
        row("{'rail': {'angel': 3}}", "Did you mean “angle”?");
        row("{'thread': {}}", "“to”");
        row("{'anchor': {'mass': 1, 'frequency': 2}}", "either free");
        row("{'anchor': {'rail': {}}}", "either free");
        row("{'format': 'other', 'added': 1}", "springlab-scenario");
        row("{'mass': 1,\n'mass': 2}", "line 2: the key “mass” appears twice");
        row("{'title': 'a\\': {', 'mass': 1, 'Mass': 2}", "“Mass” appears twice");
        row("{\n'mass': 1,\n'drag' 2\n}", "line 3: this is not valid JSON");
        row("{\r\n'mass': 1\r\n'drag': 2\r\n}", "line 3: this is not valid JSON");
        row("{\n'mass': 1,\n'drag': 2,\n}", "line 3: JSON does not allow a comma");
        row("{'position': [1, 2,\n]}", "line 1: JSON does not allow a comma");
        row("{\n// heavy\n'mass': 90}", "line 2: JSON does not allow comments");
        row("// heavy\n{'mass': 90}", "line 1: JSON does not allow comments");
        row("{\n'mass': 1，\n'drag': 2}", "line 2: JSON does not allow ，");
        row("{\n'mass': 1e999}", "line 2");
        row("[1]", "one JSON object");
        row(" \n", "empty");
        row(QByteArray("PK\x03\x04\x14\0\0\0\x08", 9), "not text");
        row(QByteArray(100'000, '['), "not valid JSON");
        row("{}" + QByteArray(1 << 20, ' '), "the limit is 1 MiB");
    }

    void refusalsNameTheCause()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const QString message = refusalOf([&] { parseScenario(bytes, "100%2 课.json"); });
        VERIFY_CONTAINS(message, "100%2 课.json");
        VERIFY_CONTAINS(message, cause);
    }

    void savedFileKeepsEveryBit()
    {
        Scenario scenario = bungee();
        scenario.title.original = "Two\nlines, \"quoted\" \\ 😀";
        scenario.setup.mass = 1.0 / 3;
        scenario.setup.timeStep = 1.0 / 60;
        scenario.setup.position = {0.1 + 0.2, -1.2345678901234567e-9};
        scenario.setup.velocity = {1e-100, 99.99999999999999};
        scenario.view.show.clear();
        QVERIFY(parseScenario(scenarioBytes(scenario), "a.json") == scenario);
        QVERIFY(
            scenarioBytes({}).startsWith("{\n  \"format\": \"springlab-scenario\",\n  \"version\": 1,\n"));
    }

    void fileThatWouldNotOpenIsNotSaved()
    {
        Scenario far;
        far.setup.position.y = -500;
        VERIFY_CONTAINS(refusalOf([&] { scenarioBytes(far); }), "cannot be saved: “position[1]”");
    }

    void presetsAreOrdinaryFiles()
    {
        QCOMPARE(presetIds().first(), "release");
        for (const QString& id : presetIds()) {
            const Scenario preset = loadPreset(id);
            QVERIFY(preset == readScenario(SPRINGLAB_SOURCE_DIR "/app/presets/" + id + ".json"));
            QVERIFY(parseScenario(scenarioBytes(preset), id) == preset);
        }
        VERIFY_CONTAINS(refusalOf([] { loadPreset("nothing"); }), "release");
    }
};

const bool scenarioFileTestAdded = addToSuite<ScenarioFileTest>();

} // namespace springlab

#include "ScenarioFileTest.moc"
