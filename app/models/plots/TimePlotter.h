#pragma once

#include "app/models/plots/Charts.h"
#include "app/models/plots/Plotter.h"
#include "app/models/scene/Experiment.h"

namespace springlab {

/// Plots against time. The axis turns a page instead of scrolling, so a frame adds only its new points.
/// Each narrow column of a page keeps its lowest and highest value: no peak is lost, however long the page.
/// A bounce that outruns the ticks is followed between them, so it shows as its true band.
class TimePlotter : public Plotter {
public:
    TimePlotter(const Experiment& experiment, ChartSpec spec);

    void rebuild(Plot& plot) override;
    Change follow(Plot& plot) override;

private:
    /// The column of a curve that is still filling.
    struct Column {
        qint64 number = -1;
        QPointF low;
        QPointF high;
        std::size_t pointsBefore = 0;
    };
    /// The curves of one run.
    struct Track {
        const RunModel* run;
        const RunModel* other; // for a distance
        std::size_t firstCurve;
        Run::Index next;
        Vantage vantage;
        qint64 column = -1;
        int closeLooks = 0; // within that column
    };

    [[nodiscard]] Range page() const;
    /// Keeps what the next page shares with this one, which may have been dear to find. False if it shares
    /// none.
    bool turnPage(Plot& plot);
    void addTrack(Plot& plot, const RunModel& run, int ghost);
    void extend(Plot& plot, Track& track);
    [[nodiscard]] bool needsCloseLook(Track& track, double time) const;
    void addMoment(Plot& plot, const Track& track, const Instant& moment, bool breaks);
    [[nodiscard]] qint64 columnAt(double time) const;
    static void add(Curve& curve, Column& column, qint64 number, QPointF point);
    [[nodiscard]] double measure(const Series& series, const Track& track, const Instant& moment) const;

    const Experiment& m_experiment;
    ChartSpec m_spec;
    Range m_page;
    std::vector<Track> m_tracks;
    std::vector<Column> m_columns; // one for each curve
};

} // namespace springlab
