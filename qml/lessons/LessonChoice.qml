import QtQuick
import QtQuick.Templates as T
import SpringLab

T.AbstractButton {
    id: choice

    property int number: 1
    property string markup
    property string reply
    property bool chosen: false
    property bool judged: false
    property bool correct: false
    readonly property color tint: !judged ? Theme.accent : correct ? Theme.right : Theme.wrong
    readonly property bool marked: chosen || (judged && correct)

    implicitHeight: Math.max(Theme.touch, words.height + Theme.px(14))
    focusPolicy: Qt.TabFocus
    Accessible.name: label.Accessible.name
    Keys.onReturnPressed: clicked()

    background: Face {
        color: Theme.well
        border.width: choice.marked || choice.visualFocus ? Theme.px(2) : 0
        border.color: choice.visualFocus ? Theme.text : choice.tint
    }

    Rectangle {
        x: Theme.gap
        y: Theme.gap
        width: Theme.px(24)
        height: width
        radius: width / 2
        color: choice.marked ? choice.tint : Theme.surface

        PlainText {
            anchors.centerIn: parent
            visible: !choice.judged
            text: choice.number
            color: choice.marked ? Theme.surface : Theme.text
        }
        Glyph {
            anchors.centerIn: parent
            visible: choice.judged
            name: choice.correct ? "check" : "close"
            color: choice.marked ? Theme.surface : Theme.muted
        }
    }
    Column {
        id: words

        x: Theme.touch
        anchors.verticalCenter: parent.verticalCenter
        width: parent.width - x - Theme.gap
        spacing: Theme.px(3)

        MathText {
            id: label

            width: parent.width
            markup: choice.markup
            wrapMode: Text.Wrap
            font.pixelSize: Theme.px(16)
        }
        MathText {
            visible: choice.reply !== ""
            width: parent.width
            markup: choice.reply
            wrapMode: Text.Wrap
            color: choice.tint
        }
    }
}
