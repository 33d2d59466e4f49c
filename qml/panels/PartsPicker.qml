pragma ComponentBehavior: Bound
import QtQuick
import SpringLab
import SpringLab.Models

// Builds the apparatus: what the anchor does, and what touches the ball.
Column {
    id: picker

    required property PartsModel parts
    required property ViewOptions view
    readonly property int half: Math.floor((width - spacing) / 2)

    spacing: Theme.px(4)
    bottomPadding: Theme.gap

    Choice {
        objectName: "anchorKind"
        width: picker.width
        hint: qsTr("What the anchor does")
        labels: [qsTr("Anchor: fixed"), qsTr("Anchor: shaken"), qsTr("Anchor: accelerating"), qsTr("Anchor: a free ball")]
        current: picker.parts.anchorKind
        onPicked: index => picker.parts.anchorKind = index
    }
    Segments {
        objectName: "subject"
        visible: picker.parts.bodies.length > 1
        span: picker.width
        labels: Array.from(picker.parts.bodies)
        current: picker.view.subject
        onPicked: index => picker.view.subject = index
    }
    Grid {
        columns: 2
        spacing: picker.spacing

        Each {
            model: 6

            LabButton {
                required property int index

                objectName: "part" + index
                width: picker.half
                horizontalPadding: Theme.px(4)
                text: [qsTr("Rail"), qsTr("Rough"), qsTr("Thread"), qsTr("Push"), qsTr("Floor"), qsTr("Wall")][index]
                glyph: lit ? "check" : "plus"
                filled: true
                lit: Array.from(picker.parts.present).includes(index)
                Accessible.role: Accessible.CheckBox
                Accessible.checked: lit
                onClicked: picker.parts.toggle(index)
            }
        }
    }
    LabButton {
        objectName: "placeAtRest"
        width: picker.width
        text: qsTr("Place at rest")
        hint: qsTr("Start where the forces balance")
        filled: true
        onClicked: picker.parts.placeAtRest()
    }
    LabButton {
        objectName: "cutLink"
        visible: !picker.parts.offersScissors
        width: picker.width
        glyph: "scissors"
        text: picker.parts.ties[0] ?? ""
        filled: true
        onClicked: picker.parts.cut(0)
    }
}
