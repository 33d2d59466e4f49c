#include "app/io/ScenarioFile.h"
#include "app/io/lessons/LessonFile.h"
#include "app/models/files/Documents.h"
#include "tests/support/Refusal.h"
#include "tests/window-files/FileDialogs.h"

#include <QTemporaryDir>

namespace springlab {

/// Saving and quitting never lose work unasked.
class SafeSavingTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_home;

    [[nodiscard]] QString inHome(const QString& name) const
    {
        return m_home ? m_home->filePath(name) : QString();
    }
    [[nodiscard]] static QString titleIn(const QString& path)
    {
        return parseLessonDraft(bytesIn(path), path).title.plain;
    }
    [[nodiscard]] static QFileDialog* dialog()
    {
        return qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
    }

    static void save(WindowRig& rig)
    {
        rig.window().requestActivate();
        rig.settle();
        rig.key(Qt::Key_S, Qt::ControlModifier);
    }

private slots:
    void init() { m_home.emplace(); }

    void aLessonThatChangedOnDiskIsNotReplacedUnasked()
    {
        const QString path = inHome("ours.springlab");
        writeFile(path, R"({"steps": [{"values": {"end": 1}}]})");
        QuietLab other;
        WindowRig rig;
        for (Lab* lab : {&other, &rig.lab}) {
            Documents(*lab).open(path);
            lab->editor()->editPlaying();
        }
        other.editor()->setTitle("Theirs");
        Documents(other).saveLesson(path);
        rig.lab.editor()->setTitle("Mine");
        VERIFY_CONTAINS(questionFrom([&] { save(rig); }, QMessageBox::No),
                        "“ours.springlab” has changed on disk");
        QVERIFY(dialog());
        QCOMPARE(dialog()->selectedFiles(), QStringList{inHome("ours (2).springlab")});
        dialog()->reject();
        QCOMPARE(titleIn(path), "Theirs");

        QVERIFY(!questionFrom([&] { save(rig); }, QMessageBox::Yes).isEmpty());
        QCOMPARE(titleIn(path), "Mine");
        rig.lab.editor()->setTitle("Mine again");
        QCOMPARE(questionFrom([&] { save(rig); }, QMessageBox::No), QString());
        QCOMPARE(titleIn(path), "Mine again");
    }

    void aSceneThatChangedOnDiskIsSaidTo()
    {
        const QString path = inHome("scene.springlab");
        writeFile(path, R"({"mass": 2})");
        WindowRig rig;
        Documents(rig.lab).open(path);
        writeFile(path, R"({"mass": 3})");
        save(rig);
        VERIFY_CONTAINS(questionFrom([&] { answerDialog(path); }, QMessageBox::No), "has changed on disk");
        dialog()->reject();
        QCOMPARE(readScenario(path).setup.mass, 3);
        QVERIFY(!QGuiApplication::modalWindow());
    }

    void theDialogOpensInTheFilesOwnFolder()
    {
        QVERIFY(QDir().mkpath(inHome("stick")) && QDir().mkpath(inHome("desktop")));
        writeFile(inHome("stick/scene.springlab"), "{}");
        WindowRig rig;
        Documents(rig.lab).open(inHome("stick/scene.springlab"));
        rig.click("file");
        rig.click("picture0-1");
        QVERIFY(answerDialog(inHome("desktop/picture")));
        save(rig);
        QVERIFY(dialog());
        QCOMPARE(dialog()->directory(), QDir(inHome("stick")));
        QCOMPARE(dialog()->selectedFiles(), QStringList{inHome("stick/scene.springlab")});
        dialog()->reject();
    }

    void workThatIsNotBeingKeptIsShownAndQuittingAsks()
    {
        writeFile(inHome("unsaved"), "a file, where the folder should be");
        WindowRig rig({1024, 768}, "en", inHome("springlab.ini"));
        rig.lab.openPreset("bounce");
        rig.lab.trials()->record();
        rig.lab.openPreset("moon");
        rig.lab.editor()->beginNew();
        rig.lab.editor()->addStep();
        rig.lab.unsaved()->flush();
        for (int mode = 0; mode < 2; ++mode) {
            rig.key(Qt::Key_F11);
            VERIFY_CONTAINS(rig.allText(), "Your work is not being kept");
        }
        const auto quit = [&rig] { rig.window().close(); };
        VERIFY_CONTAINS(questionFrom(quit, QMessageBox::Cancel), "If you quit now, it is lost");
        QVERIFY(rig.window().isVisible());

        questionFrom(quit, QMessageBox::Save);
        QVERIFY(answerDialog(inHome("lesson")));
        rig.lab.unsaved()->flush();
        rig.settle();
        rig.click("saveUnkept");
        QVERIFY(answerDialog(inHome("table")));
        rig.settle();
        QCOMPARE(parseLessonDraft(bytesIn(inHome("lesson.springlab")), {}).steps.size(), 1U);
        QCOMPARE(readScenario(inHome("table.springlab")).trials.rows.size(), 1U);
        QVERIFY(!rig.find("riskStrip"));
        QCOMPARE(questionFrom(quit, QMessageBox::Cancel), QString());
        QVERIFY(!rig.window().isVisible());
    }
};

const bool safeSavingTestAdded = addToSuite<SafeSavingTest>();

} // namespace springlab

#include "SafeSavingTest.moc"
