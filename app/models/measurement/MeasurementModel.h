#pragma once

#include "app/io/measurements/FittedScenario.h"
#include "app/models/measurement/ColumnsModel.h"
#include "app/models/playback/Playback.h"
#include "app/models/window/Task.h"

namespace springlab {

/// A student's file on its way to a fit. The fitted model borrows the experiment until it is adopted or
/// closed.
class MeasurementModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Lab")
    Q_PROPERTY(bool active READ active NOTIFY changed)
    Q_PROPERTY(QString fileName READ fileName NOTIFY changed)
    Q_PROPERTY(springlab::ColumnsModel* columns READ columns CONSTANT)
    Q_PROPERTY(springlab::Task* task READ task CONSTANT)
    Q_PROPERTY(QString mass READ mass NOTIFY changed)
    Q_PROPERTY(QString gravity READ gravity NOTIFY changed)
    Q_PROPERTY(bool needsMass READ needsMass NOTIFY changed)
    Q_PROPERTY(QString length READ length NOTIFY changed)
    Q_PROPERTY(bool swing READ swing NOTIFY changed)
    Q_PROPERTY(QStringList suggestions READ suggestions NOTIFY changed)
    Q_PROPERTY(bool fitted READ fitted NOTIFY changed)
    Q_PROPERTY(bool adoptable READ adoptable NOTIFY changed)
    Q_PROPERTY(bool sound READ sound NOTIFY changed)
    Q_PROPERTY(QString verdict READ verdict NOTIFY changed)
    Q_PROPERTY(QStringList results READ results NOTIFY changed)
    Q_PROPERTY(QString warnings READ warnings NOTIFY changed)
    Q_PROPERTY(QString notes READ notes NOTIFY changed)

public:
    MeasurementModel(Experiment& experiment, Playback& playback, Notice& notice);

    [[nodiscard]] bool active() const { return m_active; }
    [[nodiscard]] QString fileName() const;
    [[nodiscard]] ColumnsModel* columns() { return &m_columns; }
    [[nodiscard]] Task* task() { return &m_task; }
    [[nodiscard]] QString mass() const;
    [[nodiscard]] QString gravity() const;
    /// Whether the choice could give k or c, and the mass is still to be typed.
    [[nodiscard]] bool needsMass() const;
    [[nodiscard]] QString length() const;
    /// Whether the fit is of a string, whose length would give g.
    [[nodiscard]] bool swing() const { return m_fitted && m_report->isSwing(); }
    [[nodiscard]] QStringList suggestions() const;
    [[nodiscard]] bool fitted() const { return m_report != nullptr; }
    [[nodiscard]] bool adoptable() const { return m_fitted.has_value(); }
    [[nodiscard]] bool sound() const;
    [[nodiscard]] QString verdict() const;
    /// Markup: a name, then its value, for each result.
    [[nodiscard]] QStringList results() const;
    [[nodiscard]] QString warnings() const;
    [[nodiscard]] QString notes() const;
    [[nodiscard]] std::shared_ptr<const FitReport> report() const { return m_report; }
    /// The points measured within a few periods of the playhead.
    [[nodiscard]] std::vector<Vec2> stagePoints() const;

    /// The experiment that the fitted model has put aside, if it has.
    [[nodiscard]] const std::optional<Experiment::Snapshot>& borrowed() const { return m_borrowed; }
    /// Nothing while no file is open.
    [[nodiscard]] std::optional<ColumnsModel::Reading> reading() const;

    void open(MeasurementTable table) { open(ColumnsModel::Reading(std::move(table))); }
    void open(const ColumnsModel::Reading& reading);
    Q_INVOKABLE void enterMass(const QString& typed);
    Q_INVOKABLE void enterGravity(const QString& typed);
    /// Fits again with it, or without it if nothing is typed.
    Q_INVOKABLE void enterLength(const QString& typed);
    /// An end of the span, in seconds. The start is end 0.
    Q_INVOKABLE void enterEnd(int end, const QString& typed);
    /// Reads the file again in one of the columns' `encodings`.
    Q_INVOKABLE void chooseEncoding(int index);
    Q_INVOKABLE void takeSuggestion(int index);
    Q_INVOKABLE void fit();
    /// Back to the columns and the mass.
    Q_INVOKABLE void discardFit();
    /// Keeps the fitted model as the experiment.
    Q_INVOKABLE void adopt();
    /// Gives the experiment back as it was.
    Q_INVOKABLE void close();
    /// Closes, and leaves the experiment alone.
    void forget();

signals:
    void changed();
    void fitChanged();

private:
    void show(const FitReport& report);
    void clearFit();

    Experiment& m_experiment;
    Playback& m_playback;
    Notice& m_notice;
    bool m_active = false;
    ColumnsModel m_columns;
    std::optional<double> m_mass;   // kg
    std::optional<double> m_length; // m
    double m_gravity = Setup().gravity;
    std::shared_ptr<const FitReport> m_report;
    std::optional<FittedScenario> m_fitted;
    std::optional<Experiment::Snapshot> m_borrowed;
    Task m_task;
};

/// How many seconds of a record to show at once.
double spanToShow(const FitReport& report);

} // namespace springlab
