#include "app/io/Translations.h"
#include "app/io/Files.h"
#include "app/io/ScenarioFile.h"
#include "tests/support/Refusal.h"
#include "tests/support/Suite.h"

#include <QFile>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTranslator>
#include <QXmlStreamReader>

namespace springlab {

class TranslationsTest : public QObject {
    Q_OBJECT

    struct SourceString {
        QString context;
        QString text;
        QString comment;
    };

    static QList<SourceString> stringsIn(QIODevice& catalogue)
    {
        QList<SourceString> strings;
        QString context;
        for (QXmlStreamReader xml(&catalogue); !xml.atEnd();) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"name")
                context = xml.readElementText();
            else if (xml.name() == u"source")
                strings.append({context, xml.readElementText(), {}});
            else if (xml.name() == u"comment")
                strings.last().comment = xml.readElementText();
        }
        return strings;
    }

    static QStringList placeholdersIn(const QString& text)
    {
        static const QRegularExpression placeholder("%L?([0-9]+|n)");
        QStringList found;
        for (const QRegularExpressionMatch& match : placeholder.globalMatch(text))
            found << match.captured();
        found.sort();
        found.removeDuplicates();
        return found;
    }

private slots:
    void cleanup() { installLanguage("en"); }

    void everyStringIsTranslated()
    {
        QFile extracted(SPRINGLAB_STRINGS);
        QVERIFY(extracted.open(QIODevice::ReadOnly));
        const QList<SourceString> strings = stringsIn(extracted);
        QVERIFY(strings.size() > 40);

        int faults = 0;
        for (const QString& language : languageCodes().mid(1)) {
            QTranslator catalogue;
            QVERIFY(catalogue.load("springlab_" + language, ":/translations"));
            for (const auto& [context, text, comment] : strings) {
                const QString translation = catalogue.translate(qUtf8Printable(context), qUtf8Printable(text),
                                                                qUtf8Printable(comment));
                if (translation.isEmpty() || placeholdersIn(translation) != placeholdersIn(text)) {
                    qWarning() << language << context << text << "is translated as" << translation;
                    ++faults;
                }
            }
        }
        QCOMPARE(faults, 0);
    }

    void qtsOwnWordsTravelInTheProgram()
    {
        installLanguage("zh_CN");
        QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), "取消");
    }

    void systemLanguageIsMatched()
    {
        QCOMPARE(languageCodes(), (QStringList{"en", "zh_CN"}));
        QCOMPARE(languageFor(QLocale("zh_CN")), "zh_CN");
        QCOMPARE(languageFor(QLocale("zh_TW")), "zh_CN");
        QCOMPARE(languageFor(QLocale("de_DE")), "en");
        QCOMPARE(languageFor(QLocale::c()), "en");
        QCOMPARE(languageNamed("zh-cn"), "zh_CN");
        VERIFY_CONTAINS(refusalOf([] { languageNamed("fr"); }), "en, zh_CN");
    }

    void installersLanguageIsRead()
    {
        const QTemporaryDir folder;
        QCOMPARE(languageOfInstaller(folder.path()), "");
        for (const auto& [text, code] : {std::pair{"zh_CN", "zh_CN"}, {"en\r\n", "en"}, {"fr", ""}}) {
            writeFile(folder.filePath("language.txt"), text);
            QCOMPARE(languageOfInstaller(folder.path()), code);
        }
    }

    void messageFollowsAChangeOfLanguage()
    {
        LiveText message = [] { return QString("accepted"); };
        try {
            parseScenario("{\"mass\": 0}", "a.json");
        } catch (const Problem& problem) {
            message = problem.text();
        }
        installLanguage("zh_CN");
        QCOMPARE(installedLanguage(), "zh_CN");
        QCOMPARE(message(), "a.json：“mass”必须是介于 0.01 和 100 kg 之间的数，而不是 0。");
        installLanguage("en");
        QCOMPARE(installedLanguage(), "en");
        VERIFY_CONTAINS(message(), "must be a number");
    }
};

const bool translationsTestAdded = addToSuite<TranslationsTest>();

} // namespace springlab

#include "TranslationsTest.moc"
