#include "tests/window/Inspection.h"
#include "tests/window/WindowRig.h"

#include <QApplication>
#include <QWidget>

namespace springlab {

/// Taps each button and menu entry of each screen, and looks for the effect.
class EveryButtonTest : public QObject {
    Q_OBJECT

    /// With something to undo, redo, restart and go back to.
    static void begin(WindowRig& rig, const QString& scene, bool presenting)
    {
        for (int layer = 0; layer < 3; ++layer)
            QTest::keyClick(&rig.window(), Qt::Key_Escape);
        rig.lab.editor()->setActive(false);
        rig.lab.preferences()->useDark(false);
        scene == "lesson" ? rig.lab.openLesson("forces") : rig.lab.openPreset(scene);
        if (scene == "lab-spring-period")
            rig.lab.trials()->runPlan();
        for (const char* layer : {"velocity", "acceleration"})
            rig.lab.view()->showLayer(layer, true);
        rig.lab.history()->undo();
        rig.lab.playback()->runTo(scene == "lesson" ? 0.1 : 3);
        rig.window().setProperty("presenting", presenting);
        rig.window().showNormal();
        rig.window().requestActivate();
        rig.resize({1280, 720});
    }

    static QList<QQuickItem*> buttonsIn(const WindowRig& rig)
    {
        QList<QQuickItem*> buttons = rig.controls();
        buttons.removeIf([](const QQuickItem* item) { return !item->inherits("QQuickAbstractButton"); });
        return buttons;
    }

    /// Choosing what is chosen rightly does nothing, and so does setting a time to what it is.
    static bool isIdle(const QQuickItem& button)
    {
        static const QRegularExpression idle("^(fit|penColour0|markSecond|followPlayhead|(start|stop)Now)$");
        return !button.isEnabled() || button.property("selected").toBool() ||
               button.property("ticked").toBool() || idle.match(button.objectName()).hasMatch();
    }

    /// Of a row of like tiles, one stands for all.
    static QString kindOf(const QQuickItem& button)
    {
        static const QRegularExpression tile("^(tile|copy|chart|previous|next)[-\\d]");
        const QRegularExpressionMatch like = tile.match(button.objectName());
        return like.hasMatch() ? like.captured(1) : describeItem(button) + button.property("hint").toString();
    }

    static QImage look(WindowRig& rig)
    {
        QTest::mouseMove(&rig.window(), {1, 1});
        return rig.picture();
    }

private slots:
    void doesSomething_data()
    {
        QTest::addColumn<QString>("scene");
        QTest::addColumn<bool>("presenting");
        QTest::addColumn<QStringList>("way");
        const auto row = [](const char* scene, const QString& way, const QString& presentingWay = {}) {
            for (const bool presenting : {false, true}) {
                const QString& taps = presenting && !presentingWay.isEmpty() ? presentingWay : way;
                if (taps != "-")
                    QTest::addRow("%s%s: %s", scene, presenting ? ", presenting" : "", qPrintable(taps))
                        << QString(scene) << presenting << taps.split(u' ', Qt::SkipEmptyParts);
            }
        };
        row("release", "");
        row("release", "file", "railFiles");
        row("release", "lessons", "railLessons");
        row("release", "experiments", "railExperiments");
        row("release", "-", "presenterMenu");
        row("release", "jump");
        row("release", "chartMenu0");
        row("release", "page1", "railShow");
        row("release", "-", "railSetup");
        row("release", "analyse");
        row("release", "pen");
        row("release", "jump markHere1");
        row("block-on-plank", "analyse solutionNext");
        row("release", "lessons newLesson addStep", "railLessons newLesson addStep");
        row("block-on-plank", "build tool-block", "-");
        row("release", "-", "railBuild");
        row("lesson", "analyse solveClose");
        row("lab-spring-period", "trialsMenu");
    }

    void doesSomething()
    {
        QFETCH(QString, scene);
        QFETCH(bool, presenting);
        QFETCH(QStringList, way);
        std::optional<WindowRig> window;
        QImage closed;
        QSet<QString> tried;
        for (;;) {
            // A new window is slow to open, so the old one serves again if it comes back to its first look.
            if (window)
                begin(*window, scene, presenting);
            if (!window || look(*window) != closed) {
                begin(window.emplace(), scene, presenting);
                closed = look(*window);
            }
            WindowRig& rig = *window;
            QList<QQuickItem*> earlier;
            for (const QString& name : std::as_const(way)) {
                earlier = buttonsIn(rig);
                rig.click(name);
            }
            const QList<QQuickItem*> buttons = buttonsIn(rig);
            const auto untried = std::ranges::find_if(buttons, [&](QQuickItem* button) {
                return !earlier.contains(button) && !isIdle(*button) && !tried.contains(kindOf(*button));
            });
            if (untried == buttons.end())
                break;
            const QQuickItem* next = *untried;
            const QString label = describeItem(*next) + next->property("hint").toString();
            tried << kindOf(*next);
            WindowRig::scrollTo(*next);
            const QImage open = look(rig);
            rig.clickAt(WindowRig::boxOf(*next).center());
            QWidget* dialog = QApplication::activeModalWidget();
            const QImage after = look(rig);
            const bool closes = label.contains(QRegularExpression("[Cc]lose|penAway|stepDone"));
            QVERIFY2(dialog || (after != open && (closes || after != closed)), qPrintable(label));
            if (dialog)
                dialog->close();
        }
        QVERIFY(tried.size() > 1);
    }
};

const bool everyButtonTestAdded = addToSuite<EveryButtonTest>();

} // namespace springlab

#include "EveryButtonTest.moc"
