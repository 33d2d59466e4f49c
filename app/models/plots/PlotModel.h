#pragma once

#include "app/models/Lab.h"
#include "app/models/plots/Charts.h"
#include "app/models/plots/LegendEntry.h"
#include "app/models/plots/Plotter.h"

namespace springlab {

/// The chart in one of the window's two places: its curves, its axes and its legend.
class PlotModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(springlab::Lab* lab MEMBER m_lab WRITE setLab NOTIFY chartChanged REQUIRED)
    Q_PROPERTY(int place MEMBER m_place WRITE setPlace NOTIFY chartChanged REQUIRED)
    Q_PROPERTY(int mostSteps MEMBER m_mostSteps WRITE setMostSteps NOTIFY axesChanged)
    Q_PROPERTY(QString chartId READ chartId NOTIFY chartChanged)
    Q_PROPERTY(QString title READ title NOTIFY chartChanged)
    Q_PROPERTY(QString heading READ heading NOTIFY chartChanged)
    Q_PROPERTY(QString xTitle READ xTitle NOTIFY chartChanged)
    Q_PROPERTY(QStringList yTitles READ yTitles NOTIFY legendChanged)
    Q_PROPERTY(bool stacked READ stacked NOTIFY chartChanged)
    Q_PROPERTY(QStringList modes READ modes NOTIFY chartChanged)
    Q_PROPERTY(int mode READ mode WRITE setMode NOTIFY chartChanged)
    Q_PROPERTY(bool hasSlope READ hasSlope NOTIFY chartChanged)
    Q_PROPERTY(bool hasArea READ hasArea NOTIFY chartChanged)
    Q_PROPERTY(bool slopeShown MEMBER m_slopeShown WRITE showSlope NOTIFY legendChanged)
    Q_PROPERTY(QStringList studyChoices READ studyChoices NOTIFY legendChanged)
    Q_PROPERTY(int studied READ studied WRITE study NOTIFY legendChanged)
    Q_PROPERTY(QString letters READ letters NOTIFY legendChanged)
    Q_PROPERTY(int runCount READ runCount NOTIFY legendChanged)
    Q_PROPERTY(int keptCount READ keptCount NOTIFY legendChanged)
    Q_PROPERTY(QStringList slopes MEMBER m_slopes NOTIFY readingsChanged)
    Q_PROPERTY(QStringList areas MEMBER m_areas NOTIFY readingsChanged)
    Q_PROPERTY(QList<double> paneTops READ paneTops NOTIFY axesChanged)
    Q_PROPERTY(QList<double> zeroLevels READ zeroLevels NOTIFY axesChanged)
    Q_PROPERTY(bool againstTime READ againstTime NOTIFY chartChanged)
    Q_PROPERTY(int seriesCount READ seriesCount NOTIFY chartChanged)
    Q_PROPERTY(bool twoMove READ twoMove NOTIFY chartChanged)
    Q_PROPERTY(QString remark READ remark NOTIFY axesChanged)
    Q_PROPERTY(QList<double> xTicks READ xTicks NOTIFY axesChanged)
    Q_PROPERTY(QList<double> yTicks READ yTicks NOTIFY axesChanged)
    Q_PROPERTY(QStringList xLabels READ xLabels NOTIFY axesChanged)
    Q_PROPERTY(QStringList yLabels READ yLabels NOTIFY axesChanged)
    Q_PROPERTY(double zeroLevel READ zeroLevel NOTIFY axesChanged)
    Q_PROPERTY(springlab::Task* task READ task CONSTANT)

public:
    using QObject::QObject;

    void setLab(Lab* lab);
    /// 0 for the upper chart, 1 for the lower.
    void setPlace(int place);
    /// How many steps between ticks the y axis has room for.
    void setMostSteps(int steps);

    [[nodiscard]] const Plot& plot() const { return m_plot; }
    [[nodiscard]] QString chartId() const { return m_chartId; }
    [[nodiscard]] QString title() const;
    /// The title, without a unit that the axis gives.
    [[nodiscard]] QString heading() const { return m_spec.upward.empty() ? title() : m_spec.name; }
    [[nodiscard]] QString xTitle() const { return againstTime() ? QStringLiteral("$t$/s") : m_spec.xTitle; }
    /// One for each pane, from the top.
    [[nodiscard]] QStringList yTitles() const;
    [[nodiscard]] bool stacked() const { return m_spec.isStacked(); }
    /// The ways in which this chart can be taken, as along x or along y. Markup.
    [[nodiscard]] QStringList modes() const;
    [[nodiscard]] int mode() const;
    void setMode(int mode);

    [[nodiscard]] bool hasSlope() const;
    [[nodiscard]] bool hasArea() const;
    void showSlope(bool shown);
    /// The symbols of the curves whose slope and area can be chosen, and the one that is.
    [[nodiscard]] QStringList studyChoices() const;
    [[nodiscard]] int studied() const;
    void study(int choice);
    /// Markup for each pane, empty where there is none.
    [[nodiscard]] QStringList slopes() const { return m_slopes; }
    [[nodiscard]] QStringList areas() const { return m_areas; }

    /// Of the runs that the legend has values for, a line each.
    [[nodiscard]] QString letters() const;
    [[nodiscard]] int runCount() const;
    /// How many series are not left out.
    [[nodiscard]] int keptCount() const;
    [[nodiscard]] bool againstTime() const { return m_spec.xTitle.isEmpty(); }
    [[nodiscard]] int seriesCount() const { return static_cast<int>(m_spec.series.size()); }
    [[nodiscard]] bool twoMove() const { return m_cast.bodies.size() > 1; }
    [[nodiscard]] QString remark() const { return m_remark; }
    // Ticks are fractions of their axis.
    [[nodiscard]] QList<double> xTicks() const;
    [[nodiscard]] QList<double> yTicks() const;
    [[nodiscard]] QStringList xLabels() const;
    [[nodiscard]] QStringList yLabels() const;
    [[nodiscard]] double zeroLevel() const { return std::clamp(m_plot.y.fractionOf(0), 0.0, 1.0); }
    [[nodiscard]] QList<double> zeroLevels() const;
    [[nodiscard]] QList<double> paneTops() const;
    [[nodiscard]] Lab* lab() const { return m_lab; }
    [[nodiscard]] Task* task() { return &m_task; }
    [[nodiscard]] bool curvesCovered() const { return m_lab && m_lab->view()->curvesCovered(); }
    [[nodiscard]] bool valuesCovered() const { return m_lab && m_lab->view()->valuesCovered(); }

    Q_INVOKABLE springlab::LegendEntry* entry(int index) const { return m_entries.value(index); }
    Q_INVOKABLE static QString nameOf(const QString& id) { return Charts::spec(id).name; }
    Q_INVOKABLE void toggle(int index);
    /// Goes to the moment this far along the time axis.
    Q_INVOKABLE void seek(double fraction);
    /// Sets the time span to the round one nearest to this.
    void spanAbout(double seconds);
    /// Goes to the next longer round span (1), or the next shorter (−1).
    void stepSpan(int direction);
    /// Starts the chart afresh, as after its task was cancelled.
    Q_INVOKABLE void reopen();

signals:
    void chartChanged();
    void axesChanged();
    void legendChanged();
    void readingsChanged();
    void redrawn();
    /// Only the picture around the cursor is out of date.
    void cursorMoved();

private:
    [[nodiscard]] std::unique_ptr<Plotter> makePlotter();
    [[nodiscard]] QString wantedChart() const;
    [[nodiscard]] ChartSpec wantedSpec() const;
    [[nodiscard]] Gauge wantedGauge() const;
    [[nodiscard]] std::vector<std::size_t> shownSeries() const;
    [[nodiscard]] std::vector<std::size_t> studiedSeries() const;
    [[nodiscard]] const Curve* mainCurve(std::size_t series) const;
    void followView();
    void followCast();
    void followMarks();
    void describe();
    void describeEntries();
    void rebuild();
    void follow();
    bool placeMarks();
    void placeStudies();
    void placePhases();
    bool fitAxes(bool mayShrink);
    void readLevels();
    void readValues();
    void readOff();
    void makeRoomForValues();

    Lab* m_lab = nullptr;
    int m_place = 0;
    int m_mostSteps = 5;
    QString m_chartId;
    Cast m_cast;
    Gauge m_gauge;
    std::optional<bool> m_upright; // the line that was chosen for an oscillation in the plane
    Vantage m_vantage;             // on the main run
    ChartSpec m_spec;
    bool m_slopeShown = false;
    std::optional<std::size_t> m_studied;
    QStringList m_slopes;
    QStringList m_areas;
    qint64 m_beat = -1;
    Plot m_plot;
    QString m_remark;
    bool m_covered = false;
    std::unique_ptr<Plotter> m_plotter;
    Task m_task; // after the plotter, so that it stops first
    QList<LegendEntry*> m_entries;
};

} // namespace springlab
