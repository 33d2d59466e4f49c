pragma ComponentBehavior: Bound
import QtQuick
import SpringLab
import SpringLab.Models

// The energies now, in the legend's order and on the scale of the curves beside them.
Row {
    id: bars

    required property PlotModel plot
    property bool covered: false
    // There is room for their symbols.
    property bool named: false

    Each {
        model: bars.plot.seriesCount

        Item {
            id: bar

            required property int index
            readonly property LegendEntry entry: bars.plot.entry(index)
            readonly property int zero: Math.round((1 - bars.plot.zeroLevel) * height)
            readonly property int end: bars.covered || entry.hidden ? zero : Math.round((1 - entry.level) * height)

            visible: !entry.idle
            width: Math.floor(bars.width / Math.max(bars.plot.keptCount, 1))
            height: bars.height

            Rectangle {
                anchors.fill: parent
                anchors.leftMargin: Theme.px(bars.named ? 6 : 0)
                anchors.rightMargin: Theme.px(bars.named ? 6 : 2)
                color: Theme.well

                Rectangle {
                    y: Math.min(bar.zero, bar.end)
                    width: parent.width
                    height: Math.max(Math.abs(bar.end - bar.zero), 1)
                    color: Theme.colorOf(bar.entry.hue)
                }
            }
            MathText {
                anchors.horizontalCenter: parent.horizontalCenter
                y: parent.height + Theme.px(3)
                visible: bars.named
                markup: bar.entry.symbol
                color: Theme.muted
                font.pixelSize: Theme.smallType
            }
        }
    }
}
