pragma ComponentBehavior: Bound
import QtQuick
import SpringLab
import SpringLab.Models

// The two charts, one above the other.
Item {
    id: column

    required property Lab lab
    // The chart that fills the window, or −1.
    property int filling: -1
    // A low window has room for one chart.
    property int onlyChart: 0

    signal fillToggled(int place)

    function plotAt(place: int): PlotModel {
        return (charts.itemAt(place) as ChartCard).plot;
    }

    Repeater {
        id: charts

        model: 2

        ChartCard {
            required property int index

            y: index === 0 ? 0 : column.height - height
            width: column.width
            height: filling || Theme.low ? column.height : Math.floor((column.height - Theme.gap) / 2)
            visible: filling || (column.filling < 0 && (!Theme.low || index === column.onlyChart))
            lab: column.lab
            place: index
            filling: column.filling === index
            onOtherWanted: column.onlyChart = 1 - index
            onFillToggled: column.fillToggled(index)
        }
    }
}
