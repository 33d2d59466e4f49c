pragma ComponentBehavior: Bound
import QtQuick
import SpringLab
import SpringLab.Models

// The two charts, or one of them where there is room for only one.
Item {
    id: column

    required property Lab lab
    // The chart that fills the window, or −1.
    property int filling: -1
    // The one on show, where there is room for only one.
    property int onlyChart: 0
    readonly property bool tabled: lab.work.active && !lab.measurement.fitted
    readonly property bool solving: lab.mode.page !== WindowMode.Closed
    readonly property int stackAt: lab.measurement.fitted ? -1 : Array.from(lab.view.charts).indexOf("motion")
    readonly property bool abreast: filling >= 0 || width > 2 * height
    readonly property bool single: filling >= 0 || (solving && width < Theme.px(760)) || stackAt >= 0 || (Theme.low && !abreast)
    readonly property int chartWidth: !abreast || single ? width : (width - Theme.gap) / 2
    readonly property int chartHeight: abreast || single ? height : (height - Theme.gap) / 2

    signal fillToggled(int place)

    function plotAt(place: int): PlotModel {
        return (charts.itemAt(place) as ChartCard).plot;
    }

    onStackAtChanged: onlyChart = stackAt >= 0 ? stackAt : onlyChart
    onTabledChanged: {
        if (tabled && stackAt < 0 && !plotAt(onlyChart).hasArea && plotAt(1 - onlyChart).hasArea)
            onlyChart = 1 - onlyChart;
    }

    Each {
        id: charts

        model: 2

        ChartCard {
            required property int index
            readonly property bool second: index === 1 && !column.single

            x: second ? column.width - width : 0
            y: second ? column.height - height : 0
            width: column.chartWidth
            height: column.chartHeight
            visible: column.filling >= 0 ? filling : !column.single || index === column.onlyChart
            lab: column.lab
            place: index
            filling: column.filling === index
            alone: column.single && !filling
            onOtherWanted: column.onlyChart = 1 - index
            onFillToggled: column.fillToggled(index)
        }
    }
}
