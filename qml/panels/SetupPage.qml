pragma ComponentBehavior: Bound
import QtQuick
import SpringLab
import SpringLab.Models

Scroller {
    id: page

    required property Lab lab
    // What has just been opened comes to the top, once the column has grown to hold it.
    property bool opening: false
    readonly property PartsModel parts: lab.parts

    onContentHeightChanged: {
        if (opening)
            contentY = Math.max(0, Math.min(law.visible ? law.y : more.y, contentHeight - height));
    }

    Connections {
        target: page.parts

        function onChanged(): void {
            page.opening = false;
        }
    }
    BodyChoice {
        objectName: "body"
        visible: page.parts.isWorld && page.parts.bodies.length > 1
        width: page.columnWidth
        names: visible ? Array.from(page.parts.bodies) : []
        current: page.lab.view.subject
        onPicked: index => page.lab.view.subject = index
    }
    ParameterRows {
        width: page.columnWidth
        lab: page.lab
        keys: Array.from(page.parts.mainKeys).join(" ")
    }
    ParameterRows {
        width: page.columnWidth
        lab: page.lab
        keys: page.parts.isWorld ? "" : "gravity drag"
    }
    Choice {
        id: law

        objectName: "law"
        visible: !page.parts.isWorld
        width: page.columnWidth
        font.pixelSize: width < Theme.px(200) ? Theme.smallType : Theme.bodyType
        hint: qsTr("What links the balls")
        labels: Array.from(Words.springLaws)
        spare: more.open ? -1 : 2 // the wrong model, which always pulls
        current: page.lab.run.springLaw
        onPicked: index => page.lab.run.springLaw = index
    }
    LabButton {
        objectName: "buildOn"
        visible: !page.parts.isWorld && !page.lab.lesson.active
        width: page.columnWidth
        glyph: "build"
        text: qsTr("Build on this")
        enabled: page.lab.experiment.hiddenKey === "" // the figure would show it
        font.weight: Font.Normal
        onClicked: page.lab.builder.active = true
    }
    LabButton {
        id: more

        property bool open: false

        objectName: "more"
        width: page.columnWidth
        text: qsTr("More numbers")
        elides: true
        trailingGlyph: open ? "up" : "down"
        font.weight: Font.Normal
        onClicked: {
            page.opening = !open;
            open = !open;
        }
    }
    When {
        active: more.open

        Column {
            ParameterRows {
                width: page.columnWidth
                lab: page.lab
                keys: Array.from(page.parts.rareKeys).join(" ")
            }
            LabButton {
                objectName: "cutLink"
                visible: !page.parts.isWorld && !page.parts.offersScissors
                width: page.columnWidth
                glyph: "scissors"
                text: page.parts.ties[0] ?? ""
                filled: true
                onClicked: page.parts.cut(0)
            }
            Heading {
                visible: !page.parts.isWorld
                text: qsTr("Solver")
            }
            Choice {
                objectName: "solver"
                visible: !page.parts.isWorld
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
