#include "app/models/files/Preferences.h"

#include "app/io/Places.h"
#include "app/io/Translations.h"
#include "app/io/lessons/LessonFile.h"
#include "app/models/text/Words.h"

#include <QFileInfo>
#include <QFontMetrics>
#include <QGuiApplication>
#include <QScreen>

namespace springlab {
namespace {

constexpr qsizetype mostRecentFiles = 60; // the older ones are kept for the lessons among them
constexpr qsizetype recentFilesShown = 6;

} // namespace

Preferences::Preferences(const QString& file, Notice& notice)
    : m_notice(notice),
      m_settings(file.isEmpty() ? nullptr : std::make_unique<QSettings>(file, QSettings::IniFormat))
{
    QString language = stored("language").toString();
    if (m_settings && !languageCodes().contains(language))
        language = languageOfInstaller(QCoreApplication::applicationDirPath());
    if (!useLanguage(languageCodes().contains(language) ? language : languageFor(QLocale())))
        useLanguage("en");
    m_dark = stored("theme").toString() == "dark";
    m_maximized = stored("window/maximized").toString() == "true";
    const QSize size(stored("window/width").toInt(), stored("window/height").toInt());
    if (size.width() >= 640 && size.height() >= 360)
        m_windowSize = size;
    if (const QScreen* screen = QGuiApplication::primaryScreen(); screen && m_settings)
        m_windowSize = m_windowSize.boundedTo(largestWindow(screen->availableSize()));
    m_recentFiles = stored("recentFiles").toStringList();
    m_recentFiles.removeAll(QString());
    m_recentFiles.resize(std::min(m_recentFiles.size(), mostRecentFiles));
    for (QString& path : m_recentFiles)
        path = arrivedPath(path, file);
}

QSize Preferences::largestWindow(QSize available)
{
    return available - QSize(0, 40); // a frame's size is known only once it is on the screen
}

QString Preferences::usualFile()
{
    const QString portable = portableFolder(QCoreApplication::applicationDirPath());
    return portable.isEmpty() ? fileInHome() : portable + "/springlab.ini";
}

QString Preferences::fileInHome()
{
    return QSettings(QSettings::IniFormat, QSettings::UserScope, "SpringLab", "springlab").fileName();
}

QString Preferences::language()
{
    return installedLanguage();
}

bool Preferences::hasChineseFont()
{
    return QFontMetrics(QGuiApplication::font()).inFont(u'簧');
}

void Preferences::setLanguage(const QString& code)
{
    if (useLanguage(code))
        store("language", code);
}

bool Preferences::useLanguage(const QString& code)
{
    if (code.startsWith("zh") && !hasChineseFont()) {
        m_notice.warn([] {
            return tr("Chinese needs a font that this computer lacks. Install one, such as WenQuanYi Micro "
                      "Hei or Noto Sans CJK, and start SpringLab again.");
        });
        return false;
    }
    installLanguage(code);
    emit LanguageNews::instance()->changed();
    emit languageChanged();
    return true;
}

void Preferences::setDark(bool dark)
{
    useDark(dark);
    store("theme", dark ? "dark" : "light");
}

void Preferences::useDark(bool dark)
{
    m_dark = dark;
    emit darkChanged();
}

void Preferences::useWindowSize(QSize size)
{
    m_windowSize = size;
    m_maximized = false;
    m_remembersWindow = false;
}

void Preferences::rememberWindow(int width, int height, bool maximized)
{
    if (!m_remembersWindow)
        return;
    store("window/maximized", maximized);
    if (!maximized) {
        store("window/width", width);
        store("window/height", height);
    }
}

QStringList Preferences::recentFiles() const
{
    return m_recentFiles.mid(0, recentFilesShown);
}

QStringList Preferences::lessonFiles() const
{
    QStringList files = m_recentFiles;
    files.removeIf([](const QString& path) { return !isLessonFile(path); });
    return files;
}

QString Preferences::nameOfFile(const QString& path)
{
    return QFileInfo(path).completeBaseName();
}

void Preferences::addRecentFile(const QString& path)
{
    m_recentFiles.removeAll(path);
    m_recentFiles.prepend(path);
    m_recentFiles.resize(std::min(m_recentFiles.size(), mostRecentFiles));
    if (m_settings) {
        QStringList remembered;
        for (const QString& recent : std::as_const(m_recentFiles))
            remembered << travellingPath(recent, m_settings->fileName());
        store("recentFiles", remembered);
    }
    emit recentFilesChanged();
}

QVariant Preferences::stored(const char* key) const
{
    return m_settings ? m_settings->value(key) : QVariant();
}

void Preferences::store(const char* key, const QVariant& value)
{
    if (m_settings)
        m_settings->setValue(key, value);
}

} // namespace springlab
