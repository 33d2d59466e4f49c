import QtQuick
import QtQuick.Templates as T
import SpringLab
import SpringLab.Models

T.AbstractButton {
    id: choice

    property int place: 0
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
        y: Theme.px(7)
        width: Theme.px(26)
        height: width
        radius: width / 2
        color: choice.marked ? choice.tint : Theme.surface

        PlainText {
            anchors.centerIn: parent
            text: Typesetter.letter(choice.place)
            font.weight: Font.Medium
            color: choice.marked ? Theme.surface : Theme.text
        }
    }
    Glyph {
        id: verdict

        x: parent.width - width - Theme.px(6)
        y: Theme.px(9)
        visible: choice.judged && choice.marked
        name: choice.correct ? "check" : "close"
        color: choice.tint
    }
    Column {
        id: words

        x: Theme.px(42)
        anchors.verticalCenter: parent.verticalCenter
        width: parent.width - x - Theme.gap
        spacing: Theme.px(3)

        LessonWords {
            id: label

            width: parent.width - verdict.width
            markup: choice.markup
            font.pixelSize: Theme.px(16)
        }
        LessonWords {
            width: parent.width
            markup: choice.reply
            color: choice.tint
        }
    }
}
