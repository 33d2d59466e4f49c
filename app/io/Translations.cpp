#include "app/io/Translations.h"

#include "app/io/JsonField.h"

#include <QCoreApplication>
#include <QDir>
#include <QTranslator>

// Q_INIT_RESOURCE works only outside any namespace.
static void linkTranslations()
{
    Q_INIT_RESOURCE(translations);
}

namespace springlab {
namespace {

constexpr const char* sourceLanguage = "en";
constexpr const char* languageProperty = "springlab.language";
constexpr const char* translatorName = "springlab.translator";

QStringList listLanguages()
{
    linkTranslations();
    QStringList codes{sourceLanguage};
    for (const QFileInfo& catalogue : QDir(":/translations").entryInfoList({"springlab_*.qm"}))
        codes << catalogue.baseName().section(u'_', 1);
    return codes;
}

} // namespace

QStringList languageCodes()
{
    static const QStringList codes = listLanguages();
    return codes;
}

QString languageFor(const QLocale& locale)
{
    for (const QString& wanted : locale.uiLanguages()) {
        for (const QString& code : languageCodes()) {
            if (QLocale(code).language() == QLocale(wanted).language())
                return code;
        }
    }
    return sourceLanguage;
}

QString languageOfInstaller(const QString& programFolder)
{
    QFile file(programFolder + "/language.txt");
    const QString code = file.open(QIODevice::ReadOnly) ? QString::fromLatin1(file.read(16)).trimmed() : "";
    return languageCodes().contains(code) ? code : QString();
}

QString languageNamed(const QString& name)
{
    for (const QString& code : languageCodes()) {
        if (foldedName(name) == foldedName(code) || foldedName(name) == code.section(u'_', 0, 0))
            return code;
    }
    throw Problem([name] {
        return QCoreApplication::translate("Translations", "There is no language “%1”. The languages are %2.")
            .arg(excerpt(name), languageCodes().join(", "));
    });
}

void installLanguage(const QString& code)
{
    QCoreApplication* application = QCoreApplication::instance();
    const QString language = languageCodes().contains(code) ? code : sourceLanguage;
    application->setProperty(languageProperty, language);
    qDeleteAll(application->findChildren<QTranslator*>(translatorName)); // each uninstalls itself
    for (const char* catalogue : {"qtbase_", "springlab_"}) {
        auto translator = std::make_unique<QTranslator>(application);
        translator->setObjectName(translatorName);
        if (translator->load(catalogue + language, ":/translations"))
            QCoreApplication::installTranslator(translator.release());
    }
}

QString installedLanguage()
{
    const QCoreApplication* application = QCoreApplication::instance();
    const QString language = application ? application->property(languageProperty).toString() : QString();
    return language.isEmpty() ? sourceLanguage : language;
}

} // namespace springlab
