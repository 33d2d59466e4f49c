#include "app/shell/Launch.h"

#include "app/cli/Console.h"
#include "app/io/Files.h"
#include "app/io/Presets.h"
#include "app/models/files/Documents.h"
#include "app/shell/Graphics.h"
#include "app/shell/LabWindow.h"
#include "app/shell/LaunchOptions.h"

#include <QApplication>
#include <QBuffer>
#include <QIcon>

// Q_INIT_RESOURCE works only outside any namespace.
static void linkIcons()
{
    Q_INIT_RESOURCE(icons);
}

namespace springlab {
namespace {

class Launch {
    Q_DECLARE_TR_FUNCTIONS(Launch)
};

void nameApplication()
{
    QCoreApplication::setApplicationName("springlab");
    QCoreApplication::setApplicationVersion(SPRINGLAB_VERSION);
}

void setIcon()
{
    linkIcons();
    QApplication::setWindowIcon(QIcon(":/icons/springlab.svg"));
    QApplication::setDesktopFileName("springlab"); // Wayland takes the icon from the desktop entry
}

void setPreferences(Preferences& preferences, const LaunchOptions& options)
{
    if (!options.language.isEmpty())
        preferences.useLanguage(options.language);
    if (options.dark)
        preferences.useDark(*options.dark);
    if (options.size)
        preferences.useWindowSize(*options.size);
}

/// Calls `next` once the lab has no work in hand, and never if that work fails or is cancelled.
void afterWork(Lab& lab, const std::function<void()>& next)
{
    Task* work = lab.task();
    if (!work->running()) {
        next();
        return;
    }
    auto* waiter = new QObject(work);
    QObject::connect(work, &Task::finished, waiter, next, Qt::SingleShotConnection);
    QObject::connect(work, &Task::changed, waiter, [work, waiter] {
        if (!work->running())
            waiter->deleteLater();
    });
}

/// What takes long goes on once the window is up, where it can be watched and cancelled.
void setScene(Lab& lab, const LaunchOptions& options)
{
    using namespace std::chrono_literals;
    std::optional<Problem> refusal;
    const QObject listener;
    QObject::connect(lab.task(), &Task::failed, &listener,
                     [&refusal](const Problem& problem) { refusal = problem; });
    lab.task()->setPatience(options.screenshot.isEmpty() ? 500ms : std::chrono::milliseconds(24h));
    if (!options.scenario.isEmpty())
        lab.task()->run(Documents(lab).opening(options.scenario));
    if (!options.preset.isEmpty())
        lab.open(loadPreset(options.preset));
    if (!options.lesson.isEmpty())
        lab.lesson()->open(loadLesson(options.lesson));
    if (refusal && !options.fromDesktop)
        throw Problem(*refusal);
    afterWork(lab, [&lab, options] {
        lab.history()->clear();
        if (options.time)
            lab.playback()->travelTo(*options.time);
        if (options.play && options.screenshot.isEmpty())
            afterWork(lab, [&lab] { lab.playback()->play(); });
    });
    lab.task()->setPatience(Task::usualPatience);
}

void saveScreenshot(QQuickWindow& window, const QString& path)
{
    // Charts lay themselves out and draw in turns of the event loop.
    for (int turn = 0; turn < 6; ++turn) {
        window.grabWindow();
        QCoreApplication::processEvents();
    }
    QBuffer png;
    window.grabWindow().save(&png, "PNG");
    writeFile(path, png.data());
}

int runWindow(const LaunchOptions& options)
{
    const bool photographing = !options.screenshot.isEmpty();
    prepareGraphics();
    setIcon();
    Lab lab(photographing ? QString() : Preferences::usualFile());
    setPreferences(*lab.preferences(), options);
    setScene(lab, options);
    const LabWindow shell(lab, options.fullScreen);
    if (photographing) {
        shell.window().showNormal();
        shell.window().resize(lab.preferences()->windowSize());
        saveScreenshot(shell.window(), options.screenshot);
        return 0;
    }
    return QApplication::exec();
}

} // namespace

int launch(int argc, char** argv)
{
    std::optional<QCoreApplication> reader(std::in_place, argc,
                                           argv); // needs no display, for help and errors
    std::optional<QApplication> application;
    return reportingProblems([&] {
        nameApplication();
        const std::optional<LaunchOptions> options = LaunchOptions::read(QCoreApplication::arguments());
        if (!options)
            return 0;
        if (!options->screenshot.isEmpty()) {
            useOffscreenPlatform();
        } else if (!hasDisplay()) {
            throw Problem(
                [] {
                    return Launch::tr("There is no display to open the window on. Run it from a desktop, or "
                                      "use --screenshot or springlab-cli.");
                },
                Problem::Kind::Failure);
        }
        reader.reset();
        application.emplace(argc, argv);
        nameApplication();
        return runWindow(*options);
    });
}

} // namespace springlab
