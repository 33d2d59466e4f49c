pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import SpringLab

// Opens beside the field that is its parent, which keeps the keyboard all the while.
T.Popup {
    id: keypad

    property string reading
    property bool steps: false
    property bool seeks: false
    property bool below: false
    readonly property int keyWidth: Theme.px(50)
    readonly property int keyHeight: Theme.px(Theme.low ? 40 : 44)

    signal figureTyped(string figure)
    signal deleted
    signal negated
    signal stepped(int direction)
    signal sought
    signal cancelled
    signal confirmed

    component Key: LabButton {
        width: keypad.keyWidth
        height: keypad.keyHeight
        focusPolicy: Qt.NoFocus
        filled: true
        hints: false
        repeats: true
        font.pixelSize: Theme.px(20)
    }
    component Figure: Key {
        objectName: "key" + text
        onClicked: keypad.figureTyped(text)
    }

    // Beside its field, since the rows above and below it may be wanted next.
    x: below ? 0 : parent.width + Theme.gap
    y: below ? parent.height + Theme.gap : -Theme.px(50)
    implicitWidth: keys.width + 2 * padding
    implicitHeight: keys.height + 2 * padding
    padding: Theme.gap
    margins: Theme.gap
    closePolicy: T.Popup.NoAutoClose
    Component.onCompleted: {
        // A popup's x reads 0 until it opens.
        if (!below && parent.mapToItem(null, parent.width + Theme.gap + implicitWidth + margins, 0).x > parent.Window.width)
            x = -implicitWidth - Theme.gap;
        open();
    }

    background: Card {
        objectName: "keypad"
        border.color: Theme.steel
    }

    Column {
        id: keys

        spacing: Theme.px(4)

        Row {
            visible: keypad.steps
            spacing: keys.spacing

            Key { objectName: "keyLess"; glyph: "minus"; hint: qsTr("Less"); lit: true; autoRepeat: true; onClicked: keypad.stepped(-1) }
            PlainText {
                width: 2 * keypad.keyWidth + keys.spacing
                height: keypad.keyHeight
                horizontalAlignment: Text.AlignHCenter
                text: keypad.reading
                font.pixelSize: Theme.px(19)
                font.weight: Font.Medium
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: Theme.smallType
                elide: Text.ElideLeft
            }
            Key { objectName: "keyMore"; glyph: "plus"; hint: qsTr("More"); lit: true; autoRepeat: true; onClicked: keypad.stepped(1) }
        }
        Grid {
            columns: 4
            spacing: keys.spacing

            Figure { text: "7" }
            Figure { text: "8" }
            Figure { text: "9" }
            Key { objectName: "keyBack"; glyph: "backspace"; hint: qsTr("Delete a digit"); autoRepeat: true; onClicked: keypad.deleted() }
            Figure { text: "4" }
            Figure { text: "5" }
            Figure { text: "6" }
            Key { objectName: "keySign"; text: "±"; onClicked: keypad.negated() }
            Figure { text: "1" }
            Figure { text: "2" }
            Figure { text: "3" }
            Key { objectName: "keyCancel"; glyph: "close"; hint: qsTr("Cancel"); onClicked: keypad.cancelled() }
        }
        Row {
            spacing: keys.spacing

            Figure { text: "0" }
            Figure { text: "." }
            Key {
                objectName: "keyOk"
                width: 2 * keypad.keyWidth + keys.spacing
                text: qsTr("OK")
                primary: true
                repeats: false
                font.pixelSize: Theme.largeType
                onClicked: keypad.confirmed()
            }
        }
        LabButton {
            objectName: "keyJust"
            visible: keypad.seeks
            width: 4 * keypad.keyWidth + 3 * keys.spacing
            focusPolicy: Qt.NoFocus
            text: qsTr("Just enough for…")
            lit: true
            onClicked: keypad.sought()
        }
    }
}
