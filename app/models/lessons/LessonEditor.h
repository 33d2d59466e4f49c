#pragma once

#include "app/models/lessons/LessonModel.h"

#include <QImage>
#include <QUuid>

namespace springlab {

/// Where a lesson is kept. Undo leaves it alone, as it does the disk.
struct LessonDocument {
    QString path;                             // empty until it is opened from a file or saved to one
    std::shared_ptr<const LessonDraft> saved; // what can be had again from there, or from the gallery
    QByteArray fingerprint{}; // of the file when it was last read or written, if that is known
    QUuid id = QUuid::createUuid();
};

/// A lesson in the making.
struct OwnLesson {
    std::shared_ptr<const LessonDraft> draft = std::make_shared<LessonDraft>();
    std::shared_ptr<LessonDocument> document = std::make_shared<LessonDocument>(LessonDocument{{}, draft});
    std::vector<StepFigures> figures; // of each step
    int selected = -1;                // the step whose form is open
    std::optional<Scenario> onStage;  // that step's scene, as the stage gives it back

    [[nodiscard]] bool isSaved() const { return document->saved && *document->saved == *draft; }
    /// Its title, or else the name of its file, or nothing.
    [[nodiscard]] QString name() const;
};

/// The lesson that the teacher is making: its steps and their order. `StepForm` changes what is in a step.
class LessonEditor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Lab")
    Q_PROPERTY(bool active READ active WRITE setActive NOTIFY activeChanged)
    Q_PROPERTY(bool inUse READ inUse NOTIFY changed)
    Q_PROPERTY(bool saved READ isSaved NOTIFY changed)
    Q_PROPERTY(QString title READ title WRITE setTitle NOTIFY changed)
    Q_PROPERTY(QStringList stepNames READ stepNames NOTIFY changed)
    Q_PROPERTY(QStringList stepGaps READ stepGaps NOTIFY changed)
    Q_PROPERTY(int selected READ selected NOTIFY changed)
    Q_PROPERTY(bool showsStep READ showsStep NOTIFY changed)
    Q_PROPERTY(QStringList begun READ begun NOTIFY changed)

public:
    LessonEditor(Experiment& experiment, Playback& playback, Notice& notice, LessonModel& player);

    /// Whether its panel is on show. It stands back while a lesson plays.
    [[nodiscard]] bool active() const { return m_active; }
    /// Whether its lesson is the document in the window: in the panel, being tried out, or written on as it
    /// plays.
    [[nodiscard]] bool inUse() const { return m_active || playsOwn(); }
    [[nodiscard]] bool isSaved() const { return m_own.isSaved(); }
    [[nodiscard]] const OwnLesson& own() const { return m_own; }
    /// Unsaved lessons that another has taken the place of.
    [[nodiscard]] const std::vector<OwnLesson>& setAside() const { return m_setAside; }
    [[nodiscard]] QString title() const;
    [[nodiscard]] QStringList stepNames() const;
    /// For each step, what it still lacks, or nothing.
    [[nodiscard]] QStringList stepGaps() const;
    [[nodiscard]] int selected() const { return m_own.selected; }
    /// Whether the stage has the selected step's scene on it.
    [[nodiscard]] bool showsStep() const { return m_own.onStage == presentScene(); }
    /// The names of the lessons to go on with: this one unless it is empty, and then those set aside.
    [[nodiscard]] QStringList begun() const;
    [[nodiscard]] Experiment& experiment() const { return m_experiment; }
    [[nodiscard]] Notice& notice() const { return m_notice; }

    void setActive(bool active);
    Q_INVOKABLE void beginNew();
    /// One of `begun`.
    Q_INVOKABLE void resume(int place);
    Q_INVOKABLE void copyBuiltIn(const QString& id);
    /// The lesson that is playing, at the step that it has come to.
    Q_INVOKABLE void editPlaying();
    /// Simulates the steps, on any thread, and gives what `begin` takes.
    static OwnLesson prepared(const LessonDraft& draft, const QString& path, const KeepGoing& keepGoing);
    void begin(const OwnLesson& lesson);

    void setTitle(const QString& title);
    /// The present scene, from t = 0 to the playhead.
    Q_INVOKABLE void addStep() { addStepWith({}); }
    void addStepWith(const StepPanel& panel);
    Q_INVOKABLE void moveStep(int from, int to);
    Q_INVOKABLE void removeStep(int place);
    /// Opens a step's form, or with −1 the list. A scene that is kept nowhere else stays on the stage.
    Q_INVOKABLE void select(int place);
    Q_INVOKABLE void showStep();
    /// Gives the selected step the present scene.
    Q_INVOKABLE void retakeScene();
    /// Gives it the picture that `find` makes, on another thread.
    void setPicture(const std::function<QImage()>& find);
    /// Changes the selected step in a way that needs no simulation. Typing in one `field` is one undo step.
    void revise(const std::function<void(StepDraft&)>& change, const QString& field = {});
    /// Changes the selected step's scene or times, and simulates it again.
    void rework(const std::function<void(StepDraft&)>& change);

    /// Whether every step is complete. If not, it opens the first that is not, and says why.
    bool checkFinished();
    Q_INVOKABLE void play(int firstStep);
    void markSaved(const OwnLesson& written, const QString& path, const QByteArray& fingerprint);

signals:
    void activeChanged();
    void changed();

private:
    [[nodiscard]] Scenario presentScene() const;
    [[nodiscard]] bool playsOwn() const { return m_player.lesson().draft == m_own.draft; }
    void edit(const std::function<void(LessonDraft&)>& change, const QString& field = {});
    void putStep(int place, const StepDraft& step);
    [[nodiscard]] OwnLesson playing() const;
    void takeNotes();
    void dropEmptyChoices();
    void switchTo(OwnLesson lesson);
    void announce();

    Experiment& m_experiment;
    Playback& m_playback;
    Notice& m_notice;
    LessonModel& m_player;
    OwnLesson m_own;
    std::vector<OwnLesson> m_setAside;
    QString m_typingIn;
    bool m_open = false;
    bool m_active = false;
};

} // namespace springlab
