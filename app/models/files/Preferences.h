#pragma once

#include "app/models/window/Notice.h"

#include <QSettings>
#include <QSize>

#include <memory>

namespace springlab {

/// What is remembered between launches. A value that is missing or damaged gives way to its default.
class Preferences : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Lab")
    Q_PROPERTY(QString language READ language WRITE setLanguage NOTIFY languageChanged)
    Q_PROPERTY(bool hasChineseFont READ hasChineseFont CONSTANT)
    Q_PROPERTY(bool dark READ dark WRITE setDark NOTIFY darkChanged)
    Q_PROPERTY(QSize windowSize READ windowSize CONSTANT)
    Q_PROPERTY(bool maximized READ maximized CONSTANT)
    Q_PROPERTY(QStringList recentFiles READ recentFiles NOTIFY recentFilesChanged)

public:
    /// With no file, nothing is read or remembered.
    Preferences(const QString& file, Notice& notice);
    /// Beside the programs for a portable copy, and otherwise `fileInHome`.
    [[nodiscard]] static QString usualFile();
    [[nodiscard]] static QString fileInHome();
    /// That leaves room for the title bar, on a screen with this much beside its taskbar.
    [[nodiscard]] static QSize largestWindow(QSize available);

    [[nodiscard]] static QString language();
    [[nodiscard]] static bool hasChineseFont();
    [[nodiscard]] bool dark() const { return m_dark; }
    [[nodiscard]] QSize windowSize() const { return m_windowSize; }
    [[nodiscard]] bool maximized() const { return m_maximized; }
    [[nodiscard]] QStringList recentFiles() const;
    /// Those that were opened or saved here and are still there, the latest first.
    [[nodiscard]] Q_INVOKABLE QStringList lessonFiles() const;
    [[nodiscard]] Q_INVOKABLE static QString nameOfFile(const QString& path);

    void setLanguage(const QString& code);
    void setDark(bool dark);
    Q_INVOKABLE void rememberWindow(int width, int height, bool maximized);
    void addRecentFile(const QString& path);

    // For this launch only.
    bool useLanguage(const QString& code);
    void useDark(bool dark);
    void useWindowSize(QSize size);

signals:
    void languageChanged();
    void darkChanged();
    void recentFilesChanged();

private:
    [[nodiscard]] QVariant stored(const char* key) const;
    void store(const char* key, const QVariant& value);

    Notice& m_notice;
    std::unique_ptr<QSettings> m_settings;
    bool m_dark = false;
    QSize m_windowSize{1280, 720};
    bool m_maximized = false;
    bool m_remembersWindow = true;
    QStringList m_recentFiles;
};

} // namespace springlab
