#include "app/io/Files.h"
#include "app/io/Presets.h"
#include "app/items/export/Picture.h"
#include "app/items/export/Worksheet.h"
#include "app/models/trials/TrialsDigest.h"
#include "tests/support/Refusal.h"
#include "tests/window-files/FileDialogs.h"

#include <QClipboard>
#include <QRegularExpression>
#include <QSvgRenderer>
#include <QTemporaryDir>
#include <QXmlStreamReader>

namespace springlab {

class ExportTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    static int pixelsOf(const QImage& image, QRgb colour)
    {
        int count = 0;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x)
                count += image.pixel(x, y) == colour ? 1 : 0;
        }
        return count;
    }

    static QStringList textsIn(const QByteArray& svg)
    {
        QStringList texts;
        QXmlStreamReader reader(svg);
        while (!reader.atEnd()) {
            if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"text")
                texts << reader.readElementText();
        }
        return reader.hasError() ? QStringList{reader.errorString()} : texts;
    }

private slots:
    void picturesReachFilesAndTheClipboard()
    {
        constexpr QRgb gravityBlue = 0xff0072b2;
        WindowRig rig;
        rig.lab.playback()->runTo(7);
        for (const QString part : {"0", "1", "2"}) {
            rig.click("file");
            rig.click("picture" + part + "-0");
            QVERIFY(answerDialog(m_folder.filePath("图 " + part)));
            const QImage png(m_folder.filePath("图 " + part + ".png"));
            QCOMPARE(png.size(), QSize(1920, 1080));
            QVERIFY(pixelsOf(png, gravityBlue) > 500);

            rig.click("file");
            rig.click("picture" + part + "-1");
            QVERIFY(answerDialog(m_folder.filePath(part)));
            QImage drawn(png.size(), QImage::Format_RGB32);
            QPainter painter(&drawn);
            QSvgRenderer(m_folder.filePath(part + ".svg")).render(&painter);
            QVERIFY(pixelsOf(drawn, gravityBlue) > 500);

            rig.click("file");
            rig.click("picture" + part + "-2");
            QCOMPARE(QGuiApplication::clipboard()->image().convertToFormat(png.format()), png);
        }
    }

    void inALabThePicturesAreTheStageAndTheTrialsGraph()
    {
        WindowRig rig;
        rig.lab.openPreset("lab-hooke");
        rig.lab.trials()->runPlan();
        rig.lab.trials()->setRevealed(true);
        rig.click("file");
        QVERIFY(!rig.find("picture2-1"));
        rig.click("picture1-1");
        QVERIFY(answerDialog(m_folder.filePath("hooke")));
        const QString svg = QString::fromUtf8(readFile(m_folder.filePath("hooke.svg"), 1 << 22));
        VERIFY_CONTAINS(svg, "Slope = (0.26");
    }

    void aSecondPictureIsOfferedANameOfItsOwn()
    {
        WindowRig rig;
        rig.click("file");
        rig.click("picture0-0");
        QVERIFY(answerDialog(m_folder.filePath("first")));
        for (const auto& [button, name] : {std::pair("picture0-0", "Release from the horizontal.png"),
                                           {"picture1-0", "Release from the horizontal – Energy.png"},
                                           {"picture0-0", "Release from the horizontal (2).png"}}) {
            rig.click("file");
            rig.click(button);
            const auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
            QVERIFY(dialog && answerDialog(dialog->selectedFiles().value(0)));
            QVERIFY2(QFile::exists(m_folder.filePath(name)), name);
        }
    }

    void aTitleStaysTextInSvg()
    {
        QuietLab lab;
        Scenario scenario = loadPreset("release");
        scenario.title = {"<script>a & $b$\x01</script>", {}};
        lab.open(scenario);
        const QStringList texts = textsIn(Picture::ofStage(lab, {}).svg());
        QCOMPARE(texts.first(), "<script>a & $b$ </script>");
        VERIFY_CONTAINS(texts.join(""), "G = 98 N");
    }

    void coveredValuesStayOutOfPictures()
    {
        QuietLab lab;
        lab.view()->setProperty("valuesCovered", true);
        QVERIFY(!textsIn(Picture::ofStage(lab, {}).svg()).join("").contains("98"));
    }

    void dataNeedsARun()
    {
        WindowRig rig;
        rig.click("file");
        rig.click("exportCsv");
        VERIFY_CONTAINS(rig.lab.notice()->text(), "Nothing is recorded");
        rig.lab.playback()->runTo(1);
        rig.click("file");
        rig.click("exportCsv");
        QVERIFY(answerDialog(m_folder.filePath("run")));
        QCOMPARE(bytesIn(m_folder.filePath("run.csv")).count('\n'), 1 + 101);
    }

    void aWorksheetIsTwoA4PagesAndLeavesTheRun()
    {
        for (const QString language : {"en", "zh_CN"}) {
            QuietLab lab;
            lab.preferences()->useLanguage(language);
            for (const QString& id : presetIds()) {
                lab.openPreset(id);
                lab.playback()->runTo(0.7);
                const QString pdf = QString::fromLatin1(Worksheet::pdf(lab));
                const qsizetype pages = pdf.count(QRegularExpression("/MediaBox \\[0 0 595[.0-9]* 842"));
                QVERIFY(pages == 2 ||
                        (pages > 2 && !lab.run()->apparatus())); // a solution takes what it needs
                QCOMPARE(lab.run()->endTime(), 0.7);
            }
        }
    }
};

const bool exportTestAdded = addToSuite<ExportTest>();

} // namespace springlab

#include "ExportTest.moc"
