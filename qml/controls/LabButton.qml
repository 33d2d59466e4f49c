pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import SpringLab

T.Button {
    id: button

    property string glyph
    property string trailingGlyph
    property string hint
    property bool primary: false
    property bool filled: false
    property bool lit: false
    property bool hints: true
    // Quick taps each count, where otherwise the second is taken for a bounce.
    property bool repeats: autoRepeat
    // For a button of a set width.
    property bool elides: false
    property color ink: !enabled ? Theme.steel : primary ? Theme.surface : lit ? Theme.accent : Theme.text

    implicitWidth: text ? row.implicitWidth + 2 * horizontalPadding : Theme.touch
    implicitHeight: Theme.touch
    horizontalPadding: Theme.padding
    focusPolicy: Qt.TabFocus
    hoverEnabled: Theme.hovers
    font.pixelSize: Theme.bodyType
    font.weight: Font.Medium
    Accessible.name: text || hint
    Accessible.description: hint
    Keys.onReturnPressed: clicked()

    background: Face {
        focused: button.visualFocus
        color: {
            const touched = button.enabled && (button.hovered || button.down);
            if (button.primary && button.enabled)
                return touched ? Qt.darker(Theme.accent, 1.15) : Theme.accent;
            if (button.lit)
                return Theme.accentSoft;
            return touched ? Theme.hover : button.filled || button.primary ? Theme.well : "transparent";
        }
    }

    TextMetrics {
        id: oneLine

        text: button.elides ? button.text : ""
        font: button.font
    }
    Row {
        id: row

        anchors.centerIn: parent
        spacing: Theme.px(5)

        Glyph {
            anchors.verticalCenter: parent.verticalCenter
            visible: button.glyph !== ""
            name: button.glyph
            color: button.ink
        }
        PlainText {
            visible: button.text !== ""
            width: button.elides ? Math.min(Math.ceil(oneLine.advanceWidth) + 1, button.width - Theme.px(32)) : implicitWidth
            height: button.elides ? button.height : Theme.px(22)
            horizontalAlignment: Text.AlignHCenter
            wrapMode: button.elides ? Text.Wrap : Text.NoWrap
            lineHeight: button.elides ? 0.9 : 1
            elide: Text.ElideRight
            text: button.text
            font: button.font
            color: button.ink
            Accessible.ignored: true
        }
        Glyph {
            anchors.verticalCenter: parent.verticalCenter
            visible: button.trailingGlyph !== ""
            name: button.trailingGlyph
            color: Theme.muted
        }
    }

    When {
        active: button.hints && button.hint !== "" && button.hovered && !button.down && Theme.hovers

        Hint {
            anchors.fill: parent
            text: button.hint
        }
    }
}
