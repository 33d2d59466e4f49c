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
    readonly property real valueWidth: Theme.px(7.4 * entry.digits)
    readonly property color ink: entry.hidden ? Theme.steel : Theme.text
    readonly property real fullWidth: Math.max(namedWidth, Math.max(longName.advanceWidth, symbol.implicitWidth + valueWidth + Theme.px(5)) + Theme.px(11))
    readonly property real namedWidth: Math.max(Theme.touch, Math.max(shortName.advanceWidth, valueWidth) + Theme.px(11))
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

    TextMetrics {
        id: longName

        font.pixelSize: Theme.smallType
        text: button.entry.name
    }
    TextMetrics {
        id: shortName

        font.pixelSize: Theme.smallType
        text: button.entry.shortName
    }
    PlainText {
        y: Theme.px(1)
        width: parent.width
        visible: !symbol.onTop
        elide: Text.ElideRight
        text: button.full ? longName.text : shortName.text
        color: Theme.muted
        font.pixelSize: Theme.smallType
        font.strikeout: button.entry.hidden
    }
    Row {
        id: swatch

        readonly property int span: Math.min(button.width - Theme.px(8), Theme.px(72))
        readonly property int piece: button.entry.dashed ? Theme.px(8) : button.entry.dotted ? Theme.px(3) : span

        y: Theme.px(20)
        spacing: Theme.px(4)

        Repeater {
            model: Math.max(0, Math.floor((swatch.span + swatch.spacing) / Math.max(swatch.piece + swatch.spacing, 1)))

            Rectangle {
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
        text: button.entry.values
        color: button.ink
        font.pixelSize: Theme.smallType
        font.weight: Font.Medium
        lineHeightMode: Text.FixedHeight
        lineHeight: button.line
    }
}
