pragma ComponentBehavior: Bound
import QtQuick
import SpringLab
import SpringLab.Models

// Names each curve, gives its value now in each run, and hides it on a tap.
// An entry has a name over a symbol and a value. As room runs out the symbol goes; then it comes back in
// place of the name; and last, the entries take two rows.
Item {
    id: legend

    required property PlotModel plot
    readonly property int line: Theme.px(17)
    readonly property bool lettered: plot.letters.trim() !== ""
    // One quantity in several runs: their values stand side by side, each with the colour of its curve.
    readonly property bool abreast: lettered && plot.keptCount === 1
    readonly property int rowHeight: Theme.px(26) + line * (lettered && !abreast ? plot.runCount : 1)
    readonly property int indent: lettered && !abreast ? Theme.px(15) : 0
    readonly property real room: width - indent
    readonly property bool full: !lettered && needs(button => button.fullWidth) <= room
    readonly property bool named: full || needs(button => button.namedWidth) <= room
    readonly property real needed: needs(button => full ? button.fullWidth : named ? button.namedWidth : button.briefWidth)
    readonly property int rows: needed > room && plot.keptCount > 2 ? 2 : 1
    readonly property real spare: (room - needed) / Math.max(plot.keptCount, 1)

    function needs(widthOf: var): real {
        let sum = 0;
        for (let index = 0; index < flow.children.length; ++index) {
            const button = flow.children[index] as LegendButton;
            sum += button && !button.entry.idle ? widthOf(button) : 0;
        }
        return sum;
    }

    height: rows * rowHeight

    Each {
        model: legend.indent > 0 ? legend.rows : 0

        PlainText {
            required property int index

            y: index * legend.rowHeight + Theme.px(25)
            text: legend.plot.letters
            color: Theme.muted
            font.pixelSize: Theme.smallType
            lineHeightMode: Text.FixedHeight
            lineHeight: legend.line
        }
    }
    Flow {
        id: flow

        x: legend.indent
        width: legend.room

        Each {
            model: legend.plot.seriesCount

            LegendButton {
                required property int index

                objectName: legend.plot.objectName + "-legend" + index
                width: Math.floor(legend.rows > 1 ? legend.room / Math.ceil(legend.plot.keptCount / 2) : (legend.full ? fullWidth : legend.named ? namedWidth : briefWidth) + legend.spare - 0.01)
                height: legend.rowHeight
                entry: legend.plot.entry(index)
                full: legend.full
                named: legend.rows > 1 ? width >= namedWidth : legend.named
                line: legend.line
                letters: legend.abreast ? legend.plot.letters : ""
                lastIsOwn: legend.plot.chartId !== "distance"
                onClicked: legend.plot.toggle(index)
            }
        }
    }
}
