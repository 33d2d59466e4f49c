#pragma once

#include "app/models/Lab.h"
#include "app/models/plots/Charts.h"
#include "app/models/plots/LegendEntry.h"
#include "app/models/plots/Plotter.h"
#include "app/models/text/LiveFigures.h"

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
    Q_PROPERTY(QString xTitle READ xTitle NOTIFY chartChanged)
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
    explicit PlotModel(QObject* parent = nullptr);

    void setLab(Lab* lab);
    /// 0 for the upper chart, 1 for the lower.
    void setPlace(int place);
    /// How many steps between ticks the y axis has room for.
    void setMostSteps(int steps);

    [[nodiscard]] const Plot& plot() const { return m_plot; }
    [[nodiscard]] QString chartId() const { return m_chartId; }
    [[nodiscard]] QString title() const;
    [[nodiscard]] QString xTitle() const { return m_spec.xTitle; }
    [[nodiscard]] bool againstTime() const { return m_spec.xTitle.isEmpty(); }
    [[nodiscard]] int seriesCount() const { return static_cast<int>(m_spec.series.size()); }
    [[nodiscard]] bool twoMove() const { return m_cast.twoBalls || (m_lab && m_lab->run()->setup().anchor); }
    [[nodiscard]] QString remark() const { return m_remark; }
    // Ticks are fractions of their axis.
    [[nodiscard]] QList<double> xTicks() const;
    [[nodiscard]] QList<double> yTicks() const;
    [[nodiscard]] QStringList xLabels() const;
    [[nodiscard]] QStringList yLabels() const;
    [[nodiscard]] double zeroLevel() const { return std::clamp(m_plot.y.fractionOf(0), 0.0, 1.0); }
    [[nodiscard]] Task* task() { return &m_task; }
    [[nodiscard]] bool curvesCovered() const { return m_lab && m_lab->view()->curvesCovered(); }
    [[nodiscard]] bool valuesCovered() const { return m_lab && m_lab->view()->valuesCovered(); }

    Q_INVOKABLE springlab::LegendEntry* entry(int index) const { return m_entries.value(index); }
    Q_INVOKABLE static QString nameOf(const QString& id) { return Charts::spec(id).name; }
    Q_INVOKABLE void toggle(int index);
    /// Goes to the moment this far along the time axis.
    Q_INVOKABLE void seek(double fraction);
    /// Starts the chart afresh, as after its task was cancelled.
    Q_INVOKABLE void reopen();

signals:
    void chartChanged();
    void axesChanged();
    void redrawn();
    /// Only the picture around the cursor is out of date.
    void cursorMoved();

private:
    [[nodiscard]] std::unique_ptr<Plotter> makePlotter();
    [[nodiscard]] QString wantedChart() const;
    [[nodiscard]] ChartSpec wantedSpec() const;
    void followView();
    void followCast();
    void describe();
    void rebuild();
    void follow();
    bool fitAxes(bool mayShrink);
    void readValues();
    void makeRoomForValues();
    [[nodiscard]] std::vector<LiveValue> liveValues() const;
    [[nodiscard]] QStringList wordValues(const std::vector<LiveValue>& values) const;

    Lab* m_lab = nullptr;
    int m_place = 0;
    int m_mostSteps = 5;
    QString m_chartId;
    Cast m_cast;
    ChartSpec m_spec;
    Plot m_plot;
    QString m_remark;
    bool m_covered = false;
    std::unique_ptr<Plotter> m_plotter;
    Task m_task; // after the plotter, so that it stops first
    QList<LegendEntry*> m_entries;
};

} // namespace springlab
