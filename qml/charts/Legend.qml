pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import SpringLab
import SpringLab.Models

// Names each curve, gives its value now, and hides it on a tap.
Flow {
    id: legend

    required property PlotModel plot
    property bool covered: false
    // Of the run whose values these are, where runs are compared.
    property string letter
    readonly property bool twoRows: plot.seriesCount > 5
    // Long values push the symbols out. The names above still say what they are.
    readonly property bool crowded: {
        let sum = 0;
        for (let index = 0; index < children.length; ++index)
            sum += (children[index] as Entry)?.widthWithSymbol ?? 0;
        return sum > width && !twoRows;
    }
    // What each entry needs, by its place; spare room is shared out evenly.
    readonly property real needed: {
        let sum = 0;
        for (let index = 0; index < children.length; ++index)
            sum += children[index].implicitWidth;
        return sum;
    }

    component Entry: T.AbstractButton {
        property real widthWithSymbol: 0
    }

    height: Theme.px(twoRows ? 88 : 44)

    Repeater {
        model: legend.plot.seriesCount

        Entry {
            id: button

            required property int index
            readonly property LegendEntry entry: legend.plot.entry(index)
            readonly property real valueWidth: Theme.px(Math.max(40, 7.6 * entry.digits) + 4)
            readonly property color ink: entry.hidden ? Theme.steel : Theme.text

            objectName: legend.plot.objectName + "-legend" + index
            widthWithSymbol: Math.max(name.implicitWidth, symbol.implicitWidth + valueWidth)
            implicitWidth: legend.crowded ? Math.max(name.implicitWidth + Theme.px(4), valueWidth) : widthWithSymbol
            width: Math.floor(legend.twoRows ? legend.width / Math.ceil(legend.plot.seriesCount / 2) : implicitWidth + (legend.width - legend.needed) / legend.plot.seriesCount - 0.01)
            height: Theme.px(44)
            focusPolicy: Qt.TabFocus
            Accessible.role: Accessible.CheckBox
            Accessible.name: entry.name
            Accessible.checked: !entry.hidden
            Keys.onReturnPressed: clicked()
            onClicked: legend.plot.toggle(index)

            background: Face {
                focused: button.visualFocus
            }

            PlainText {
                id: name

                y: Theme.px(1)
                width: parent.width
                elide: Text.ElideRight
                text: button.entry.name
                color: Theme.muted
                font.pixelSize: Theme.smallType
                font.strikeout: button.entry.hidden
            }
            Row {
                y: Theme.px(19)
                spacing: Theme.px(4)

                Repeater {
                    model: button.entry.dashed ? 4 : button.entry.dotted ? 7 : 1

                    Rectangle {
                        width: button.entry.dashed ? Theme.px(9) : button.entry.dotted ? Theme.px(3) : Math.min(button.width - Theme.px(6), Theme.px(84))
                        height: Theme.px(3)
                        color: button.entry.hidden ? Theme.border : Theme.colorOf(button.entry.hue)
                    }
                }
            }
            MathText {
                id: symbol

                y: Theme.px(24)
                visible: !legend.crowded
                markup: button.entry.symbol + (legend.plot.seriesCount <= 3 && button.entry.value !== "" && legend.letter !== "" ? " (" + legend.letter + ")" : "")
                color: button.ink
                font.pixelSize: Theme.smallType
            }
            PlainText {
                x: legend.crowded ? 0 : symbol.width + Theme.px(4)
                anchors.baseline: symbol.baseline
                text: legend.covered ? "?" : button.entry.value
                color: button.ink
                font.pixelSize: Theme.smallType
                font.weight: Font.Medium
            }
        }
    }
}
