pragma ComponentBehavior: Bound
import QtQuick
import SpringLab
import SpringLab.Models

// The energies now, on the scale of the curves beside them.
Row {
    id: bars

    required property PlotModel plot
    property bool covered: false

    Repeater {
        model: bars.plot.seriesCount

        Item {
            id: bar

            required property int index
            readonly property LegendEntry entry: bars.plot.entry(index)
            readonly property int zero: Math.round((1 - bars.plot.zeroLevel) * height)
            readonly property int end: bars.covered || entry.hidden ? zero : Math.round((1 - entry.level) * height)

            width: Math.floor((bars.width - Theme.px(2)) / bars.plot.seriesCount)
            height: bars.height

            Rectangle {
                anchors.fill: parent
                anchors.leftMargin: Theme.px(2)
                anchors.rightMargin: Theme.px(2)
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
                y: parent.height + Theme.px(5)
                // Where a symbol is too wide, as in Chinese, the name's first character says as much.
                markup: /[^ -~]/.test(bar.entry.name) ? bar.entry.name[0] : bar.entry.symbol
                color: Theme.muted
                font.pixelSize: Theme.smallType
            }
        }
    }
}
