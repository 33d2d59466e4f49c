#include "app/io/Presets.h"
#include "app/models/files/Documents.h"
#include "app/models/scene/ParameterModel.h"
#include "tests/models/QuietLab.h"
#include "tests/support/Suite.h"

#include <QRandomGenerator>

namespace springlab {

class UndoTest : public QObject {
    Q_OBJECT

    struct Seen {
        Scenario scenario;
        std::vector<Instant::OfBody> bodies;
        double time = 0;
        QString title;
        bool lesson = false;

        friend bool operator==(const Seen&, const Seen&) = default;
    };

    static Seen seen(QuietLab& lab)
    {
        return {lab.experiment()->scenario(), lab.run()->instant().bodies, lab.run()->time(),
                lab.experiment()->title(), lab.lesson()->active()};
    }

    static void slide(Lab& lab, const QString& key, std::initializer_list<double> positions)
    {
        ParameterModel slider;
        slider.setLab(&lab);
        slider.setKey(key);
        slider.setPressed(true);
        for (const double position : positions)
            slider.slideTo(position);
        slider.setPressed(false);
    }

    static void fitCleanData(QuietLab& lab)
    {
        Documents(lab).open(SPRINGLAB_SOURCE_DIR "/tests/data/measurements/clean.csv");
        lab.measurement()->enterMass("0.2");
        lab.measurement()->fit();
        QTRY_VERIFY_WITH_TIMEOUT(lab.measurement()->adoptable(), 300'000);
    }

private slots:
    void everyChangeIsOneStepBackAndForth()
    {
        QRandomGenerator random(11);
        QuietLab lab;
        const auto chance = [&random] { return 0.3 + 0.4 * random.generateDouble(); };
        const std::vector<std::function<void()>> changes{
            [&] {
                slide(lab, "gravity", {0.1, 0.9, chance()});
            },
            [&] {
                if (!lab.run()->apparatus())
                    return slide(lab, "mass." + toQString(lab.run()->instant().world->bodies[0].name),
                                 {chance()});
                lab.run()->hold({1, -1});
                lab.playFor(0.1);
                lab.run()->hold({chance(), -3});
                lab.run()->letGo();
            },
            [&] { lab.run()->setZeroHeight(-chance()); },
            [&] { lab.view()->showLayer("strobe", !lab.view()->layers().contains("strobe")); },
            [&] { lab.experiment()->comparing() ? lab.experiment()->unpin() : lab.experiment()->pin(); },
            [&] { lab.experiment()->restart(); },
            [&] { lab.experiment()->reset(); },
            [&] { lab.openPreset(presetIds().at(random.bounded(presetIds().size()))); },
            [&] { lab.openLesson("drop"); },
            [&] { Documents(lab).open(SPRINGLAB_SOURCE_DIR "/tests/data/version-1-edits.json"); }};
        QVERIFY(!lab.history()->canUndo());
        std::vector<Seen> before;
        for (int count = 0; count < 60; ++count) {
            lab.playback()->runTo(lab.run()->time() + 0.1 * chance());
            before.push_back(seen(lab));
            changes.at(random.bounded(static_cast<int>(changes.size())))();
        }
        const Seen last = seen(lab);
        for (std::size_t step = before.size(); step > 0; --step) {
            lab.history()->undo();
            QVERIFY(seen(lab) == before[step - 1]);
        }
        QVERIFY(!lab.history()->canUndo());
        for (std::size_t step = 1; step <= before.size(); ++step) {
            lab.history()->redo();
            QVERIFY(seen(lab) == (step < before.size() ? before[step] : last));
        }
        QVERIFY(!lab.history()->canRedo());
    }

    void undoBringsBackTheFutureThatAnEditCutOff()
    {
        QuietLab lab;
        lab.playback()->runTo(20);
        const State end = lab.now().state;
        lab.playback()->seek(5);
        slide(lab, "mass", {0.5});
        QCOMPARE(lab.run()->endTime(), 5.0);
        lab.history()->undo();
        QCOMPARE(lab.run()->endTime(), 20.0);
        QVERIFY(lab.run()->history().apparatus()->at(20).state == end);
    }

    void resetAllGivesThePresetEvenAfterAFit()
    {
        QuietLab lab;
        lab.openPreset("bounce");
        slide(lab, "mass", {0.5});
        const Seen changed = seen(lab);
        fitCleanData(lab);
        lab.measurement()->close();
        QVERIFY(seen(lab) == changed);
        lab.playback()->setSpeed(0.25);
        lab.experiment()->reset();
        QVERIFY(lab.experiment()->scenario() == loadPreset("bounce"));
        QCOMPARE(lab.playback()->speed(), 1.0);
    }

    void adoptingAFitCanBeUndone()
    {
        QuietLab lab;
        slide(lab, "mass", {0.5});
        const Seen own = seen(lab);
        fitCleanData(lab);
        lab.measurement()->adopt();
        QVERIFY(!lab.unsaved()->isSaved());
        lab.history()->undo();
        QVERIFY(seen(lab) == own && lab.measurement()->active());
        lab.history()->undo();
        QVERIFY(seen(lab) == own && !lab.measurement()->active());
    }
};

const bool undoTestAdded = addToSuite<UndoTest>();

} // namespace springlab

#include "UndoTest.moc"
