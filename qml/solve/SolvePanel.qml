pragma ComponentBehavior: Bound
import QtQuick
import SpringLab
import SpringLab.Models

// Where a problem is solved: its phases, the forces at one instant, and the work between two.
Card {
    id: panel

    required property Lab lab
    readonly property int page: lab.mode.page

    objectName: "solvePanel"

    Segments {
        id: pages

        objectName: "solvePage"
        x: Theme.gap
        y: Theme.px(Theme.low ? 2 : 6)
        span: close.x - x
        labels: [qsTr("Solution"), qsTr("Forces"), qsTr("Work")]
        current: panel.page
        onPicked: index => panel.lab.mode.page = index
    }
    LabButton {
        id: close

        objectName: "solveClose"
        x: panel.width - width - Theme.px(2)
        y: pages.y
        glyph: "close"
        hint: qsTr("Close")
        onClicked: panel.lab.mode.page = WindowMode.Closed
    }
    SystemChoice {
        id: bodies

        x: Theme.gap
        y: pages.y + pages.height + Theme.px(4)
        width: panel.width - 2 * x
        visible: names.length > 1 && (panel.page !== WindowMode.SolutionPage || panel.lab.view.system !== 0)
        lab: panel.lab
    }
    LabButton {
        id: addStep

        objectName: "addPanelStep"
        x: Theme.padding
        y: panel.height - height - Theme.gap
        width: panel.width - 2 * x
        visible: panel.lab.editor.active
        glyph: "plus"
        text: qsTr("Add this to the lesson")
        lit: true
        onClicked: panel.lab.mode.addAsStep()
    }
    Item {
        y: bodies.visible ? bodies.y + bodies.height : pages.y + pages.height
        width: panel.width
        height: (addStep.visible ? addStep.y : panel.height) - y

        When {
            active: panel.page === WindowMode.SolutionPage

            SolutionPage {
                anchors.fill: parent
                lab: panel.lab
            }
        }
        When {
            active: panel.page === WindowMode.ForcesPage

            ForcesPage {
                anchors.fill: parent
                lab: panel.lab
            }
        }
        When {
            active: panel.page === WindowMode.WorkPage

            WorkPage {
                anchors.fill: parent
                lab: panel.lab
            }
        }
    }
}
