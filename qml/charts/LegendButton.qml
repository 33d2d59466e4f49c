pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import SpringLab
import SpringLab.Models

// One curve's name, a sample of its line, and its value in each run.
T.AbstractButton {
    id: button

    required property LegendEntry entry
    // The name, the symbol and the value all show.
    property bool full: false
    // The name shows, or else the symbol does in its place.
    property bool named: false
    property int line: 0
    // Of the runs, a line each, if their values are to stand side by side with the colours of their curves.
    property string letters
    // The last of them has the quantity's own colour.
    property bool lastIsOwn: true
    readonly property int runsAbreast: letters === "" ? 0 : letters.split("\n").length
    readonly property real valueWidth: Theme.px(7.4 * entry.digits)
    readonly property color ink: entry.hidden ? Theme.steel : Theme.text
    readonly property real fullWidth: Math.max(namedWidth, Math.max(longName.implicitWidth, symbol.implicitWidth + valueWidth + Theme.px(5)) + Theme.px(11))
    readonly property real namedWidth: Math.max(Theme.touch, Math.max(shortName.implicitWidth, valueWidth) + Theme.px(11))
    readonly property real briefWidth: Math.max(Theme.touch, Math.max(symbol.implicitWidth, valueWidth) + Theme.px(6))

    visible: !entry.idle
    focusPolicy: Qt.TabFocus
    Accessible.role: Accessible.CheckBox
    Accessible.name: entry.name
    Accessible.checked: !entry.hidden
    Keys.onReturnPressed: clicked()

    background: Face {
        focused: button.visualFocus
    }

    PlainText {
        id: longName

        y: Theme.px(1)
        visible: button.full
        text: button.entry.name
        color: Theme.muted
        font.pixelSize: Theme.smallType
        font.strikeout: button.entry.hidden
    }
    PlainText {
        id: shortName

        y: longName.y
        width: parent.width
        visible: !button.full && !symbol.onTop
        elide: Text.ElideRight
        text: button.entry.shortName
        color: Theme.muted
        font: longName.font
    }
    Row {
        id: swatch

        readonly property int span: Math.min(button.width - Theme.px(8), Theme.px(72))
        readonly property int piece: button.entry.dashed ? Theme.px(8) : button.entry.dotted ? Theme.px(3) : span

        y: Theme.px(20)
        spacing: Theme.px(4)

        Each {
            model: button.entry.dashed ? 6 : button.entry.dotted ? 10 : 1

            Rectangle {
                required property int index

                visible: index * (swatch.piece + swatch.spacing) + swatch.piece <= swatch.span
                width: swatch.piece
                height: Theme.px(3)
                color: button.entry.hidden ? Theme.border : Theme.colorOf(button.entry.hue)
            }
        }
    }
    MathText {
        id: symbol

        readonly property bool onTop: !button.named && button.entry.symbol !== ""

        y: onTop ? 0 : Theme.px(25)
        visible: onTop || button.full
        markup: button.entry.symbol
        color: button.ink
        font.pixelSize: Theme.smallType
        font.strikeout: onTop && button.entry.hidden
    }
    PlainText {
        x: button.full && button.entry.symbol !== "" ? symbol.width + Theme.px(5) : 0
        y: Theme.px(25)
        visible: button.runsAbreast === 0
        text: button.entry.values
        color: button.ink
        font.pixelSize: Theme.smallType
        font.weight: Font.Medium
        lineHeightMode: Text.FixedHeight
        lineHeight: button.line
    }
    Each {
        model: button.runsAbreast

        Item {
            id: run

            required property int index
            readonly property bool own: index === button.runsAbreast - 1 && button.lastIsOwn

            x: index * Math.min(Math.floor(button.width / Math.max(button.runsAbreast, 1)), Theme.px(130))
            y: Theme.px(25)

            Rectangle {
                y: Theme.px(4)
                width: Theme.px(10)
                height: width
                radius: width / 2
                color: run.own ? Theme.colorOf(button.entry.hue) : run.index === 0 ? Theme.ink.firstGhost : Theme.ink.secondGhost
            }
            PlainText {
                x: Theme.px(14)
                text: (button.letters.split("\n")[run.index] ?? "") + "  " + (button.entry.values.split("\n")[run.index] ?? "")
                color: button.ink
                font.pixelSize: Theme.smallType
                font.weight: Font.Medium
            }
        }
    }
}
