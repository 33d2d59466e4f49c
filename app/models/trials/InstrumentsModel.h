#pragma once

#include "app/models/trials/Readout.h"
#include "app/models/trials/TrialsModel.h"

namespace springlab {

/// The instruments on the stage, the one thing that a lab varies, and the readings that the class enters.
class InstrumentsModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Lab")
    Q_PROPERTY(QList<bool> present READ present NOTIFY changed)
    Q_PROPERTY(bool canAddGate READ canAddGate NOTIFY changed)
    Q_PROPERTY(QString setting READ setting NOTIFY changed)
    Q_PROPERTY(bool canLessen READ canLessen NOTIFY changed)
    Q_PROPERTY(bool canIncrease READ canIncrease NOTIFY changed)
    Q_PROPERTY(QStringList symbols READ symbols NOTIFY changed)
    Q_PROPERTY(QStringList units READ units NOTIFY changed)
    Q_PROPERTY(QStringList entries READ entries NOTIFY changed)
    Q_PROPERTY(bool hasEntries READ hasEntries NOTIFY changed)

public:
    enum Kind { RulerKind, WeightsKind, StopwatchKind, GatesKind, ScatterKind };

    InstrumentsModel(Experiment& experiment, Playback& playback, Notice& notice, TrialsModel& trials);

    [[nodiscard]] const Instruments& instruments() const { return m_experiment.trials().instruments; }
    /// At the playhead.
    [[nodiscard]] Dials dials() const;
    /// By `Kind`.
    [[nodiscard]] QList<bool> present() const;
    /// Puts one where the chosen body moves, or takes all of that kind away.
    Q_INVOKABLE void toggle(int kind);
    [[nodiscard]] bool canAddGate() const { return std::ssize(instruments().gates) < Instruments::mostGates; }
    Q_INVOKABLE void addGate();
    void place(const Instruments& instruments);
    /// On the path that passes nearest to a point.
    [[nodiscard]] LightGate gateNear(Vec2 point) const;
    /// Starts it by hand, stops it, or hands it back.
    void pressStopwatch();

    /// Markup that names what `step` changes. Empty if there is nothing.
    [[nodiscard]] QString setting() const;
    [[nodiscard]] bool canLessen() const { return nextValue(-1).has_value(); }
    [[nodiscard]] bool canIncrease() const { return nextValue(1).has_value(); }
    /// Hooks on a weight or takes one off; with no weights, it goes to the plan's next value.
    Q_INVOKABLE void step(int direction);

    // Of the columns that are read.
    [[nodiscard]] QStringList symbols() const;
    [[nodiscard]] QStringList units() const;
    [[nodiscard]] QStringList entries() const;
    [[nodiscard]] bool hasEntries() const { return !m_entries.isEmpty(); }
    Q_INVOKABLE void enter(int field, const QString& typed);
    /// What the class has entered, and for the rest, what the instruments show.
    Q_INVOKABLE void record();

signals:
    void changed();
    void watchPressed();

private:
    [[nodiscard]] std::vector<LabColumn> readColumns() const;
    [[nodiscard]] QString settingKey() const;
    [[nodiscard]] std::optional<double> settingValue() const;
    [[nodiscard]] std::optional<double> nextValue(int direction) const;
    [[nodiscard]] Ruler rulerBeside(int body) const;
    void forget();

    Experiment& m_experiment;
    Playback& m_playback;
    Notice& m_notice;
    TrialsModel& m_trials;
    mutable Readout m_readout;
    std::vector<double> m_presses;   // s, of the stopwatch by hand
    QMap<QString, double> m_entries; // by column
};

} // namespace springlab
