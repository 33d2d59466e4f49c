#pragma once

#include "app/models/playback/Playback.h"
#include "app/models/trials/WorldTrials.h"

namespace springlab {

class TrialsDigest;

/// The table of trials, and the line through two of its columns. The table itself is the experiment's.
class TrialsModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Lab")
    Q_PROPERTY(bool active READ active WRITE setActive NOTIFY activeChanged)
    Q_PROPERTY(bool graphShown MEMBER m_graphShown NOTIFY lookChanged)
    Q_PROPERTY(bool theoryShown MEMBER m_theoryShown NOTIFY lookChanged)
    Q_PROPERTY(int selected MEMBER m_selected NOTIFY lookChanged)
    Q_PROPERTY(QString note READ note NOTIFY lookChanged)

    Q_PROPERTY(int count READ count NOTIFY changed)
    Q_PROPERTY(QStringList headings MEMBER m_headings NOTIFY changed)
    Q_PROPERTY(QList<int> spareColumns MEMBER m_spareColumns NOTIFY changed)
    Q_PROPERTY(QStringList cells MEMBER m_cells NOTIFY changed)
    Q_PROPERTY(QString constants MEMBER m_constants NOTIFY changed)
    Q_PROPERTY(QString legend MEMBER m_legend NOTIFY changed)
    Q_PROPERTY(bool isLab READ isLab NOTIFY changed)
    Q_PROPERTY(bool canRecord READ canRecord NOTIFY changed)
    Q_PROPERTY(QString planText READ planText NOTIFY changed)
    Q_PROPERTY(QStringList columnNames READ columnNames NOTIFY changed)
    Q_PROPERTY(QList<int> axisColumns READ axisColumns NOTIFY changed)
    Q_PROPERTY(QList<int> axisForms READ axisForms NOTIFY changed)
    Q_PROPERTY(QStringList formSymbols READ formSymbols NOTIFY changed)
    Q_PROPERTY(bool line READ line WRITE setLine NOTIFY changed)
    Q_PROPERTY(QString results READ results NOTIFY changed)
    Q_PROPERTY(QString remark READ remark NOTIFY changed)
    Q_PROPERTY(QString theory READ theory NOTIFY lookChanged)
    Q_PROPERTY(QStringList unknowns READ unknowns NOTIFY changed)
    Q_PROPERTY(int unknown READ unknown WRITE setUnknown NOTIFY changed)
    Q_PROPERTY(bool revealed READ revealed WRITE setRevealed NOTIFY changed)

public:
    static constexpr int figures = 4; // of a cell

    TrialsModel(Experiment& experiment, Playback& playback, Notice& notice);

    [[nodiscard]] const TrialsDigest& digest() const { return *m_digest; }
    [[nodiscard]] bool theoryShown() const { return m_theoryShown; }
    /// A row, or −1.
    [[nodiscard]] int selected() const { return m_selected; }
    /// Why the selected row, or else the last that lacks one, has no period.
    [[nodiscard]] QString note() const;
    [[nodiscard]] int count() const { return static_cast<int>(table().rows.size()); }
    /// What `runPlan` would do, as markup; empty if there is no plan that it can run.
    [[nodiscard]] QString planText() const;

    // Axis 0 is x, and axis 1 is y. A form is the column itself (0), its square (1) or its inverse (2).
    [[nodiscard]] QStringList columnNames() const;
    [[nodiscard]] QList<int> axisColumns() const;
    [[nodiscard]] QList<int> axisForms() const;
    /// The three of x, and then the three of y.
    [[nodiscard]] QStringList formSymbols() const;
    Q_INVOKABLE void setAxisColumn(int axis, int column);
    Q_INVOKABLE void setAxisForm(int axis, int form);
    [[nodiscard]] bool line() const { return table().line; }
    void setLine(bool line);
    [[nodiscard]] QString results() const;
    [[nodiscard]] QString remark() const;
    /// Empty while it is covered.
    [[nodiscard]] QString theory() const;

    /// "No unknown", and then what can be hidden.
    [[nodiscard]] QStringList unknowns() const;
    [[nodiscard]] int unknown() const;
    void setUnknown(int place);
    [[nodiscard]] bool revealed() const { return table().revealed; }
    void setRevealed(bool revealed);

    /// Whether the class fills it from instruments.
    [[nodiscard]] bool isLab() const { return table().isLab(); }
    /// Returns whether any was new.
    bool addLabRows(const std::vector<Trial>& rows, const std::optional<TrialPlan>& plan);
    /// A world must first be told what to read.
    [[nodiscard]] bool canRecord() const { return !world() || !table().readings.isEmpty(); }
    /// Measures the trial on the stage, as the experiment's work.
    Q_INVOKABLE void record();
    /// Measures a series for each run on the stage, likewise.
    void vary(const TrialPlan& plan);
    /// In a world. The rows that are there take the `reading` too, if it is new.
    void vary(const TrialPlan& plan, const QString& reading);
    Q_INVOKABLE void runPlan() { vary(table().plan); }
    /// Those that a series can vary on this apparatus. The hidden one is not among them.
    [[nodiscard]] QStringList keysToVary() const;
    static std::vector<double> valuesOf(const TrialPlan& plan);
    /// Puts the selected trial on the stage, and starts it.
    Q_INVOKABLE void replay();
    Q_INVOKABLE void removeSelected();
    Q_INVOKABLE void clear();
    /// As this computer's spreadsheets like it.
    Q_INVOKABLE QByteArray csv() const;

    [[nodiscard]] bool active() const { return m_active; }
    void setActive(bool active);

    /// The set-up on the stage.
    [[nodiscard]] Setup present() const;
    /// Nothing for two balls.
    [[nodiscard]] std::optional<WorldTrials> world() const;

signals:
    void activeChanged();
    void lookChanged();
    void changed();

private:
    [[nodiscard]] const TrialTable& table() const { return m_experiment.trials(); }
    [[nodiscard]] QStringList keysToHide() const;
    [[nodiscard]] bool hasRoomFor(std::size_t rows);
    void edit(const std::function<void(TrialTable&)>& change);
    void add(const std::vector<Trial>& trials, const std::optional<TrialPlan>& plan);
    // In WorldRecording.cpp, with the other `vary`.
    void measureWorld(const std::vector<std::optional<double>>& values, TrialTable grown);
    void replayWorld(const Trial& row);
    void varyInLab(const TrialPlan& plan);
    void arrive();
    void followSetup();
    void refresh();

    Experiment& m_experiment;
    Playback& m_playback;
    Notice& m_notice;
    std::shared_ptr<const TrialsDigest> m_digest;
    std::shared_ptr<const Document> m_document;
    QStringList m_headings;    // markup
    QList<int> m_spareColumns; // readings that are on no axis, in the order that a narrow table drops them
    QStringList m_cells;       // row by row
    QString m_constants;       // markup
    QString m_legend;          // markup: what a world's readings are
    int m_selected = -1;
    bool m_active = false;
    bool m_graphShown = false;
    bool m_theoryShown = false;
};

} // namespace springlab
