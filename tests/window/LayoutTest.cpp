#include "tests/support/Refusal.h"
#include "tests/window/Inspection.h"
#include "tests/window/Pictures.h"
#include "tests/window/WindowRig.h"

#include <QAccessible>
#include <QQmlEngine>
#include <QQmlExpression>

namespace springlab {

class LayoutTest : public QObject {
    Q_OBJECT

    /// Visits every screen, and gathers what `inspect` finds on each.
    static QStringList tour(WindowRig& rig, QStringList (*inspect)(const WindowRig&))
    {
        QStringList faults;
        const auto look = [&](const QString& where) {
            rig.settle();
            for (const QString& fault : inspect(rig)) {
                if (faults.filter(fault).isEmpty())
                    faults << where + ": " + fault;
            }
        };
        const auto visit = [&](std::initializer_list<const char*> controls) {
            for (const char* control : controls) {
                rig.click(control);
                look(control);
            }
        };
        look("opening");
        rig.lab.playback()->runTo(12.7);
        const auto peek = [&](std::initializer_list<const char*> controls) {
            for (const char* control : controls) {
                visit({control});
                rig.key(Qt::Key_Escape);
            }
        };
        const auto visitIfThere = [&](const char* control) {
            if (rig.find(control))
                visit({control});
        };
        peek({"experiments", "lessons", "file", "help", "speed", "jump", "fillStage"});
        peek(
            {"chartMenu0", "fillChart0"}); // the charts are in sight from the first, however small the window
        visitIfThere("otherChart0");
        peek({"chartMenu1"});
        visitIfThere("swapSide");
        peek({"law"});
        visit({"page1", "page2", "page0", "more", "solver", "solver2", "analyse"});
        for (int step = 1; step < rig.lab.analysis()->stepsOfForm(); ++step)
            visit({"analysisNext"});
        visit({"form1"});
        for (int step = 3; step < analysisSteps; ++step)
            visit({"analysisNext"});
        rig.lab.openPreset("game-loop");
        look("three runs");
        rig.lab.openLesson("forces");
        look("lesson");
        visit({"choice0", "lessonNext", "lessonNext"});

        rig.window().setProperty("presenting", true); // as on a screen of the window's size
        look("presenting a lesson");
        visit({"lessonClose", "pen", "penAway", "railSetup", "closeDrawer", "analyse"});
        return faults;
    }

private slots:
    void nothingOverlapsOrLeavesTheScreen_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<QString>("language");
        for (const QSize size : {QSize(800, 400), QSize(911, 440), QSize(1024, 768), QSize(1920, 1080)}) {
            for (const char* language : {"en", "zh_CN"})
                QTest::addRow("%d %s", size.width(), language) << size << language;
        }
    }

    void nothingOverlapsOrLeavesTheScreen()
    {
        QFETCH(QSize, size);
        QFETCH(QString, language);
        WindowRig rig(size, language);
        const QStringList faults =
            tour(rig, [](const WindowRig& shown) { return layoutFaults(shown) + namelessControls(shown); });
        for (const QString& fault : faults)
            qInfo("%s", qUtf8Printable(fault));
        QCOMPARE(faults.size(), 0);
    }

    void theInspectionSeesFaults()
    {
        WindowRig rig;
        rig.item("zoomIn").setX(rig.item("fit").x() - 20);
        rig.item("start").setProperty("text", "Far too long for this button");
        rig.item("theme").setProperty("hint", "");
        rig.item("help").setY(-60);
        const QString faults = layoutFaults(rig).join(u'\n');
        VERIFY_CONTAINS(faults, "overlaps LabButton fit");
        VERIFY_CONTAINS(faults, "spills out of LabButton start");
        VERIFY_CONTAINS(faults, "help “” is off the screen");
        QCOMPARE(namelessControls(rig).size(), 1);
    }

    void controlsKeepStillAsNumbersChange()
    {
        WindowRig rig;
        const auto boxes = [&rig] {
            QList<QRectF> all;
            for (const QQuickItem* control : rig.controls())
                all << WindowRig::boxOf(*control);
            return all;
        };
        const QList<QRectF> before = boxes();
        for (const double time : {0.7, 11.1, 123.4}) {
            rig.lab.playback()->runTo(time);
            rig.settle();
            QCOMPARE(boxes(), before);
        }
    }

    void theStageIsDescribedToAScreenReader()
    {
        WindowRig rig;
        rig.key(Qt::Key_Right);
        VERIFY_CONTAINS(QAccessible::queryAccessibleInterface(&rig.stage())->text(QAccessible::Description),
                        "Paused at 0.05 seconds.");
    }

    void bothThemesHaveEnoughContrast()
    {
        WindowRig rig;
        const auto token = [&rig](const QString& name) {
            return QQmlExpression(qmlContext(&rig.stage()), &rig.stage(), "Theme." + name)
                .evaluate()
                .value<QColor>();
        };
        const std::vector<std::tuple<QString, QString, double>> uses{
            {"text", "page surface well hover accentSoft", 4.5},
            {"muted", "page surface well accentSoft", 4.5},
            {"accent", "surface well hover accentSoft", 4.5},
            {"right", "surface well", 4.5},
            {"wrong", "surface well", 4.5},
            {"surface", "gravity spring drag velocity acceleration steel", 3}};
        for (const bool dark : {false, true}) {
            QCOMPARE(token("page").lightness() < 128, dark);
            QCOMPARE(rig.picture().pixelColor(1, 1), token("page"));
            for (const auto& [ink, grounds, least] : uses) {
                for (const QString& ground : grounds.split(u' ')) {
                    QVERIFY(token(ink).isValid() && token(ground).isValid());
                    QVERIFY2(contrastRatio(token(ink), token(ground)) >= least,
                             qPrintable(ink + " on " + ground));
                }
            }
            for (const Vector::Kind vector : {Vector::Gravity, Vector::Spring, Vector::Drag, Vector::Net,
                                              Vector::Velocity, Vector::Acceleration})
                QVERIFY(contrastRatio(rig.stage().colours().lettering(hueOf(vector)), token("surface")) >=
                        4.5);
            rig.click("theme");
        }
    }
};

const bool layoutTestAdded = addToSuite<LayoutTest>();

} // namespace springlab

#include "LayoutTest.moc"
