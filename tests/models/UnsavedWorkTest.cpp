#include "app/io/Files.h"
#include "app/io/Presets.h"
#include "app/io/ScenarioFile.h"
#include "app/models/files/Documents.h"
#include "tests/models/QuietLab.h"
#include "tests/support/Suite.h"

#include <QTemporaryDir>

namespace springlab {

class UnsavedWorkTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_home;

    [[nodiscard]] QString inHome(const QString& name) const
    {
        return m_home ? m_home->filePath(name) : QString();
    }
    [[nodiscard]] QString settings() const { return inHome("springlab.ini"); }

    static void setMass(Lab& lab, double mass)
    {
        const std::vector<Setting> settings = Settings::of(*lab.run(), 0);
        const auto isMass = [](const Setting& each) {
            return each.key.startsWith("mass") || each.key.endsWith("mass");
        };
        const auto found = std::ranges::find_if(settings, isMass);
        QVERIFY(found != settings.end());
        found->write(*lab.experiment(), mass);
    }

private slots:
    void init() { m_home.emplace(); }

    void workComesBackInOneStepAfterTheCalmFirstScreen()
    {
        Scenario left;
        {
            QuietLab lab("en", settings());
            lab.openPreset("bounce");
            lab.playback()->runTo(1.5);
            setMass(lab, 3);
            left = lab.experiment()->scenario();
            lab.openPreset("moon"); // merely looking at another experiment loses nothing
        }
        for (int launch = 0; launch < 2; ++launch) { // it stays unsaved, so it comes back again
            QuietLab lab("en", settings());
            QVERIFY(lab.experiment()->scenario() == loadPreset("release"));
            QVERIFY(lab.unsaved()->offered());
            QCOMPARE(lab.unsaved()->names().size(), 1);
            lab.openUnsaved(0);
            QVERIFY(lab.experiment()->scenario() == left);
            QVERIFY(!lab.unsaved()->offered() && !lab.unsaved()->isSaved());
        }
    }

    void whatIsOnTheDiskAtAPowerCutIsEnough()
    {
        QuietLab lab("en", settings());
        setMass(lab, 3);
        const QDir kept(inHome("unsaved"));
        QTRY_COMPARE_WITH_TIMEOUT(QDir(kept.path()).entryList({"*.unsaved"}).size(), 1, 120'000);
        QVERIFY(QDir().mkpath(inHome("later/unsaved")));
        const QString name = kept.entryList({"*.unsaved"}).first();
        QVERIFY(QFile::copy(kept.filePath(name), inHome("later/unsaved/" + name)));
        // The lock of a program that ran long ago, on another computer
        QFile lock(inHome("later/unsaved/" + name + ".lock"));
        QVERIFY(lock.open(QIODevice::WriteOnly) && lock.write("4242\nspringlab\nclassroom-7\n") > 0 &&
                lock.flush());
        QVERIFY(lock.setFileTime(QDateTime::currentDateTime().addDays(-1), QFile::FileModificationTime));
        lock.close();
        writeFile(inHome("later/unsaved/torn.unsaved"), "{\"name\": ");

        QuietLab later("en", inHome("later/springlab.ini"));
        QCOMPARE(later.unsaved()->names().size(), 1);
        later.openUnsaved(0);
        QCOMPARE(later.run()->apparatus()->setup.mass, 3.0);
    }

    void twoCopiesKeepTheirOwn()
    {
        {
            QuietLab first("en", settings());
            setMass(first, 3);
            first.unsaved()->flush();
            QuietLab second("en", settings());
            QVERIFY(!second.unsaved()->offered());
            setMass(second, 4);
        }
        QuietLab lab("en", settings());
        QCOMPARE(lab.unsaved()->names().size(), 2);
        double sum = 0;
        for (int count = 0; count < 2; ++count) {
            lab.openUnsaved(0);
            sum += lab.run()->apparatus()->setup.mass;
        }
        QCOMPARE(sum, 7.0);
    }

    void theTitleSaysWhetherItIsSaved()
    {
        {
            QuietLab lab("en", settings());
            lab.playFor(1);
            lab.experiment()->restart();
            QCOMPARE(lab.unsaved()->windowTitle(), "SpringLab");
            setMass(lab, 3);
            QCOMPARE(lab.unsaved()->windowTitle(), "Untitled (not saved) – SpringLab");
            lab.unsaved()->flush();
            Documents(lab).saveScenario(inHome("m=3.springlab"));
            QCOMPARE(lab.unsaved()->windowTitle(), "m=3.springlab (saved) – SpringLab");
            lab.history()->undo();
            QCOMPARE(lab.unsaved()->windowTitle(), "m=3.springlab (not saved) – SpringLab");
            lab.history()->redo();
            QVERIFY(lab.unsaved()->isSaved());
            lab.openLesson("forces");
            lab.lesson()->forward();
            lab.lesson()->forward();
            QCOMPARE(lab.unsaved()->windowTitle(), "SpringLab");
        }
        QVERIFY(!QuietLab("en", settings()).unsaved()->offered());
    }

    void aCaptionNeverOutlivesItsSetUp()
    {
        const QString path = inHome("changed.springlab");
        for (const QString& id : presetIds()) {
            QuietLab lab;
            lab.openPreset(id);
            lab.run()->setZeroHeight(-9);
            Documents(lab).saveScenario(path);
            QVERIFY(readScenario(path).description == loadPreset(id).description);
            setMass(lab, 7.7);
            if (loadPreset(id).world && loadPreset(id).trials.isLab()) {
                QVERIFY(!lab.experiment()->altered());
                world::World dragged = lab.run()->draft()->world;
                dragged.drag = 1;
                lab.experiment()->rebuild(dragged);
            }
            if (loadPreset(id).trials.plan.key == "mass") { // varying the mass is that very experiment
                QVERIFY(!lab.experiment()->altered());
                lab.run()->setSpringLaw(static_cast<int>(SpringLaw::Cord));
            }
            QCOMPARE(lab.experiment()->title(), "Your own set-up");
            Documents(lab).saveScenario(path);
            Documents(lab).open(path);
            QCOMPARE(lab.experiment()->title(), "changed");
            QCOMPARE(lab.experiment()->description(), QString());
        }
    }
};

const bool unsavedWorkTestAdded = addToSuite<UnsavedWorkTest>();

} // namespace springlab

#include "UnsavedWorkTest.moc"
