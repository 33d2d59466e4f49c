import QtQuick
import QtCharts

// The obvious way to draw the two charts: LineSeries fed by append, under a scrolling axis. It has no stage.
Window {
    id: window

    property real time: 0

    Repeater {
        model: [5, 4]

        ChartView {
            id: chart

            function feed(time) {
                for (let curve = 0; curve < count; ++curve) {
                    series(curve).append(time, Math.sin(2.4 * time + curve));
                    if (series(curve).count > 600)
                        series(curve).remove(0);
                }
            }

            x: window.width - width
            y: index * height
            width: 0.33 * window.width
            height: 0.41 * window.height
            antialiasing: true
            Component.onCompleted: {
                for (let curve = 0; curve < modelData; ++curve)
                    createSeries(ChartView.SeriesTypeLine, "curve " + curve, across, up).width = 3;
                for (let point = -600; point < 0; ++point)
                    feed(point / 60);
                window.timeChanged.connect(() => feed(window.time));
            }

            ValuesAxis { id: across; min: window.time - 10; max: window.time }
            ValuesAxis { id: up; min: -1; max: 1 }
        }
    }
}
