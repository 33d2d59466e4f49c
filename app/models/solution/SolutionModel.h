#pragma once

#include "app/models/playback/Playback.h"
#include "app/models/solution/Solution.h"

namespace springlab {

/// The worked solution of the main run, a phase at a time. It is worked out on another thread, and only while
/// something wants it. Its texts are markup.
class SolutionModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Lab")
    Q_PROPERTY(bool active READ active WRITE setActive NOTIFY activeChanged)
    Q_PROPERTY(int count READ count NOTIFY solved)
    Q_PROPERTY(QList<double> divisions READ divisions NOTIFY solved)
    Q_PROPERTY(int phase READ phase NOTIFY turned)
    Q_PROPERTY(QString ending READ ending NOTIFY turned)
    Q_PROPERTY(QString span READ span NOTIFY shownChanged)
    Q_PROPERTY(QStringList lines READ lines NOTIFY turned)
    Q_PROPERTY(QList<int> kinds READ kinds NOTIFY turned)
    Q_PROPERTY(bool played READ played NOTIFY playedChanged)
    Q_PROPERTY(int shown READ shown NOTIFY shownChanged)
    Q_PROPERTY(bool uncovered MEMBER m_uncovered NOTIFY shownChanged)
    Q_PROPERTY(QString verdict READ verdict NOTIFY judged)
    Q_PROPERTY(springlab::Task* task READ task CONSTANT)

public:
    /// As `WorkedLine::Kind`, for QML.
    enum Kind { Heading, Words, Data, Law, Result, FromRun };
    Q_ENUM(Kind)

    SolutionModel(Experiment& experiment, Playback& playback);

    /// In s: how much of a run is told.
    static double durationOf(const RunModel& run);

    /// Whether its page is open.
    [[nodiscard]] bool active() const { return m_active; }
    void setActive(bool active);
    /// The other pages of its panel want its phases too.
    void setWanted(bool wanted);
    [[nodiscard]] const Solution& solution() const { return *m_solution; }
    [[nodiscard]] int count() const { return static_cast<int>(m_solution->phases.size()); }
    /// In s, between one phase and the next.
    [[nodiscard]] QList<double> divisions() const;
    /// The one that the playhead is in. It counts from 0.
    [[nodiscard]] int phase() const { return m_phase; }
    [[nodiscard]] QString ending() const;
    /// Empty while the answers are covered, as it is one.
    [[nodiscard]] QString span() const;
    [[nodiscard]] QStringList lines() const;
    [[nodiscard]] QList<int> kinds() const;
    [[nodiscard]] bool played() const { return m_played; }
    /// How many of the lines have been asked for.
    [[nodiscard]] int shown() const;
    /// What the ringed bodies conserve in this phase, as plain text.
    [[nodiscard]] QString verdict() const { return m_verdict; }
    [[nodiscard]] Task* task() { return &m_task; }

    /// Plays this phase, or if it has been played, the next. Returns false if there is none.
    Q_INVOKABLE bool forward();
    Q_INVOKABLE bool back();
    Q_INVOKABLE void play(int phase);
    /// Uncovers the next laws, or the results that follow from them.
    Q_INVOKABLE void reveal();
    Q_INVOKABLE void refresh();

signals:
    void activeChanged();
    void solved();
    void turned();
    void playedChanged();
    void shownChanged();
    void judged();

private:
    [[nodiscard]] const WorkedPhase* current() const
    {
        return m_phase < count() ? &m_solution->phases[m_phase] : nullptr;
    }
    [[nodiscard]] double stopOf(const world::Phase& phase) const;
    void take(std::shared_ptr<const Solution> solution);
    void turnTo(int phase);
    void followPlayhead();
    void judge();

    Experiment& m_experiment;
    Playback& m_playback;
    std::shared_ptr<const Solution> m_solution = std::make_shared<Solution>();
    bool m_active = false;
    bool m_wanted = false;
    bool m_played = false;
    bool m_uncovered = false; // every phase, with no more asking
    int m_phase = 0;
    QMap<int, int> m_shown; // by phase
    QString m_verdict;
    Task m_task;
};

} // namespace springlab
