pragma ComponentBehavior: Bound
import QtQuick
import SpringLab
import SpringLab.Models

// Which body is looked at, or which are taken as one. A finger can also ring them on the stage.
Flow {
    id: choice

    required property Lab lab
    readonly property ViewOptions view: lab.view
    readonly property list<string> names: Array.from(lab.parts.bodies)

    component Chip: LabButton {
        horizontalPadding: Theme.px(10)
        filled: true
    }

    spacing: Theme.px(4)

    Each {
        model: choice.names.length

        Chip {
            required property int index

            objectName: "member" + index
            width: Math.min(Math.max(implicitWidth, Theme.touch), Theme.px(110))
            elides: text.length > 8
            text: choice.names[index] ?? ""
            lit: choice.view.system === 0 ? index === choice.view.subject : (choice.view.system >> index & 1) === 1
            onClicked: choice.view.system === 0 ? choice.view.subject = index : choice.view.system ^= 1 << index
        }
    }
    Chip {
        objectName: "asOne"
        text: qsTr("As a whole")
        hint: qsTr("Or draw a ring round them on the stage")
        primary: choice.view.system !== 0
        onClicked: choice.view.system = primary ? 0 : (1 << choice.names.length) - 1
    }
    Chip {
        objectName: "apart"
        visible: choice.lab.mode.page === WindowMode.ForcesPage
        text: qsTr("Apart")
        hint: qsTr("Draw each body by itself")
        primary: choice.view.apart
        onClicked: choice.view.apart = !primary
    }
}
