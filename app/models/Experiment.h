#pragma once

#include "app/models/RunModel.h"
#include "app/models/ViewOptions.h"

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

public:
    Experiment();

    [[nodiscard]] RunModel* run() { return &m_run; }
    [[nodiscard]] const RunModel* run() const { return &m_run; }
    [[nodiscard]] ViewOptions* view() { return &m_view; }
    [[nodiscard]] const ViewOptions* view() const { return &m_view; }
    /// The compared runs, then the main one: the order of their letters.
    [[nodiscard]] std::vector<const RunModel*> runs() const;
    /// "A", "B" or "C", or nothing while there is one run.
    [[nodiscard]] QString letterOf(const RunModel* run) const;
    [[nodiscard]] QString letter() const { return letterOf(&m_run); }
    /// Whether the set-up has changed so that the description may no longer hold.
    [[nodiscard]] bool altered() const;
    [[nodiscard]] bool comparing() const { return !m_compared.empty(); }
    /// Markup that names what differs between the runs.
    [[nodiscard]] QString difference() const;
    [[nodiscard]] QString title() const;
    [[nodiscard]] QString description() const;
    /// The experiment as it stands, with its edits if the run still remembers them all.
    [[nodiscard]] Scenario scenario() const;

    void load(const Scenario& scenario);
    /// The experiment as it came.
    Q_INVOKABLE void reset() { load(m_scenario); }
    /// This set-up, from t = 0.
    Q_INVOKABLE void restart();
    /// Keeps this set-up as run A, and restarts both.
    Q_INVOKABLE void pin();
    Q_INVOKABLE void unpin();

    /// Solves every run up to `time`. Returns the one that blew up, if any did.
    const RunModel* solveTo(double time);
    void show(double time);

signals:
    void loaded();
    /// Every run is back at t = 0.
    void restarted();
    /// Runs were added or taken away.
    void runsChanged();
    void outlookChanged();
    void wordsChanged();

private:
    void compareWith(const std::vector<Setup>& setups);

    Scenario m_scenario;
    RunModel m_run;
    std::vector<std::unique_ptr<RunModel>> m_compared;
    ViewOptions m_view;
};

} // namespace springlab
