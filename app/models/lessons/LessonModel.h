#pragma once

#include "app/io/lessons/Lesson.h"
#include "app/models/playback/Playback.h"

namespace springlab {

/// Plays a lesson: each step sets a scene, takes a prediction, runs to the deciding moment and explains.
/// Its texts are markup, but for the titles.
class LessonModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Lab")
    Q_PROPERTY(bool active READ active NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(int step READ step NOTIFY changed)
    Q_PROPERTY(int stepCount READ stepCount NOTIFY changed)
    Q_PROPERTY(Phase phase READ phase NOTIFY changed)
    Q_PROPERTY(QString stepTitle READ stepTitle NOTIFY changed)
    Q_PROPERTY(QString question READ question NOTIFY changed)
    Q_PROPERTY(QStringList choices READ choices NOTIFY changed)
    Q_PROPERTY(QStringList replies READ replies NOTIFY changed)
    Q_PROPERTY(QString explanation READ explanation NOTIFY changed)
    Q_PROPERTY(int answer READ answer NOTIFY changed)
    Q_PROPERTY(int chosen MEMBER m_chosen NOTIFY changed)
    Q_PROPERTY(QByteArray picture READ picture NOTIFY changed)
    Q_PROPERTY(bool exploring READ exploring WRITE setExploring NOTIFY changed)
    Q_PROPERTY(bool disturbed READ disturbed NOTIFY changed)

public:
    enum Phase { Predicting, Running, Explained };
    Q_ENUM(Phase)

    struct Snapshot {
        Lesson lesson;
        int step = 0;
        Phase phase = Predicting;
        int chosen = -1;
        std::shared_ptr<const Opening> opening{};
    };

    /// A lesson with the scene of one step solved. That may take minutes, and any thread may do it.
    struct Start {
        Start(Lesson given, int firstStep, const KeepGoing& keepGoing);

        Lesson lesson;
        int step;
        std::shared_ptr<const Opening> opening;
    };
    /// A scene, solved as far as `time` and no further, whatever its marks.
    static std::shared_ptr<const Opening> openingAt(const Scenario& scene, double time,
                                                    const KeepGoing& keepGoing);

    LessonModel(Experiment& experiment, Playback& playback);

    [[nodiscard]] Snapshot snapshot() const { return {m_lesson, m_step, m_phase, m_chosen, m_opening}; }
    /// After the experiment's own snapshot is back.
    void restore(const Snapshot& snapshot);

    [[nodiscard]] bool active() const { return !m_lesson.steps.empty(); }
    [[nodiscard]] const Lesson& lesson() const { return m_lesson; }
    [[nodiscard]] QString title() const;
    [[nodiscard]] QString stepTitle() const;
    [[nodiscard]] int step() const { return m_step; }
    [[nodiscard]] int stepCount() const { return static_cast<int>(m_lesson.steps.size()); }
    [[nodiscard]] Phase phase() const { return m_phase; }
    [[nodiscard]] QString question() const;
    [[nodiscard]] QStringList choices() const { return choiceTexts(&LessonChoice::text); }
    [[nodiscard]] QStringList replies() const { return choiceTexts(&LessonChoice::reply); }
    [[nodiscard]] QString explanation() const;
    [[nodiscard]] int answer() const;
    /// Whether the run was edited, so that the lesson's numbers are no longer its numbers.
    [[nodiscard]] bool disturbed() const { return m_disturbed; }
    [[nodiscard]] QByteArray picture() const { return current().picture; }
    /// Whether the step waits while the class tries something else. It then comes back as it was left.
    [[nodiscard]] bool exploring() const { return m_exploring; }
    void setExploring(bool exploring);

    void open(Lesson lesson) { open(Start(std::move(lesson), 0, {})); }
    void open(const Start& start);
    /// The lesson's draft has taken the notes that were made on this step.
    void followDraft(std::shared_ptr<const LessonDraft> draft);
    Q_INVOKABLE void close();
    /// Runs; while running, skips to the deciding moment; after it, goes to the next step.
    Q_INVOKABLE void forward();
    /// To this step's question, or from there to the step before.
    Q_INVOKABLE void back();

signals:
    void changed();
    /// The player's panel asks for the editor.
    void editWanted();
    void panelWanted(const springlab::StepPanel& panel);

private:
    [[nodiscard]] const LessonStep& current() const;
    [[nodiscard]] QStringList choiceTexts(Wording LessonChoice::*text) const;
    void goTo(int step);
    void ask();
    void cover(bool covered);
    void followRun();
    void noticeEdits();

    Experiment& m_experiment;
    Playback& m_playback;
    Lesson m_lesson;
    std::shared_ptr<const Opening> m_opening; // of this step
    int m_step = 0;
    Phase m_phase = Predicting;
    int m_chosen = -1;
    bool m_disturbed = false;
    bool m_exploring = false;
    bool m_settingScene = false;
};

} // namespace springlab
