import QtQuick
import SpringLab
import SpringLab.Models

// One number of the thing that is chosen, and whether the figure shows it.
Item {
    id: row

    property alias lab: parameter.lab
    property alias key: parameter.key

    implicitHeight: Theme.px(42)

    ParameterModel {
        id: parameter

        ofFigure: true
    }
    LabButton {
        id: eye

        objectName: "shows-" + row.key
        x: -Theme.gap
        glyph: parameter.asLetter ? "letter-only" : parameter.shown ? "eye" : "eye-shut"
        ink: parameter.shown ? Theme.accent : Theme.steel
        hint: parameter.asLetter ? qsTr("Shown as its letter. Tap to hide it.") : parameter.shown ? qsTr("Shown on the figure. Tap for its letter alone.") : qsTr("Show it on the figure")
        onClicked: row.lab.builder.cycleShown(row.key)
    }
    MathText {
        x: eye.x + eye.width
        width: field.x - x
        height: field.height
        wrapMode: Text.Wrap
        lineHeight: 0.9
        font.pixelSize: Theme.smallType
        markup: parameter.name + " " + parameter.symbol
    }
    NumberField {
        id: field

        objectName: "card-" + row.key
        anchors.right: parent.right
        steps: true
        shown: parameter.text
        unit: parameter.unit
        Accessible.name: Words.plain(parameter.name + " " + parameter.symbol)
        onEntered: typed => parameter.enter(typed)
        onStepped: direction => parameter.step(direction)
    }
}
