import QtQuick
import SpringLab
import SpringLab.Models

// Puts one of the two marks at the instant on show.
LabButton {
    id: button

    required property WorkModel work
    required property int which
    // It tells where its mark is.
    property bool timed: false

    filled: true
    hint: which === 0 ? qsTr("Start the interval at this instant") : qsTr("End the interval at this instant")
    onClicked: work.markNow(which)

    Row {
        anchors.centerIn: parent
        spacing: Theme.px(3)

        Glyph {
            visible: !button.timed || button.width > Theme.px(130)
            name: "flag"
            color: Theme.accent
        }
        MathText {
            id: symbol

            markup: (button.which === 0 ? "$t_1$" : "$t_2$") + (button.timed ? " =" : "")
            Accessible.ignored: true
        }
        PlainText {
            anchors.baseline: symbol.baseline
            visible: button.timed
            text: (button.which === 0 ? button.work.firstClock : button.work.secondClock) + " s"
            font.weight: Font.Medium
        }
    }
}
