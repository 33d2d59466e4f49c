pragma ComponentBehavior: Bound
import QtQuick
import SpringLab
import SpringLab.Models

Scroller {
    id: page

    required property Lab lab

    onContentHeightChanged: {
        if (more.open)
            contentY = Math.max(0, contentHeight - height);
    }

    Repeater {
        model: ["mass", "stiffness", "restLength", "gravity", "drag"]

        ParameterRow {
            required property string modelData

            width: page.columnWidth
            lab: page.lab
            key: modelData
        }
    }
    Choice {
        objectName: "law"
        width: page.columnWidth
        hint: qsTr("Spring law")
        labels: Array.from(Words.springLaws)
        current: page.lab.run.springLaw
        onPicked: index => page.lab.run.springLaw = index
    }
    LabButton {
        id: more

        property bool open: false

        objectName: "more"
        width: page.columnWidth
        text: qsTr("Position, velocity, solver")
        trailingGlyph: open ? "up" : "down"
        font.weight: Font.Normal
        onClicked: open = !open
    }
    When {
        active: more.open

        Column {
            Repeater {
                model: ["x", "y", "vx", "vy", "zeroHeight"]

                ParameterRow {
                    required property string modelData

                    width: page.columnWidth
                    lab: page.lab
                    key: modelData
                    slides: false
                }
            }
            Heading {
                text: qsTr("Solver")
            }
            Choice {
                objectName: "solver"
                width: page.columnWidth
                hint: qsTr("Solver")
                labels: Array.from(Words.solvers)
                current: page.lab.run.solver
                onPicked: index => page.lab.run.solver = index
            }
            ParameterRow {
                visible: page.lab.run.solver !== 0
                width: page.columnWidth
                lab: page.lab
                key: "timeStep"
            }
        }
    }
}
