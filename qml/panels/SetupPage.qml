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
        keys: more.open ? "" : Array.from(page.parts.partKeys).join(" ")
    }
    ParameterRows {
        width: page.columnWidth
        lab: page.lab
        keys: "gravity drag"
    }
    Choice {
        id: law

        objectName: "law"
        visible: !page.parts.isWorld
        width: page.columnWidth
        font.pixelSize: width < Theme.px(200) ? Theme.smallType : Theme.bodyType
        hint: qsTr("What links the balls")
        labels: Array.from(Words.springLaws)
        current: page.lab.run.springLaw
        onPicked: index => page.lab.run.springLaw = index
    }
    LabButton {
        id: more

        property bool open: false

        objectName: "more"
        width: page.columnWidth
        text: page.parts.isWorld ? qsTr("More numbers") : page.columnWidth < Theme.px(200) ? qsTr("More parts") : qsTr("Rail, anchor and more")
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
            PartsPicker {
                visible: !page.parts.isWorld
                width: page.columnWidth
                parts: page.parts
                view: page.lab.view
            }
            ParameterRows {
                width: page.columnWidth
                lab: page.lab
                keys: Array.from(page.parts.partKeys).join(" ")
            }
            Heading {
                text: qsTr("Exact values")
            }
            ParameterRows {
                width: page.columnWidth
                lab: page.lab
                keys: Array.from(page.parts.rareKeys).join(" ")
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
