#pragma once

#include "app/io/Problem.h"
#include "app/models/build/LiveMeasures.h"
#include "app/models/scene/Changes.h"
#include "app/models/scene/Vectors.h"
#include "physics/Events.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace springlab {

/// Two balls and one link at the instant on show, for what only they have.
struct ApparatusNow {
    Setup setup; // the parameters in force, with the position and velocity on show
    Moment moment;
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
        History run;
        double time = 0; // s
        bool over = false;
    };

    explicit RunModel(const Setup& setup = {}, Changes* changes = nullptr);
    explicit RunModel(Snapshot snapshot);
    /// For reading its numbers alone.
    struct NoOutlook {};
    RunModel(Snapshot snapshot, NoOutlook);

    /// With the ball let go, if it is held.
    [[nodiscard]] Snapshot snapshot() const;
    void restore(Snapshot snapshot);
    /// Takes a copy of its own record that has been solved further.
    void grow(History longer) { m_run = std::move(longer); }

    [[nodiscard]] const History& history() const { return m_run; }
    [[nodiscard]] const Instant& instant() const { return m_instant; }
    /// Null for a world.
    [[nodiscard]] const ApparatusNow* apparatus() const { return m_apparatus ? &*m_apparatus : nullptr; }
    /// From t = 0 with the parameters in force, and with what was cut tied again.
    [[nodiscard]] History restarted() const { return m_run.restarted(m_time); }
    /// The figure of that start. Null for two balls.
    [[nodiscard]] const std::shared_ptr<const build::Draft>& draft() const;
    /// The same, or that of a world that moves as the two balls do.
    [[nodiscard]] std::shared_ptr<const build::Draft> figure() const;
    /// Its dimensions that follow the motion.
    [[nodiscard]] std::vector<build::Measure> liveMeasures() const;
    /// What there is to show of a body as things stand.
    [[nodiscard]] Cast castOf(int body) const;
    [[nodiscard]] const Outlook& outlook() const { return m_outlook; }
    /// Whether its solver may run away, so that its size must not set the scale for other runs.
    [[nodiscard]] bool isRough() const { return solver() != static_cast<int>(Solver::Accurate); }
    /// Whether it halted before the time on show, and so has no values there.
    [[nodiscard]] bool isOver() const { return m_over; }
    [[nodiscard]] bool isHeld() const { return m_held; }

    /// The playhead, in s. With a fixed-step solver it runs ahead of the moment, by less than a step.
    [[nodiscard]] double time() const { return m_time; }
    [[nodiscard]] double startTime() const { return m_run.startTime(); }
    [[nodiscard]] double endTime() const { return m_run.endTime(); }
    [[nodiscard]] QString clock() const;
    [[nodiscard]] int springLaw() const { return static_cast<int>(tetherOf(m_instant, 0).law); }
    [[nodiscard]] int solver() const { return m_apparatus ? static_cast<int>(m_apparatus->setup.solver) : 0; }

    /// With `edits`, the playhead stands at the last of them.
    void start(const Setup& setup, std::span<const Edit> edits = {});
    /// Solves ahead without moving the playhead. Returns false if the solver blows up.
    bool solveTo(double time) { return m_run.extendTo(time); }
    /// Moves the playhead within what is solved.
    void show(double time);
    std::optional<double> find(Event event, Direction direction);

    /// Continues from the playhead with another set-up, drawn onto its parts; or says why it cannot.
    void edit(const Setup& setup);
    /// The same for a world. `change` is given an edit that changes nothing.
    void edit(const std::function<void(world::Edit&)>& change);
    /// In a world, a `Tie` is the place of a link in its list.
    void cut(Tie tie);
    /// For a compared run.
    void follow(const std::vector<Cut>& cuts);
    void setSpringLaw(int law);
    void setSolver(int solver);
    void setZeroHeight(double height);
    /// Keeps the ball at `position` until it is let go.
    void hold(Vec2 position);
    /// The same for a body of a world, which settles on a track that is `within` that far.
    void hold(int body, Vec2 position, double within);
    void letGo();

signals:
    void momentChanged();
    void parametersChanged();
    /// What was recorded has changed, rather than grown.
    void rewritten();
    /// An edit has dropped whatever was recorded after the playhead.
    void cutShort();
    void outlookChanged();
    void refused(const springlab::LiveText& why);

private:
    void readMoment();
    void finishEdit();
    void announceRewrite();

    Changes* m_changes = nullptr;
    History m_run;
    Instant m_instant;
    std::optional<ApparatusNow> m_apparatus;
    Outlook m_outlook;
    mutable std::shared_ptr<const build::Draft> m_draft;
    mutable build::LiveMeasures m_live;
    double m_time = 0;
    bool m_held = false;
    bool m_over = false;
};

} // namespace springlab
