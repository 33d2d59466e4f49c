#pragma once

#include "app/models/Changes.h"
#include "physics/Cuts.h"
#include "physics/Events.h"
#include "physics/Forecast.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace springlab {

/// Where a run is expected to go, from which views choose scales that last.
struct Outlook {
    std::vector<Moment> moments;
    Reach reach;
    bool travels = false;              // the apparatus goes off for good, and a view must follow it
    std::optional<Vec2> equilibrium{}; // m, of the ball from the anchor, shaking aside
};

/// One run and the instant of it that is on show.
class RunModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of an Experiment")
    Q_PROPERTY(double time READ time NOTIFY momentChanged)
    Q_PROPERTY(double startTime READ startTime NOTIFY momentChanged)
    Q_PROPERTY(double endTime READ endTime NOTIFY momentChanged)
    Q_PROPERTY(QString clock READ clock NOTIFY momentChanged)
    Q_PROPERTY(int springLaw READ springLaw WRITE setSpringLaw NOTIFY parametersChanged)
    Q_PROPERTY(int solver READ solver WRITE setSolver NOTIFY parametersChanged)

public:
    struct Snapshot {
        Run run;
        double time = 0; // s
        bool over = false;
    };

    explicit RunModel(const Setup& setup = {}, Changes* changes = nullptr);
    explicit RunModel(Snapshot snapshot);

    /// With the ball let go, if it is held.
    [[nodiscard]] Snapshot snapshot() const;
    void restore(Snapshot snapshot);
    /// Takes a copy of its own record that has been solved further.
    void grow(Run longer) { m_run = std::move(longer); }

    [[nodiscard]] const Run& history() const { return m_run; }
    [[nodiscard]] const Moment& moment() const { return m_moment; }
    /// The parameters in force, with the position and velocity on show.
    [[nodiscard]] const Setup& setup() const { return m_setup; }
    /// The parameters in force, with the position and velocity of t = 0, and what was cut tied again.
    [[nodiscard]] Setup restartSetup() const;
    [[nodiscard]] const Outlook& outlook() const { return m_outlook; }
    /// Whether its solver may run away, so that its size must not set the scale for other runs.
    [[nodiscard]] bool isRough() const { return m_setup.solver != Solver::Accurate; }
    /// Whether it halted before the time on show, and so has no values there.
    [[nodiscard]] bool isOver() const { return m_over; }
    [[nodiscard]] bool isHeld() const { return m_held; }

    /// The playhead, in s. With a fixed-step solver it runs ahead of the moment, by less than a step.
    [[nodiscard]] double time() const { return m_time; }
    [[nodiscard]] double startTime() const { return m_run.startTime(); }
    [[nodiscard]] double endTime() const { return m_run.endTime(); }
    [[nodiscard]] QString clock() const;
    [[nodiscard]] int springLaw() const { return static_cast<int>(m_setup.springLaw); }
    [[nodiscard]] int solver() const { return static_cast<int>(m_setup.solver); }

    /// With `edits`, the playhead stands at the last of them.
    void start(const Setup& setup, std::span<const Edit> edits = {});
    /// Solves ahead without moving the playhead. Returns false if the solver blows up.
    bool solveTo(double time) { return m_run.extendTo(time); }
    /// Moves the playhead within what is solved.
    void show(double time);
    std::optional<double> find(Event event, Direction direction);

    /// Continues from the playhead with another set-up, drawn onto its parts; or says why it cannot.
    void edit(const Setup& setup);
    /// For a compared run.
    void follow(const std::vector<Cut>& cuts);
    void setSpringLaw(int law);
    void setSolver(int solver);
    void setZeroHeight(double height);
    /// Keeps the ball at `position` until it is let go.
    void hold(Vec2 position);
    void letGo();

signals:
    void momentChanged();
    void parametersChanged();
    /// What was recorded has changed, rather than grown.
    void rewritten();
    /// An edit has dropped whatever was recorded after the playhead.
    void cutShort();
    void outlookChanged();
    void refused(springlab::StartFault fault);

private:
    void readMoment();
    void lookAhead(Reach reach, bool travelling = false);
    void announceRewrite();

    Changes* m_changes = nullptr;
    Run m_run;
    Setup m_setup;
    Moment m_moment;
    Outlook m_outlook;
    double m_time = 0;
    bool m_held = false;
    bool m_over = false;
};

} // namespace springlab
