import QtQuick
import SpringLab
import SpringLab.Models

// One choice in a step's form. Its letter marks it as the correct one.
Row {
    id: row

    required property StepForm step
    required property int place
    readonly property string letter: Typesetter.letter(place)
    readonly property bool correct: step.answer === place

    spacing: Theme.px(2)

    LabButton {
        id: mark

        objectName: "correct" + row.place
        width: Theme.px(48)
        text: row.letter
        hint: qsTr("This is the correct choice")
        ink: row.correct ? Theme.surface : Theme.text
        Accessible.role: Accessible.RadioButton
        Accessible.checked: row.correct
        onClicked: row.step.answer = row.place

        background: Item {
            Face {
                anchors.centerIn: parent
                width: Theme.px(32)
                height: width
                radius: width / 2
                color: row.correct ? Theme.right : mark.hovered ? Theme.hover : Theme.surface
                border.width: Theme.px(2)
                border.color: mark.visualFocus ? Theme.text : row.correct ? Theme.right : Theme.steel
            }
            Glyph {
                x: parent.width - Theme.px(14)
                y: -Theme.px(2)
                width: Theme.px(16)
                visible: row.correct
                name: "check"
                color: Theme.right
            }
        }
    }
    Column {
        width: row.width - mark.width - Theme.touch - 2 * row.spacing
        spacing: Theme.px(2)

        TextBox {
            objectName: "choiceText" + row.place
            width: parent.width
            oneLine: true
            maths: true
            placeholderText: qsTr("Choice %1").arg(row.letter)
            shown: row.step.choices[row.place] ?? ""
            onWritten: typed => row.step.setChoice(row.place, typed)
        }
        // The built-in lessons reply to each choice, and so their copies do.
        TextBox {
            objectName: "choiceReply" + row.place
            visible: shown !== "" || activeFocus
            width: parent.width
            placeholderText: qsTr("Why it is right or wrong")
            maths: true
            shown: row.step.replies[row.place] ?? ""
            color: Theme.muted
            font.pixelSize: Theme.smallType
            onWritten: typed => row.step.setReply(row.place, typed)
        }
    }
    LabButton {
        objectName: "removeChoice" + row.place
        glyph: "close"
        hint: qsTr("Remove choice %1").arg(row.letter)
        ink: Theme.muted
        onClicked: row.step.removeChoice(row.place)
    }
}
