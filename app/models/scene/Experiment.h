#pragma once

#include "app/models/scene/Opening.h"
#include "app/models/scene/RunModel.h"
#include "app/models/scene/Vectors.h"
#include "app/models/scene/ViewOptions.h"
#include "app/models/window/Task.h"

#include <QUuid>

#include <memory>

namespace springlab {

/// A scenario brought to life: its run, the runs compared with it on one clock, and its view.
class Experiment : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Lab")
    Q_PROPERTY(springlab::RunModel* run READ run CONSTANT)
    Q_PROPERTY(springlab::ViewOptions* view READ view CONSTANT)
    Q_PROPERTY(QString title READ title NOTIFY wordsChanged)
    Q_PROPERTY(QString description READ description NOTIFY wordsChanged)
    Q_PROPERTY(bool comparing READ comparing NOTIFY wordsChanged)
    Q_PROPERTY(QString letter READ letter NOTIFY wordsChanged)
    Q_PROPERTY(bool altered READ altered NOTIFY wordsChanged)
    Q_PROPERTY(QString difference READ difference NOTIFY wordsChanged)
    Q_PROPERTY(QString hiddenKey READ hiddenKey NOTIFY trialsChanged)

public:
    /// A title and a caption that were typed in the window, as plain text.
    struct OwnWords {
        QString title;
        QString description;
    };

    /// All that undo brings back.
    struct Snapshot {
        std::shared_ptr<const Opening> opening;
        std::shared_ptr<Document> document;
        std::vector<RunModel::Snapshot> runs;
        View view;
        std::shared_ptr<const TrialTable> trials = std::make_shared<TrialTable>();
        std::optional<OwnWords> ownWords{};
        Notes notes{};
        QUuid sitting{};
    };

    Experiment();

    [[nodiscard]] Changes* changes() { return &m_changes; }
    /// For whatever may take long. A change to the experiment drops the work in hand.
    [[nodiscard]] Task* task() { return &m_task; }
    [[nodiscard]] const std::shared_ptr<Document>& document() const { return m_document; }
    /// Names the work done since the scene was loaded or reset, so that a reset does not write over its
    /// rescue.
    [[nodiscard]] QUuid sitting() const { return m_sitting; }
    [[nodiscard]] const Opening& opening() const { return *m_opening; }
    [[nodiscard]] RunModel* run() { return &m_run; }
    [[nodiscard]] const RunModel* run() const { return &m_run; }
    [[nodiscard]] ViewOptions* view() { return &m_view; }
    [[nodiscard]] const ViewOptions* view() const { return &m_view; }
    /// The body that is being looked at, among those of the instant on show.
    [[nodiscard]] int subject() const
    {
        return m_view.subject() < bodyCount(*m_run.instant().world) ? m_view.subject() : 0;
    }
    /// A bit for each body that is taken as one with it, or zero.
    [[nodiscard]] unsigned system() const;
    /// The instant on show, in which the subject stands for its system.
    [[nodiscard]] Instant seen() const;
    /// What the runs have had to show of that body, at any time.
    [[nodiscard]] Cast cast() const;
    /// The compared runs, then the main one: the order of their letters.
    [[nodiscard]] std::vector<const RunModel*> runs() const;
    /// "A", "B" or "C", or nothing while there is one run.
    [[nodiscard]] QString letterOf(const RunModel* run) const;
    [[nodiscard]] QString letter() const { return letterOf(&m_run); }
    /// Whether the set-up has changed so that its title and description may no longer hold.
    [[nodiscard]] bool altered() const;
    [[nodiscard]] bool comparing() const { return !m_compared.empty(); }
    /// Markup that names what differs between the runs.
    [[nodiscard]] QString difference() const;
    /// The scenario's own, until the set-up is altered.
    [[nodiscard]] QString title() const;
    [[nodiscard]] QString description() const;
    /// These stay, in every language, however the set-up is altered afterwards.
    Q_INVOKABLE void setWords(const QString& title, const QString& description);
    [[nodiscard]] const TrialTable& trials() const { return *m_trials; }
    void setTrials(TrialTable trials);
    [[nodiscard]] bool hasOwnWords() const { return m_ownWords.has_value(); }
    [[nodiscard]] const Notes& notes() const { return m_notes; }
    /// It makes no step to undo: the pen has steps of its own, and marks are like the playhead.
    void annotate(const Notes& notes);
    /// The parameter that the class is to find, if any. Nothing may show its value, and the view's values
    /// stay covered, since a weight or a worked line would give it away.
    [[nodiscard]] QString hiddenKey() const { return m_trials->hiddenKey(); }
    /// The experiment as it stands, with its edits if the run still remembers them all.
    [[nodiscard]] Scenario scenario() const;

    [[nodiscard]] Snapshot snapshot() const;
    void restore(const Snapshot& snapshot);
    /// Copies of the runs' records, for another thread to solve further, and their way back.
    [[nodiscard]] std::vector<History> records() const;
    void grow(const std::vector<History>& records);

    void load(const Scenario& scenario) { load(Opening(scenario)); }
    void load(Opening opening, const QString& path = {});
    /// The experiment as it came.
    Q_INVOKABLE void reset();
    /// This set-up, from t = 0.
    Q_INVOKABLE void restart();
    /// The same, from another start.
    void restartFrom(const Setup& start) { restartAs(History(Run(tautened(start)))); }
    /// The same for a world, as one of a gesture's edits. Two balls give way to it, and so do their compared
    /// runs and their trials.
    void rebuild(const world::World& start);
    /// Two starts of a world on one clock. The second is the main run.
    void compare(const world::World& other, const world::World& main);
    /// Cuts it in every run, at the playhead.
    void cut(Tie tie);
    /// Keeps this set-up as run A, and restarts both.
    Q_INVOKABLE void pin();
    Q_INVOKABLE void unpin();

    /// Solves every run up to `time`. Returns the main one if it blew up, or another that has just done so.
    const RunModel* solveTo(double time);
    void show(double time);

signals:
    void loaded();
    /// Every run is back at t = 0.
    void restarted();
    /// A snapshot is back. `anotherScene` if it is of another scenario than the one it replaced.
    void restored(bool anotherScene);
    /// Runs were added or taken away.
    void runsChanged();
    void outlookChanged();
    void wordsChanged();
    void trialsChanged();
    void notesChanged();
    /// The teacher has changed them, and they did not merely come with a scene.
    void annotated();

private:
    void setRuns(std::vector<RunModel::Snapshot> runs);
    void compareWith(std::vector<RunModel::Snapshot> runs);
    void begin();
    void showTrials(std::shared_ptr<const TrialTable> trials);
    void showNotes(const Notes& notes);
    void coverForUnknown();
    void followEdit();
    void suggestView();
    void restartAs(const History& start);
    [[nodiscard]] Worlds worlds() const;

    Changes m_changes;
    std::shared_ptr<const Opening> m_opening = std::make_shared<Opening>(Scenario());
    std::shared_ptr<Document> m_document = std::make_shared<Document>();
    RunModel m_run{{}, &m_changes};
    std::vector<std::unique_ptr<RunModel>> m_compared;
    ViewOptions m_view{&m_changes};
    std::shared_ptr<const TrialTable> m_trials = std::make_shared<TrialTable>();
    std::optional<OwnWords> m_ownWords;
    Notes m_notes;
    QUuid m_sitting;
    QStringList m_partLayers;
    bool m_replacing = false;
    Task m_task;
};

} // namespace springlab
