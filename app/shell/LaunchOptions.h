#pragma once

#include <QCommandLineParser>
#include <QSize>

#include <optional>

namespace springlab {

/// The window's command line.
struct LaunchOptions {
    QString scenario;
    QString preset;
    QString lesson;
    QString language;
    QString screenshot;
    std::optional<bool> dark;
    std::optional<QSize> size;
    std::optional<double> time; // s
    bool fullScreen = false;
    bool play = false;
    bool fromDesktop = false; // a problem with the file belongs in the window

    /// Gives nothing after answering `--help` or `--version`, and throws a `Problem` for a bad argument.
    static std::optional<LaunchOptions> read(const QStringList& arguments);

    Q_DECLARE_TR_FUNCTIONS(LaunchOptions)

    static QSize sizeFrom(const QString& text);
};

} // namespace springlab
