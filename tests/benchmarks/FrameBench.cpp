// springlab-bench SCENE [SECONDS] [WIDTH HEIGHT]: plays one scene in a real window and prints one JSON line.

#include "app/io/JsonField.h"
#include "app/io/Presets.h"
#include "app/io/ScenarioFile.h"
#include "app/shell/Graphics.h"
#include "app/shell/LabWindow.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTextStream>

#include <algorithm>
#include <ctime>

namespace springlab {
namespace {

void letTimePass(double seconds)
{
    QEventLoop loop;
    QTimer::singleShot(qRound(1000 * seconds), Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

/// Zero where the system has no /proc.
double residentMegabytes()
{
    QFile status("/proc/self/status");
    if (!status.open(QIODevice::ReadOnly))
        return 0;
    return QString(status.readAll()).section("VmRSS:", 1).section("kB", 0, 0).toDouble() * 1024 / 1e6;
}

/// Counts the frames in which `state` has changed, since a back end may draw one state twice.
QJsonObject watchFrames(QQuickWindow& window, double seconds, const std::function<double()>& state)
{
    letTimePass(1.5);
    std::vector<double> stamps; // ms
    int drawn = 0;
    const double first = state();
    double shown = first;
    QElapsedTimer wall;
    wall.start();
    const std::clock_t cpuBefore = std::clock();
    const auto watching = QObject::connect(&window, &QQuickWindow::afterAnimating, [&] {
        ++drawn;
        if (std::exchange(shown, state()) != state())
            stamps.push_back(1e-6 * static_cast<double>(wall.nsecsElapsed()));
    });
    letTimePass(seconds);
    QObject::disconnect(watching);
    const double cpu = static_cast<double>(std::clock() - cpuBefore) / CLOCKS_PER_SEC;
    const double elapsed = 1e-3 * static_cast<double>(wall.elapsed());

    std::vector<double> gaps{0};
    for (std::size_t index = 1; index < stamps.size(); ++index)
        gaps.push_back(stamps[index] - stamps[index - 1]);
    std::ranges::sort(gaps);
    const auto frames = static_cast<double>(stamps.size());
    return {{"rate", frames / elapsed},
            {"drawn", drawn},
            {"p99", gaps[gaps.size() * 99 / 100]},
            {"cores", cpu / elapsed},
            {"cpuPerFrame", 1000 * cpu / std::max(frames, 1.0)},
            {"speed", (state() - first) / elapsed},
            {"megabytes", residentMegabytes()}};
}

void everyFrame(QObject& owner, const std::function<void()>& action)
{
    auto* timer = new QTimer(&owner);
    timer->setTimerType(Qt::PreciseTimer);
    QObject::connect(timer, &QTimer::timeout, action);
    timer->start(16);
}

QJsonObject benchPeer(const QString& file, double seconds, QSize size)
{
    QQmlApplicationEngine engine(QStringLiteral(SPRINGLAB_SOURCE_DIR "/tests/benchmarks/") + file);
    auto& window = *qobject_cast<QQuickWindow*>(engine.rootObjects().at(0));
    window.resize(size);
    window.show();
    double time = 0;
    everyFrame(window, [&] { window.setProperty("time", time += 1.0 / 60); });
    return watchFrames(window, seconds, [&] { return time; });
}

Scenario benchScenario(const QString& scene)
{
    if (scene.startsWith("world")) {
        Scenario world = readScenario(SPRINGLAB_SOURCE_DIR "/tests/benchmarks/" + scene + ".json");
        world.view.timeSpan = scene.endsWith("hour") ? Run::historyLength : world.view.timeSpan;
        return world;
    }
    if (const QString id = scene.section(u'-', 1); scene.startsWith("present"))
        return loadPreset(presetIds().contains(id) ? id : id == "drag" ? "slope-to-floor" : "release");
    Scenario scenario = loadPreset("release");
    scenario.view.show = toQStringList(std::span(layerIds).first(9)); // every arrow, the trail and the grid
    if (scene == "compare") {
        scenario.compare = {scenario.setup};
        scenario.compare.front().stiffness = 150;
    }
    if (scene.startsWith("minute") || scene == "hour") // still swinging after an hour
        scenario.setup.drag = 0.001;
    if (scene == "apparatus-hour") { // two balls that travel, and bounce on a cord all the way
        scenario = loadPreset("two-balls");
        scenario.setup.springLaw = SpringLaw::Cord;
    }
    if (scene.endsWith("hour"))
        scenario.view.timeSpan = Run::historyLength;
    if (scene == "stiffest" || scene == "heaviest-drag") {
        scenario.setup.mass = 0.01;
        scenario.setup.stiffness = 100000;
        scenario.setup.drag = scene == "stiffest" ? 0 : 100;
        scenario.setup.position = {2.1, 0};
    }
    return scenario;
}

/// A hand that writes on the stage without a rest: a looping stroke every second.
void scribble(QQuickWindow& window, int frame)
{
    constexpr int strokeFrames = 60;
    const int stroke = frame / strokeFrames;
    const int step = frame % strokeFrames;
    const QPointF point(window.width() * (0.15 + 0.004 * step + 0.015 * std::cos(0.5 * step)),
                        window.height() * (0.2 + 0.05 * (stroke % 10) + 0.025 * std::sin(0.5 * step)));
    const bool last = step == strokeFrames - 1;
    QMouseEvent event(step == 0 ? QEvent::MouseButtonPress
                      : last    ? QEvent::MouseButtonRelease
                                : QEvent::MouseMove,
                      point, window.mapToGlobal(point), step == 0 || last ? Qt::LeftButton : Qt::NoButton,
                      last ? Qt::NoButton : Qt::LeftButton, {});
    QCoreApplication::sendEvent(&window, &event);
}

QJsonObject benchLab(const QString& scene, double seconds, QSize size)
{
    Lab lab;
    lab.preferences()->useWindowSize(size);
    lab.open(benchScenario(scene));
    const LabWindow shell(lab, scene.startsWith("present"));
    shell.window().resize(size); // with no window manager, full screen does nothing
    Playback& playback = *lab.playback();
    const bool extreme = scene == "stiffest" || scene == "heaviest-drag" || scene == "world-eight";
    if (extreme)
        playback.setSpeed(4);
    else if (scene.startsWith("minute"))
        playback.runTo(60 * scene.section(u'-', 1).toDouble() - 30);
    else if (!scene.startsWith("present"))
        playback.runTo(scene.endsWith("hour") ? 3500 : 30);

    double phase = 0;
    int frame = 0;
    if (scene == "present-ink") {
        lab.pen()->setProperty("active", true);
        everyFrame(lab, [&] { scribble(shell.window(), frame++); });
    }
    if (scene == "present-drag") { // a finger that moves the first body up and down its track
        lab.builder()->setActive(true);
        const Vec2 from = lab.run()->instant().body(0).position;
        everyFrame(lab, [&, from] {
            phase += 1; // so quick that it catches on a new round value in every frame
            const Vec2 to = from + 0.12 * std::abs(std::fmod(phase, 20) - 10) * directionOf(-30);
            lab.builder()->tryDragging({{build::Thing::Body, 0}}, {from, to, 0.05});
        });
    } else if (scene ==
               "scrub") { // a finger that sweeps 30 s of the run, there and back, in about six seconds
        everyFrame(lab, [&] { playback.seek(15 + 15 * std::cos(phase += 1.0 / 60)); });
    } else if (scene != "paused") {
        everyFrame(lab, [&] { // a scene that has paused by itself plays again
            if (!playback.playing()) {
                playback.seek(0);
                playback.play();
            }
        });
        playback.play();
    }
    QJsonObject figures = watchFrames(shell.window(), seconds,
                                      [&] { return scene == "present-drag" ? phase : lab.run()->time(); });
    figures.insert("lagging", playback.lagging());
    return figures;
}

} // namespace
} // namespace springlab

int main(int argc, char** argv)
{
    using namespace springlab;
    const QApplication application(argc, argv);
    prepareGraphics();
    const QStringList arguments = QApplication::arguments();
    const QString scene = arguments.value(1, "demo");
    const double seconds = arguments.value(2, "8").toDouble();
    const QSize size(arguments.value(3, "1920").toInt(), arguments.value(4, "1080").toInt());
    const QJsonObject figures =
        scene.endsWith(".qml") ? benchPeer(scene, seconds, size) : benchLab(scene, seconds, size);
    QTextStream(stdout) << QJsonDocument(figures).toJson(QJsonDocument::Compact) << '\n';
    return 0;
}
