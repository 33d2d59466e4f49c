#pragma once

#include "app/models/scene/Experiment.h"
#include "app/models/window/Notice.h"

#include <QElapsedTimer>
#include <QTimer>

namespace springlab {

/// The clock of an experiment: one timer turns wall time into simulated time.
class Playback : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Lab")
    Q_PROPERTY(bool playing READ playing NOTIFY playingChanged)
    Q_PROPERTY(double speed READ speed WRITE setSpeed NOTIFY speedChanged)
    Q_PROPERTY(int speedIndex READ speedIndex WRITE setSpeedIndex NOTIFY speedChanged)
    Q_PROPERTY(QStringList speedNames READ speedNames CONSTANT)
    Q_PROPERTY(bool lagging READ lagging NOTIFY laggingChanged)

public:
    /// As `Event`, for QML.
    enum Landmark {
        Lowest = static_cast<int>(Event::Lowest),
        Highest = static_cast<int>(Event::Highest),
        Fastest = static_cast<int>(Event::Fastest),
        NaturalLength = static_cast<int>(Event::NaturalLength),
        SameVelocity = static_cast<int>(Event::SameVelocity),
        LeavesContact = static_cast<int>(Event::LeavesContact),
        GoesSlack = static_cast<int>(Event::GoesSlack),
        ComesToRest = static_cast<int>(Event::ComesToRest),
        Impact = static_cast<int>(Event::Impact)
    };
    Q_ENUM(Landmark)

    Playback(Experiment& experiment, Notice& notice);

    [[nodiscard]] bool playing() const { return m_timer.isActive(); }
    [[nodiscard]] double speed() const { return m_speed; }
    [[nodiscard]] int speedIndex() const;
    [[nodiscard]] static QStringList speedNames();
    /// Whether the solver is too slow for this speed, so that simulated time runs slower than asked.
    [[nodiscard]] bool lagging() const { return m_lateFrames >= lateFramesToTell; }
    /// Changes ten times a second while playing, which is as often as a figure is worth setting anew.
    [[nodiscard]] qint64 beat() const;
    /// Whether the ball keeps to one height, and so has no lowest or highest point.
    [[nodiscard]] Q_INVOKABLE bool staysLevel() const;

    void setSpeed(double speed);
    void setSpeedIndex(int index);
    Q_INVOKABLE void play();
    Q_INVOKABLE void pause();
    Q_INVOKABLE void toggle() { playing() ? pause() : play(); }
    /// Playing pauses exactly at this time, whenever it comes to it.
    void setStopTime(std::optional<double> time) { m_stopTime = time; }
    /// Plays from one time to another, and pauses there.
    void playBetween(double from, double to);
    /// One step forward (1) or back (−1).
    Q_INVOKABLE void step(int direction);
    /// Pauses at a recorded time.
    Q_INVOKABLE void seek(double time);
    /// Pauses at `time`, solving up to it if need be.
    void runTo(double time);
    /// The same, as the experiment's work: for a time that may take long to reach.
    void travelTo(double time);
    Q_INVOKABLE void jump(springlab::Playback::Landmark landmark, int direction);
    /// To the instant at which the body that is being looked at, or else another, is at a lettered point.
    Q_INVOKABLE void reach(int letter, int direction);

    /// What the timer calls: lets `seconds` of wall time pass.
    void elapse(double seconds);

signals:
    void playingChanged();
    void speedChanged();
    void laggingChanged();

private:
    static constexpr int lateFramesToTell = 10;

    /// What is found, and the words for it. It runs on another thread.
    using Search =
        std::function<std::optional<std::pair<double, LiveText>>(History&, double from, const KeepGoing&)>;

    void goTo(int direction, const Search& search);
    void jumpToImpact(int direction);
    void suitSpeed();
    void noticeForgetting();
    void countLateFrames(int count);
    void arriveAt(const std::vector<History>& records, double time);
    void reportHalt(const RunModel& run);

    Experiment& m_experiment;
    Notice& m_notice;
    QTimer m_timer;
    QElapsedTimer m_sinceFrame;
    double m_speed = 1;
    double m_suitedSpeed = 1;
    std::optional<double> m_stopTime;
    std::optional<double> m_until; // until the next pause
    int m_lateFrames = 0;
    bool m_forgets = false;
};

} // namespace springlab
